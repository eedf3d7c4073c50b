//! The exact distribution of scores, counted from the rules over all 216 rolls.

use std::collections::BTreeMap;

use super::Roll;

/// How many rolls give each score.
///
/// ```
/// use parlour::dice::Distribution;
///
/// let distribution = Distribution::exact();
/// assert_eq!(distribution.ways(42), 1);
/// assert_eq!(distribution.percent_below(42), 99);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distribution {
    /// The number of rolls, by their points.
    ways: BTreeMap<u32, u32>,
}

impl Distribution {
    /// Scores every possible roll.
    pub fn exact() -> Self {
        let mut ways = BTreeMap::new();
        for roll in Roll::all() {
            *ways.entry(roll.points()).or_default() += 1;
        }
        Self { ways }
    }

    /// The scores that can occur, lowest first.
    pub fn scores(&self) -> impl Iterator<Item = u32> + '_ {
        self.ways.keys().copied()
    }

    /// How many of the [`Roll::COUNT`] rolls score exactly this.
    pub fn ways(&self, points: u32) -> u32 {
        self.ways.get(&points).copied().unwrap_or(0)
    }

    /// The percentage of rolls that score less. It is rounded down, so no roll beats 100%.
    pub fn percent_below(&self, points: u32) -> u32 {
        let below: u32 = self.ways.range(..points).map(|(_, ways)| ways).sum();
        100 * below / Roll::COUNT
    }

    /// The mean score.
    pub fn mean(&self) -> f64 {
        let total: u32 = self.ways.iter().map(|(points, ways)| points * ways).sum();
        f64::from(total) / f64::from(Roll::COUNT)
    }
}
