//! What the engine has found about one position.

use crate::connect4::Move;
use crate::connect4::engine::Verdict;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// The best moves, all equally good.
    pub best: Vec<Move>,
    /// The moves whose results are proved.
    pub verdicts: Vec<(Move, Verdict)>,
    /// A move with no verdict is proved neither to win nor to lose within this many turns.
    pub turns_searched: u8,
}

impl Findings {
    pub fn verdict(&self, mv: Move) -> Option<Verdict> {
        self.verdicts.iter().find(|it| it.0 == mv).map(|it| it.1)
    }

    /// What the best move is proved to lead to.
    pub fn outlook(&self) -> Option<Verdict> {
        self.verdict(*self.best.first()?)
    }
}
