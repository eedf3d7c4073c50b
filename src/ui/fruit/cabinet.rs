//! The cabinet: marquee, reels, display, meters, buttons and glass.

use yew::prelude::*;

use super::state::{Action, Fruit};
use super::words::{self, Message};
use super::{meters, prizes, reels, spin};
use crate::fruit::{Entry, Money, Play};
use crate::ui::browser::new_seed;
use crate::ui::store::Store;
use crate::ui::widgets::{later, text};

pub const SPIN_ID: &str = "fruit-spin";
const BULBS: usize = 15;
/// Every third bulb flashes together, so that a spin starts three animations and not fifteen.
const CIRCUITS: usize = 3;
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
                <div class="fruit-bulbs">{ for (0..CIRCUITS).map(circuit) }</div>
                <b>{ if mood == "jackpot" { "Jackpot" } else { "Lucky Four" } }</b>
            </div>
            <div class="fruit-window">
                { reels::view(fruit) }
                // The lever is a second way to press Spin, for those with a pointer.
                <div class="fruit-lever" aria-hidden="true" onclick={fruit.callback(spin)} />
            </div>
            <div class={classes!("fruit-display", fruit.refusal().map(|_| "stopped"))}>
                { text("b", "", &headline) }
                { text("p", "", &detail) }
            </div>
            { meters::view(&machine) }
            { deck(fruit) }
            { later(&(machine.settings(), play.map(Play::outcome)), |&(settings, lit)| prizes::view(settings, lit)) }
            if mood == "jackpot" {
                <div class="fruit-coins" aria-hidden="true">{ for (0..COINS).map(coin) }</div>
            }
        </section>
    }
}

fn circuit(first: usize) -> Html {
    let bulb = |index| html! { <i style={format!("--i:{index}")} /> };
    html! { <div>{ for (first..BULBS).step_by(CIRCUITS).map(bulb) }</div> }
}

fn coin(index: usize) -> Html {
    html! { <i style={format!("--i:{index};--scatter:{}", index * 11 % COINS)} /> }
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
            { text("b", "", label) }
            { text("small", "", note) }
        </button>
    }
}
