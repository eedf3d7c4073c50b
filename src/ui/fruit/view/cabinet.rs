//! The cabinet: marquee, choice of game, reels, display, meters, buttons and glass.

use yew::prelude::*;

use super::prizes::Prizes;
use super::reels::Reels;
use super::{buttons, hold_buttons, meters};
use crate::fruit::holds::Holds;
use crate::fruit::{Entry, Money, Outcome, Play, Slots};
use crate::ui::fruit::state::{Action, Game, State, Store};
use crate::ui::fruit::wording::{self, Message};
use crate::ui::widgets::Choice;

pub const CABINET_ID: &str = "fruit-cabinet";
const GAMES: &[&str] = &["Classic", "Hold & Spin"];
const BULBS: usize = 15;
/// Every third bulb flashes together, so that a spin starts three animations and not fifteen.
const BULB_GROUPS: usize = 3;
const COINS: usize = 28;

/// The play whose result is on show, in either game.
#[derive(Clone, Copy)]
struct ShownPlay {
    slots: Slots,
    outcome: Outcome,
    paid: Money,
}

pub fn view(state: &Store) -> Html {
    let result = result(state);
    let is_jackpot =
        result.is_some_and(|it| it.outcome == Outcome::Jackpot && it.paid > Money::ZERO);
    let is_victory = state.game == Game::Classic && state.classic.victory().is_some();
    let (activity, title) = match result {
        _ if state.is_spinning() => ("spinning", state.game.title()),
        _ if is_jackpot => ("jackpot", "Jackpot"),
        _ if is_victory => ("jackpot", "Bank broken"),
        Some(result) if result.paid > Money::ZERO => ("paying", state.game.title()),
        _ => ("resting", state.game.title()),
    };
    let Message { headline, detail } = wording::message(state);
    let [from, to] = reels(state);
    let won = result.filter(|it| it.outcome != Outcome::Nothing).map(|it| it.slots.winning());
    let is_holds = state.game == Game::Holds;
    html! {
        <section id={CABINET_ID} class={classes!("fruit-cabinet", activity, is_holds.then_some("holds"))}
            aria-label="The machine">
            <div class="fruit-marquee" aria-hidden="true">
                <div class="fruit-bulbs">{ for (0..BULB_GROUPS).map(bulb_group) }</div>
                <b>{ title }</b>
            </div>
            <Choice label="Game" hide_label=true name="fruit-game" options={GAMES} chosen={state.game as usize}
                onchoose={state.callback(|index| Action::ChooseGame(Game::ALL[index]))} />
            <div class="fruit-window">
                <Reels {from} {to} is_spinning={state.is_spinning()} held={if is_holds { state.holds.held } else { Holds::default() }} won={won.unwrap_or_default()} />
                if is_holds {
                    { hold_buttons::view(state) }
                }
                // The lever is a second way to press Spin, for those with a pointer.
                <div class="fruit-lever" aria-hidden="true" onclick={state.callback(buttons::spin)} />
            </div>
            <div class={classes!("fruit-display", wording::is_refused(state).then_some("stopped"))}>
                <b>{ headline }</b>{ " " }
                <p>{ detail }</p>
            </div>
            { meters::view(state) }
            { buttons::view(state) }
            <Prizes game={state.game} settings={state.setup().settings} lit={result.map(|it| it.outcome)} />
            if activity == "jackpot" {
                <div class="fruit-coins" aria-hidden="true">{ for (0..COINS).map(coin) }</div>
            }
        </section>
    }
}

fn result(state: &State) -> Option<ShownPlay> {
    match state.game {
        Game::Classic => (state.classic.result().and_then(Entry::play)).map(|play| ShownPlay {
            slots: play.slots(),
            outcome: play.outcome(),
            paid: play.paid(),
        }),
        Game::Holds => (state.holds.result()).map(|play| ShownPlay {
            slots: play.last,
            outcome: play.outcome(),
            paid: play.paid,
        }),
    }
}

/// Where the reels last stopped, and where they are heading.
fn reels(state: &State) -> [Option<Slots>; 2] {
    match state.game {
        Game::Classic => {
            let from = state.classic.history.slots();
            [
                from,
                state.classic.spinning_to.as_ref().and_then(Entry::play).map(Play::slots).or(from),
            ]
        }
        Game::Holds => state.holds.reels(),
    }
}

fn bulb_group(first: usize) -> Html {
    let bulb = |index| html! { <i style={format!("--i:{index}")} /> };
    html! { <div>{ for (first..BULBS).step_by(BULB_GROUPS).map(bulb) }</div> }
}

fn coin(index: usize) -> Html {
    html! { <i style={format!("--i:{index};--scatter:{}", index * 11 % COINS)} /> }
}
