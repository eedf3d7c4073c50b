//! Working out a night from its sources, a few seats at a time.

use std::cell::OnceCell;
use std::rc::Rc;

use super::night::Night;
use super::overrides::{Amendment, Amendments, likely_cause, shortfall};
use super::prediction::Prediction;
use super::seat::Seat;
use super::sources::Sources;
use super::standing::Tally;
use crate::election::model::{NameIndex, Place, Problem, Role, SeatVotes, Severity};
use crate::election::reading::Fault;

const SEATS_PER_STEP: usize = 1000;
/// Looking for a misspelling is slow, so it stops once this many problems are known.
const MOST_SEARCHES: usize = 20;

/// A [`Night`] in the making, so that a page can stay alive while it counts a huge file.
pub(crate) struct Count {
    sources: Sources,
    stage: Stage,
    /// How far the stage has got.
    place: usize,
    amendments: Amendments,
    seats: Vec<Seat>,
    index: NameIndex,
    /// Which of the previous file's seats have declared tonight.
    declared: Vec<bool>,
    predictions: Vec<Prediction>,
    tally: Tally,
    problems: Vec<Problem>,
}

#[derive(Clone, Copy)]
enum Stage {
    Overrides,
    Seats,
    Predictions,
    Done,
}

impl Sources {
    /// Works out the night at once.
    pub fn night(self) -> Night {
        self.count().finish()
    }

    /// Starts working out the night in steps.
    pub(crate) fn count(self) -> Count {
        Count::new(self)
    }
}

impl Count {
    pub(crate) fn new(sources: Sources) -> Self {
        let seats = sources.results.len();
        Self {
            declared: vec![false; sources.previous.as_ref().map_or(0, |previous| previous.len())],
            sources,
            stage: Stage::Overrides,
            place: 0,
            amendments: Amendments::default(),
            seats: Vec::with_capacity(seats),
            index: NameIndex::with_capacity(seats),
            predictions: Vec::new(),
            tally: Tally::new(),
            problems: Vec::new(),
        }
    }

    /// Does a few milliseconds' work. False when there is no more to do.
    pub fn step(&mut self) -> bool {
        for _ in 0..SEATS_PER_STEP {
            let (done, next) = match self.stage {
                Stage::Overrides => (self.apply_override().is_none(), Stage::Seats),
                Stage::Seats => (self.declare().is_none(), Stage::Predictions),
                Stage::Predictions => (self.predict().is_none(), Stage::Done),
                Stage::Done => return false,
            };
            (self.stage, self.place) = if done { (next, 0) } else { (self.stage, self.place + 1) };
        }
        true
    }

    /// Does whatever is left.
    pub fn finish(mut self) -> Night {
        while self.step() {}
        Night {
            length: self.sources.results.len() + self.amendments.seats_added(),
            standings: self.tally.standings(),
            sources: self.sources,
            seats: self.seats,
            index: self.index,
            predictions: self.predictions,
            tally: self.tally,
            problems: self.problems,
            what_if: None,
            forecast: OnceCell::new(),
        }
    }

    fn apply_override(&mut self) -> Option<()> {
        let [file, typed] = &self.sources.overrides;
        let (line, role) = match file.seats.get(self.place) {
            Some(line) => (line.clone(), file.role),
            None => (typed.seats.get(self.place - file.seats.len())?.clone(), typed.role),
        };
        if let Err(fault) = self.amendments.apply(&line, role, &self.sources) {
            self.log(Severity::Error, role, &line, format!("{fault}. {}", role.consequence()));
        }
        Some(())
    }

    fn declare(&mut self) -> Option<()> {
        if self.sources.first.is_some_and(|first| self.place >= first) {
            return None;
        }
        let results = &self.sources.results;
        let supplied = results.seats.get(self.place);
        let amendment = match supplied {
            Some(seat_votes) => self.amendments.get(&seat_votes.name),
            None => Some(self.amendments.added(self.place - results.len())?),
        };
        let seat_votes = amendment.map(|amendment| &amendment.result).or(supplied)?.clone();
        let broken_resend =
            supplied.and_then(|seat_votes| results.broken.get(&seat_votes.name)).copied();
        self.enter(seat_votes, amendment.cloned(), broken_resend);
        Some(())
    }

    fn enter(
        &mut self,
        seat_votes: Rc<SeatVotes>,
        amendment: Option<Rc<Amendment>>,
        broken_resend: Option<usize>,
    ) {
        let role = amendment.as_ref().map_or(Role::Results, |amendment| amendment.role);
        if seat_votes.total() == 0 {
            let explanation =
                format!("{}. This seat is left out until that is corrected.", Fault::NobodyVoted);
            return self.log(Severity::Error, role, &seat_votes, explanation);
        }
        let before = self.claim_previous(&seat_votes);
        let added = amendment.as_ref().is_some_and(|amendment| amendment.supplied.is_none());
        let shortfall = added.then(|| shortfall(&seat_votes, before.as_deref())).flatten();
        if let Some(shortfall) = &shortfall {
            let cause =
                likely_cause(&seat_votes.name, &self.sources, self.problems.len() < MOST_SEARCHES);
            let explanation = format!(
                "this seat is only in the overrides and {shortfall}, so it is marked incomplete. {cause}"
            );
            self.log(Severity::Warning, role, &seat_votes, explanation);
        }
        self.index.insert(seat_votes.name.clone(), self.seats.len());
        let seat = Seat {
            now: seat_votes,
            before,
            amendment,
            broken_resend,
            incomplete: shortfall.is_some(),
        };
        self.tally.declare(&seat);
        self.seats.push(seat);
    }

    /// Last time's result, unless another seat has already claimed it.
    fn claim_previous(&mut self, seat_votes: &SeatVotes) -> Option<Rc<SeatVotes>> {
        let place = self.sources.place_before(&seat_votes.name)?;
        let claimed = std::mem::replace(&mut self.declared[place], true);
        self.sources
            .previous
            .as_ref()
            .filter(|_| !claimed)
            .map(|previous| previous.seats[place].clone())
    }

    fn predict(&mut self) -> Option<()> {
        let before = self.sources.previous.as_ref()?.seats.get(self.place)?.clone();
        if before.total() == 0 {
            let explanation = format!("{}. {}", Fault::NobodyVoted, Role::Previous.consequence());
            self.log(Severity::Error, Role::Previous, &before, explanation);
        } else if !self.declared[self.place] {
            let prediction = Prediction::new(before.clone(), &before, &|party| {
                self.tally.average_swing(party).unwrap_or(0.0)
            });
            self.tally.predict(&prediction);
            self.predictions.push(prediction);
        }
        Some(())
    }

    fn log(&mut self, severity: Severity, role: Role, seat_votes: &SeatVotes, explanation: String) {
        let place = Place {
            role,
            line: seat_votes.line,
            seat: Some(&seat_votes.name),
            text: &seat_votes.text,
        };
        self.problems.push(Problem::new(severity, place, explanation));
    }
}
