//! The running score of each line-up, which is also the record against each level.

use std::collections::BTreeMap;

use super::seats::{LineUp, Seats};
use crate::connect4::Outcome;
use crate::connect4::engine::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: [u32; 2],
    pub draws: u32,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Scores(pub(super) BTreeMap<LineUp, Tally>);

impl Scores {
    /// The score of those who are playing, with the wins in the order of their seats.
    pub fn of(&self, seats: &Seats) -> Tally {
        self.of_line_up(seats.line_up())
    }

    /// The record of people against a level, from either seat, with their wins first.
    pub fn against(&self, level: Level) -> Tally {
        let first = self.of_line_up([None, Some(level)]);
        let second = self.of_line_up([Some(level), None]);
        Tally {
            wins: [0, 1].map(|index| first.wins[index].saturating_add(second.wins[1 - index])),
            draws: first.draws.saturating_add(second.draws),
        }
    }

    pub fn has_score(&self, seats: &Seats) -> bool {
        self.of(seats) != Tally::default()
    }

    pub(super) fn count(&mut self, seats: &Seats, outcome: Outcome) {
        let tally = self.0.entry(seats.line_up()).or_default();
        let count = match outcome {
            Outcome::Win(side) => &mut tally.wins[seats.of(side) as usize],
            Outcome::Draw(_) => &mut tally.draws,
        };
        *count = count.saturating_add(1);
    }

    pub(super) fn clear(&mut self, seats: &Seats) {
        self.0.remove(&seats.line_up());
    }

    fn of_line_up(&self, line_up: LineUp) -> Tally {
        self.0.get(&line_up).copied().unwrap_or_default()
    }
}
