//! The totals that are always in view.

use yew::prelude::*;

use crate::fruit::Machine;
use crate::ui::fruit::state::{Game, HoldAndSpin, State};
use crate::ui::fruit::wording::classic::{free_plays, player_name};

pub fn view(state: &State) -> Html {
    match state.game {
        Game::Classic => classic(&state.classic.shown()),
        Game::Holds => holds(&state.holds),
    }
}

fn holds(state: &HoldAndSpin) -> Html {
    html! {
        <dl class="fruit-meters">
            { meter("Purse", state.purse().in_full(), None, false) }
            { meter("Stake", state.shown().settings().stake().in_full(), None, false) }
        </dl>
    }
}

fn classic(machine: &Machine) -> Html {
    let cash = meter("Machine", machine.cash().in_full(), None, false);
    html! {
        <dl class="fruit-meters">
            if let [player] = machine.players() {
                { meter("Purse", player.purse().in_full(), None, false) }
                { cash }
                { meter("Free plays", player.free_plays().to_string(), None, false) }
            } else {
                { cash }
                for (index, player) in machine.players().iter().enumerate() {
                    { meter(
                        &player_name(index),
                        player.purse().in_full(),
                        Some(free_plays(player.free_plays())),
                        index == machine.turn(),
                    ) }
                }
            }
        </dl>
    }
}

fn meter(label: &str, figure: String, note: Option<String>, has_turn: bool) -> Html {
    html! {
        <div aria-current={has_turn.then_some("true")}>
            <dt>{ label }</dt>
            <dd>{ figure }</dd>
            if let Some(note) = note {
                <dd class="note">{ note }</dd>
            }
        </div>
    }
}
