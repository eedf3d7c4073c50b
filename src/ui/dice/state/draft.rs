//! A match as it is typed in the form, and as it is written in a link, such as
//! `#/dice?seed=11&throws=3&rounds=3&player=Red&computer=Blue`.

use std::error::Error;

use crate::dice::{AnyGame, Lineup, LineupError, Player, Rules, Seed, SeedError};
use crate::ui::link::Link;

/// The length of a match that "Play the computer" starts.
const ROUNDS_AGAINST_COMPUTER: usize = 5;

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
    /// Messages show only after a check, so that `-` is not called wrong while `-7` is being typed.
    pub shows_errors: bool,
    /// How many checks it has failed.
    pub refusal_count: u64,
}

#[derive(Clone)]
pub enum Edit {
    Name(usize, String),
    Computer(usize, bool),
    Add,
    Remove(usize),
    Rounds(String),
    Seed(String),
    UseDefaults,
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
            shows_errors: false,
            refusal_count: 0,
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
            Edit::UseDefaults => *self = Self::of(&Lineup::default()),
            // Another tab can change the seats between a click and its edit.
            _ => {}
        }
    }

    /// The seed, unless it has been left to chance.
    pub fn read_seed(&self) -> Result<Option<Seed>, SeedError> {
        Some(self.seed.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()
    }

    pub fn names_a_seed(&self) -> bool {
        self.read_seed() != Ok(None)
    }

    /// Whether messages are on show.
    pub fn has_errors(&self) -> bool {
        self.shows_errors && !self.is_valid()
    }

    pub fn is_valid(&self) -> bool {
        self.read_seed().is_ok() && self.read_lineup().is_ok()
    }

    /// Shows the messages if any box is wrong, and says whether all are right.
    pub fn check(&mut self) -> bool {
        self.shows_errors = !self.is_valid();
        self.refusal_count += u64::from(self.shows_errors);
        !self.shows_errors
    }

    /// The game as typed, with this line-up or seed in place of any that is wrong or blank.
    pub fn game(&self, rules: Rules, lineup: &Lineup, seed: Seed) -> AnyGame {
        let lineup = self.read_lineup().unwrap_or_else(|_| lineup.clone());
        AnyGame::new(rules, lineup, self.read_seed().ok().flatten().unwrap_or(seed))
    }

    /// The first player, and the computer.
    pub fn against_computer(&self) -> Lineup {
        let name = self.seats.first().map_or("", |seat| &seat.name);
        let person = Player::new(name).unwrap_or_else(|_| Player::numbered(1));
        Player::new("Computer")
            .and_then(|computer| {
                Lineup::new(vec![person, computer.with_computer(true)], ROUNDS_AGAINST_COMPUTER)
            })
            .unwrap_or_default()
    }

    fn read_lineup(&self) -> Result<Lineup, LineupError> {
        let mut players = Vec::new();
        for (index, seat) in self.seats.iter().enumerate() {
            players.push(seat.player(index)?);
        }
        Lineup::new(players, read_rounds(&self.rounds)?)
    }
}

/// A link to the start of this game.
pub fn write_link(game: &AnyGame) -> Link {
    let (mut link, lineup) =
        (Link::default().with("seed", &game.seed().to_string()), game.lineup());
    if game.rules() == Rules::ThreeThrows {
        link = link.with("throws", "3");
    }
    if *lineup == Lineup::default() {
        return link;
    }
    let link = link.with("rounds", &lineup.rounds().to_string());
    lineup.players().iter().fold(link, |link, player| {
        link.with(if player.is_computer() { "computer" } else { "player" }, player.name())
    })
}

/// The game in a link, before its first roll, or a sentence saying what is wrong with the link.
pub fn read_link(link: &Link) -> Result<AnyGame, Box<dyn Error>> {
    let seed = link.get("seed").ok_or("It has no seed.")?.parse()?;
    let rules = match link.get("throws") {
        None | Some("1") => Rules::OneThrow,
        Some("3") => Rules::ThreeThrows,
        Some(_) => return Err("A turn has 1 throw or 3.".into()),
    };
    let rounds = link.get("rounds").map_or(Ok(1), read_rounds)?;
    let mut players = Vec::new();
    for (role, name) in link.pairs() {
        if matches!(role, "player" | "computer") {
            let seat = Seat { name: name.into(), computer: role == "computer" };
            players.push(seat.player(players.len())?);
        }
    }
    if players.is_empty() {
        players.push(Player::numbered(1));
    }
    Ok(AnyGame::new(rules, Lineup::new(players, rounds)?, seed))
}
