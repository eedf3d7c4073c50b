//! Everything that the files say, worked out.

use std::cell::OnceCell;

use super::outlook::Forecast;
use super::prediction::Prediction;
use super::seat::Seat;
use super::sources::Sources;
use super::standing::{Standing, Tally};
use super::swing::Swing;
use crate::election::model::{Name, NameIndex, Party, Problem, Severity};
use crate::figures::{count, counted};

/// The results, swing and predictions that some [`Sources`] give.
#[derive(Debug)]
pub struct Night {
    pub(crate) sources: Sources,
    pub(crate) length: usize,
    pub(crate) seats: Vec<Seat>,
    pub(crate) index: NameIndex,
    pub(crate) predictions: Vec<Prediction>,
    pub(crate) tally: Tally,
    pub(crate) standings: Vec<Standing>,
    /// Those that only show when the files are put together.
    pub(crate) problems: Vec<Problem>,
    pub(crate) what_if: Option<Swing>,
    pub(crate) forecast: OnceCell<Forecast>,
}

impl Night {
    /// What it was worked out from.
    pub(crate) fn sources(&self) -> &Sources {
        &self.sources
    }

    /// The declared seats, in the order of their first line, then any that overrides add.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// A declared seat, however its name is typed.
    pub fn seat(&self, name: &str) -> Option<&Seat> {
        self.index.get(&Name::new(name)).map(|&place| &self.seats[place])
    }

    /// How many seats there are, declared or not.
    pub(crate) fn size(&self) -> usize {
        self.seats.len() + self.predictions.len()
    }

    /// How many declarations the files hold: the length of a replay.
    pub(crate) fn declarations(&self) -> usize {
        self.length
    }

    /// Whether there is a previous election to compare with.
    pub fn has_previous(&self) -> bool {
        self.sources.previous.is_some()
    }

    /// The seats that are in the previous file but have not declared.
    pub fn predictions(&self) -> &[Prediction] {
        &self.predictions
    }

    /// Every party, by declared and predicted seats together, then by votes.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// A party's average swing, once it has one.
    pub fn average_swing(&self, party: &Party) -> Option<f64> {
        self.tally.average_swing(party)
    }

    /// How many seats the House has.
    pub fn house(&self) -> usize {
        self.sources.house
    }

    /// The fewest seats that are more than half of the House.
    pub fn overall_majority(&self) -> usize {
        self.house() / 2 + 1
    }

    /// Every problem, file by file.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        let Sources { results, overrides, previous, .. } = &self.sources;
        let files = [results].into_iter().chain(overrides).chain(previous);
        files.flat_map(|file| {
            file.problems()
                .iter()
                .chain(self.problems.iter().filter(|problem| problem.role() == file.role))
        })
    }

    /// How many of the problems are errors.
    pub(crate) fn errors(&self) -> usize {
        self.problems().filter(|problem| problem.severity() == Severity::Error).count()
    }

    /// Warnings about the night as a whole, which belong to no one line.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let (seats, unmatched) = (self.size(), self.unmatched().count());
        if seats > self.house() {
            let (seats, house) = (count(seats as u64), count(self.house() as u64));
            notes.push(format!(
                "Declared and predicted seats come to {seats}, but the House has {house}. \
                 A seat may be counted twice under two names."
            ));
        }
        if unmatched > 0 {
            let seats = counted(unmatched, "declared seat");
            notes.push(format!(
                "The previous election has no match for {seats}, so no change is shown there. \
                 Boundaries or spellings may differ."
            ));
        }
        notes
    }

    /// The declared seats that a loaded previous election does not have.
    pub fn unmatched(&self) -> impl Iterator<Item = &Seat> {
        let seats = if self.has_previous() { &self.seats[..] } else { &[] };
        seats.iter().filter(|seat| !seat.is_matched())
    }
}
