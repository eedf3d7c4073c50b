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
const DRAW_PENALTY: Value = 100;

/// A position to value, with its depth and alpha-beta window.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// Turns played since the root.
    turn: u8,
    /// Turns still to look at.
    depth: u8,
    alpha: Value,
    beta: Value,
}

impl Node {
    fn after(self, mv: Move, alpha: Value) -> Node {
        let position = self.position.after(mv);
        if position.turn == self.position.turn {
            return Node { position, alpha, ..self };
        }
        Node {
            position,
            turn: self.turn + 1,
            depth: self.depth - 1,
            alpha: -self.beta,
            beta: -alpha,
        }
    }
}

/// A node whose moves are being searched.
struct Frame {
    node: Node,
    key: u64,
    /// Where its untried moves begin in [`Tree::moves`].
    first_move: usize,
    current_move: Move,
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
    /// The history heuristic: how often each move has caused a cut-off, by side.
    history: [[u64; MOVE_SLOTS]; 2],
    /// How many values so far were guessed or rested on a guess.
    pub guesses: u64,
}

impl Tree {
    pub fn new(game: &Game, max_depth: u8) -> Tree {
        Tree {
            root: game.position,
            repeats: game.repeated_positions(),
            table: Table::for_depth(max_depth),
            frames: Vec::new(),
            moves: Vec::new(),
            history: [[0; MOVE_SLOTS]; 2],
            guesses: 0,
        }
    }

    /// Does one node's work on valuing a move from the root. Until there is a value, call it again
    /// with the same arguments. A value at or below `alpha` is only an upper bound.
    pub fn step(&mut self, root_move: Move, depth: u8, alpha: Value) -> Option<Value> {
        let (side, value) = match self.frames.last_mut() {
            None => {
                let root = Node { position: self.root, turn: 0, depth, alpha, beta: INFINITE };
                self.enter(root.after(root_move, alpha))?
            }
            Some(frame) => {
                let (node, best) = (frame.node, frame.best.0);
                if self.moves.len() > frame.first_move && best < node.beta {
                    frame.current_move = self.moves.pop()?;
                    let child = node.after(frame.current_move, node.alpha.max(best));
                    self.enter(child)?
                } else {
                    self.leave()?
                }
            }
        };
        let value_to = |viewer: Side| if viewer == side { value } else { -value };
        let Some(parent) = self.frames.last_mut() else {
            return Some(value_to(self.root.turn));
        };
        let value = value_to(parent.node.position.turn);
        if value > parent.best.0 {
            parent.best = (value, parent.current_move);
        }
        None
    }

    /// Returns a node's value for its side to move if that needs no search, or else opens a frame.
    fn enter(&mut self, node: Node) -> Option<(Side, Value)> {
        let side = node.position.turn;
        if let Some(value) = self.leaf_value(&node) {
            return Some((side, value));
        }
        let key = table::key(&node.position);
        let entry = self.table.get(key);
        if let Some(value) = entry.and_then(|entry| self.value_from_table(entry, &node)) {
            return Some((side, value));
        }
        let first_move = self.moves.len();
        self.list_moves(&node.position, entry.map(|entry| entry.best));
        let current_move = *self.moves.last()?;
        self.frames.push(Frame {
            node,
            key,
            first_move,
            current_move,
            best: (-INFINITE, current_move),
            guesses_before: self.guesses,
        });
        None
    }

    fn leaf_value(&mut self, node: &Node) -> Option<Value> {
        let Node { position, turn, .. } = node;
        let draw =
            if position.turn == self.root.turn { DRAW - DRAW_PENALTY } else { DRAW + DRAW_PENALTY };
        match position.outcome {
            Some(Outcome::Win(side)) if side == position.turn => Some(value::win_on(*turn)),
            Some(Outcome::Win(_)) => Some(-value::win_on(*turn)),
            Some(Outcome::Draw(_)) => Some(draw),
            None if self.repeats.contains(position) => Some(draw),
            None if position.wins_by_drop() => Some(value::win_on(turn + 1)),
            None if node.depth == 0 => {
                self.guesses += 1;
                Some(evaluation::guess(position))
            }
            None => None,
        }
    }

    fn value_from_table(&mut self, entry: Entry, node: &Node) -> Option<Value> {
        let value = value::seen_later(entry.value, -Value::from(node.turn));
        let is_enough = match entry.bound {
            Bound::Exact => true,
            Bound::AtLeast => value >= node.beta,
            Bound::AtMost => value <= node.alpha,
        };
        (is_enough && entry.depth >= node.depth).then(|| {
            self.guesses += u64::from(entry.depth != TO_THE_END);
            value
        })
    }

    fn list_moves(&mut self, position: &Position, best_before: Option<Move>) {
        let first = self.moves.len();
        position.each_move(|mv| self.moves.push(mv));
        let history = &self.history[position.turn.index()];
        let middle = position.rules.size().width().div_ceil(2);
        self.moves[first..].sort_by_key(|&mv| {
            let from_middle = mv.column().map_or(0, |it| it.number().abs_diff(middle));
            (Some(mv) == best_before, history[slot(mv)], middle - from_middle)
        });
    }

    /// Closes the top frame, and returns its value for its side to move.
    fn leave(&mut self) -> Option<(Side, Value)> {
        let frame = self.frames.pop()?;
        self.moves.truncate(frame.first_move);
        let (node, (value, best)) = (frame.node, frame.best);
        let side = node.position.turn;
        let bound = if value >= node.beta {
            self.history[side.index()][slot(best)] += u64::from(node.depth).pow(2);
            Bound::AtLeast
        } else if value <= node.alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        };
        let guessed = self.guesses != frame.guesses_before;
        self.table.put(Entry {
            key: frame.key,
            value: value::seen_later(value, node.turn.into()),
            bound,
            depth: if guessed { node.depth } else { TO_THE_END },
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
