//! A game: a line-up, a seed, and the rolls made so far.

use serde::{Deserialize, Serialize};

use super::{Dice, Lineup, LineupError, Player, Roll, Seed, SeedError};

/// A place on the scoreboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    round: usize,
    player: usize,
}

impl Turn {
    /// The round, counting from 0.
    pub fn round(self) -> usize {
        self.round
    }

    /// Who rolls, as an index into [`Lineup::players`].
    pub fn player(self) -> usize {
        self.player
    }
}

/// A match in which the players roll in turn from one run of dice, and the highest total wins.
///
/// Only the line-up, the seed and the number of rolls are serialised. Deserialising replays them,
/// and fails if they could not have happened.
///
/// ```
/// use parlour::dice::{Game, Lineup, Player, Seed};
///
/// let lineup = Lineup::new(vec![Player::numbered(1), Player::numbered(2)], 1)?;
/// let mut game = Game::new(lineup, Seed::from(155));
/// while game.roll().is_some() {}
/// assert_eq!(game.total(0), 41);
/// assert_eq!(game.winners(), [0]);
/// # Ok::<(), parlour::dice::LineupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedGame", into = "SavedGame")]
pub struct Game {
    lineup: Lineup,
    seed: Seed,
    dice: Box<Dice>,
    rolls: Vec<Roll>,
}

impl Game {
    /// A game before its first roll.
    pub fn new(lineup: Lineup, seed: Seed) -> Self {
        Self { lineup, dice: Box::new(Dice::new(&seed)), seed, rolls: Vec::new() }
    }

    /// The players and rounds.
    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// The seed that fixes every roll.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// Whose roll it is, or `None` when the game is over.
    pub fn next_turn(&self) -> Option<Turn> {
        (self.rolls.len() < self.lineup.turns()).then(|| self.turn_of(self.rolls.len()))
    }

    /// Rolls for the player whose turn it is, or gives `None` when the game is over.
    pub fn roll(&mut self) -> Option<Roll> {
        self.next_turn()?;
        let roll = self.dice.roll();
        self.rolls.push(roll);
        Some(roll)
    }

    /// Every roll so far, oldest first.
    pub fn rolls(&self) -> &[Roll] {
        &self.rolls
    }

    /// The latest roll, and whose it was.
    pub fn last_roll(&self) -> Option<(Turn, Roll)> {
        let &roll = self.rolls.last()?;
        Some((self.turn_of(self.rolls.len() - 1), roll))
    }

    /// One player's rolls so far, a round each.
    fn rolls_of(&self, player: usize) -> impl Iterator<Item = Roll> + '_ {
        let rounds = self.rolls.chunks(self.lineup.players().len());
        rounds.filter_map(move |round| round.get(player).copied())
    }

    /// One player's points so far.
    pub fn total(&self, player: usize) -> u32 {
        self.rolls_of(player).map(Roll::points).sum()
    }

    /// The players who share the highest total. There are none until the game is over.
    pub fn winners(&self) -> Vec<usize> {
        if self.next_turn().is_some() {
            return Vec::new();
        }
        let players = 0..self.lineup.players().len();
        let best = players.clone().map(|player| self.total(player)).max();
        players.filter(|&player| Some(self.total(player)) == best).collect()
    }

    fn turn_of(&self, roll: usize) -> Turn {
        let players = self.lineup.players().len();
        Turn { round: roll / players, player: roll % players }
    }
}

/// A game as it is saved.
#[derive(Serialize, Deserialize)]
struct SavedGame {
    players: Vec<SavedPlayer>,
    rounds: usize,
    seed: String,
    rolls: usize,
}

#[derive(Serialize, Deserialize)]
struct SavedPlayer {
    name: String,
    computer: bool,
}

#[derive(Debug, thiserror::Error)]
enum SavedGameError {
    #[error(transparent)]
    Lineup(#[from] LineupError),
    #[error(transparent)]
    Seed(#[from] SeedError),
    #[error("There are more rolls than the match has turns.")]
    TooManyRolls,
}

impl TryFrom<SavedGame> for Game {
    type Error = SavedGameError;

    fn try_from(saved: SavedGame) -> Result<Self, SavedGameError> {
        let players = (saved.players.iter())
            .map(|player| Ok(Player::new(&player.name)?.with_computer(player.computer)))
            .collect::<Result<_, LineupError>>()?;
        let mut game = Self::new(Lineup::new(players, saved.rounds)?, saved.seed.parse()?);
        for _ in 0..saved.rolls {
            game.roll().ok_or(SavedGameError::TooManyRolls)?;
        }
        Ok(game)
    }
}

impl From<Game> for SavedGame {
    fn from(game: Game) -> Self {
        let saved = |player: &Player| SavedPlayer {
            name: player.name().into(),
            computer: player.is_computer(),
        };
        Self {
            players: game.lineup.players().iter().map(saved).collect(),
            rounds: game.lineup.rounds(),
            seed: game.seed.to_string(),
            rolls: game.rolls.len(),
        }
    }
}
