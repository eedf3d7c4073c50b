//! Alpha-beta search by any rules. Its stack is explicit, so it can pause after any node.
//!
//! Depth counts whole turns: the second step of a power costs none.

use super::evaluation;
use super::table::{self, Bound, Entry, TO_THE_END, Table};
use super::value::{self, DRAW, INFINITE, Value};
use crate::connect4::position::Position;
use crate::connect4::{Game, Move, Outcome, Power, Side};

/// How far behind the searching side must seem before it wants a draw. Guesses are rough, and
/// without this it repeats moves in games that it would go on to win.
const AMBITION: Value = 100;

/// A position to value, and how much about it matters.
#[derive(Clone, Copy)]
struct Question {
    position: Position,
    /// Turns played since the root.
    turn: u8,
    /// Turns still to look at.
    depth: u8,
    alpha: Value,
    beta: Value,
}

impl Question {
    fn after(self, mv: Move, alpha: Value) -> Question {
        let position = self.position.after(mv);
        if position.turn == self.position.turn {
            return Question { position, alpha, ..self };
        }
        Question {
            position,
            turn: self.turn + 1,
            depth: self.depth - 1,
            alpha: -self.beta,
            beta: -alpha,
        }
    }
}

/// A question part-answered.
struct Frame {
    question: Question,
    key: u64,
    /// Where its untried moves begin in [`Tree::moves`].
    first_move: usize,
    trying: Move,
    best: (Value, Move),
    guesses_before: u64,
}

pub(super) struct Tree {
    root: Position,
    /// Positions that the game has seen twice, so that reaching one draws. No other repetition
    /// can matter to a proof, because the quickest win never returns to a position.
    repeats: Vec<Position>,
    table: Table,
    frames: Vec<Frame>,
    /// The untried moves of every frame, the most promising last.
    moves: Vec<Move>,
    /// How well each move has done at refuting others, by side.
    merit: [[u64; MOVE_SLOTS]; 2],
    /// How many values so far were guessed or rested on a guess.
    pub guesses: u64,
}

impl Tree {
    pub fn new(game: &Game, max_depth: u8) -> Tree {
        let mut repeats = game.earlier.clone();
        repeats.retain(|position| game.times_seen(position) >= 2);
        Tree {
            root: game.position,
            repeats,
            table: Table::for_depth(max_depth),
            frames: Vec::new(),
            moves: Vec::new(),
            merit: [[0; MOVE_SLOTS]; 2],
            guesses: 0,
        }
    }

    /// Does one node's work on valuing a move from the root. Until there is a value, call it again
    /// with the same arguments. A value at or below `alpha` is only an upper bound.
    pub fn step(&mut self, root_move: Move, depth: u8, alpha: Value) -> Option<Value> {
        let (side, value) = match self.frames.last_mut() {
            None => {
                let root = Question { position: self.root, turn: 0, depth, alpha, beta: INFINITE };
                self.enter(root.after(root_move, alpha))?
            }
            Some(frame) => {
                let (question, best) = (frame.question, frame.best.0);
                if self.moves.len() > frame.first_move && best < question.beta {
                    frame.trying = self.moves.pop()?;
                    let child = question.after(frame.trying, question.alpha.max(best));
                    self.enter(child)?
                } else {
                    self.leave()?
                }
            }
        };
        let value_to = |asker: Side| if asker == side { value } else { -value };
        let Some(parent) = self.frames.last_mut() else {
            return Some(value_to(self.root.turn));
        };
        let value = value_to(parent.question.position.turn);
        if value > parent.best.0 {
            parent.best = (value, parent.trying);
        }
        None
    }

    /// Answers a question at once, for its side to move, or else opens a frame for it.
    fn enter(&mut self, question: Question) -> Option<(Side, Value)> {
        let side = question.position.turn;
        if let Some(value) = self.plain_answer(&question) {
            return Some((side, value));
        }
        let key = table::key(&question.position);
        let entry = self.table.get(key);
        if let Some(value) = entry.and_then(|entry| self.recall(entry, &question)) {
            return Some((side, value));
        }
        let first_move = self.moves.len();
        self.list_moves(&question.position, entry.map(|entry| entry.best));
        let trying = *self.moves.last()?;
        self.frames.push(Frame {
            question,
            key,
            first_move,
            trying,
            best: (-INFINITE, trying),
            guesses_before: self.guesses,
        });
        None
    }

    fn plain_answer(&mut self, question: &Question) -> Option<Value> {
        let Question { position, turn, .. } = question;
        let draw = if position.turn == self.root.turn { DRAW - AMBITION } else { DRAW + AMBITION };
        match position.outcome {
            Some(Outcome::Win(side)) if side == position.turn => Some(value::win_on(*turn)),
            Some(Outcome::Win(_)) => Some(-value::win_on(*turn)),
            Some(Outcome::Draw(_)) => Some(draw),
            None if self.repeats.contains(position) => Some(draw),
            None if evaluation::wins_by_drop(position) => Some(value::win_on(turn + 1)),
            None if question.depth == 0 => {
                self.guesses += 1;
                Some(evaluation::guess(position))
            }
            None => None,
        }
    }

    fn recall(&mut self, entry: Entry, question: &Question) -> Option<Value> {
        let value = value::seen_later(entry.value, -Value::from(question.turn));
        let answers = match entry.bound {
            Bound::Exact => true,
            Bound::AtLeast => value >= question.beta,
            Bound::AtMost => value <= question.alpha,
        };
        (answers && entry.depth >= question.depth).then(|| {
            self.guesses += u64::from(entry.depth != TO_THE_END);
            value
        })
    }

    fn list_moves(&mut self, position: &Position, best_before: Option<Move>) {
        let first = self.moves.len();
        position.each_move(|mv| self.moves.push(mv));
        let merit = &self.merit[position.turn.index()];
        let middle = position.rules.size().width().div_ceil(2);
        self.moves[first..].sort_by_key(|&mv| {
            let from_middle = mv.column().map_or(0, |it| it.number().abs_diff(middle));
            (Some(mv) == best_before, merit[slot(mv)], middle - from_middle)
        });
    }

    /// Closes the top frame, and returns its value for its side to move.
    fn leave(&mut self) -> Option<(Side, Value)> {
        let frame = self.frames.pop()?;
        self.moves.truncate(frame.first_move);
        let (question, (value, best)) = (frame.question, frame.best);
        let side = question.position.turn;
        let bound = if value >= question.beta {
            self.merit[side.index()][slot(best)] += u64::from(question.depth).pow(2);
            Bound::AtLeast
        } else if value <= question.alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        };
        let guessed = self.guesses != frame.guesses_before;
        self.table.put(Entry {
            key: frame.key,
            value: value::seen_later(value, question.turn.into()),
            bound,
            depth: if guessed { question.depth } else { TO_THE_END },
            best,
        });
        Some((side, value))
    }
}

/// Each kind of move has a slot for every column number, and one for none.
const SLOTS_PER_KIND: usize = 10;
const MOVE_SLOTS: usize = (2 + Power::ALL.len()) * SLOTS_PER_KIND;

fn slot(mv: Move) -> usize {
    let kind = match mv {
        Move::Drop(_) | Move::TakeDraw => 0,
        Move::Pop(_) => 1,
        Move::Power(power, _) => 2 + power as usize,
    };
    kind * SLOTS_PER_KIND + mv.column().map_or(0, |column| column.number().into())
}
