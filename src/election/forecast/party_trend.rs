//! What the declarations have taught about each party's change.

use super::algebra::dot;
use super::evidence::Evidence;
use super::national_trend::NationalTrend;
use super::parties::Parties;
use super::seat_features::SeatFeatures;
use super::settings::Settings;
use super::simulation::{Runner, SimulatedFit, Simulation};
use super::spreads::{Lesson, Spreads};
use super::terms::Terms;

/// A party that takes this share where it did not stand before may do so elsewhere.
const BREAKTHROUGH: f64 = 0.1;

/// A party expected to get less than this where it did not stand before is taken not to stand.
const LEAST_NEW_SHARE: f64 = 0.02;

/// The spreads are learnt from this many of the strongest parties.
const TEACHING_PARTIES: usize = 5;

/// A party with this mean share, or more, has its full say in the spreads.
const LARGE_SHARE: f64 = 0.35;

/// One party's change, either in the seats where it stood last time or in those where it did not.
pub(super) struct PartyTrend<'a> {
    terms: Terms<'a>,
    regression: SimulatedFit,
    /// What a row's noise is multiplied by.
    noise: f64,
}

impl<'a> PartyTrend<'a> {
    /// Every trend that the undeclared seats need.
    pub fn learn_all(
        evidence: &[Evidence],
        undeclared: &[SeatFeatures],
        national: &'a NationalTrend,
        settings: &'a Settings,
        simulation: &mut Simulation,
    ) -> Vec<Self> {
        let broke_through = |party| {
            evidence
                .iter()
                .any(|seat| !seat.features.stood(party) && seat.now[party] >= BREAKTHROUGH)
        };
        let regressions: Vec<_> = (0..national.party_count())
            .flat_map(|party| [(party, true), (party, false)])
            .filter(|&(party, stood)| stood || broke_through(party))
            .filter_map(|which| Terms::new(which, evidence, undeclared, national, settings))
            .map(|terms| (terms.observe(evidence), terms))
            .collect();

        let teachers =
            regressions.iter().filter(|(_, terms)| terms.stood && terms.party < TEACHING_PARTIES);
        let lessons = teachers.map(|(observations, terms)| Lesson {
            observations,
            patterns: &terms.patterns,
            weight: (mean_share(terms, evidence) / LARGE_SHARE).min(1.0),
        });
        let spreads = Spreads::learn(&lessons.collect::<Vec<_>>());

        let trends = regressions.into_iter().map(|(observations, terms)| {
            let fit = spreads.fit(&observations, &terms.patterns, settings.scepticism);
            let regression = simulation.add_errors(fit, settings.caution);
            Self { terms, regression, noise: settings.caution * spreads.noise }
        });
        trends.collect()
    }

    /// The party's candidate, if the seat is one that this trend covers.
    pub fn runner(&self, seat: &SeatFeatures, parties: &Parties) -> Option<Runner<'_>> {
        let row = self.terms.covers(seat).then(|| self.terms.row(seat))?;
        let share = row.baseline + dot(&row.terms, &self.regression.fit.weights);
        (self.terms.stood || share >= LEAST_NEW_SHARE).then(|| Runner {
            party: parties.number(self.terms.party),
            share,
            noise: self.noise * row.variance.sqrt(),
            regression: Some((row.terms, &self.regression)),
        })
    }
}

/// The party's mean share over both elections, in the declared seats that its regression covers.
fn mean_share(terms: &Terms, evidence: &[Evidence]) -> f64 {
    let covered = || evidence.iter().filter(|seat| terms.covers(&seat.features));
    let shares = covered().map(|seat| seat.features.shares[terms.party] + seat.now[terms.party]);
    shares.sum::<f64>() / (2 * covered().count()).max(1) as f64
}
