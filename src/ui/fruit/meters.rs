//! The totals that are always in view.

use yew::prelude::*;

use super::wording::{free_plays, player_name};
use crate::fruit::Machine;

pub fn view(machine: &Machine) -> Html {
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
