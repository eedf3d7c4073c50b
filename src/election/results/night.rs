//! Everything that the files say, worked out.

use std::cell::OnceCell;
use std::rc::Rc;

use super::decisions::Decisions;
use super::outlook::Forecast;
use super::prediction::Prediction;
use super::problems::Problems;
use super::register::Register;
use super::seat::Seat;
use super::sources::Sources;
use super::standing::Standing;
use super::swing::Swing;
use super::tally::Tally;
use crate::election::model::{Name, Party, Problem};

/// The results, swing and predictions that some [`Sources`] give.
#[derive(Debug)]
pub struct Night {
    pub(crate) sources: Sources,
    pub(crate) decisions: Rc<Decisions>,
    pub(super) register: Rc<Register>,
    pub(super) house: usize,
    pub(crate) seats: Vec<Seat>,
    pub(crate) predictions: Vec<Prediction>,
    /// Seats that have neither a result that can be used nor a prediction.
    pub(crate) left_out: Vec<LeftOut>,
    /// How many of the seats still to declare cannot be predicted.
    pub(crate) unpredicted: usize,
    pub(crate) tally: Tally,
    pub(super) standings: Vec<Standing>,
    pub(super) problems: Rc<Problems>,
    pub(crate) what_if: Option<Swing>,
    pub(crate) part: Option<Part>,
    pub(crate) forecast: OnceCell<Forecast>,
}

/// Which part of a larger night a [`Night`] is.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    /// The region's name, unless the seats were picked one by one.
    pub region: Option<String>,
    pub whole: Rc<Night>,
    /// Where its seats are among all of the whole night's, in ascending order.
    pub places: Vec<usize>,
}

/// A seat that the supplier has sent, on a line that could not be used.
#[derive(Clone, Debug)]
pub(crate) struct LeftOut {
    pub name: Name,
    pub line: usize,
}

impl Night {
    /// The declared seats, in the order of their first line, then any that overrides add.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// A declared seat, however its name is typed.
    pub fn seat(&self, name: &str) -> Option<&Seat> {
        self.declared_place(&Name::new(name)).map(|place| &self.seats[place])
    }

    /// Where the seat with this name, or any name for it, is among [`Self::seats`].
    pub(crate) fn declared_place(&self, name: &Name) -> Option<usize> {
        let number = self.register.number(name)?;
        self.seats.binary_search_by_key(&number, |seat| seat.number).ok()
    }

    /// The same among [`Self::predictions`].
    pub(crate) fn predicted_place(&self, name: &Name) -> Option<usize> {
        let registered = self.register.number(name).and_then(|it| self.register.seats[it].before);
        let before = registered.or_else(|| self.register.place_before(name))?;
        self.predictions.binary_search_by_key(&before, |it| it.place_before).ok()
    }

    /// `name`, and then every name that is joined to it.
    pub(crate) fn spellings<'a>(&'a self, name: &'a Name) -> impl Iterator<Item = &'a Name> {
        self.register.spellings(name)
    }

    /// Whether the supplier's file has figures for the seat that goes by this name.
    pub(crate) fn is_supplied(&self, name: &Name) -> bool {
        self.register.number(name).is_some_and(|it| self.register.seats[it].supplied.is_some())
    }

    /// How many seats the declared contests fill.
    pub(crate) fn seats_declared(&self) -> usize {
        self.seats.iter().map(|seat| seat.now.details.seats).sum()
    }

    /// How many seats there are, declared or not.
    pub(crate) fn size(&self) -> usize {
        self.seats_declared() + self.predictions.len() + self.unpredicted
    }

    /// How many declarations the files hold: the length of a replay.
    pub(crate) fn declarations(&self) -> usize {
        self.register.seats.len()
    }

    /// Whether there is a previous election to compare with.
    pub fn has_previous(&self) -> bool {
        self.sources.previous.is_some()
    }

    /// Whether the figures are made up, as the sample's and the demonstration's are.
    pub(crate) fn is_fictional(&self) -> bool {
        self.decisions.fictional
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
        self.house
    }

    /// The fewest seats that are more than half of the House.
    pub fn overall_majority(&self) -> usize {
        self.house / 2 + 1
    }

    /// Every problem, file by file.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.sources.files().flat_map(|file| self.problems.of(file))
    }

    /// The declared seats that a loaded previous election does not have.
    pub fn unmatched(&self) -> impl Iterator<Item = &Seat> {
        let seats = if self.has_previous() { &self.seats[..] } else { &[] };
        seats.iter().filter(|seat| !seat.is_matched())
    }

    /// The declared seats that have doubts.
    pub(crate) fn doubted(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| !seat.doubts.is_empty())
    }
}
