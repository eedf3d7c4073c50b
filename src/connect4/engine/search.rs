//! The heuristic search, by any rules: iterative deepening, alpha-beta, and the guess at its leaves.

use std::cmp::Reverse;

use super::table::{self, Bound, Entry, TO_THE_END, Table};
use super::value::{self, DRAW, INFINITE, Value};
use crate::connect4::board::{self, Cells, DIRECTIONS};
use crate::connect4::position::Position;
use crate::connect4::{Game, Move, Outcome, Power, Side, Size};

/// Two turns are enough to see every win in one and every block.
pub(super) const MIN_DEPTH: u8 = 2;
pub(super) const MAX_DEPTH: u8 = 64;
/// A margin so wide that every move gets a value of its own.
pub(super) const UNLIMITED_MARGIN: Value = INFINITE;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    pub value: Value,
    pub proved: bool,
}

/// Values every legal move, one turn deeper at a time.
pub(super) struct Search {
    tree: Tree,
    max_depth: u8,
    /// A move more than this below the best gets only an upper bound, which is quicker to find.
    margin: Value,
    /// The last depth to be completed, and its results, best first.
    depth: u8,
    ranking: Vec<Candidate>,
    /// The results so far at the next depth, in the order of `ranking`.
    deeper: Vec<Candidate>,
    /// The tree's count of guesses when the present move was begun, and the present depth.
    guesses_before_move: u64,
    guesses_before_depth: u64,
    exhausted: bool,
}

impl Search {
    pub fn new(game: &Game, max_depth: u8, margin: Value) -> Search {
        let unknown = |mv| Candidate { mv, value: 0, proved: false };
        Search {
            tree: Tree::new(game, max_depth),
            max_depth,
            margin,
            depth: 0,
            ranking: game.legal_moves().into_iter().map(unknown).collect(),
            deeper: Vec::new(),
            guesses_before_move: 0,
            guesses_before_depth: 0,
            exhausted: game.outcome().is_some(),
        }
    }

    /// The legal moves, best first.
    pub fn ranking(&self) -> &[Candidate] {
        &self.ranking
    }

    /// How many turns ahead it has looked, counting both players'.
    pub fn depth(&self) -> u8 {
        self.depth
    }

    pub fn is_finished(&self) -> bool {
        self.exhausted || self.depth >= self.max_depth
    }

    /// Whether it has looked far enough ahead to play without an outright blunder.
    pub fn is_usable(&self) -> bool {
        self.is_finished() || self.depth >= MIN_DEPTH
    }

    /// Searches for a few milliseconds.
    pub fn advance(&mut self) {
        const STEPS: u32 = 10_000;
        let mut alpha = self.alpha();
        for _ in 0..STEPS {
            if self.is_finished() {
                return;
            }
            if let Some(candidate) = self.step(alpha) {
                self.record(candidate);
                alpha = self.alpha();
            }
        }
    }

    fn alpha(&self) -> Value {
        let best = self.deeper.iter().map(|it| it.value).max();
        match best {
            Some(best) if self.margin != UNLIMITED_MARGIN => {
                (best - self.margin - 1).max(-INFINITE)
            }
            _ => -INFINITE,
        }
    }

    fn step(&mut self, alpha: Value) -> Option<Candidate> {
        let known = self.ranking[self.deeper.len()];
        if known.proved {
            return Some(known);
        }
        let depth = self.depth + 1;
        let value = self.tree.step(known.mv, depth, alpha)?;
        // A win or loss from the table that lies beyond this depth is certain, but there may be a
        // quicker one.
        let within_depth = value::last_turn(value).is_some_and(|turn| turn <= depth + 1);
        let no_guesses = self.tree.guesses == self.guesses_before_move;
        let proved = value > alpha && (within_depth || no_guesses);
        Some(Candidate { value, proved, ..known })
    }

    fn record(&mut self, candidate: Candidate) {
        self.deeper.push(candidate);
        self.guesses_before_move = self.tree.guesses;
        if self.deeper.len() == self.ranking.len() {
            self.ranking = std::mem::take(&mut self.deeper);
            self.ranking.sort_by_key(|it| Reverse(it.value));
            self.depth += 1;
            self.exhausted = self.tree.guesses == self.guesses_before_depth;
            self.guesses_before_depth = self.tree.guesses;
        }
    }
}

/// The moves within `margin` of the best. Between wins, or between losses, only the best will do.
pub(super) fn best_moves(candidates: &[Candidate], margin: Value) -> Vec<Move> {
    let best = candidates.iter().map(|it| it.value).max().unwrap_or(0);
    let least = if value::is_decisive(best) { best } else { best - margin };
    let good = candidates.iter().filter(|it| it.value >= least);
    good.map(|it| it.mv).collect()
}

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

/// Alpha-beta search with an explicit stack, so that it can pause after any node. Depth counts whole
/// turns: the second step of a power costs none.
struct Tree {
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
                Some(guess(position))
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

/// What a line that the opponent has not blocked gains with its first disc, its second and so on.
const OPEN_LINE_GAINS: [Value; 4] = [1, 3, 6, 10];
/// An empty cell that would complete a line.
const THREAT: Value = 16;
/// Added when the threat is on a row that falls to its owner if the board simply fills up.
const THREAT_ON_OWN_ROW: Value = 24;

/// What a power is worth unplayed. Without this the search spends them all at once.
fn unused_power_value(power: Power) -> Value {
    match power {
        Power::Double => 110,
        Power::Wall => 70,
        Power::Anvil | Power::Mole | Power::Bomb => 50,
    }
}

/// A heuristic guess at the position's worth to the side to move, for the depth limit.
pub(super) fn guess(position: &Position) -> Value {
    side_value(position, position.turn) - side_value(position, position.turn.other())
}

fn side_value(position: &Position, side: Side) -> Value {
    let size = position.rules.size();
    let discs = position.board.discs(side);
    let empty = board::all_cells(size) & !position.board.occupied();
    let threats = board::completions(discs, size) & empty;
    // Red gets the odd rows and Yellow the even.
    let own_rows = (board::bottom_row(size) * 0b01_0101) << side.index();
    let powers: Value = position.unused[side.index()].iter().map(unused_power_value).sum();
    open_lines(discs, empty, size)
        + THREAT * count(threats)
        + THREAT_ON_OWN_ROW * count(threats & own_rows)
        + powers
}

fn open_lines(discs: Cells, empty: Cells, size: Size) -> Value {
    let mut total = 0;
    for direction in DIRECTIONS {
        // Entry n holds the first cell of each open line with at least n discs.
        let mut at_least = [board::line_starts(discs | empty, direction, size), 0, 0, 0, 0];
        for step in 0..usize::from(size.line()) {
            for n in (1..at_least.len()).rev() {
                at_least[n] |= at_least[n - 1] & (discs >> (step * direction));
            }
        }
        for (&starts, gain) in at_least[1..].iter().zip(OPEN_LINE_GAINS) {
            total += gain * count(starts);
        }
    }
    total
}

fn count(cells: Cells) -> Value {
    cells.count_ones() as Value
}
