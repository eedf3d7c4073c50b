//! The machine's sounds.

use super::state::{Classic, Game, HoldAndSpin, State};
use super::view::STOP_MILLIS;
use crate::fruit::holds::Holds;
use crate::fruit::{Entry, Money, Outcome};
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

/// The sound of what has just happened.
pub fn of(state: &State) -> Vec<Note> {
    match state.game {
        Game::Classic if state.is_spinning() => spin(Holds::default()),
        Game::Holds if state.is_spinning() => spin(state.holds.held),
        Game::Classic => classic_result(&state.classic).to_vec(),
        Game::Holds => holds_result(&state.holds).to_vec(),
    }
}

/// The lever, then each reel that is not held stopping.
fn spin(held: Holds) -> Vec<Note> {
    let spinning = STOP_MILLIS.into_iter().zip(held.0).filter(|&(_, is_held)| !is_held);
    let stops = spinning.map(|(millis, _)| Note::knock(millis as f32 / 1000.0 - 0.12, 220.0));
    [Note::knock(0.0, 140.0)].into_iter().chain(stops).collect()
}

fn classic_result(classic: &Classic) -> &'static [Note] {
    match classic.result().map(Entry::play) {
        Some(Some(play)) if play.is_paying_jackpot() || classic.victory().is_some() => JACKPOT,
        Some(Some(play)) if play.paid() > Money::ZERO => WIN,
        Some(Some(play)) if play.free_plays_won() > 0 => FREE_PLAYS,
        Some(None) => COINS,
        _ => &[],
    }
}

fn holds_result(holds: &HoldAndSpin) -> &'static [Note] {
    match holds.result() {
        Some(play) if play.outcome() == Outcome::Jackpot => JACKPOT,
        Some(play) if play.paid > Money::ZERO => WIN,
        _ => &[],
    }
}
