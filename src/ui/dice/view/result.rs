//! What the dice on the table are worth, and at the end how much of the score was luck.

use yew::prelude::*;

use crate::dice::Rules;
use crate::dice::three_throws::ThreeThrows;
use crate::figures::{change, decimal};
use crate::ui::dice::state::State;
use crate::ui::dice::wording;

pub fn view(state: &State) -> Html {
    html! {
        <>
            <div class="dice-result">
                if !state.is_tumbling() {
                    { lines(state) }
                }
            </div>
            if let Some(game) = state.shown().game.finished_three_throws() {
                { luck(game) }
            }
        </>
    }
}

fn luck(game: &ThreeThrows) -> Html {
    let scoreboard = game.scoreboard();
    let players = 0..scoreboard.lineup().players().len();
    html! {
        <div class="dice-luck">
            <table aria-label="Luck and choices, in points">
                <tr>
                    for heading in ["Points", "Best play", "Luck", "Choices", "Score"] {
                        <th scope="col">{ heading }</th>
                    }
                </tr>
                for (player, luck) in players.map(|player| (player, game.luck(player).rounded())) {
                    <tr>
                        <th scope="row">{ scoreboard.lineup().distinct_name(player) }</th>
                        <td>{ decimal(luck.expected) }</td>
                        <td>{ change(luck.luck) }</td>
                        <td>{ change(-luck.cost_of_choices) }</td>
                        <td>{ scoreboard.total(player) }</td>
                    </tr>
                }
            </table>
            for lesson in wording::lessons(game) {
                <p>{ lesson }</p>
            }
        </div>
    }
}

fn lines(state: &State) -> Html {
    let game = &state.shown().game;
    let (heading, detail, points) = match (game.hand(), game.scoreboard().last_roll()) {
        // On a phone the form and its message are out of sight.
        _ if state.draft.has_errors() && !state.has_something_to_lose() => {
            ("Check the match".into(), "One of its settings needs mending.".into(), None)
        }
        (Some(hand), _) => {
            let heading = format!("{}: {} points", wording::kind(hand.roll), hand.roll.points());
            let advice = state.advice().and_then(|_| wording::advice(game));
            let prompt = if game.is_computers_turn() { "" } else { " Tap dice to keep them." };
            (heading, advice.unwrap_or(wording::throws_left(hand) + prompt), None)
        }
        (None, Some((turn, roll))) => {
            let heading = match game.lineup().players() {
                [_] => wording::kind(roll),
                _ => format!(
                    "{}: {}",
                    game.lineup().distinct_name(turn.player()),
                    wording::kind(roll)
                ),
            };
            (heading, wording::working(roll), Some(format!("{} points", roll.points())))
        }
        (None, None) if game.rules() == Rules::ThreeThrows => (
            "Three throws".into(),
            "Keep the dice you like, and throw the rest twice more.".into(),
            None,
        ),
        (None, None) => {
            ("Three dice".into(), "Pairs, straights and triples score most.".into(), None)
        }
    };
    html! {
        <>
            <b>{ heading }</b>
            <p>{ detail }<strong>{ points }</strong></p>
        </>
    }
}
