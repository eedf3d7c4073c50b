//! What the forecast assumes before any seat has declared.

/// The forecast's tuned constants, which are the same for every party, country and year.
///
/// Shares run from 0 to 1. The first eight are the standard deviations of the parts of a party's
/// change on a usual night; the declarations then widen or narrow them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// The part that is the same everywhere.
    pub national: f64,
    /// The part that goes with having come first or second, as when voters are tactical.
    pub tactical: f64,
    /// The part that goes with the party's own strength.
    pub own_strength: f64,
    /// The part that goes with another party's strength, or with the number of votes cast.
    pub other_strength: f64,
    /// The part shared by seats that voted alike.
    pub alike: f64,
    /// The part shared by a region.
    pub regional: f64,
    /// The part that goes with the share of a party that has left the ballot paper, or has arrived.
    pub ballot: f64,
    /// The part that is one seat's alone.
    pub noise: f64,
    /// What the party that holds a seat is expected to gain over a like party that does not.
    pub holders_bonus: f64,
    /// How much of a share above a quarter is expected to fall away, on a night of usual change.
    pub reversion: f64,
    /// The distance between last time's results over which seats stop moving together.
    pub likeness_range: f64,
    /// How alike two seats that voted the same way are, from 0 to 1, if their regions differ.
    pub likeness_across_regions: f64,
    /// The weight of the number of votes cast, beside the parties' shares, in the distance.
    pub size_weight: f64,
    /// The noise added to a declaration for each point held by candidates who came or went.
    pub ballot_noise: f64,
    /// The part of their share that an independent or a tiny party is expected to keep.
    pub personal_vote: f64,
    /// Declarations are taken to be this many times noisier than they look, since those that come
    /// first are not a fair sample of the rest.
    pub scepticism: f64,
    /// Widens every error. Parties are fitted apart, but one's gain is another's loss, so the gap
    /// between two is less sure than the fits suppose.
    pub caution: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            national: 0.08,
            tactical: 0.012,
            own_strength: 0.12,
            other_strength: 0.05,
            alike: 0.04,
            regional: 0.03,
            ballot: 0.12,
            noise: 0.04,
            holders_bonus: 0.022,
            reversion: 0.2,
            likeness_range: 0.25,
            likeness_across_regions: 0.8,
            size_weight: 0.4,
            ballot_noise: 0.45,
            personal_vote: 0.75,
            scepticism: 1.4,
            caution: 1.25,
        }
    }
}
