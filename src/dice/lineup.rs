//! Who plays a game, and for how long.

use serde::{Deserialize, Serialize};

use crate::figures::isolated;

/// Why a line-up was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineupError {
    /// There are no players, or too many.
    #[error("A match has 1 to {} players.", Lineup::MAX_PLAYERS)]
    Players,
    /// There are no rounds, or too many.
    #[error("A match has 1 to {} rounds.", Lineup::MAX_ROUNDS)]
    Rounds,
    /// A name is blank, too long, or holds a control character.
    #[error("A name has 1 to {} characters, on one line.", Player::MAX_NAME)]
    Name,
}

/// Somebody at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: String,
    computer: bool,
}

impl Player {
    /// The longest name, in characters.
    const MAX_NAME: usize = 24;

    /// A person with this name, less any space around it.
    pub fn new(name: &str) -> Result<Self, LineupError> {
        let name = name.trim();
        if !(1..=Self::MAX_NAME).contains(&name.chars().count()) || name.contains(char::is_control)
        {
            return Err(LineupError::Name);
        }
        Ok(Self { name: name.to_owned(), computer: false })
    }

    /// A person called "Player 1", "Player 2" and so on.
    pub fn numbered(number: usize) -> Self {
        Self { name: format!("Player {number}"), computer: false }
    }

    /// The same player, played by the computer or not. The dice fall the same either way.
    pub(crate) fn with_computer(self, computer: bool) -> Self {
        Self { computer, ..self }
    }

    /// The player's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether the computer rolls for this player.
    pub(crate) fn is_computer(&self) -> bool {
        self.computer
    }
}

/// The players, in turn order, and the number of rounds. The default is one player and one roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    players: Vec<Player>,
    rounds: usize,
}

impl Lineup {
    /// The most players in a game.
    pub(crate) const MAX_PLAYERS: usize = 6;
    /// The most rounds in a game.
    const MAX_ROUNDS: usize = 100;

    /// These players, each rolling once in each of these rounds.
    pub fn new(players: Vec<Player>, rounds: usize) -> Result<Self, LineupError> {
        if !(1..=Self::MAX_PLAYERS).contains(&players.len()) {
            Err(LineupError::Players)
        } else if !(1..=Self::MAX_ROUNDS).contains(&rounds) {
            Err(LineupError::Rounds)
        } else {
            Ok(Self { players, rounds })
        }
    }

    /// The players, in turn order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The number of rounds.
    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// The number of rolls in the whole game.
    pub(crate) fn turns(&self) -> usize {
        self.players.len() * self.rounds
    }

    /// What to call a player in a sentence. Namesakes are told apart by the numbers of their seats.
    pub(crate) fn distinct_name(&self, player: usize) -> String {
        let numbered = |name: &str, seat: usize| format!("{name} ({})", seat + 1);
        let name = self.players[player].name.to_lowercase();
        // A player who has typed "Ann (2)" must not be taken for the Ann in the second seat.
        let clashes_with = |seat: usize| {
            let theirs = self.players[seat].name.to_lowercase();
            theirs == name || numbered(&theirs, seat) == name
        };
        let shown = isolated(&self.players[player].name);
        if (0..self.players.len()).filter(|&seat| seat != player).any(clashes_with) {
            numbered(&shown, player)
        } else {
            shown
        }
    }

    pub(super) fn saved_players(&self) -> Vec<SavedPlayer> {
        let saved =
            |player: &Player| SavedPlayer { name: player.name.clone(), computer: player.computer };
        self.players.iter().map(saved).collect()
    }

    pub(super) fn from_saved(players: &[SavedPlayer], rounds: usize) -> Result<Self, LineupError> {
        let checked =
            |saved: &SavedPlayer| Ok(Player::new(&saved.name)?.with_computer(saved.computer));
        Self::new(players.iter().map(checked).collect::<Result<_, _>>()?, rounds)
    }
}

/// A player as saved, and not yet checked.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedPlayer {
    name: String,
    computer: bool,
}

impl Default for Lineup {
    fn default() -> Self {
        Self { players: vec![Player::numbered(1)], rounds: 1 }
    }
}
