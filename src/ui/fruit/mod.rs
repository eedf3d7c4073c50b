//! The fruit machine's panel: it joins the state to the clock, sound and links.

mod state;
mod view;
mod wording;

use yew::prelude::*;

use super::browser::sound::{self, Note};
use super::browser::{
    announce, bring_into_view, download, focus, new_seed, use_latest, use_timeout,
};
use super::game_form::{Cause, RestartQuestion};
use super::link::{Link, LinkOpener};
use super::panel::PanelProps;
use super::route::Route;
use super::store::use_store;
use crate::fruit::holds::Holds;
use crate::fruit::{Entry, Money, Outcome};
use state::{Action, Classic, Game, HoldAndSpin};
pub(super) use state::{State, read_link};
use view::STOP_MILLIS;

/// Long enough to read a result before autoplay spins again.
const AUTOPLAY_PAUSE_MILLIS: u32 = 900;

#[component]
pub fn Panel(&PanelProps { active }: &PanelProps) -> Html {
    let state = use_store(|| State::fresh(new_seed()));

    let spinning = state.is_spinning().then_some((state.event_count, view::SPIN_MILLIS));
    use_timeout(spinning, state.callback(|()| Action::ShowResult));
    let is_due = active && state.classic.autoplay && !state.is_spinning();
    use_timeout(
        is_due.then_some((state.event_count, AUTOPLAY_PAUSE_MILLIS)),
        state.callback(view::spin),
    );

    let latest = state.clone();
    use_effect_with(state.event_count, move |&count| {
        if active && count > 0 {
            sound::play(&sound_of(&latest));
            if !latest.is_spinning() {
                announce(&wording::announcement(&latest));
            }
        }
    });
    use_effect_with(state.start_count, |&count| {
        if count > 0 {
            bring_into_view(view::CABINET_ID);
            focus(view::SPIN_ID);
        }
    });

    let latest = state.clone();
    let ondownload = use_latest(Callback::from(move |()| download_ledger(&latest)));
    let dispatch = state.dispatcher();
    let onopen =
        move |link: Link| read_link(&link).map(|setup| dispatch.emit(Action::OpenLink(setup)));
    let summary = |game| wording::luck(state.holds.shown()).filter(|_| game == Game::Holds);
    html! {
        <>
            { view::panel(&state, &ondownload) }
            <LinkOpener route={Route::Fruit} {onopen}
                is_asking={state.proposal.as_ref().is_some_and(|it| it.cause == Cause::Link)} />
            if let Some(proposal) = &state.proposal {
                <RestartQuestion cause={proposal.cause} offers_same_seed={proposal.with_same_seed.is_some()}
                    game="sitting" record={Some("ledger")} chances="spins"
                    summary={summary(proposal.next.game).map(AttrValue::from)}
                    onanswer={state.callback(Action::Answer)} />
            }
        </>
    }
}

fn download_ledger(state: &State) {
    let ledger = match state.game {
        Game::Classic => state.classic.ledger_csv(),
        Game::Holds => state.holds.ledger_csv(),
    };
    download(&format!("fruit-ledger-{}.csv", state.setup().seed), "text/csv", &ledger);
}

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
fn sound_of(state: &State) -> Vec<Note> {
    match state.game {
        Game::Classic if state.is_spinning() => spin_sound(Holds::default()),
        Game::Holds if state.is_spinning() => spin_sound(state.holds.held),
        Game::Classic => classic_sound(&state.classic).to_vec(),
        Game::Holds => holds_sound(&state.holds).to_vec(),
    }
}

/// The lever, then each reel that is not held stopping.
fn spin_sound(held: Holds) -> Vec<Note> {
    let spinning = STOP_MILLIS.into_iter().zip(held.0).filter(|&(_, is_held)| !is_held);
    let stops = spinning.map(|(millis, _)| Note::knock(millis as f32 / 1000.0 - 0.12, 220.0));
    [Note::knock(0.0, 140.0)].into_iter().chain(stops).collect()
}

fn classic_sound(classic: &Classic) -> &'static [Note] {
    match classic.result().map(Entry::play) {
        Some(Some(play)) if play.is_paying_jackpot() || classic.victory().is_some() => JACKPOT,
        Some(Some(play)) if play.paid() > Money::ZERO => WIN,
        Some(Some(play)) if play.free_plays_won() > 0 => FREE_PLAYS,
        Some(None) => COINS,
        _ => &[],
    }
}

fn holds_sound(holds: &HoldAndSpin) -> &'static [Note] {
    match holds.result() {
        Some(play) if play.outcome() == Outcome::Jackpot => JACKPOT,
        Some(play) if play.paid > Money::ZERO => WIN,
        _ => &[],
    }
}

/// The panel's "How it works".
#[component]
pub fn Help() -> Html {
    html! {
        <>
            <p>{ "Press Spin. Your stake goes into the machine, and each of the four slots shows black, white, green or yellow, all equally likely." }</p>
            <h3>{ "Prizes" }</h3>
            <ul>
                <li><b>{ "All the same" }</b>{ " wins all the money in the machine." }</li>
                <li><b>{ "All different" }</b>{ " wins half of it." }</li>
                <li><b>{ "Two neighbours the same" }</b>{ " wins five stakes. If the machine cannot pay, you get the rest as free plays." }</li>
            </ul>
            <p>{ "These rules favour you, so the aim is to break the bank: empty the machine in as few plays as you can." }</p>
            <h3>{ "Hold & Spin" }</h3>
            <p>{ "Here the house has the edge. After a spin, hold any reels and spin the rest once more. Four the same pay five stakes, all different two, and three neighbours one. Best holds tells you what to hold." }</p>
            <h3>{ "The figures" }</h3>
            <p>{ "Odds has the exact chances, the Ledger lists every play, and the Laboratory makes thousands at once. The same seed always gives the same spins." }</p>
        </>
    }
}
