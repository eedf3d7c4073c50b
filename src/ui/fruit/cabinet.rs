//! The cabinet: marquee, reels, display, meters, buttons and glass.

use yew::prelude::*;

use super::state::{Action, Fruit};
use super::words::{self, Message};
use super::{meters, new_seed, prizes, reels, spin};
use crate::fruit::{Entry, Money, Play};
use crate::ui::store::Store;

pub const SPIN_ID: &str = "fruit-spin";
const BULBS: usize = 15;
const COINS: usize = 28;

pub fn view(fruit: &Store<Fruit>) -> Html {
    let play = fruit.result().and_then(Entry::play);
    let mood = match play {
        _ if fruit.is_spinning() => "spinning",
        Some(play) if play.is_paying_jackpot() => "jackpot",
        Some(play) if play.paid() > Money::ZERO => "paying",
        _ => "resting",
    };
    let Message { headline, detail } = words::message(fruit);
    let machine = fruit.shown();
    html! {
        <section class={classes!("fruit-cabinet", mood)} aria-label="The machine">
            <div class="fruit-marquee" aria-hidden="true">
                { ornaments("fruit-bulbs", BULBS) }
                <b>{ if mood == "jackpot" { "Jackpot" } else { "Lucky Four" } }</b>
            </div>
            <div class="fruit-window">
                { reels::view(fruit) }
                // The lever is a second way to press Spin, for those with a pointer.
                <div class="fruit-lever" aria-hidden="true" onclick={fruit.callback(spin)} />
            </div>
            <div class={classes!("fruit-display", fruit.refusal().map(|_| "stopped"))}>
                <b>{ headline }</b>
                <p>{ detail }</p>
            </div>
            { meters::view(&machine) }
            { deck(fruit) }
            { prizes::view(machine.settings(), play.map(Play::outcome)) }
            if mood == "jackpot" {
                { ornaments("fruit-coins", COINS) }
            }
        </section>
    }
}

/// Numbered elements for the style sheet to place and animate.
fn ornaments(class: &'static str, count: usize) -> Html {
    html! {
        <div {class} aria-hidden="true">
            for index in 0..count {
                <i style={format!("--i:{index};--scatter:{}", index * 11 % count)} />
            }
        </div>
    }
}

fn deck(fruit: &Store<Fruit>) -> Html {
    let machine = fruit.record.machine();
    let can_play = fruit.refusal().is_none();
    let (stake, is_free) = (machine.settings().stake(), machine.next_cost() == Ok(Money::ZERO));
    let price = match words::name_if_shared(machine, machine.turn()) {
        Some(name) if is_free => format!("{name}: free"),
        Some(name) => format!("{name}: {stake}"),
        None if is_free => "Free play".into(),
        None => format!("{stake} a play"),
    };
    html! {
        <div class="fruit-deck">
            if fruit.autoplay {
                { button("lit", "Stop", "autoplay", Some(fruit.callback(|_| Action::Autoplay(false)))) }
            } else {
                { button("plain", "Autoplay", "", can_play.then(|| start_autoplay(fruit))) }
            }
            { button("spin", "Spin", &price, (can_play && !fruit.is_spinning()).then(|| fruit.callback(spin))) }
            { remedy(fruit) }
        </div>
    }
}

fn start_autoplay(fruit: &Store<Fruit>) -> Callback<MouseEvent> {
    let fruit = fruit.clone();
    Callback::from(move |_| {
        fruit.dispatch(Action::Autoplay(true));
        fruit.dispatch(spin(()));
    })
}

/// The button that lights up when the money runs out, on either side.
fn remedy(fruit: &Store<Fruit>) -> Html {
    if fruit.refusal().is_some() {
        let afresh = move |_| Action::Submit { spare_seed: new_seed() };
        button("lit", "Start afresh", "", Some(fruit.callback(afresh)))
    } else if fruit.can_refill() {
        let amount = format!("with {}", fruit.terms().settings.float());
        button("lit", "Refill", &amount, Some(fruit.callback(|_| Action::Refill)))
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
    let id = (class == "spin").then_some(SPIN_ID);
    html! {
        <button type="button" {id} {class} aria-disabled={onclick.is_none().then_some("true")} {onclick}>
            <b>{ label }</b>
            <small>{ note }</small>
        </button>
    }
}
