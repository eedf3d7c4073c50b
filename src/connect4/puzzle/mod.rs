//! Puzzles: positions in which the side to move must reach a goal.

#[cfg(feature = "tools")]
pub mod build;
pub mod collection;
#[cfg(not(target_family = "wasm"))]
pub mod maker;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use super::{Game, Side};

/// The longest win that a puzzle asks for.
pub const MOST_TURNS: u8 = 7;

/// What the side to move must do. It is written `win3`, `save2` or `lead`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Win within this many of their own turns.
    Win(u8),
    /// Stop the opponent from winning within this many turns.
    Save(u8),
    /// Play one move that wins the classic game with perfect play, however long that takes.
    Lead,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub game: Game,
    pub goal: Goal,
}

impl Puzzle {
    /// The side that the person plays.
    pub fn solver(&self) -> Side {
        self.game.turn()
    }

    /// The side that is trying to win, and the turns that it has left in `attempt`, which is a
    /// continuation of the puzzle.
    pub fn attack(&self, attempt: &Game) -> (Side, u8) {
        let (attacker, turns) = match self.goal {
            Goal::Win(turns) => (self.solver(), turns),
            Goal::Save(turns) => (self.solver().other(), turns),
            Goal::Lead => (self.solver(), u8::MAX),
        };
        let movers = attempt.log().skip(self.game.moves().len()).map(|(side, _)| side);
        let movers: Vec<Side> = movers.chain([attempt.turn()]).collect();
        let used = movers.windows(2).filter(|it| it[0] == attacker && it[1] != attacker).count();
        (attacker, turns.saturating_sub(u8::try_from(used).unwrap_or(u8::MAX)))
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Goal::Win(turns) => write!(f, "win{turns}"),
            Goal::Save(turns) => write!(f, "save{turns}"),
            Goal::Lead => write!(f, "lead"),
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a puzzle's goal is win1 to win7, save1 to save7, or lead")]
pub struct UnknownGoal;

impl FromStr for Goal {
    type Err = UnknownGoal;

    fn from_str(text: &str) -> Result<Goal, UnknownGoal> {
        let turns = |word| {
            let turns = text.strip_prefix(word)?.parse().ok()?;
            (1..=MOST_TURNS).contains(&turns).then_some(turns)
        };
        let lead = (text == "lead").then_some(Goal::Lead);
        turns("win").map(Goal::Win).or(turns("save").map(Goal::Save)).or(lead).ok_or(UnknownGoal)
    }
}

/// One scale for how hard a puzzle is and how good a solver is, as in chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u16);

/// The most that one puzzle can move a solver's rating.
const STEP: f64 = 120.0;
/// A lead of this much makes success ten times as likely as failure.
const SCALE: f64 = 400.0;

impl Rating {
    pub const BEGINNER: Rating = Rating(600);
    const LOWEST: f64 = 200.0;
    const HIGHEST: f64 = 3000.0;

    /// A solver's rating after a puzzle, by Elo's formula. It always moves, until it is at a limit.
    pub fn after(self, puzzle: Rating, is_solved: bool) -> Rating {
        let (own, theirs) = (f64::from(self.0), f64::from(puzzle.0));
        let chance = 1.0 / (1.0 + libm::pow(10.0, (theirs - own) / SCALE));
        let change =
            if is_solved { (STEP * (1.0 - chance)).ceil() } else { -(STEP * chance).ceil() };
        Rating((own + change).clamp(Rating::LOWEST, Rating::HIGHEST) as u16)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
