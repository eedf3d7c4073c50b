//! The match form as typed, before it starts a match.

use crate::dice::{Game, Lineup, LineupError, Player, Seed, SeedError};

#[derive(Clone, PartialEq)]
pub struct Seat {
    pub name: String,
    pub computer: bool,
}

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub seats: Vec<Seat>,
    pub rounds: String,
    pub seed: String,
    /// Messages show only after a submit, so that `-` is not called wrong while `-7` is being typed.
    pub refused: bool,
}

pub enum Edit {
    Name(usize, String),
    Computer(usize, bool),
    Add,
    Remove(usize),
    Rounds(String),
    Seed(String),
}

impl Seat {
    /// The player in the seat at this index. One with no name goes by number.
    pub fn player(&self, index: usize) -> Result<Player, LineupError> {
        let player = match self.name.trim() {
            "" => Player::numbered(index + 1),
            name => Player::new(name)?,
        };
        Ok(player.with_computer(self.computer))
    }
}

/// A number of rounds, as typed in the form or a link.
pub fn read_rounds(text: &str) -> Result<usize, LineupError> {
    let rounds = text.trim().parse().or(Err(LineupError::Rounds))?;
    Lineup::new(vec![Player::numbered(1)], rounds).map(|lineup| lineup.rounds())
}

impl Draft {
    /// The form for this line-up, with the seed left to chance.
    pub fn of(lineup: &Lineup) -> Self {
        let seat = |(index, player): (usize, &Player)| {
            let is_numbered = player.name() == Player::numbered(index + 1).name();
            let name = if is_numbered { "" } else { player.name() };
            Seat { name: name.into(), computer: player.is_computer() }
        };
        Self {
            seats: lineup.players().iter().enumerate().map(seat).collect(),
            rounds: lineup.rounds().to_string(),
            seed: String::new(),
            refused: false,
        }
    }

    pub fn has_room(&self) -> bool {
        self.seats.len() < Lineup::MAX_PLAYERS
    }

    pub fn edit(&mut self, edit: Edit) {
        let seats = self.seats.len();
        match edit {
            Edit::Name(index, name) if index < seats => self.seats[index].name = name,
            Edit::Computer(index, on) if index < seats => self.seats[index].computer = on,
            Edit::Add if self.has_room() => {
                self.seats.push(Seat { name: String::new(), computer: false })
            }
            Edit::Remove(index) if index < seats && seats > 1 => _ = self.seats.remove(index),
            Edit::Rounds(text) => self.rounds = text,
            Edit::Seed(text) => self.seed = text,
            // Another tab can change the seats between a click and its edit.
            _ => {}
        }
    }

    /// The seed, unless it has been left to chance.
    pub fn read_seed(&self) -> Result<Option<Seed>, SeedError> {
        Some(self.seed.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()
    }

    /// Whether it asks for anything more than this line-up with a seed left to chance.
    pub fn differs_from(&self, lineup: &Lineup) -> bool {
        self.read_seed() != Ok(None) || self.read_lineup().as_ref() != Ok(lineup)
    }

    /// Whether a submit was refused, and a box is still wrong.
    pub fn is_refused(&self) -> bool {
        self.refused && (self.read_seed().is_err() || self.read_lineup().is_err())
    }

    /// The match as typed. If any box is wrong there is none, and the messages are shown.
    pub fn submit(&mut self, random_seed: Seed) -> Option<Game> {
        let parts = self.read_lineup().ok().zip(self.read_seed().ok());
        self.refused = parts.is_none();
        parts.map(|(lineup, seed)| Game::new(lineup, seed.unwrap_or(random_seed)))
    }

    /// The match as typed, with this line-up or seed in place of any that is wrong or blank.
    pub fn game_or(&self, lineup: &Lineup, seed: &Seed) -> Game {
        let typed_seed = self.read_seed().ok().flatten();
        Game::new(self.read_lineup().unwrap_or(lineup.clone()), typed_seed.unwrap_or(seed.clone()))
    }

    fn read_lineup(&self) -> Result<Lineup, LineupError> {
        let mut players = Vec::new();
        for (index, seat) in self.seats.iter().enumerate() {
            players.push(seat.player(index)?);
        }
        Lineup::new(players, read_rounds(&self.rounds)?)
    }
}
