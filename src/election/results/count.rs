//! Working out a night from its sources, a few seats at a time.

use std::cell::OnceCell;
use std::rc::Rc;

use super::decisions::Decisions;
use super::doubting::Doubter;
use super::entering::Entering;
use super::left_out::mark_left_out;
use super::night::{LeftOut, Night};
use super::prediction::Prediction;
use super::seat::Seat;
use super::sources::Sources;
use super::tally::Tally;
use crate::election::model::{Role, Severity};
use crate::election::reading::Fault;

const SEATS_PER_STEP: usize = 1000;

/// A [`Night`] in the making, so that a page can stay alive while it counts a huge file.
pub(crate) struct Count {
    sources: Sources,
    decisions: Decisions,
    stage: Stage,
    /// How far the stage has got.
    place: usize,
    entered: Entering,
    seats: Vec<Seat>,
    doubter: Option<Doubter>,
    predictions: Vec<Prediction>,
    unpredicted: usize,
    left_out: Vec<LeftOut>,
    tally: Tally,
}

#[derive(Clone, Copy)]
enum Stage {
    Results,
    Overrides,
    Seats,
    Doubts,
    Predictions,
    Done,
}

impl Sources {
    /// Works out the night at once.
    pub fn night(self) -> Night {
        Count::new(self).finish()
    }
}

impl Count {
    pub fn new(sources: Sources) -> Self {
        let decisions = Decisions::of(&sources);
        Self {
            stage: Stage::Results,
            place: 0,
            entered: Entering::new(&sources, &decisions),
            seats: Vec::with_capacity(sources.results.len()),
            doubter: None,
            predictions: Vec::new(),
            unpredicted: 0,
            left_out: Vec::new(),
            tally: Tally::new(),
            sources,
            decisions,
        }
    }

    /// Does a few milliseconds' work. False when there is no more to do.
    pub fn step(&mut self) -> bool {
        for _ in 0..SEATS_PER_STEP {
            let place = self.place;
            // Each stage gives `None` when it has nothing at this place.
            let (outcome, next) = match self.stage {
                Stage::Results => (self.entered.result(place), Stage::Overrides),
                Stage::Overrides => {
                    (self.entered.override_line(place, &self.decisions), Stage::Seats)
                }
                Stage::Seats => (self.declare(place), Stage::Doubts),
                Stage::Doubts => (self.doubt(place), Stage::Predictions),
                Stage::Predictions => (self.predict(place), Stage::Done),
                Stage::Done => return false,
            };
            (self.stage, self.place) = outcome.map_or((next, 0), |()| (self.stage, place + 1));
        }
        true
    }

    /// Does whatever is left.
    pub fn finish(mut self) -> Night {
        while self.step() {}
        let (register, problems) = self.entered.finish(&self.decisions);
        let mut night = Night {
            house: self.decisions.house_size(&self.sources),
            standings: self.tally.standings(),
            sources: self.sources,
            decisions: Rc::new(self.decisions),
            register: Rc::new(register),
            seats: self.seats,
            predictions: self.predictions,
            left_out: Vec::new(),
            unpredicted: self.unpredicted,
            tally: self.tally,
            problems: Rc::new(problems),
            what_if: None,
            part: None,
            forecast: OnceCell::new(),
        };
        if night.sources.first.is_none() {
            mark_left_out(&mut night, self.left_out);
        }
        night
    }

    fn declare(&mut self, number: usize) -> Option<()> {
        let last = self.sources.first.unwrap_or(usize::MAX).min(self.entered.register.seats.len());
        if number >= last {
            return None;
        }
        match self.entered.seat(number) {
            Some(Ok(seat)) => {
                self.tally.declare(&seat);
                self.seats.push(seat);
            }
            Some(Err(left_out)) => self.left_out.push(left_out),
            None => {}
        }
        Some(())
    }

    fn doubt(&mut self, place: usize) -> Option<()> {
        let (seats, register) = (&self.seats, &self.entered.register);
        let doubter = self.doubter.get_or_insert_with(|| {
            Doubter::new(seats, register, &self.decisions.confirmations, self.sources.cut_short)
        });
        let doubts = doubter.doubts(seats.get(place)?, seats, register);
        self.seats[place].doubts = doubts;
        Some(())
    }

    fn predict(&mut self, place: usize) -> Option<()> {
        let Entering { register, problems, successors, .. } = &mut self.entered;
        let before = register.last_time().get(place)?;
        let is_declared = |number| self.seats.binary_search_by_key(&number, |it| it.number).is_ok();
        if !before.has_result() {
            let why = format!("{}. {}", Fault::NobodyVoted, Role::Previous.consequence());
            problems.log(Severity::Error, Role::Previous, before, why);
        } else if register.number_now(place).is_some_and(is_declared)
            || register.place_before(&before.name) != Some(place)
        {
            // It has declared, or is joined to an earlier seat of the previous file.
        } else if before.is_comparable() {
            let swing = |party: &_| self.tally.average_swing(party).unwrap_or(0.0);
            let prediction = Prediction::new(successors.rename(before, None), place, swing);
            self.tally.predict(&prediction);
            self.predictions.push(prediction);
        } else {
            self.unpredicted += before.details.seats;
        }
        Some(())
    }
}
