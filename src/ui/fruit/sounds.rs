//! The machine's sounds.

use super::reels::STOP_MILLIS;
use crate::fruit::{Entry, Money};
use crate::ui::browser::sound::Note;

const JACKPOT: &[Note] = &[
    Note::chime(0.0, 523.0),
    Note::chime(0.1, 659.0),
    Note::chime(0.2, 784.0),
    Note::chime(0.3, 1047.0),
    Note::chime(0.5, 784.0),
    Note::chime(0.6, 1047.0),
    Note::chime(0.7, 1319.0),
    Note::chime(0.9, 1568.0),
    Note::chime(0.9, 2093.0),
];
const WIN: &[Note] = &[Note::chime(0.0, 988.0), Note::chime(0.09, 1319.0)];
const FREE_PLAYS: &[Note] = &[Note::chime(0.0, 587.0)];
const COINS: &[Note] =
    &[Note::knock(0.0, 2400.0), Note::knock(0.07, 2900.0), Note::knock(0.16, 2600.0)];

/// The lever, then each reel stopping.
pub fn spin() -> Vec<Note> {
    let stops = STOP_MILLIS.map(|millis| Note::knock(millis as f32 / 1000.0 - 0.12, 220.0));
    [Note::knock(0.0, 140.0)].into_iter().chain(stops).collect()
}

pub fn result(entry: Option<&Entry>) -> &'static [Note] {
    match entry.map(Entry::play) {
        Some(Some(play)) if play.is_paying_jackpot() => JACKPOT,
        Some(Some(play)) if play.paid() > Money::ZERO => WIN,
        Some(Some(play)) if play.free_plays_won() > 0 => FREE_PLAYS,
        Some(None) => COINS,
        _ => &[],
    }
}
