//! One moment of a game, and every rule that does not depend on how it was reached.

use super::board::{self, Board, Cells};
use super::{Column, IllegalMove, Move, Pop, Power, Powers, Rules, Side};

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// Nobody won, for this reason.
    Draw(Draw),
}

/// Why a game was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Draw {
    /// The player to move had no legal move.
    NoMoves,
    /// The same position started a turn for the third time.
    Repetition,
    /// A player took the draw on a full board.
    Taken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub board: Board,
    pub rules: Rules,
    pub turn: Side,
    pub unused: [Powers; 2],
    /// The power whose second step is due.
    pub pending: Option<Power>,
    pub outcome: Option<Outcome>,
}

impl Position {
    pub fn start(rules: Rules) -> Position {
        Position {
            board: Board::default(),
            rules,
            turn: Side::Red,
            unused: [rules.powers(); 2],
            pending: None,
            outcome: None,
        }
    }

    /// Calls `visit` with each legal move: drops, pops, powers, then the draw.
    #[inline]
    pub fn each_move(&self, mut visit: impl FnMut(Move)) {
        let columns = self.rules.size().columns();
        let mut offer = |mv| {
            if self.check(mv).is_ok() {
                visit(mv);
            }
        };
        columns.clone().map(Move::Drop).for_each(&mut offer);
        if self.rules == Rules::CLASSIC {
            return;
        }
        columns.clone().map(Move::Pop).for_each(&mut offer);
        for power in self.unused[self.turn.index()].iter() {
            for column in columns.clone() {
                offer(Move::Power(power, column));
            }
        }
        offer(Move::TakeDraw);
    }

    #[inline]
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        require(self.outcome.is_none(), IllegalMove::GameOver)?;
        if let Some(column) = mv.column() {
            let on_board = column.number() <= self.rules.size().width();
            require(on_board, IllegalMove::NoSuchColumn(column))?;
        }
        match (self.pending, mv) {
            (Some(power), _) => self.check_second_step(power, mv),
            (None, Move::Drop(column)) => self.check_room(column),
            (None, Move::Pop(column)) => self.check_pop(column),
            (None, Move::Power(power, column)) => self.check_power(power, column),
            // With no pop or Anvil to play either, the game would be over already.
            (None, Move::TakeDraw) => require(self.is_full(), IllegalMove::BoardNotFull),
        }
    }

    /// The position after a move that has passed [`Position::check`].
    #[inline]
    pub fn after(mut self, mv: Move) -> Position {
        let mover = self.turn;
        self.pending = None;
        match mv {
            Move::Drop(column) => self.board.drop(mover, column),
            Move::Pop(column) => self.board.pop(column),
            Move::Power(power, column) => self.play_power(power, column),
            Move::TakeDraw => self.outcome = Some(Outcome::Draw(Draw::Taken)),
        }
        // The mover is checked first, and so wins when both have a line.
        let has_won = |&side: &Side| board::has_line(self.board.discs(side), self.rules.size());
        if let Some(winner) = [mover, mover.other()].into_iter().find(has_won) {
            self.outcome = Some(Outcome::Win(winner));
        }
        if self.pending.is_some() && self.can_move() {
            return self;
        }
        self.pending = None;
        self.turn = mover.other();
        if self.outcome.is_none() && self.is_full() && !self.can_move() {
            self.outcome = Some(Outcome::Draw(Draw::NoMoves));
        }
        self
    }

    fn play_power(&mut self, power: Power, column: Column) {
        let mover = self.turn;
        self.unused[mover.index()] = self.unused[mover.index()].without(power);
        self.pending = power.has_second_step().then_some(power);
        match power {
            Power::Anvil => {
                self.board.clear(column);
                self.board.drop(mover, column);
            }
            Power::Mole => self.board.push_under(mover, column),
            Power::Bomb | Power::Wall | Power::Double => self.board.drop(mover, column),
        }
    }

    fn can_move(&self) -> bool {
        let mut found = false;
        self.each_move(|mv| found |= mv != Move::TakeDraw);
        found
    }

    fn is_full(&self) -> bool {
        self.board.occupied() == board::all_cells(self.rules.size())
    }

    #[inline]
    fn check_room(&self, column: Column) -> Result<(), IllegalMove> {
        let has_room = self.board.landing(column) != 0;
        require(has_room, IllegalMove::ColumnFull(column))
    }

    fn check_pop(&self, column: Column) -> Result<(), IllegalMove> {
        match (self.rules.pop(), self.board.at(column, 0)) {
            (Pop::Off, _) => Err(IllegalMove::PopOff),
            (_, None) => Err(IllegalMove::ColumnEmpty(column)),
            (Pop::Own, Some(side)) => require(side == self.turn, IllegalMove::NotYourDisc(column)),
            (Pop::Any, Some(_)) => Ok(()),
        }
    }

    fn check_power(&self, power: Power, column: Column) -> Result<(), IllegalMove> {
        let in_game = self.rules.powers().contains(power);
        require(in_game, IllegalMove::PowerOff(power))?;
        let in_hand = self.unused[self.turn.index()].contains(power);
        require(in_hand, IllegalMove::PowerUsed(power))?;
        match power {
            Power::Anvil => Ok(()),
            _ => self.check_room(column),
        }
    }

    fn check_second_step(&self, power: Power, mv: Move) -> Result<(), IllegalMove> {
        match (power, mv) {
            (Power::Bomb, Move::Pop(column)) => {
                let theirs = self.board.at(column, 0) == Some(self.turn.other());
                require(theirs, IllegalMove::MustPopOpponent)
            }
            (Power::Bomb, _) => Err(IllegalMove::MustPopOpponent),
            (Power::Wall, Move::Drop(column)) => {
                self.check_room(column)?;
                let discs = self.board.discs(self.turn) | self.board.landing(column);
                let wins = board::has_line(discs, self.rules.size());
                require(!wins, IllegalMove::WallCompletesLine)
            }
            (_, Move::Drop(column)) => self.check_room(column),
            _ => Err(IllegalMove::MustDrop(power)),
        }
    }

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
        board::completions(self.board.discs(side), size) & empty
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

    pub fn wins_this_turn_by(&self, mv: Move) -> bool {
        let next = self.after(mv);
        next.outcome == Some(Outcome::Win(self.turn))
            || (next.pending.is_some() && next.can_win_this_turn())
    }
}

#[inline]
fn require(holds: bool, otherwise: IllegalMove) -> Result<(), IllegalMove> {
    if holds { Ok(()) } else { Err(otherwise) }
}
