//! What one party's change from seat to seat may depend on, and what the declarations say of that.

use super::evidence::{Evidence, NationalTrend, Pattern, Spreads, TrainingData};
use super::input::{MAIN_PARTIES, Parties};
use super::regression::{Observations, Predictors, dot};
use super::seat_features::SeatFeatures;
use super::settings::Settings;
use super::simulation::{Runner, SimulatedFit, Simulation};

/// A party that takes this share where it did not stand before may do so elsewhere.
const BREAKTHROUGH: f64 = 0.1;

/// A party expected to get less than this where it did not stand before is taken not to stand.
const LEAST_NEW_SHARE: f64 = 0.02;

/// The spreads are learnt from this many of the strongest parties.
const TRAINING_PARTIES: usize = 5;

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
        let has_nominations = undeclared.iter().any(|seat| seat.ballot.is_known());
        let may_be_new = |party| {
            has_nominations
                || evidence
                    .iter()
                    .any(|seat| !seat.features.stood(party) && seat.now[party] >= BREAKTHROUGH)
        };
        let regressions: Vec<_> = (0..national.party_count())
            .flat_map(|party| [(party, true), (party, false)])
            .filter(|&(party, stood)| stood || may_be_new(party))
            .filter_map(|which| Terms::new(which, evidence, undeclared, national, settings))
            .map(|terms| (terms.observe(evidence), terms))
            .collect();

        let strongest =
            regressions.iter().filter(|(_, terms)| terms.stood && terms.party < TRAINING_PARTIES);
        let training = strongest.map(|(observations, terms)| TrainingData {
            observations,
            patterns: &terms.patterns,
            weight: (mean_share(terms, evidence) / LARGE_SHARE).min(1.0),
        });
        let spreads = Spreads::learn(&training.collect::<Vec<_>>());

        // Knowing the candidates narrows the errors, by too much on a night that has been surprising.
        let surprise = if has_nominations { national.volatility.max(1.0).sqrt() } else { 1.0 };
        let caution = settings.caution * surprise;
        let trends = regressions.into_iter().map(|(observations, terms)| {
            let fit = spreads.fit(&observations, &terms.patterns, settings.scepticism);
            let regression = simulation.add_errors(fit, caution);
            Self { terms, regression, noise: settings.caution * spreads.noise }
        });
        trends.collect()
    }

    /// The party's candidate, if the seat is one that this trend covers.
    pub fn runner(&self, seat: &SeatFeatures, parties: &Parties) -> Option<Runner<'_>> {
        let row = self.terms.covers(seat).then(|| self.terms.row(seat))?;
        let share = row.baseline + dot(&row.terms, &self.regression.fit.weights);
        (self.terms.stood || seat.ballot.is_known() || share >= LEAST_NEW_SHARE).then(|| Runner {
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

/// Change may be uniform (0) or in proportion (1). Until the declarations show which, it is taken
/// to be uniform, give or take this much.
const PROPORTION: f64 = 0.5;

/// A larger share than this was partly luck, and the more that seats change, the less of it lasts.
const UNREMARKABLE_SHARE: f64 = 0.25;

/// The terms of one party's regression, either for the seats where it stood last time or for those
/// where it did not.
struct Terms<'a> {
    /// The party's rank.
    party: usize,
    stood: bool,
    /// Whether there are terms for who has left and who has arrived.
    has_nominations: bool,
    /// The pattern of each term.
    patterns: Vec<Pattern>,
    /// The regions that have a term: those with a seat that this regression covers.
    regions: Vec<usize>,
    /// The mean of [`NationalTrend::votes_on_the_move`] in the declared seats.
    mean_on_the_move: f64,
    /// The party's change there, as a fraction of that.
    part_taken: f64,
    national: &'a NationalTrend,
    settings: &'a Settings,
}

impl<'a> Terms<'a> {
    /// `None` if no undeclared seat is covered.
    fn new(
        (party, stood): (usize, bool),
        evidence: &[Evidence],
        undeclared: &[SeatFeatures],
        national: &'a NationalTrend,
        settings: &'a Settings,
    ) -> Option<Self> {
        let covers = |seat: &&SeatFeatures| seat.stood(party) == stood && !seat.ballot.lacks(party);
        let example = undeclared.iter().find(covers)?;
        let seats = evidence.iter().map(|seat| &seat.features).chain(undeclared);
        let mut regions: Vec<_> = seats.filter(covers).filter_map(|seat| seat.region).collect();
        regions.sort_unstable();
        regions.dedup();

        let (mut count, mut on_the_move, mut change) = (0.0, 0.0, 0.0);
        for seat in evidence.iter().filter(|seat| covers(&&seat.features)) {
            count += seat.weight;
            on_the_move += seat.weight * national.votes_on_the_move(&seat.features, party);
            change += seat.weight * seat.change(party);
        }
        let (mean_on_the_move, part_taken) = if on_the_move == 0.0 {
            (0.0, 0.0)
        } else {
            (on_the_move / count, f64::clamp(change / on_the_move, 0.0, 1.0))
        };
        let patterns = Vec::new();
        let mut terms = Self {
            party,
            stood,
            has_nominations: undeclared.iter().any(|seat| seat.ballot.is_known()),
            patterns,
            regions,
            mean_on_the_move,
            part_taken,
            national,
            settings,
        };
        let mut patterns = Vec::new();
        terms.each_term(example, |pattern, _| patterns.push(pattern));
        terms.patterns = patterns;
        Some(terms)
    }

    fn covers(&self, seat: &SeatFeatures) -> bool {
        seat.stood(self.party) == self.stood && !seat.ballot.lacks(self.party)
    }

    fn observe(&self, evidence: &[Evidence]) -> Observations {
        let rows = evidence.iter().filter(|seat| self.covers(&seat.features)).map(|seat| {
            let mut row = self.row(&seat.features);
            row.variance += seat.ballot_variance(self.party, self.settings);
            (row, seat.now[self.party])
        });
        Observations::new(self.patterns.len(), &rows.collect::<Vec<_>>())
    }

    fn row(&self, seat: &SeatFeatures) -> Predictors {
        let Settings { holders_bonus, reversion, noise, alike, .. } = *self.settings;
        let mut terms = Vec::with_capacity(self.patterns.len());
        self.each_term(seat, |_, value| terms.push(value));
        let bonus = if seat.top_two[0] == Some(self.party) { holders_bonus } else { 0.0 };
        let excess = (seat.shares[self.party] - UNREMARKABLE_SHARE).max(0.0);
        // What the landmarks miss of the part that alike seats share is as good as noise.
        let missed = if self.party < MAIN_PARTIES { seat.position.unlikeness } else { 1.0 };
        Predictors {
            baseline: seat.ballot.start[self.party] + bonus
                - reversion * self.national.volatility * excess,
            terms,
            variance: noise.powi(2) + missed * (alike * self.national.volatility).powi(2),
        }
    }

    /// How much more the party would gain here than in the declared seats, if change is in proportion.
    fn proportional(&self, seat: &SeatFeatures) -> f64 {
        self.part_taken
            * (self.national.votes_on_the_move(seat, self.party) - self.mean_on_the_move)
    }

    fn each_term(&self, seat: &SeatFeatures, mut add: impl FnMut(Pattern, f64)) {
        add(Pattern::National, PROPORTION * self.proportional(seat));
        let (settings, volatility) = (self.settings, self.national.volatility);
        if self.has_nominations {
            add(Pattern::Ballot, settings.ballot * seat.ballot.vacated);
            let rivals = seat.shares.iter().zip(&seat.ballot.start);
            for (&before, &start) in
                rivals.take(if self.party < MAIN_PARTIES { MAIN_PARTIES } else { 0 })
            {
                add(Pattern::Ballot, settings.ballot * (before - start).max(0.0));
                add(Pattern::Ballot, settings.ballot * (start - before).max(0.0));
            }
        }
        let mut add = |pattern, value: f64| add(pattern, volatility * value);
        add(Pattern::National, settings.national);
        let in_contention = if seat.top_two.contains(&Some(self.party)) { 1.0 } else { -1.0 };
        add(Pattern::OwnStrength, settings.tactical * in_contention);
        add(Pattern::OwnStrength, settings.own_strength * seat.profile[1 + self.party]);
        for &region in &self.regions {
            add(
                Pattern::Regions,
                if seat.region == Some(region) { settings.regional } else { 0.0 },
            );
        }
        if self.party < MAIN_PARTIES {
            for strength in seat.profile.iter().take(1 + MAIN_PARTIES) {
                add(Pattern::OtherStrengths, settings.other_strength * strength);
            }
            for coordinate in &seat.position.coordinates {
                add(Pattern::AlikeSeats, settings.alike * coordinate);
            }
        }
    }
}
