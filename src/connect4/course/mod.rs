//! The course: eleven ideas in the order that they are taught, and which one a position is about.

mod lessons;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::coach::advice::{makes_two_threats, row_owner, threats, wins_on_top_of_block};
use super::coach::review::{Mistake, MistakeKind};
use super::puzzle::{Goal, Puzzle};
use super::variant::Variant;
use super::{Game, Move, Side};

/// One idea. It has a lesson, and perhaps puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    MakeFour,
    Block,
    OpenThree,
    TwoThreats,
    StackedThreats,
    UnderAThreat,
    Centre,
    OddAndEven,
    FirstMoves,
    PopOut,
    Powers,
}

/// Until this many discs are down, the game is in its opening.
const OPENING_MOVES: usize = 4;
/// With this many down, waiting moves are running out.
const ENDGAME_MOVES: usize = 28;

impl Theme {
    pub const ALL: [Theme; 11] = [
        Theme::MakeFour,
        Theme::Block,
        Theme::OpenThree,
        Theme::TwoThreats,
        Theme::StackedThreats,
        Theme::UnderAThreat,
        Theme::Centre,
        Theme::OddAndEven,
        Theme::FirstMoves,
        Theme::PopOut,
        Theme::Powers,
    ];

    pub fn next(self) -> Option<Theme> {
        Theme::ALL.get(self as usize + 1).copied()
    }

    /// The stored puzzles all come from the middle or the end of a game.
    pub fn has_puzzles(self) -> bool {
        !matches!(self, Theme::Centre | Theme::FirstMoves)
    }

    /// The rules of its lesson and its puzzles.
    pub fn variant(self) -> Variant {
        match self {
            Theme::PopOut => Variant::PopOut,
            Theme::Powers => Variant::Powers,
            _ => Variant::Classic,
        }
    }

    /// Whether a puzzle is about this idea. One puzzle may be about several.
    pub fn fits(self, Puzzle { game, goal }: &Puzzle) -> bool {
        let any_move =
            |test: fn(&Game, Move) -> bool| game.legal_moves().into_iter().any(|mv| test(game, mv));
        let is_threatened = || !game.winning_moves(game.turn().other()).is_empty();
        match (self, *goal) {
            (Theme::MakeFour, Goal::Win(1)) => true,
            (Theme::Block, Goal::Save(_)) => is_threatened(),
            (Theme::OpenThree, Goal::Save(2)) => !is_threatened(),
            (Theme::TwoThreats, Goal::Win(2)) => any_move(makes_two_threats),
            (Theme::StackedThreats, Goal::Win(2)) => any_move(wins_on_top_of_block),
            (Theme::UnderAThreat, Goal::Save(_)) => {
                !is_threatened() && any_move(Game::hands_over_a_win)
            }
            (Theme::Centre, Goal::Lead) => true,
            (Theme::FirstMoves, Goal::Lead) => game.moves().len() < OPENING_MOVES,
            (Theme::OddAndEven, Goal::Win(3..)) => {
                game.moves().len() >= ENDGAME_MOVES && has_threat_on_own_row(game, game.turn())
            }
            (Theme::PopOut | Theme::Powers, _) => game.rules() == self.variant().rules(),
            _ => false,
        }
    }

    /// The lesson that would have prevented a mistake. `game` is the position before it.
    pub fn of_mistake(game: &Game, mistake: &Mistake) -> Theme {
        let better = mistake.better.0;
        let after = game.after(mistake.played.0).unwrap_or_else(|| game.clone());
        // The move that decides the matter: the one that was missed, or the opponent's answer.
        let deciding = match mistake.kind {
            MistakeKind::MissedWin(_) => Some(better),
            _ => after.winning_moves(mistake.side.other()).first().copied(),
        };
        let is_stacked =
            |game: &Game| game.legal_moves().into_iter().any(|mv| wins_on_top_of_block(game, mv));
        match (mistake.kind, deciding) {
            (_, Some(Move::Pop(_))) | (MistakeKind::AllowedWin(0), _) => Theme::PopOut,
            (_, Some(Move::Power(..))) => Theme::Powers,
            (MistakeKind::MissedWin(1), _) => Theme::MakeFour,
            (MistakeKind::MissedBlock, _) => Theme::Block,
            (MistakeKind::AllowedWin(1), _) => Theme::UnderAThreat,
            (MistakeKind::MissedWin(2), _) if is_stacked(game) => Theme::StackedThreats,
            (MistakeKind::AllowedWin(2) | MistakeKind::HastenedLoss { to: 2, .. }, _) => {
                if is_stacked(&after) {
                    Theme::StackedThreats
                } else {
                    Theme::OpenThree
                }
            }
            (kind, _) if kind.turns_to_see() <= 4 => Theme::TwoThreats,
            _ if mistake.place < OPENING_MOVES => Theme::FirstMoves,
            _ if game.is_in_the_centre(better) => Theme::Centre,
            _ => Theme::OddAndEven,
        }
    }
}

fn has_threat_on_own_row(game: &Game, side: Side) -> bool {
    let is_own = |row: u8| row_owner(game, row) == Some(side);
    threats(game).iter().any(|it| it.side == side && !it.is_playable && is_own(it.row))
}
