//! The table's sounds.

use crate::dice::{AnyGame, Kind};
use crate::ui::browser::sound::Note;

/// Three dice, bouncing lower each time.
pub const TUMBLE: &[Note] = &[
    Note::knock(0.22, 620.0),
    Note::knock(0.27, 760.0),
    Note::knock(0.31, 540.0),
    Note::knock(0.50, 700.0),
    Note::knock(0.57, 580.0),
    Note::knock(0.63, 820.0),
    Note::knock(0.76, 660.0),
    Note::knock(0.86, 900.0),
];
const FANFARE: &[Note] = &[
    Note::chime(0.0, 587.0),
    Note::chime(0.12, 740.0),
    Note::chime(0.24, 880.0),
    Note::chime(0.4, 1175.0),
];

/// More of the fanfare for a better roll, and all of it for the end of a match.
pub fn result(game: &AnyGame) -> &'static [Note] {
    match game.on_table().map(|roll| roll.kind()) {
        _ if game.is_match() && game.is_over() => FANFARE,
        Some(Kind::Triple) => FANFARE,
        Some(Kind::Straight) => &FANFARE[..3],
        Some(Kind::Pair) => &FANFARE[..1],
        _ => &[],
    }
}
