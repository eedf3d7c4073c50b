//! The dice game's panel: it joins the state to the clock, sound and links.

mod state;
mod view;
mod wording;

use yew::prelude::*;

use super::browser::sound::{self, Note};
use super::browser::{announce, bring_into_view, focus, new_seed, reduced_motion, use_timeout};
use super::game_form::{Cause, RestartQuestion};
use super::link::{Link, LinkOpener};
use super::panel::PanelProps;
use super::route::Route;
use super::store::use_store;
use crate::dice::{AnyGame, Kind};
use state::Action;
pub(super) use state::{State, read_link};

/// Long enough to read one roll before the computer makes the next.
const COMPUTER_PAUSE_MILLIS: u32 = 1100;
/// How long another tab is given to make that roll. It may have been closed.
const OTHER_TAB_MILLIS: u32 = 4000;

#[component]
pub fn Panel(&PanelProps { active }: &PanelProps) -> Html {
    let state = use_store(|| State::fresh(new_seed().into()));

    let tumbling = state.is_tumbling().then_some((state.event_count, view::TUMBLE_MILLIS));
    use_timeout(tumbling, state.callback(|()| Action::ShowResult));

    let step_count = state.landing().step_count();
    let pause = if state.other_tab_moved_last { OTHER_TAB_MILLIS } else { COMPUTER_PAUSE_MILLIS };
    use_timeout(
        (active && state.computer_is_due()).then_some((step_count as u64, pause)),
        state.callback(move |()| Action::ComputerPlays { instant: reduced_motion(), step_count }),
    );

    let latest = state.clone();
    use_effect_with(state.event_count, move |&count| {
        if active && count > 0 {
            announce_and_sound(&latest);
        }
    });
    use_effect_with(state.start_count, |&count| {
        if count > 0 {
            bring_into_view(view::TABLE_ID);
            focus(view::ROLL_ID);
        }
    });

    let dispatch = state.dispatcher();
    let onopen = move |link: Link| {
        dispatch.emit(Action::OpenLink(read_link(&link).map_err(|fault| fault.to_string())?));
        Ok(())
    };
    html! {
        <>
            { view::panel(&state) }
            <LinkOpener route={Route::Dice} {onopen}
                is_asking={state.proposal.as_ref().is_some_and(|it| it.cause == Cause::Link)} />
            if let Some(proposal) = &state.proposal {
                <RestartQuestion cause={proposal.cause} offers_same_seed={proposal.with_same_seed.is_some()}
                    game="match" record={state.has_something_to_lose().then_some("scores")} chances="dice" onanswer={state.callback(Action::Answer)} />
            }
        </>
    }
}

fn announce_and_sound(state: &State) {
    let game = &state.shown().game;
    if state.is_tumbling() {
        sound::play(TUMBLE);
    } else if state.advice().is_some() {
        announce(&wording::advice(game).unwrap_or_default());
    } else {
        sound::play(result_sound(game));
        announce(&wording::announcement(game));
    }
}

/// Three dice, bouncing lower each time.
const TUMBLE: &[Note] = &[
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
fn result_sound(game: &AnyGame) -> &'static [Note] {
    match game.on_table().map(|roll| roll.kind()) {
        _ if game.is_match() && game.is_over() => FANFARE,
        Some(Kind::Triple) => FANFARE,
        Some(Kind::Straight) => &FANFARE[..3],
        Some(Kind::Pair) => &FANFARE[..1],
        _ => &[],
    }
}

/// The panel's "How it works".
#[component]
pub fn Help() -> Html {
    html! {
        <>
            <p>{ "Press Roll to throw three dice. To throw the same again another time, type a seed first." }</p>
            <h3>{ "Points" }</h3>
            <ul>
                <li><b>{ "Three the same" }</b>{ " score 36, plus the face." }</li>
                <li><b>{ "A straight" }</b>{ ", such as 3, 4, 5, scores 12, plus their sum." }</li>
                <li><b>{ "A pair" }</b>{ " scores 6, plus that face." }</li>
                <li><b>{ "Anything else" }</b>{ " scores the highest face." }</li>
            </ul>
            <h3>{ "Three throws" }</h3>
            <p>{ "Tap dice to keep them and throw the rest, twice at most, or stop. Best choice tells you what to keep, and at the end you learn how much was luck." }</p>
            <h3>{ "Matches and seeds" }</h3>
            <p>{ "Add players or rounds to make a match, which the highest total wins. A seed fixes every roll of a match, and gives the same dice as it does in Python. “Roll again” takes a new seed." }</p>
        </>
    }
}
