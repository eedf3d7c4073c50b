//! The Connect Four panel: it joins the state to the engine, the clock, sound and links.

mod engine;
mod keys;
mod share;
mod state;
mod store;
mod view;
mod wording;

use yew::prelude::*;

use super::browser::sound::{self, Note};
use super::browser::{announce, now, reduced_motion, use_timeout};
use super::link::{Link, LinkOpener};
use super::panel::PanelProps;
use super::route::Route;
use crate::connect4::puzzle::collection;
use crate::connect4::{Move, Outcome, Power};
#[cfg(fuzzing)]
pub(super) use share::decode;
pub(super) use state::State;
use state::{Action, Event, Stage, Step};

/// Long enough for any disc to land. The computer waits for it, so that each move can be seen.
const MOTION_MILLIS: u32 = 750;
/// Long enough to read the line above the board.
const READING_MILLIS: u32 = 2200;

#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let store = store::use_store();
    keys::use_keys(&store, props.active);

    let job = store.job().filter(|_| props.active);
    let engine =
        engine::use_engine(job, store.callback(|(job, reply)| Action::EngineReplied(job, reply)));

    let pause = store.motion.as_ref().map(|motion| (motion.id, pause_millis(&store)));
    use_timeout(pause, store.callback(|()| Action::MotionEnded));

    // The daily puzzle changes at midnight.
    let (today, redraw) = (collection::day(now()), use_force_update());
    let until_tomorrow = ((today + 1) * collection::DAY_MILLIS).saturating_sub(now());
    let midnight = use_memo(today, |&today| (today, until_tomorrow as u32));
    use_timeout(Some(*midnight), Callback::from(move |()| redraw.force_update()));

    let state = store.clone();
    use_effect_with(store.event_count, move |_| {
        if let Some(news) = wording::announcement(&state) {
            announce(&news);
            sound::play(&sound_of(&state));
        }
    });

    let onopen = use_callback(store.dispatch.clone(), |link: Link, dispatch| {
        let target = share::decode(&link).map_err(|why| format!("It has a mistake: {why}."))?;
        dispatch.emit(Action::OpenLink(target));
        Ok(())
    });
    html! {
        <>
            <LinkOpener route={Route::Connect4} {onopen} is_asking={store.linked_game.is_some()} />
            { view::panel(&store, &engine) }
        </>
    }
}

/// How long the board stays as it is before anything automatic happens. A line that the computer
/// plays out is there to be watched, so it keeps its pace even with no animation.
fn pause_millis(state: &State) -> u32 {
    let is_playing_out = state.attempt().is_some_and(|it| it.is_playing_out());
    match state.reviewing().and_then(|it| it.step()) {
        Some(Step::ShowingBetterMove | Step::Retried { .. }) => READING_MILLIS,
        Some(Step::PlayingOut) => MOTION_MILLIS,
        _ if reduced_motion() && !is_playing_out => 0,
        _ => MOTION_MILLIS,
    }
}

/// About how long a disc takes to reach the pile, in seconds.
const FALL: f32 = 0.3;
const FANFARE: &[f32] = &[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0, 1319.0];
const DEFEAT: &[f32] = &[392.0, 330.0, 262.0];
const STALEMATE: &[f32] = &[440.0, 440.0];

/// The sound of what has just happened.
fn sound_of(state: &State) -> Vec<Note> {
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

/// The panel's "How it works".
#[component]
pub fn Help() -> Html {
    html! {
        <>
            <p>{ "Take turns to drop a disc into a column. The first to make four in a line, across, up or diagonally, wins. Red starts." }</p>
            <h3>{ "Who plays" }</h3>
            <p>{ "Two people share the board, or you play the computer at one of four levels. At Best it plays the classic game perfectly. To play a friend who is elsewhere, make a move and press Send your move. Every game is kept in Past games, finished or not." }</p>
            <h3>{ "Other rules" }</h3>
            <p>{ "The keys on the table switch them on and off, in any combination. Classic switches them all off." }</p>
            <ul>
                <li><b>{ "Five in a row" }</b>{ " needs a line of five, on nine columns." }</li>
                <li><b>{ "Pop Out" }</b>{ " lets you take a disc out of the bottom row instead of dropping one." }</li>
                <li><b>{ "Power Up" }</b>{ " gives each player special discs to play once, such as the Anvil, which crushes a column." }</li>
            </ul>
            <h3>{ "Getting better" }</h3>
            <ul>
                <li><b>{ "Learn" }</b>{ " is a short course, from making four to perfect play." }</li>
                <li><b>{ "Hint" }</b>{ " gives the idea first. Press it again for the move." }</li>
                <li><b>{ "Threats" }</b>{ " marks the cells that would complete a line, and Analysis judges every column." }</li>
                <li><b>{ "Help" }</b>{ " is set for each player, under Players and help. Warnings catch a slip before it is played." }</li>
                <li><b>{ "Review" }</b>{ " finds a game’s mistakes, shows what they led to, and lets you try again." }</li>
                <li><b>{ "Puzzles" }</b>{ " get harder or easier as you go, and there is a daily one." }</li>
            </ul>
        </>
    }
}
