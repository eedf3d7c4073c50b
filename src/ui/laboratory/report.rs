//! What a panel hands to the laboratory after a run.

use crate::experiment::Experiment;

/// How many trials to make, and the seed to make them from.
#[derive(Clone, Copy)]
pub struct Run {
    pub trials: usize,
    pub seed: u64,
}

#[derive(PartialEq)]
pub struct Report {
    pub experiment: Experiment,
    /// The rows of the prize table, in order.
    pub outcomes: Vec<&'static str>,
    /// What came of the run, in a sentence or two.
    pub conclusion: String,
    /// What is averaged, such as "Average points".
    pub average_title: &'static str,
    /// The average above which the player wins, where there is a stake.
    pub break_even: Option<f64>,
    pub grid_title: &'static str,
    /// How to read the grid.
    pub grid_note: String,
    pub file_name: String,
    pub csv_headings: [&'static str; 5],
}
