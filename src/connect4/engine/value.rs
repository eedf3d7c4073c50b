//! What a move or position is worth: the solver's score, a proved verdict, and one scale for those and guesses.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The result of perfect play in a classic game, for the side to move.
///
/// A draw is 0. A win is 22 minus the number of discs the winner has played at the end, and a loss
/// is the negative of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(super) i8);

impl Score {
    /// The score as a number.
    pub const fn get(self) -> i8 {
        self.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a move is proved to lead to, for the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// A win within this many of the player's own turns, counting this one.
    Win(u8),
    /// A draw.
    Draw,
    /// A loss within this many of the opponent's turns: 0 if the move itself gives them a line.
    Loss(u8),
}

/// Higher is better for the player concerned. Guesses lie near zero, wins and losses far from it.
pub(super) type Value = i16;

pub(super) const DRAW: Value = 0;
pub(super) const INFINITE: Value = 30_000;
/// No guess reaches this, and no win falls to it.
const DECISIVE: Value = INFINITE - 1_000;

/// A win on the given turn from now, counting both players' turns from 1.
pub(super) fn win_on(turn: u8) -> Value {
    INFINITE - Value::from(turn)
}

/// The turn on which a won or lost game ends.
pub(super) fn last_turn(value: Value) -> Option<u8> {
    u8::try_from(INFINITE - value.abs()).ok()
}

pub(super) fn is_decisive(value: Value) -> bool {
    value.abs() > DECISIVE
}

/// The same result, as seen from `turns` turns later (or earlier, if negative).
pub(super) fn seen_later(value: Value, turns: Value) -> Value {
    if is_decisive(value) { value + turns * value.signum() } else { value }
}

/// The value of a classic move, given the opponent's `score` once it has made `discs` in all.
pub(super) fn from_opponents_score(score: Score, discs: usize) -> Value {
    let discs = discs as u8;
    let winners_discs = 22 - score.get().unsigned_abs();
    match score.get() {
        0 => DRAW,
        ..0 => win_on(2 * (winners_discs - discs.div_ceil(2)) + 1),
        1.. => -win_on(2 * (winners_discs - discs / 2)),
    }
}

/// The value of a verdict.
pub(super) fn of(verdict: Verdict) -> Value {
    match verdict {
        Verdict::Win(turns) => win_on(2 * turns - 1),
        Verdict::Draw => DRAW,
        Verdict::Loss(turns) => -win_on(2 * turns),
    }
}

/// The verdict for a proved value.
pub(super) fn verdict(value: Value) -> Verdict {
    match last_turn(value) {
        None => Verdict::Draw,
        Some(turn) if value > 0 => Verdict::Win(turn.div_ceil(2)),
        Some(turn) => Verdict::Loss(turn / 2),
    }
}
