//! A match: a line-up, a seed, and the scoreboard of the rolls made so far.

use serde::{Deserialize, Serialize};

use super::lineup::SavedPlayer;
use super::{Dice, Lineup, LineupError, Roll, Seed, SeedError};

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
    scoreboard: Scoreboard,
    seed: Seed,
    dice: Box<Dice>,
}

impl Game {
    /// A game before its first roll.
    pub fn new(lineup: Lineup, seed: Seed) -> Self {
        Self { scoreboard: Scoreboard::new(lineup), dice: Box::new(Dice::new(&seed)), seed }
    }

    /// The players and rounds.
    pub fn lineup(&self) -> &Lineup {
        self.scoreboard.lineup()
    }

    /// The seed that fixes every roll.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// Whose roll it is, or `None` when the game is over.
    pub fn next_turn(&self) -> Option<Turn> {
        self.scoreboard.next_turn()
    }

    /// Rolls for the player whose turn it is, or gives `None` when the game is over.
    pub fn roll(&mut self) -> Option<Roll> {
        self.next_turn()?;
        let roll = self.dice.roll();
        self.scoreboard.score(roll);
        Some(roll)
    }

    /// Every roll so far, oldest first.
    pub fn rolls(&self) -> &[Roll] {
        self.scoreboard.rolls()
    }

    /// The latest roll, and whose it was.
    pub fn last_roll(&self) -> Option<(Turn, Roll)> {
        self.scoreboard.last_roll()
    }

    /// One player's points so far.
    pub fn total(&self, player: usize) -> u32 {
        self.scoreboard.total(player)
    }

    /// The players who share the highest total. There are none until the game is over.
    pub fn winners(&self) -> Vec<usize> {
        self.scoreboard.winners()
    }

    pub(super) fn scoreboard(&self) -> &Scoreboard {
        &self.scoreboard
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
        let lineup = Lineup::from_saved(&saved.players, saved.rounds)?;
        let mut game = Self::new(lineup, saved.seed.parse()?);
        for _ in 0..saved.rolls {
            game.roll().ok_or(SavedGameError::TooManyRolls)?;
        }
        Ok(game)
    }
}

impl From<Game> for SavedGame {
    fn from(game: Game) -> Self {
        Self {
            players: game.lineup().saved_players(),
            rounds: game.lineup().rounds(),
            seed: game.seed.to_string(),
            rolls: game.rolls().len(),
        }
    }
}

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

/// The roll that each finished turn scored. Both games keep one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scoreboard {
    lineup: Lineup,
    rolls: Vec<Roll>,
}

impl Scoreboard {
    pub(super) fn new(lineup: Lineup) -> Self {
        Self { lineup, rolls: Vec::new() }
    }

    /// Ends the present turn with this roll.
    pub(super) fn score(&mut self, roll: Roll) {
        self.rolls.push(roll);
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// Oldest first.
    pub fn rolls(&self) -> &[Roll] {
        &self.rolls
    }

    /// Whose turn it is, or `None` when the match is over.
    pub fn next_turn(&self) -> Option<Turn> {
        (self.rolls.len() < self.lineup.turns()).then(|| self.turn_of(self.rolls.len()))
    }

    pub fn last_roll(&self) -> Option<(Turn, Roll)> {
        let &roll = self.rolls.last()?;
        Some((self.turn_of(self.rolls.len() - 1), roll))
    }

    /// One player's rolls so far, a round each.
    pub fn rolls_of(&self, player: usize) -> impl Iterator<Item = Roll> + '_ {
        let rounds = self.rolls.chunks(self.lineup.players().len());
        rounds.filter_map(move |round| round.get(player).copied())
    }

    pub fn total(&self, player: usize) -> u32 {
        self.total_after(player, self.lineup.rounds())
    }

    /// One player's points from this many rounds.
    pub fn total_after(&self, player: usize, rounds: usize) -> u32 {
        self.rolls_of(player).take(rounds).map(Roll::points).sum()
    }

    /// The players who share the highest total. There are none until the match is over.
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
