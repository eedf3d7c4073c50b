//! The cabinet: marquee, reels, display, meters, buttons and glass.

use yew::prelude::*;

use super::prizes::Prizes;
use super::state::{Action, State};
use super::wording::{self, Message};
use super::{meters, reels};
use crate::fruit::{Entry, Money, Play};
use crate::ui::browser::{new_seed, reduced_motion};
use crate::ui::store::Store;

const BULBS: usize = 15;
/// Every third bulb flashes together, so that a spin starts three animations and not fifteen.
const BULB_GROUPS: usize = 3;
const COINS: usize = 28;

pub fn view(state: &Store<State>) -> Html {
    let play = state.result().and_then(Entry::play);
    let activity = match play {
        _ if state.is_spinning() => "spinning",
        Some(play) if play.is_paying_jackpot() => "jackpot",
        Some(play) if play.paid() > Money::ZERO => "paying",
        _ => "resting",
    };
    let Message { headline, detail } = wording::message(state);
    let machine = state.shown();
    html! {
        <section class={classes!("fruit-cabinet", activity)} aria-label="The machine">
            <div class="fruit-marquee" aria-hidden="true">
                <div class="fruit-bulbs">{ for (0..BULB_GROUPS).map(bulb_group) }</div>
                <b>{ if activity == "jackpot" { "Jackpot" } else { "Lucky Four" } }</b>
            </div>
            <div class="fruit-window">
                { reels::view(state) }
                // The lever is a second way to press Spin, for those with a pointer.
                <div class="fruit-lever" aria-hidden="true" onclick={state.callback(spin)} />
            </div>
            <div class={classes!("fruit-display", state.refusal().map(|_| "stopped"))}>
                <b>{ &headline }</b>
                <p>{ &detail }</p>
            </div>
            { meters::view(&machine) }
            { buttons(state) }
            <Prizes settings={machine.settings()} lit={play.map(Play::outcome)} />
            if activity == "jackpot" {
                <div class="fruit-coins" aria-hidden="true">{ for (0..COINS).map(coin) }</div>
            }
        </section>
    }
}

pub fn spin<T>(_: T) -> Action {
    Action::Spin { instant: reduced_motion(), random_seed: new_seed() }
}

fn bulb_group(first: usize) -> Html {
    let bulb = |index| html! { <i style={format!("--i:{index}")} /> };
    html! { <div>{ for (first..BULBS).step_by(BULB_GROUPS).map(bulb) }</div> }
}

fn coin(index: usize) -> Html {
    html! { <i style={format!("--i:{index};--scatter:{}", index * 11 % COINS)} /> }
}

fn buttons(state: &Store<State>) -> Html {
    let machine = state.history.machine();
    let can_play = state.refusal().is_none();
    let (stake, is_free) = (machine.settings().stake(), machine.next_cost() == Ok(Money::ZERO));
    let price = match wording::name_if_shared(machine, machine.turn()) {
        Some(name) if is_free => format!("{name}: free"),
        Some(name) => format!("{name}: {stake}"),
        None if is_free => "Free play".into(),
        None => format!("{stake} a play"),
    };
    html! {
        <div class="fruit-deck">
            if state.autoplay {
                { button("lit", "Stop", "autoplay", Some(state.callback(|_| Action::Autoplay(false)))) }
            } else {
                { button("plain", "Autoplay", "", can_play.then(|| start_autoplay(state))) }
            }
            { button("spin", "Spin", &price, (can_play && !state.is_spinning()).then(|| state.callback(spin))) }
            { refill_or_restart(state) }
        </div>
    }
}

fn start_autoplay(state: &Store<State>) -> Callback<MouseEvent> {
    let state = state.clone();
    Callback::from(move |_| {
        state.dispatch(Action::Autoplay(true));
        state.dispatch(spin(()));
    })
}

/// The button that lights up when the money runs out, in the purse or in the machine.
fn refill_or_restart(state: &Store<State>) -> Html {
    if state.refusal().is_some() {
        let afresh = move |_| Action::Submit { random_seed: new_seed() };
        button("lit", "Start afresh", "", Some(state.callback(afresh)))
    } else if state.can_refill() {
        let amount = format!("with {}", state.setup().settings.float());
        button("lit", "Refill", &amount, Some(state.callback(|_| Action::Refill)))
    } else {
        button("plain", "Refill", "if empty", None)
    }
}

/// A button that is out of use while it has nothing to do, but keeps the focus.
fn button(
    class: &'static str,
    label: &str,
    note: &str,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    html! {
        <button type="button" {class} aria-disabled={onclick.is_none().then_some("true")} {onclick}>
            <b>{ label }</b>
            <small>{ note }</small>
        </button>
    }
}
