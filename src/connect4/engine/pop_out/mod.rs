//! The first player's forced win in Pop Out, on the classic board with `pop own`.
//!
//! Red wins within 21 moves by starting in the middle, and needs a pop only to complete a line
//! (Jukka Pekkala, University of Oulu, 2014). So Red plays the quickest win of that kind. The
//! slowest few are stored, and the rest are searched for when they are needed.

mod openings;

#[cfg(feature = "tools")]
pub use openings::make_openings;
use openings::{RULES, SEARCHED_TURNS};

use super::Verdict;
use super::prover::{OutOfNodes, Prover};
use super::proving::Slices;
use crate::connect4::{Game, Move, Side};

/// Red's win takes no more moves than this, counting both players'.
pub const LAST_MOVE: usize = 21;

/// The moves of one position that are known to lead to Red's win, found a slice at a time.
pub(super) struct ProvedWins {
    game: Game,
    prover: Prover,
    slices: Slices,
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
            slices: Slices::default(),
            defences: game.legal_moves(),
            verdicts: Vec::new(),
        })
    }

    /// Works for a few milliseconds. In the end it gives Red's winning move, or Yellow's losing
    /// ones, or none if the game has left the known win.
    pub fn advance(&mut self) -> Option<Vec<(Move, Verdict)>> {
        self.prover.allow(self.slices.next_allowance());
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
    if let Some(stored) = openings::find(game) {
        return Ok(Some(stored));
    }
    let proof = prover.prove(game, SEARCHED_TURNS)?;
    Ok(proof.best.zip(proof.turns))
}
