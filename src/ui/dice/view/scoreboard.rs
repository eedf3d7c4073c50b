//! Every roll of a match, a round to a row.

use yew::prelude::*;

use crate::dice::{Roll, Scoreboard};
use crate::ui::widgets::{Button, Look};

/// In a longer match the earlier rounds share a row, so that what is on show still adds up.
const LATEST_ROUNDS: usize = 10;
/// About how many letters fit across the table, on a phone or beside the dice.
const LETTERS_ACROSS: usize = 36;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scoreboard: Scoreboard,
}

#[component]
pub fn ScoreTable(Props { scoreboard }: &Props) -> Html {
    let shows_all = use_state(|| false);
    let lineup = scoreboard.lineup();
    let players = 0..lineup.players().len();
    let begun = scoreboard.next_turn().map_or(lineup.rounds(), |turn| turn.round() + 1);
    let is_long = begun > LATEST_ROUNDS + 1;
    let summed = if is_long && !*shows_all { begun - LATEST_ROUNDS } else { 0 };
    let words = lineup.players().iter().flat_map(|player| player.name().split(' '));
    let longest_word = words.map(|word| word.chars().count()).max().unwrap_or(0);
    let is_crowded = longest_word * (players.len() + 1) > LETTERS_ACROSS;
    let toggle = {
        let shows_all = shows_all.clone();
        move |()| shows_all.set(!*shows_all)
    };
    html! {
        <section class="card stack dice-scoreboard" aria-label="Scoreboard">
            <h2>{ "Scoreboard" }</h2>
            <table class="table">
                <thead class={is_crowded.then_some("upright")}>
                    <tr>
                        <th scope="col">{ "Round" }</th>
                        for player in players.clone() {
                            <th scope="col">{ lineup.distinct_name(player) }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    if summed > 0 {
                        <tr>
                            <th scope="row">{ format!("1–{summed}") }</th>
                            for player in players.clone() {
                                <td>{ scoreboard.total_after(player, summed) }</td>
                            }
                        </tr>
                    }
                    for round in summed..begun {
                        <tr>
                            <th scope="row">{ round + 1 }</th>
                            for player in players.clone() {
                                { cell(scoreboard.rolls_of(player).nth(round)) }
                            }
                        </tr>
                    }
                </tbody>
                <tfoot>
                    <tr>
                        <th scope="row">{ "Total" }</th>
                        for player in players {
                            <td>{ scoreboard.total(player) }</td>
                        }
                    </tr>
                </tfoot>
            </table>
            if is_long {
                <Button label="Every round" look={Look::Quiet} pressed={*shows_all} onpress={toggle} />
            }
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
