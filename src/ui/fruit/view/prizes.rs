//! The prize table on the cabinet's glass.

use yew::prelude::*;

use super::symbol;
use crate::figures::counted;
use crate::fruit::Colour::{Black, Green, White, Yellow};
use crate::fruit::{Outcome, Settings, Slots, holds};
use crate::ui::fruit::state::Game;
use crate::ui::fruit::wording::holds::outcome_name;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    pub settings: Settings,
    /// The row that has just come up.
    pub lit: Option<Outcome>,
}

#[component]
pub fn Prizes(&Props { game, settings, lit }: &Props) -> Html {
    let in_stakes = |stakes: u64| {
        format!("{}: {}", counted(stakes as usize, "stake"), settings.stake().times(stakes as f64))
    };
    let row = |outcome| match (game, outcome) {
        (_, Outcome::Nothing) => ("Anything else", "Nothing".to_owned()),
        (Game::Holds, _) => (outcome_name(outcome), in_stakes(holds::prize(outcome))),
        (_, Outcome::Jackpot) => ("All the same", "All the money".to_owned()),
        (_, Outcome::Different) => ("All different", "Half the money".to_owned()),
        (_, Outcome::Adjacent) => ("Neighbours", in_stakes(settings.prize())),
    };
    let example = |outcome| match outcome {
        Outcome::Jackpot => [Yellow, Yellow, Yellow, Yellow],
        Outcome::Different => [Black, White, Green, Yellow],
        Outcome::Adjacent if game == Game::Holds => [Green, Green, Green, Yellow],
        Outcome::Adjacent => [Green, Green, White, Yellow],
        Outcome::Nothing => [White, Green, Yellow, White],
    };
    html! {
        <div class="fruit-glass">
            <table aria-label="Prizes">
                <tbody>
                    for (outcome, (rule, prize)) in Outcome::ALL.iter().map(|&outcome| (outcome, row(outcome))) {
                        <tr aria-current={(lit == Some(outcome)).then_some("true")}>
                            <td>{ symbol::row(Slots::new(example(outcome))) }</td>
                            <th scope="row">{ rule }</th>
                            <td>{ prize }</td>
                        </tr>
                    }
                </tbody>
            </table>
            if game == Game::Classic {
                <p>
                    { "If the machine cannot pay for neighbours, it pays all it has, then the \
                       shortfall in free plays: one for each stake, rounded up." }
                </p>
            }
        </div>
    }
}
