//! The first step of a hint: what to look for, without the move.

use super::findings::Findings;
use crate::connect4::engine::Verdict;
use crate::connect4::{Game, Move};

/// The most pressing thing that is proved about a position, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Idea {
    WinNow,
    /// The opponent threatens these moves, and can be stopped.
    Block(Vec<Move>),
    /// Every move loses at once. The opponent threatens these moves already.
    TooLate(Vec<Move>),
    /// A move makes more threats than can be blocked.
    DoubleThreat,
    /// A move makes a threat, and blocking it lets the player win on top of the block.
    WinOnTopOfBlock,
    /// There is a win in this many turns, which may start with a threat.
    ForcedWin {
        turns: u8,
        starts_with_threat: bool,
    },
    /// These drops would let the opponent win at once.
    Avoid(Vec<Move>),
    /// Most moves let the opponent win in two turns.
    Trap,
    /// The opponent can force a win in this many turns.
    HoldOut(u8),
    Draw,
    /// Nothing is proved.
    Open,
}

/// A win further off than this is less use to know about than a danger close at hand.
const NEAR_TURNS: u8 = 4;

pub fn idea(game: &Game, findings: &Findings) -> Idea {
    if !game.winning_moves(game.turn()).is_empty() {
        return Idea::WinNow;
    }
    let moves = game.legal_moves();
    let threats = one_for_each_column(game.winning_moves(game.turn().other()));
    if moves.iter().all(|&mv| game.hands_over_a_win(mv)) {
        return Idea::TooLate(threats);
    }
    if !threats.is_empty() {
        return Idea::Block(threats);
    }
    let is_bad_drop = |mv: &Move| matches!(mv, Move::Drop(_)) && game.hands_over_a_win(*mv);
    let bad_drops: Vec<Move> = moves.iter().copied().filter(is_bad_drop).collect();
    let trapped = findings.verdicts.iter().filter(|it| it.1 == Verdict::Loss(2)).count();
    match findings.outlook() {
        Some(Verdict::Win(turns @ ..=NEAR_TURNS)) => winning_idea(game, findings.best[0], turns),
        Some(Verdict::Loss(turns @ ..=2)) => Idea::HoldOut(turns),
        _ if 2 * trapped > moves.len() => Idea::Trap,
        _ if !bad_drops.is_empty() => Idea::Avoid(bad_drops),
        Some(Verdict::Win(turns)) => winning_idea(game, findings.best[0], turns),
        Some(Verdict::Loss(turns)) => Idea::HoldOut(turns),
        Some(Verdict::Draw) if findings.verdicts.len() == moves.len() => Idea::Draw,
        _ => Idea::Open,
    }
}

fn winning_idea(game: &Game, mv: Move, turns: u8) -> Idea {
    let next = game.after(mv).filter(|next| next.pending().is_none());
    let threats = next.as_ref().map(|next| next.winning_moves(game.turn())).unwrap_or_default();
    let wins_on_top = |block: Move| {
        let blocked = next.as_ref().and_then(|next| next.after(block));
        blocked.is_some_and(|it| it.winning_moves(game.turn()).contains(&block))
    };
    match (turns, &one_for_each_column(threats)[..]) {
        (2, [_, _, ..]) => Idea::DoubleThreat,
        (2, &[threat @ Move::Drop(_)]) if wins_on_top(threat) => Idea::WinOnTopOfBlock,
        (_, threats) => Idea::ForcedWin { turns, starts_with_threat: !threats.is_empty() },
    }
}

/// The plainest ways to win. Where a plain disc wins, so do most powers, which are not worth naming.
pub fn one_for_each_column(mut moves: Vec<Move>) -> Vec<Move> {
    let takes_two_steps = |mv: &Move| matches!(mv, Move::Power(it, _) if it.has_second_step());
    if !moves.iter().all(takes_two_steps) {
        moves.retain(|mv| !takes_two_steps(mv));
    }
    moves.sort_by_key(|mv| mv.column());
    moves.dedup_by_key(|mv| mv.column());
    moves
}
