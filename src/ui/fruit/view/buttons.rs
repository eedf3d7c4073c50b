//! The three buttons on the front of the cabinet.

use yew::prelude::*;

use crate::fruit::Money;
use crate::fruit::holds::Holds;
use crate::ui::browser::{new_seed, reduced_motion};
use crate::ui::fruit::state::{Action, Game, Store};
use crate::ui::fruit::wording::{self, classic::name_if_shared};

pub const SPIN_ID: &str = "fruit-spin";

pub fn spin<T>(_: T) -> Action {
    Action::Spin { instant: reduced_motion() }
}

pub fn view(state: &Store) -> Html {
    let can_spin = !wording::is_refused(state) && !state.is_spinning();
    let onspin = can_spin.then(|| state.callback(spin));
    html! {
        <div class="fruit-deck">
            if state.game == Game::Classic {
                { classic(state, onspin) }
            } else {
                { holds(state, onspin) }
            }
        </div>
    }
}

fn classic(state: &Store, onspin: Option<Callback<()>>) -> Html {
    let classic = &state.classic;
    let machine = classic.history.machine();
    let (stake, is_free) = (machine.settings().stake(), machine.next_cost() == Ok(Money::ZERO));
    let price = match name_if_shared(machine, machine.turn()) {
        _ if classic.victory().is_some() => "to play on".into(),
        Some(name) if is_free => format!("{name}: free"),
        Some(name) => format!("{name}: {stake}"),
        None if is_free => "Free play".into(),
        None => format!("{stake} a play"),
    };
    let dispatch = state.dispatcher();
    let start_autoplay = Callback::from(move |()| {
        dispatch.emit(Action::Autoplay(true));
        dispatch.emit(spin(()));
    });
    let left = if classic.victory().is_some() || classic.refusal().is_some() {
        start_again(state, true)
    } else if classic.autoplay {
        html! { <DeckButton label="Stop" note="autoplay" is_lit=true onpress={state.callback(|()| Action::Autoplay(false))} /> }
    } else {
        html! { <DeckButton label="Autoplay" onpress={start_autoplay} /> }
    };
    let can_refill = classic.can_refill();
    let refill_note =
        if can_refill { format!("with {}", machine.settings().float()) } else { "if empty".into() };
    html! {
        <>
            { left }
            <DeckButton label="Spin" note={price} is_main=true onpress={onspin} />
            <DeckButton label="Refill" note={refill_note} is_lit={can_refill}
                onpress={can_refill.then(|| state.callback(|()| Action::Refill))} />
        </>
    }
}

fn holds(state: &Store, onspin: Option<Callback<()>>) -> Html {
    let holds = &state.holds;
    let (label, note) = match holds.shown().first_spin() {
        None => ("Spin", format!("{} a play", holds.shown().settings().stake())),
        Some(_) if holds.held == Holds::ALL_FOUR => ("Stick", "with all four".into()),
        Some(_) if holds.held == Holds::default() => ("Spin", "all four again".into()),
        Some(_) => ("Spin", "the rest".into()),
    };
    html! {
        <>
            { start_again(state, wording::is_refused(state)) }
            <DeckButton {label} {note} is_main=true onpress={onspin} />
            <DeckButton label="Best holds" onpress={holds.choosing().map(|_| state.callback(|()| Action::AskForAdvice))} />
        </>
    }
}

fn start_again(state: &Store, is_lit: bool) -> Html {
    let onpress = state.callback(|()| Action::StartAgain { random_seed: new_seed() });
    html! { <DeckButton label="Start again" {is_lit} onpress={state.has_begun(state.game).then_some(onpress)} /> }
}

#[derive(Properties, PartialEq)]
struct DeckButtonProps {
    label: &'static str,
    #[prop_or_default]
    note: AttrValue,
    /// The big one in the middle.
    #[prop_or_default]
    is_main: bool,
    #[prop_or_default]
    is_lit: bool,
    /// With none it is out of use, but keeps the focus.
    onpress: Option<Callback<()>>,
}

#[component]
fn DeckButton(props: &DeckButtonProps) -> Html {
    html! {
        <button type="button" id={props.is_main.then_some(SPIN_ID)}
            class={classes!(props.is_main.then_some("spin"), props.is_lit.then_some("lit"))}
            aria-disabled={props.onpress.is_none().then_some("true")}
            onclick={props.onpress.as_ref().map(|onpress| onpress.reform(|_| ()))}>
            <b>{ props.label }</b>
            <small>{ &props.note }</small>
        </button>
    }
}
