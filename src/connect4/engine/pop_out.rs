//! The first player's forced win in Pop Out, on the classic board with `pop own`.
//!
//! Red wins within 21 moves by starting in the middle, and needs a pop only to complete a line
//! (Jukka Pekkala, University of Oulu, 2014). So Red plays the quickest win of that kind. The
//! slowest few are stored, and the rest are searched for when they are needed.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Verdict;
use super::prover::{NodeBudget, OutOfNodes, Prover};
use crate::connect4::position::Position;
use crate::connect4::variant::Variant;
use crate::connect4::{Game, Move, Rules, Side};

/// Red's win takes no more moves than this, counting both players'.
pub const LAST_MOVE: usize = 21;

/// The moves of one position that are known to lead to Red's win, found a slice at a time.
pub(super) struct ProvedWins {
    game: Game,
    prover: Prover,
    budget: NodeBudget,
    /// On Yellow's turn, the moves that are still to be looked at.
    defences: Vec<Move>,
    verdicts: Vec<(Move, Verdict)>,
}

impl ProvedWins {
    /// Returns `None` by any other rules, and once the known win would be over.
    pub fn new(game: &Game) -> Option<ProvedWins> {
        let applies = game.rules() == RULES
            && game.outcome().is_none()
            && game.moves().len() < LAST_MOVE
            // The stored wins take no account of a draw by repetition.
            && game.repeated_positions().is_empty();
        applies.then(|| ProvedWins {
            game: game.clone(),
            prover: Prover::new(game, Side::Red).with_drops_only(),
            budget: NodeBudget::default(),
            defences: game.legal_moves(),
            verdicts: Vec::new(),
        })
    }

    /// Works for a few milliseconds. In the end it gives Red's winning move, or Yellow's losing
    /// ones, or none if the game has left the known win.
    pub fn advance(&mut self) -> Option<Vec<(Move, Verdict)>> {
        self.prover.allow(self.budget.next_allowance());
        if self.game.turn() == Side::Red {
            let win = winning_move(&mut self.prover, &self.game).ok()?;
            return Some(win.map(|(mv, turns)| (mv, Verdict::Win(turns))).into_iter().collect());
        }
        while let Some(&mv) = self.defences.last() {
            if let Some(next) = self.game.after(mv).filter(|next| next.outcome().is_none()) {
                // A search that fails is the slowest kind, so one is enough.
                let Some((_, turns)) = winning_move(&mut self.prover, &next).ok()? else { break };
                self.verdicts.push((mv, Verdict::Loss(turns)));
            }
            self.defences.pop();
        }
        Some(self.verdicts.clone())
    }
}

/// Red's move, and the turns that the win takes.
fn winning_move(prover: &mut Prover, game: &Game) -> Result<Option<(Move, u8)>, OutOfNodes> {
    if let Some(stored) = stored_win(game) {
        return Ok(Some(stored));
    }
    let proof = prover.prove(game, SEARCHED_TURNS)?;
    Ok(proof.best.zip(proof.turns))
}

const RULES: Rules = Variant::PopOut.rules();
/// A win in this many turns or fewer is searched for, and not stored.
const SEARCHED_TURNS: u8 = 7;

/// The wins that would take too long to find during a game. Each line of the file is
/// `TURNS MOVE MOVES`: after MOVES, MOVE wins within TURNS.
static OPENINGS: LazyLock<HashMap<Position, (Move, u8)>> =
    LazyLock::new(|| include_str!("pop-out.txt").lines().filter_map(read_line).collect());

fn read_line(line: &str) -> Option<(Position, (Move, u8))> {
    let mut words = line.split(' ');
    let (turns, mv) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let game = Game::from_notation(RULES, words.next().unwrap_or_default()).ok()?;
    Some((game.position, (mv, turns)))
}

/// Red's move and the turns that the win takes, if they are stored.
fn stored_win(game: &Game) -> Option<(Move, u8)> {
    OPENINGS.get(&game.position).copied()
}

/// Computes the text of `pop-out.txt`.
#[cfg(feature = "tools")]
pub fn make_openings() -> String {
    use std::collections::{HashSet, VecDeque};

    use super::prover::Proof;

    const MOST_TURNS: u8 = 11;
    let start = Game::new(RULES);
    let mut prover = Prover::new(&start, Side::Red).with_drops_only();
    let (mut text, mut seen, mut queue) = (String::new(), HashSet::new(), VecDeque::from([start]));
    while let Some(game) = queue.pop_front() {
        if seen.insert(game.position)
            && let Ok(Proof { turns: Some(turns), best: Some(mv) }) =
                prover.prove(&game, MOST_TURNS)
            && turns > SEARCHED_TURNS
            && let Some(next) = game.after(mv)
        {
            text += format!("{turns} {mv} {}", game.notation()).trim_end();
            text += "\n";
            queue.extend(next.legal_moves().into_iter().filter_map(|reply| next.after(reply)));
        }
    }
    text
}
