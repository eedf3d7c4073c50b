//! What one party's change from seat to seat may depend on.

use super::evidence::Evidence;
use super::national_trend::NationalTrend;
use super::parties::MAIN_PARTIES;
use super::regression::{Observations, Row};
use super::seat_features::SeatFeatures;
use super::settings::Settings;
use super::spreads::Pattern;

/// Change may be uniform (0) or in proportion (1). Until the declarations show which, it is taken
/// to be uniform, give or take this much.
const PROPORTION: f64 = 0.5;

/// The terms of one party's regression, either for the seats where it stood last time or for those
/// where it did not.
pub(super) struct Terms<'a> {
    /// The party's rank.
    pub party: usize,
    pub stood: bool,
    /// The pattern of each term.
    pub patterns: Vec<Pattern>,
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
    pub fn new(
        (party, stood): (usize, bool),
        evidence: &[Evidence],
        undeclared: &[SeatFeatures],
        national: &'a NationalTrend,
        settings: &'a Settings,
    ) -> Option<Self> {
        let covers = |seat: &&SeatFeatures| seat.stood(party) == stood;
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

    pub fn covers(&self, seat: &SeatFeatures) -> bool {
        seat.stood(self.party) == self.stood
    }

    pub fn observe(&self, evidence: &[Evidence]) -> Observations {
        let rows = evidence.iter().filter(|seat| self.covers(&seat.features)).map(|seat| {
            let mut row = self.row(&seat.features);
            row.variance += seat.ballot_variance(self.party, self.settings);
            (row, seat.now[self.party])
        });
        Observations::new(self.patterns.len(), &rows.collect::<Vec<_>>())
    }

    pub fn row(&self, seat: &SeatFeatures) -> Row {
        let Settings { holders_bonus, noise, alike, .. } = *self.settings;
        let mut terms = Vec::with_capacity(self.patterns.len());
        self.each_term(seat, |_, value| terms.push(value));
        let bonus = if seat.top_two[0] == Some(self.party) { holders_bonus } else { 0.0 };
        // What the landmarks miss of the part that alike seats share is as good as noise.
        let missed = if self.party < MAIN_PARTIES { seat.position.unlikeness } else { 1.0 };
        Row {
            baseline: seat.shares[self.party] + bonus,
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
