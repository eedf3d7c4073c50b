//! The exact distribution of scores, counted from the rules over all 216 rolls.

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
    /// The points of every roll.
    scores: Vec<u32>,
}

impl Distribution {
    /// Scores every possible roll.
    pub fn exact() -> Self {
        Self { scores: Roll::all().map(Roll::points).collect() }
    }

    /// The scores that can occur, lowest first.
    pub fn scores(&self) -> impl Iterator<Item = u32> + '_ {
        let best = self.scores.iter().copied().max().unwrap_or(0);
        (0..=best).filter(|points| self.scores.contains(points))
    }

    /// How many of the [`Roll::COUNT`] rolls score exactly this.
    pub fn ways(&self, points: u32) -> u32 {
        self.scores.iter().map(|&score| u32::from(score == points)).sum()
    }

    /// The percentage of rolls that score less. It is rounded down, so no roll beats 100%.
    pub fn percent_below(&self, points: u32) -> u32 {
        let below: u32 = self.scores.iter().map(|&score| u32::from(score < points)).sum();
        100 * below / Roll::COUNT
    }

    /// The mean score.
    pub fn mean(&self) -> f64 {
        f64::from(self.scores.iter().sum::<u32>()) / f64::from(Roll::COUNT)
    }
}
