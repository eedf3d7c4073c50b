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

const WITH_A_CHILD: [HelpLevel; 2] = [HelpLevel::Warnings, HelpLevel::None];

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

/// Where a game's players come from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Origin {
    /// They were set up in this browser.
    #[default]
    Here,
    /// They came with a link.
    Link,
    /// The `friend` is elsewhere, and their moves come in links that have this `id`.
    Message { id: u64, friend: Seat },
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Seats {
    pub origin: Origin,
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

    /// The side that plays by message.
    pub fn friend(&self) -> Option<Side> {
        if let Origin::Message { friend, .. } = self.origin {
            Some(self.side(friend))
        } else {
            None
        }
    }

    pub fn message_id(&self) -> Option<u64> {
        if let Origin::Message { id, .. } = self.origin { Some(id) } else { None }
    }

    /// Whether the first player has warnings, and the second no help.
    pub fn is_with_a_child(&self) -> bool {
        self.players.each_ref().map(|it| it.help) == WITH_A_CHILD
    }

    pub(super) fn set_with_a_child(&mut self, is_on: bool) {
        for (player, help) in self.players.iter_mut().zip(WITH_A_CHILD) {
            player.help = if is_on { help } else { HelpLevel::default() };
        }
    }

    /// Whose score their games go to, and the place of each seat in it.
    fn pairing(&self) -> (Pairing, [usize; 2]) {
        let computers = self.line_up();
        let name = |it: &Player| match computers {
            [None, None] => it.person_name.trim().to_owned(),
            _ => String::new(),
        };
        let mut names = self.players.each_ref().map(name);
        let places = if names.is_sorted() { [0, 1] } else { [1, 0] };
        names.sort();
        (Pairing { computers, names }, places)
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

/// Who a score belongs to: two people by their names from A to Z, or anyone against a level.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pairing {
    pub computers: LineUp,
    pub names: [String; 2],
}

/// After this many wins over a level, the next is suggested.
const WINS_TO_MOVE_UP: u32 = 3;

/// The running score of each pairing, which is also the record against each level.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Scores(pub(super) BTreeMap<Pairing, Tally>);

impl Scores {
    /// The score of those who are playing, with the wins in the order of their seats.
    pub fn of(&self, seats: &Seats) -> Tally {
        let (pairing, places) = seats.pairing();
        let tally = self.0.get(&pairing).copied().unwrap_or_default();
        Tally { wins: places.map(|place| tally.wins[place]), ..tally }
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

    /// The level above this one, if this one is mostly beaten and that one has not been tried.
    pub fn level_to_try(&self, level: Level) -> Option<Level> {
        let next = *Level::ALL.iter().find(|&&it| it > level)?;
        let [won, lost] = self.against(level).wins;
        (won >= WINS_TO_MOVE_UP && won > lost && self.against(next) == Tally::default())
            .then_some(next)
    }

    pub fn has_score(&self, seats: &Seats) -> bool {
        self.of(seats) != Tally::default()
    }

    pub(super) fn count(&mut self, seats: &Seats, outcome: Outcome) {
        let (pairing, places) = seats.pairing();
        let tally = self.0.entry(pairing).or_default();
        let count = match outcome {
            Outcome::Win(side) => &mut tally.wins[places[seats.of(side) as usize]],
            Outcome::Draw(_) => &mut tally.draws,
        };
        *count = count.saturating_add(1);
    }

    pub(super) fn clear(&mut self, seats: &Seats) {
        self.0.remove(&seats.pairing().0);
    }

    /// Raises each count to at least that in `other`.
    pub(super) fn raise_to(&mut self, other: Scores) {
        for (pairing, theirs) in other.0 {
            let own = self.0.entry(pairing).or_default();
            own.wins = [0, 1].map(|seat| own.wins[seat].max(theirs.wins[seat]));
            own.draws = own.draws.max(theirs.draws);
        }
    }

    fn of_line_up(&self, computers: LineUp) -> Tally {
        self.0.get(&Pairing { computers, ..Pairing::default() }).copied().unwrap_or_default()
    }
}
