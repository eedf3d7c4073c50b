//! The prize table on the cabinet's glass.

use yew::prelude::*;

use super::symbol;
use super::words::count;
use crate::fruit::Colour::{Black, Green, White, Yellow};
use crate::fruit::{Outcome, Settings, Slots};

/// The table, with the row that has just come up lit.
pub fn view(settings: Settings, lit: Option<Outcome>) -> Html {
    let stakes = format!("{}: {}", count(settings.prize(), "stake"), settings.neighbours_prize());
    let rows = [
        ([Yellow, Yellow, Yellow, Yellow], "All the same", "All the money"),
        ([Black, White, Green, Yellow], "All different", "Half the money"),
        ([Green, Green, White, Yellow], "Neighbours", &stakes),
        ([White, Green, Yellow, White], "Anything else", "Nothing"),
    ];
    html! {
        <div class="fruit-glass">
            <table aria-label="Prizes">
                <tbody>
                    for (example, rule, prize) in rows {
                        <tr aria-current={(lit == Some(Slots::new(example).outcome())).then_some("true")}>
                            <td>{ symbol::row(Slots::new(example)) }</td>
                            <th scope="row">{ rule }</th>
                            <td>{ prize }</td>
                        </tr>
                    }
                </tbody>
            </table>
            <p>
                { "If the machine cannot pay for neighbours, it pays all it has, then the \
                   shortfall in free plays: one for each stake, rounded up." }
            </p>
        </div>
    }
}
