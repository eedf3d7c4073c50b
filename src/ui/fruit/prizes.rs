//! The prize table on the cabinet's glass.

use yew::prelude::*;

use super::symbol;
use crate::figures::counted;
use crate::fruit::Colour::{Black, Green, White, Yellow};
use crate::fruit::{Outcome, Settings, Slots};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub settings: Settings,
    /// The row that has just come up.
    pub lit: Option<Outcome>,
}

#[component]
pub fn Prizes(&Props { settings, lit }: &Props) -> Html {
    let stakes =
        format!("{}: {}", counted(settings.prize() as usize, "stake"), settings.neighbours_prize());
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
