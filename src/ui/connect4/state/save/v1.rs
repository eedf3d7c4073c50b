//! Version 1 of the save: one game, one more on a shelf, and one score.

use serde::{Deserialize, Serialize};

use crate::connect4::Game;
use crate::connect4::engine::Level;
use crate::ui::store::FirstSave;

#[derive(Serialize, Deserialize)]
pub struct SaveV1 {
    /// With its undone moves.
    pub game: Game,
    /// How many of its moves are on the board.
    pub shown: usize,
    /// Whether its result is left out of the score.
    #[serde(rename = "borrowed")]
    pub unscored: bool,
    #[serde(rename = "shelved")]
    pub interrupted_game: Option<Game>,
    pub seats: SeatsV1,
    pub analysis: bool,
    pub review: bool,
}

/// The score does not yet include the present game.
#[derive(Serialize, Deserialize)]
pub struct SeatsV1 {
    pub players: [PlayerV1; 2],
    pub swapped: bool,
    pub draws: u32,
}

#[derive(Serialize, Deserialize)]
pub struct PlayerV1 {
    pub name: String,
    pub computer: Option<Level>,
    pub wins: u32,
}

impl FirstSave for SaveV1 {}
