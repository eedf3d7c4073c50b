//! What each event sounds like.

use super::state::{Event, Stage, State};
use crate::connect4::{Move, Outcome, Power};
use crate::ui::browser::reduced_motion;
use crate::ui::browser::sound::Note;

/// About how long a disc takes to reach the pile, in seconds.
const FALL: f32 = 0.3;
const FANFARE: &[f32] = &[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0, 1319.0];
const DEFEAT: &[f32] = &[392.0, 330.0, 262.0];
const STALEMATE: &[f32] = &[440.0, 440.0];

pub fn of(state: &State) -> Vec<Note> {
    let game = state.game();
    let landing = if reduced_motion() { 0.0 } else { FALL };
    // Each knock is a time and a pitch.
    let knocks: &[(f32, f32)] = match (state.event, game.moves().last()) {
        (Event::Moved, Some(Move::Pop(_))) => &[(0.0, 900.0), (landing, 260.0)],
        (Event::Moved, Some(Move::Power(Power::Anvil, _))) => &[(landing, 90.0), (landing, 1400.0)],
        (Event::Moved, Some(Move::Power(Power::Mole, _))) => {
            &[(0.0, 150.0), (0.1, 190.0), (0.2, 240.0), (0.3, 300.0)]
        }
        (Event::Moved, _) => &[(landing, 420.0), (landing + 0.13, 560.0)],
        (Event::Refused(_) | Event::OutOfTurn | Event::Warned, _) => &[(0.0, 130.0)],
        (Event::Judged, _) if state.attempt().is_some_and(|it| it.stage == Stage::Failed) => {
            &[(landing, 130.0)]
        }
        _ => &[],
    };
    let ending = match game.outcome().filter(|_| state.event == Event::Moved) {
        _ if state.is_celebrating() => FANFARE,
        Some(Outcome::Win(_)) => DEFEAT,
        Some(Outcome::Draw(_)) => STALEMATE,
        None => &[],
    };
    let chime = |(beat, &hertz)| Note::chime(landing + 0.11 * f32::from(beat), hertz);
    let knocks = knocks.iter().map(|&(at, hertz)| Note::knock(at, hertz));
    knocks.chain((3_u8..).zip(ending).map(chime)).collect()
}
