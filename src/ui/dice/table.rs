//! The table: who is playing, the dice, what they scored, and the button that throws them.

use yew::prelude::*;

use super::state::{Action, State};
use super::{cube, wording};
use crate::dice::{Game, Turn};
use crate::ui::browser::{focus, new_seed, reduced_motion};
use crate::ui::store::Store;
use crate::ui::widgets::Icon;

const ROLL_ID: &str = "dice-roll";
const CROWN: Icon = Icon("M5 18L3 7l5 4 4-6 4 6 5-4-2 11z");
const COMPUTER: Icon = Icon("M4 5h16v11H4zM9 20h6M12 16v4");

pub fn view(state: &Store<State>) -> Html {
    let game = state.shown();
    let on_table = state.tumbling().or(game.rolls().last().copied());
    let is_over = wording::is_match(game) && game.next_turn().is_none();
    html! {
        <section class={classes!("dice-table", is_over.then_some("over"))} aria-label="The table">
            if wording::is_match(game) {
                <div class="row">
                    <h2>{ wording::progress(game) }</h2>
                    // Well away from Roll, so that one click too many does not clear the result.
                    if is_over {
                        <button type="button" class="dice-throw" onclick={play_again(state)}>{ "Play again" }</button>
                    }
                </div>
                { seats(game) }
            }
            { cube::view(on_table, state.throws(), state.tumbling().is_some()) }
            <div class="dice-result">{ result(state) }</div>
            <button type="button" id={ROLL_ID} class="dice-throw" onclick={state.callback(roll)}
                aria-disabled={(!state.can_roll()).then_some("true")}>
                { roll_label(game) }
            </button>
        </section>
    }
}

pub fn roll<T>(_: T) -> Action {
    Action::Roll { instant: reduced_motion(), random_seed: new_seed().into() }
}

fn play_again(state: &Store<State>) -> Callback<MouseEvent> {
    state.callback(|_| {
        // This button is about to go.
        focus(ROLL_ID);
        Action::PlayAgain { random_seed: new_seed().into() }
    })
}

fn roll_label(game: &Game) -> String {
    match game.next_turn() {
        Some(turn) if game.lineup().players().len() > 1 => {
            format!("Roll for {}", wording::name(game, turn.player()))
        }
        Some(_) => "Roll".into(),
        None if wording::is_match(game) => "Match over".into(),
        None => "Roll again".into(),
    }
}

fn result(state: &State) -> Html {
    let game = state.shown();
    let (heading, working, points) = match game.last_roll() {
        _ if state.tumbling().is_some() => return Html::default(),
        // On a phone the box and its message are out of sight.
        _ if state.draft.is_refused() && !state.is_under_way() => {
            ("Check the match".into(), "One of its settings needs mending.".into(), None)
        }
        None => ("Three dice".into(), "Pairs, straights and triples score most.".into(), None),
        Some((turn, roll)) => {
            let heading = match game.lineup().players() {
                [_] => wording::kind(roll),
                _ => format!("{}: {}", wording::name(game, turn.player()), wording::kind(roll)),
            };
            (heading, wording::working(roll), Some(format!("{} points", roll.points())))
        }
    };
    html! {
        <>
            <b>{ heading }</b>
            <p>{ working }<strong>{ points }</strong></p>
        </>
    }
}

/// Everybody's total, with whose turn it is or who has won.
fn seats(game: &Game) -> Html {
    let (next, winners) = (game.next_turn().map(Turn::player), game.winners());
    html! {
        <ul class="dice-seats">
            for (index, player) in game.lineup().players().iter().enumerate() {
                <li aria-current={(next == Some(index)).then_some("true")}
                    class={winners.contains(&index).then_some("winner")}>
                    if winners.contains(&index) {
                        { CROWN.view() }
                    } else if player.is_computer() {
                        { COMPUTER.view() }
                    }
                    <span>{ player.name() }</span>
                    <b>{ game.total(index) }</b>
                </li>
            }
        </ul>
    }
}
