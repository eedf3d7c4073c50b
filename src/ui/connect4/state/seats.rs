//! The two players, and the colours they have.

use crate::connect4::Side;
use crate::connect4::engine::Level;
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
