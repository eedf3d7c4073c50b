//! One scale for how hard a puzzle is and how good a solver is, as in chess.

use std::fmt;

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
