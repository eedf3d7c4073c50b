//! What can happen within a turn: wins that are there for the taking, and how to stop them.

use super::board::{self, Cells};
use super::position::Position;
use super::{Game, Move, Outcome, Pop, Power, Side, lines};

impl Position {
    /// The cells where the next disc in each column would land.
    #[inline]
    pub fn landings(&self) -> Cells {
        let size = self.rules.size();
        (self.board.occupied() + board::bottom_row(size)) & board::all_cells(size)
    }

    /// The empty cells where a disc would give `side` a line.
    #[inline]
    pub fn winning_cells(&self, side: Side) -> Cells {
        let size = self.rules.size();
        let empty = board::all_cells(size) & !self.board.occupied();
        lines::completions(self.board.discs(side), size) & empty
    }

    /// Whether the side to move can win at once with a plain disc.
    #[inline]
    pub fn wins_by_drop(&self) -> bool {
        matches!(self.pending, None | Some(Power::Double))
            && self.winning_cells(self.turn) & self.landings() != 0
    }

    /// Whether the side to move can win before its turn ends.
    pub fn can_win_this_turn(&self) -> bool {
        let mut found = self.outcome.is_none() && self.wins_by_drop();
        let can_only_drop = self.rules.pop() == Pop::Off
            && self.unused[self.turn.index()].is_empty()
            && self.pending.is_none();
        if !found && !can_only_drop {
            self.each_move(|mv| {
                found = found || (!matches!(mv, Move::Drop(_)) && self.wins_this_turn_by(mv));
            });
        }
        found
    }

    fn wins_this_turn_by(&self, mv: Move) -> bool {
        let next = self.after(mv);
        next.outcome == Some(Outcome::Win(self.turn))
            || (next.pending.is_some() && next.can_win_this_turn())
    }
}

impl Game {
    /// The moves by which `side` would win within a turn, if it were theirs.
    pub(crate) fn winning_moves(&self, side: Side) -> Vec<Move> {
        let pending = self.pending().filter(|_| side == self.turn());
        let position = Position { turn: side, pending, ..self.position };
        let mut moves = Vec::new();
        position.each_move(|mv| moves.push(mv));
        moves.retain(|&mv| position.wins_this_turn_by(mv));
        moves
    }

    /// Whether `mv` is legal, and leaves the opponent a line or a win on their next turn, whatever
    /// second step follows it.
    pub(crate) fn hands_over_a_win(&self, mv: Move) -> bool {
        let Some(next) = self.after(mv) else { return false };
        match next.outcome() {
            Some(outcome) => outcome == Outcome::Win(self.turn().other()),
            None if next.pending().is_some() => {
                next.legal_moves().into_iter().all(|step| next.hands_over_a_win(step))
            }
            None => next.position.can_win_this_turn(),
        }
    }

    /// If all of `moves` lose at once, those that stop the most threats, since the opponent may not
    /// have seen the others. Otherwise all of them.
    pub(crate) fn best_blocks(&self, mut moves: Vec<Move>) -> Vec<Move> {
        let opponent = self.turn().other();
        let threats = self.winning_moves(opponent);
        let is_lost = || self.legal_moves().into_iter().all(|mv| self.hands_over_a_win(mv));
        if threats.is_empty() || !is_lost() {
            return moves;
        }
        let threats_left = |mv: Move| {
            let Some(next) = self.after(mv).filter(|next| next.outcome().is_none()) else {
                return usize::MAX;
            };
            // A win on top of the block is a new threat, though it is written the same.
            let is_old = |win: &&Move| threats.contains(win) && win.column() != mv.column();
            next.winning_moves(opponent).iter().filter(is_old).count()
        };
        let fewest = moves.iter().map(|&mv| threats_left(mv)).min();
        moves.retain(|&mv| Some(threats_left(mv)) == fewest);
        moves
    }
}
