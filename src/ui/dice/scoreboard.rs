//! Every roll of a match, a round to a row.

use yew::prelude::*;

use crate::dice::{Game, Roll};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
}

#[component]
pub fn Scoreboard(Props { game }: &Props) -> Html {
    let players = game.lineup().players();
    let begun = game.next_turn().map_or(game.lineup().rounds(), |turn| turn.round() + 1);
    let roll = |round, player| game.rolls().get(round * players.len() + player).copied();
    html! {
        <section class="card stack">
            <h2 id="dice-scoreboard">{ "Scoreboard" }</h2>
            <div class="dice-scoreboard" role="region" aria-labelledby="dice-scoreboard" tabindex="0">
                <table class="table">
                    <thead>
                        <tr>
                            <th scope="col">{ "Round" }</th>
                            for player in players {
                                <th scope="col">{ player.name() }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for round in 0..begun {
                            <tr>
                                <th scope="row">{ round + 1 }</th>
                                { for (0..players.len()).map(|player| cell(roll(round, player))) }
                            </tr>
                        }
                    </tbody>
                    <tfoot>
                        <tr>
                            <th scope="row">{ "Total" }</th>
                            for player in 0..players.len() {
                                <td>{ game.total(player) }</td>
                            }
                        </tr>
                    </tfoot>
                </table>
            </div>
        </section>
    }
}

fn cell(roll: Option<Roll>) -> Html {
    html! {
        <td>
            if let Some(roll) = roll {
                { roll.points() }{ " " }<small>{ roll.to_string().replace(", ", "·") }</small>
            }
        </td>
    }
}
