//! Proving, by any rules, whether one side can force a win within a number of its own turns.
//!
//! It never guesses, so a yes and a no are both certain. A search stops when it has used its
//! allowance of nodes. Asked again, it finds in its table most of what it had done.

use super::table;
use crate::connect4::board::{self, Cells};
use crate::connect4::position::Position;
use crate::connect4::{Game, Move, Outcome, Power, Side};

/// The allowance ran out before the answer was known.
#[derive(Debug)]
pub struct OutOfNodes;

pub struct Prover {
    pub(super) attacker: Side,
    /// Whether the attacker may only drop discs, until the winning move. Then a no means only that
    /// there is no win of that kind.
    drops_only: bool,
    /// Positions that draw if they are reached again.
    repeats: Vec<Position>,
    table: ProofTable,
    /// The untried moves of every position being searched, each with its promise.
    moves: Vec<(u64, Move)>,
    /// The history heuristic: how often each kind of move, at each cell, has settled a position.
    history: Vec<u32>,
    nodes_left: u64,
}

const CELL_SLOTS: usize = Cells::BITS as usize + 1;
const MOVE_KINDS: usize = 2 + Power::ALL.len();

impl Prover {
    /// A prover for `game` and what may follow it, with no limit on nodes.
    pub fn new(game: &Game, attacker: Side) -> Prover {
        Prover {
            attacker,
            drops_only: false,
            repeats: game.repeated_positions(),
            table: ProofTable::default(),
            moves: Vec::new(),
            history: vec![0; Side::BOTH.len() * MOVE_KINDS * CELL_SLOTS],
            nodes_left: u64::MAX,
        }
    }

    pub fn with_drops_only(self) -> Prover {
        Prover { drops_only: true, ..self }
    }

    /// Sets how many more positions it may search.
    pub fn allow(&mut self, nodes: u64) {
        self.nodes_left = nodes;
    }

    /// Whether the attacker can force a win within `turns`, counting one that has begun.
    pub fn wins(&mut self, game: &Game, turns: u8) -> Result<bool, OutOfNodes> {
        self.table.reserve(turns);
        self.moves.clear();
        self.search(&game.position, turns)
    }

    /// The same, if the side to move plays `mv`, which must be legal.
    pub fn wins_after(&mut self, game: &Game, mv: Move, turns: u8) -> Result<bool, OutOfNodes> {
        self.table.reserve(turns);
        self.moves.clear();
        self.search_move(&game.position, mv, turns)
    }

    fn search_move(&mut self, from: &Position, mv: Move, turns: u8) -> Result<bool, OutOfNodes> {
        let position = from.after(mv);
        let is_attacking = from.turn == self.attacker;
        let is_ruled_out = is_attacking && self.drops_only && !matches!(mv, Move::Drop(_));
        if position.outcome.is_none() && (is_ruled_out || self.repeats.contains(&position)) {
            return Ok(false);
        }
        let used_a_turn = is_attacking && position.pending.is_none();
        self.search(&position, turns.saturating_sub(used_a_turn.into()))
    }

    fn search(&mut self, position: &Position, turns: u8) -> Result<bool, OutOfNodes> {
        let is_attacking = position.turn == self.attacker;
        match position.outcome {
            Some(outcome) => return Ok(outcome == Outcome::Win(self.attacker)),
            None if turns == 0 => return Ok(false),
            None if is_attacking && turns == 1 => return Ok(position.can_win_this_turn()),
            None if position.wins_by_drop() => return Ok(is_attacking),
            None => {}
        }
        let mut entry = self.table.get(table::key(position));
        if let Some(wins) = entry.answer(turns) {
            return Ok(wins);
        }
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;

        // The attacker needs one move that wins, and the defender one that holds.
        let first = self.moves.len();
        self.list_moves(position, entry.best);
        let mut wins = !is_attacking;
        for index in (first..self.moves.len()).rev() {
            let mv = self.moves[index].1;
            if self.search_move(position, mv, turns)? == is_attacking {
                let count = &mut self.history[slot(position, mv)];
                *count = count.saturating_add(u32::from(turns).pow(2));
                (wins, entry.best) = (is_attacking, Some(mv));
                break;
            }
        }
        self.moves.truncate(first);
        if wins {
            entry.wins_within = Some(turns);
        } else {
            entry.fails_within = turns;
        }
        self.table.put(entry);
        Ok(wins)
    }

    /// Adds the moves that are worth trying, the most promising last.
    fn list_moves(&mut self, position: &Position, best_before: Option<Move>) {
        let first = self.moves.len();
        // Even a drop that leaves the opponent a win may draw first, by repetition.
        let useful = if self.repeats.is_empty() { safe_landings(position) } else { Cells::MAX };
        let (discs, size) = (position.board.discs(position.turn), position.rules.size());
        let empty = !position.board.occupied() & board::all_cells(size);
        position.each_move(|mv| {
            let threats = match mv {
                Move::Drop(column) => match position.board.landing(column) & useful {
                    0 => return,
                    cell => (board::completions(discs | cell, size) & empty).count_ones() + 1,
                },
                _ => 0,
            };
            let rank = if Some(mv) == best_before { u32::MAX } else { threats };
            let history = self.history[slot(position, mv)];
            self.moves.push((u64::from(rank) << 32 | u64::from(history), mv));
        });
        self.moves[first..].sort_by_key(|&(promise, _)| promise);
    }

    /// The fewest turns, up to `most`, in which the attacker can force a win.
    pub fn quickest_win(&mut self, game: &Game, most: u8) -> Result<Option<u8>, OutOfNodes> {
        for turns in 1..=most {
            if self.wins(game, turns)? {
                return Ok(Some(turns));
            }
        }
        Ok(None)
    }

    /// Looks for a win within `most` turns. Of equal moves it gives the one nearest the middle, so
    /// the answer does not depend on what was searched before.
    pub fn prove(&mut self, game: &Game, most: u8) -> Result<Proof, OutOfNodes> {
        let turns = self.quickest_win(game, most)?;
        let is_attacking = game.turn() == self.attacker;
        let limit = match turns {
            None if is_attacking => return Ok(Proof { turns, best: None }),
            None => most,
            Some(turns) if is_attacking => turns,
            Some(turns) => turns - 1,
        };
        for mv in sensible_order(game) {
            if self.wins_after(game, mv, limit)? == is_attacking {
                return Ok(Proof { turns, best: Some(mv) });
            }
        }
        Ok(Proof { turns, best: game.legal_moves().first().copied() })
    }
}

/// The cells where a plain disc would not leave the opponent a winning drop.
fn safe_landings(position: &Position) -> Cells {
    let theirs = position.winning_cells(position.turn.other());
    let blocks = theirs & position.landings();
    let candidates = match blocks.count_ones() {
        0 => Cells::MAX,
        1 => blocks,
        _ => 0,
    };
    candidates & !(theirs >> 1)
}

fn slot(position: &Position, mv: Move) -> usize {
    let kind = match mv {
        Move::Drop(_) | Move::TakeDraw => 0,
        Move::Pop(_) => 1,
        Move::Power(power, _) => 2 + power as usize,
    };
    let cell = mv.column().map_or(0, |column| position.board.landing(column)).trailing_zeros();
    (position.turn.index() * MOVE_KINDS + kind) * CELL_SLOTS + cell as usize
}

/// What the prover found.
#[derive(Clone, Copy)]
pub struct Proof {
    /// The fewest turns in which the attacker can force a win, if that is within the limit.
    pub turns: Option<u8>,
    /// For the side to move: the quickest win, the longest defence, or a defence that holds.
    pub best: Option<Move>,
}

/// The legal moves as a person would consider them: wins, then moves that do not lose at once.
fn sensible_order(game: &Game) -> Vec<Move> {
    let wins = game.winning_moves(game.turn());
    let middle = game.rules().size().width().div_ceil(2);
    let mut moves = game.best_blocks(game.legal_moves());
    moves.sort_by_cached_key(|&mv| {
        let from_middle = mv.column().map(|column| column.number().abs_diff(middle));
        (!wins.contains(&mv), game.hands_over_a_win(mv), !matches!(mv, Move::Drop(_)), from_middle)
    });
    moves
}

/// The allowance for each slice of a long proof. It grows, so that the proof is sure to finish even
/// if the table forgets some of the last slice.
#[derive(Default)]
pub struct NodeBudget(u64);

impl NodeBudget {
    pub fn next_allowance(&mut self) -> u64 {
        self.0 += 1;
        10_000 + 100 * self.0
    }
}

/// What the prover has settled about a position.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub key: u64,
    /// The attacker is proved to win within this many turns.
    pub wins_within: Option<u8>,
    /// The attacker is proved not to win within this many turns.
    pub fails_within: u8,
    /// The move that last settled the position.
    pub best: Option<Move>,
}

impl Entry {
    const fn unknown(key: u64) -> Entry {
        Entry { key, wins_within: None, fails_within: 0, best: None }
    }

    /// Whether the attacker wins within `turns`, if that is known.
    pub fn answer(&self, turns: u8) -> Option<bool> {
        let wins = self.wins_within.is_some_and(|enough| enough <= turns);
        (wins || turns <= self.fails_within).then_some(wins)
    }

    fn depth(&self) -> u8 {
        self.wins_within.unwrap_or(self.fails_within)
    }
}

/// Each bucket keeps the deepest entry that has come to it, and the latest.
#[derive(Default)]
pub(super) struct ProofTable(Vec<[Entry; 2]>);

impl ProofTable {
    /// Makes it large enough for a search of this many turns: 32 MB at most. Growing empties it.
    fn reserve(&mut self, turns: u8) {
        let buckets = 1 << (2 * u32::from(turns) + 2).min(20);
        if self.0.len() < buckets {
            self.0 = vec![[Entry::unknown(0); 2]; buckets];
        }
    }

    pub fn get(&self, key: u64) -> Entry {
        let bucket = self.0[self.bucket_index(key)];
        bucket.into_iter().find(|entry| entry.key == key).unwrap_or(Entry::unknown(key))
    }

    pub fn put(&mut self, entry: Entry) {
        let bucket_index = self.bucket_index(entry.key);
        let [deepest, latest] = &mut self.0[bucket_index];
        if deepest.key == entry.key || deepest.depth() <= entry.depth() {
            *deepest = entry;
        } else {
            *latest = entry;
        }
    }

    fn bucket_index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
