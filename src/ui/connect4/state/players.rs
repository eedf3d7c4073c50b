//! The two players: their names, colours and scores.

use std::collections::BTreeMap;

use crate::connect4::engine::Level;
use crate::connect4::{Outcome, Side};
use crate::figures::isolated;

pub const NAME_CHARS: usize = 20;

/// A player's place at the table. It stays theirs when the colours swap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

/// What the coach does on a person's turn. Each level adds to the one before.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum HelpLevel {
    None,
    #[default]
    OnRequest,
    Warnings,
    Threats,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Player {
    /// The names are as typed, and perhaps blank. A computer does not take the person's.
    pub person_name: String,
    pub computer_name: String,
    pub computer: Option<Level>,
    pub help: HelpLevel,
}

impl Player {
    pub fn typed_name(&self) -> &str {
        if self.computer.is_some() { &self.computer_name } else { &self.person_name }
    }

    pub fn rename(&mut self, name: &str) {
        let typed =
            if self.computer.is_some() { &mut self.computer_name } else { &mut self.person_name };
        *typed = name.chars().take(NAME_CHARS).collect();
    }
}

/// The computer's level in each seat, or `None` for a person.
pub type LineUp = [Option<Level>; 2];

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Seats {
    pub(super) players: [Player; 2],
    /// Whether the second player is Red, and so starts.
    pub(super) swapped: bool,
}

impl Seats {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat as usize]
    }

    pub(super) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat as usize]
    }

    /// Who plays `side`.
    pub fn of(&self, side: Side) -> Seat {
        if self.side(Seat::First) == side { Seat::First } else { Seat::Second }
    }

    pub fn side(&self, seat: Seat) -> Side {
        if (seat == Seat::Second) == self.swapped { Side::Red } else { Side::Yellow }
    }

    /// The sides that the computer does not play.
    pub fn people(&self) -> Vec<Side> {
        let is_person = |&side: &Side| self.player(self.of(side)).computer.is_none();
        Side::BOTH.into_iter().filter(is_person).collect()
    }

    pub fn line_up(&self) -> LineUp {
        Seat::BOTH.map(|seat| self.player(seat).computer)
    }

    /// The computer's seat and level, if it is playing against a person.
    pub fn opponent(&self) -> Option<(Seat, Level)> {
        match self.line_up() {
            [Some(level), None] => Some((Seat::First, level)),
            [None, Some(level)] => Some((Seat::Second, level)),
            _ => None,
        }
    }

    /// What to call a player in a sentence.
    pub fn name(&self, seat: Seat) -> String {
        match self.player(seat).typed_name().trim() {
            "" => self.default_name(seat),
            name => isolated(name),
        }
    }

    pub fn name_of(&self, side: Side) -> String {
        self.name(self.of(side))
    }

    pub fn default_name(&self, seat: Seat) -> String {
        match self.player(seat).computer {
            None => format!("Player {}", seat.number()),
            Some(_) if self.people().is_empty() => format!("Computer {}", seat.number()),
            Some(_) => "Computer".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: [u32; 2],
    pub draws: u32,
}

/// The running score of each line-up, which is also the record against each level.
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
