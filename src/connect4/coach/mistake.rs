//! Judging one move against the best that was there.

use super::findings::Findings;
use crate::connect4::engine::Verdict;
use crate::connect4::puzzle::{Goal, MOST_TURNS, Puzzle};
use crate::connect4::{Game, Move};

/// A person can be expected to see this many of their own turns ahead.
pub const VISIBLE_TURNS: u8 = 3;

/// What is proved to be wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// There was a win in this many turns.
    MissedWin(u8),
    /// The opponent was threatening to win, and could have been stopped.
    MissedBlock,
    /// It let the opponent win in this many turns, which another move would have stopped.
    AllowedWin(u8),
    /// The game was lost in `from` turns, and this made it `to`.
    HastenedLoss { from: u8, to: u8 },
}

impl Fault {
    /// How many turns ahead the player had to look to avoid it.
    pub fn turns_to_see(self) -> u8 {
        match self {
            Fault::MissedBlock => 1,
            Fault::MissedWin(turns) | Fault::AllowedWin(turns) => turns,
            Fault::HastenedLoss { to, .. } => to,
        }
    }
}

/// What is wrong with playing `mv` in `game`, as far as the findings prove it.
pub fn fault(game: &Game, findings: &Findings, mv: Move) -> Option<Fault> {
    use Verdict::{Draw, Loss, Win};
    let is_searched = |turns| turns <= findings.turns_searched;
    let loss = |turns| match turns {
        1 if !game.winning_moves(game.turn().other()).is_empty() => Fault::MissedBlock,
        _ => Fault::AllowedWin(turns),
    };
    match (findings.outlook(), findings.verdict(mv)) {
        (Some(Win(1)), Some(Win(2..))) => Some(Fault::MissedWin(1)),
        (Some(Win(_)), Some(Win(_))) => None,
        // Of a win missed and a loss allowed, the nearer is the one to learn from.
        (Some(Win(missed)), Some(Loss(turns))) if turns < missed => Some(loss(turns)),
        (Some(Win(missed)), Some(_)) => Some(Fault::MissedWin(missed)),
        (Some(Win(missed)), None) if is_searched(missed) => Some(Fault::MissedWin(missed)),
        (Some(Loss(from)), Some(Loss(to @ ..=1))) if from > to.max(1) => Some(loss(to)),
        (Some(Loss(from)), Some(Loss(to @ ..=VISIBLE_TURNS))) if from >= to + 3 => {
            Some(Fault::HastenedLoss { from, to })
        }
        (Some(Draw), Some(Loss(turns))) => Some(loss(turns)),
        (None, Some(Loss(turns))) if is_searched(turns) => Some(loss(turns)),
        _ => None,
    }
}

/// Whether `mv` puts a mistake right: it has no fault, and it keeps any win that there was.
pub fn is_right(game: &Game, findings: &Findings, mv: Move) -> bool {
    let is_win = |verdict| matches!(verdict, Some(Verdict::Win(_)));
    fault(game, findings, mv).is_none()
        && is_win(findings.verdict(mv)) == is_win(findings.outlook())
}

/// The position as a puzzle, if it is proved that exactly one move wins soon or avoids losing soon.
pub fn as_puzzle(game: &Game, findings: &Findings) -> Option<Puzzle> {
    let verdicts = || findings.verdicts.iter().map(|it| it.1);
    let moves = game.legal_moves().len();
    let is_sure = |turns| {
        turns <= MOST_TURNS && (turns <= findings.turns_searched || verdicts().count() == moves)
    };
    let win = match findings.outlook() {
        Some(Verdict::Win(turns)) => {
            let is_alone = verdicts().filter(|&it| it == Verdict::Win(turns)).count() == 1;
            (is_alone && is_sure(turns)).then_some(Goal::Win(turns))
        }
        _ => None,
    };
    let save = || {
        let turns_to_lose = |verdict| match verdict {
            Verdict::Loss(turns @ ..=MOST_TURNS) => Some(turns),
            _ => None,
        };
        let losses: Vec<u8> = verdicts().filter_map(turns_to_lose).collect();
        let turns = losses.iter().copied().max()?.max(1);
        (losses.len() + 1 == moves && is_sure(turns)).then_some(Goal::Save(turns))
    };
    let goal = win.or_else(save)?;
    game.pending().is_none().then(|| Puzzle { game: game.clone(), goal })
}
