//! The empty cells that would complete a line.

use crate::connect4::{Column, Game, Pop, Side, board};

/// An empty cell where a disc would give `side` a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub side: Side,
    pub column: Column,
    /// From 1 at the bottom.
    pub row: u8,
    /// Whether the next disc in the column lands there.
    pub is_playable: bool,
}

/// Red's threats and then Yellow's, each from the left.
pub fn threats(game: &Game) -> Vec<Threat> {
    let (size, position) = (game.rules().size(), &game.position);
    let mut found = Vec::new();
    for side in Side::BOTH {
        let cells = position.winning_cells(side);
        for column in size.columns() {
            for row in 1..=size.height() {
                let cell = board::cell(column, row - 1);
                if cells & cell != 0 {
                    let is_playable = position.landings() & cell != 0;
                    found.push(Threat { side, column, row, is_playable });
                }
            }
        }
    }
    found
}

/// Who gets this row if the board simply fills up, each player answering on top of the other: the
/// one who started gets the odd rows. Pops and powers upset the count, so with them it is nobody's.
pub fn row_owner(game: &Game, row: u8) -> Option<Side> {
    let rules = game.rules();
    let only_drops = rules.pop() == Pop::Off && rules.powers().is_empty();
    only_drops.then_some(if row % 2 == 1 { Side::Red } else { Side::Yellow })
}
