//! The two players, the colours they have, and the running score.

use serde::{Deserialize, Serialize};

use crate::connect4::engine::Level;
use crate::connect4::{Outcome, Side};

const NAME_CHARS: usize = 20;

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

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// As typed, and perhaps blank.
    pub name: String,
    pub computer: Option<Level>,
    pub wins: u32,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Seats {
    players: [Player; 2],
    /// Whether the second player is Red, and so starts.
    swapped: bool,
    pub draws: u32,
}

impl Seats {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat as usize]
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

    pub fn name(&self, seat: Seat) -> String {
        match self.player(seat).name.trim() {
            "" => self.default_name(seat),
            name => name.to_owned(),
        }
    }

    pub fn default_name(&self, seat: Seat) -> String {
        match self.player(seat).computer {
            None => format!("Player {}", seat.number()),
            Some(_) if self.people().is_empty() => format!("Computer {}", seat.number()),
            Some(_) => "Computer".to_owned(),
        }
    }

    pub fn rename(&mut self, seat: Seat, name: &str) {
        self.players[seat as usize].name = name.chars().take(NAME_CHARS).collect();
    }

    pub fn set_computer(&mut self, seat: Seat, level: Option<Level>) {
        self.players[seat as usize].computer = level;
    }

    pub fn swap(&mut self) {
        self.swapped = !self.swapped;
    }

    pub fn count(&mut self, outcome: Outcome) {
        let tally = match outcome {
            Outcome::Win(side) => &mut self.players[self.of(side) as usize].wins,
            Outcome::Draw(_) => &mut self.draws,
        };
        *tally = tally.saturating_add(1);
    }

    pub fn has_score(&self) -> bool {
        self.draws > 0 || self.players.iter().any(|player| player.wins > 0)
    }

    pub fn clear_score(&mut self) {
        self.draws = 0;
        self.players.iter_mut().for_each(|player| player.wins = 0);
    }

    /// Whether the names are within their limit. Those in a damaged save may not be.
    pub fn is_valid(&self) -> bool {
        self.players.iter().all(|player| player.name.chars().count() <= NAME_CHARS)
    }
}
