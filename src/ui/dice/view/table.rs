//! The table: the choice of game, who is playing, the dice and what they are worth, and the
//! buttons that keep and throw them.

use yew::prelude::*;

use super::{cube, form};
use crate::dice::three_throws::{Keep, ThreeThrows};
use crate::dice::{Rules, Scoreboard, Seed, Turn};
use crate::figures::{change, decimal};
use crate::ui::browser::{focus, new_seed, reduced_motion};
use crate::ui::dice::state::{Action, State, Store};
use crate::ui::dice::wording;
use crate::ui::widgets::{Button, Choice, Icon, aria};

pub const TABLE_ID: &str = "dice-table";
pub const ROLL_ID: &str = "dice-roll";
const RULES: [Rules; 2] = [Rules::OneThrow, Rules::ThreeThrows];
const RULES_LABELS: &[&str] = &["One throw", "Three throws"];
const CROWN: Icon = Icon("M5 18L3 7l5 4 4-6 4 6 5-4-2 11z");
const COMPUTER: Icon = Icon("M4 5h16v11H4zM9 20h6M12 16v4");

pub fn view(state: &Store) -> Html {
    let game = &state.shown().game;
    let is_over = game.is_match() && game.is_over();
    let roll = || Action::Roll { instant: reduced_motion(), random_seed: random_seed() };
    html! {
        <section id={TABLE_ID} class={classes!("dice-table", is_over.then_some("over"))} aria-label="The table">
            <div class="row dice-games">
                <Choice label="Game" hide_label=true name="dice-rules" options={RULES_LABELS} chosen={game.rules() as usize}
                    onchoose={state.callback(|index| Action::ChooseRules { rules: RULES[index], random_seed: random_seed() })} />
                if !game.is_match() || is_over {
                    <Button label="Play the computer" icon={COMPUTER}
                        onpress={state.callback(|()| Action::PlayComputer { random_seed: random_seed() })} />
                }
            </div>
            if game.is_match() {
                <h2>{ wording::progress(game.scoreboard()) }</h2>
                { seats(game.scoreboard()) }
            }
            <div class="dice-cloth">
                { cube::view(state.landing(), state.kept(), state.is_tumbling()) }
                if game.hand().is_some() {
                    { keep_buttons(state) }
                }
            </div>
            { result(state) }
            <div class="row">
                if form::is_seed_on_table(game.rules(), game.lineup()) {
                    <form class="dice-seed" onsubmit={state.callback(move |event: SubmitEvent| { event.prevent_default(); roll() })}>
                        { form::seed_box(&state.draft, &state.dispatcher()) }
                    </form>
                }
                <button type="button" id={ROLL_ID} class="dice-throw"
                    aria-disabled={state.is_tumbling().then_some("true")}
                    onclick={if is_over { state.callback(|_| Action::StartAgain { random_seed: random_seed() }) } else { state.callback(move |_| roll()) }}>
                    { if is_over { "Start again".to_owned() } else { roll_label(state) } }
                </button>
                if game.rules() == Rules::ThreeThrows && !is_over {
                    { choices(state) }
                }
            </div>
        </section>
    }
}

fn random_seed() -> Seed {
    new_seed().into()
}

fn roll_label(state: &State) -> String {
    let game = &state.shown().game;
    match (game.hand(), game.scoreboard().next_turn()) {
        (Some(hand), _) if state.kept() == Keep::ALL_THREE => {
            format!("Score {}", hand.roll.points())
        }
        (Some(_), _) => ["Roll all three", "Roll the other two", "Roll the other one"]
            [state.kept().count()]
        .into(),
        (None, Some(turn)) if game.lineup().players().len() > 1 => {
            format!("Roll for {}", game.lineup().distinct_name(turn.player()))
        }
        (None, Some(_)) => "Roll".into(),
        (None, None) => "Roll again".into(),
    }
}

/// What a player can do in Three throws besides roll.
fn choices(state: &Store) -> Html {
    let disabled = !state.is_choosing();
    let stop = state.callback(|()| {
        focus(ROLL_ID);
        Action::Stop
    });
    html! {
        <div class="row dice-choices">
            <Button label="Stop here" {disabled} onpress={stop} />
            <Button label="Best choice" icon={Icon::Star} {disabled} onpress={state.callback(|()| Action::AskForAdvice)} />
        </div>
    }
}

/// Everybody's total, with whose turn it is or who has won.
fn seats(scoreboard: &Scoreboard) -> Html {
    let (next, winners) = (scoreboard.next_turn().map(Turn::player), scoreboard.winners());
    html! {
        <ul class="dice-seats">
            for (index, player) in scoreboard.lineup().players().iter().enumerate() {
                <li aria-current={(next == Some(index)).then_some("true")}
                    class={winners.contains(&index).then_some("winner")}>
                    if winners.contains(&index) {
                        { CROWN.view() }
                    } else if player.is_computer() {
                        { COMPUTER.view() }
                    }
                    <span>{ scoreboard.lineup().distinct_name(index) }</span>
                    <b>{ scoreboard.total(index) }</b>
                </li>
            }
        </ul>
    }
}

/// A button over each die, which keeps it.
fn keep_buttons(state: &Store) -> Html {
    let faces = state.shown().game.on_table().map(|roll| roll.faces()).unwrap_or_default();
    let advised = state.advice().unwrap_or_default();
    html! {
        <div class="dice-keeps" role="group" aria-label="Dice to keep">
            for (die, is_kept) in state.kept().0.into_iter().enumerate() {
                <button type="button" aria-label={format!("Keep die {}, a {}", die + 1, faces[die])}
                    aria-pressed={aria(is_kept)} aria-disabled={(!state.is_choosing()).then_some("true")}
                    onclick={state.callback(move |_| Action::ToggleKeep(die))}>
                    <span>
                        if advised.0[die] {
                            { Icon::Star.view() }
                        }
                        { if is_kept { "Kept" } else { "Keep" } }
                    </span>
                </button>
            }
        </div>
    }
}

/// What the dice on the table are worth, and at the end how much of the score was luck.
fn result(state: &State) -> Html {
    html! {
        <>
            <div class="dice-result">
                if !state.is_tumbling() {
                    { result_lines(state) }
                }
            </div>
            if let Some(game) = state.shown().game.finished_three_throws() {
                { luck_table(game) }
            }
        </>
    }
}

fn luck_table(game: &ThreeThrows) -> Html {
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
            for better_choice in wording::better_choices(game) {
                <p>{ better_choice }</p>
            }
        </div>
    }
}

fn result_lines(state: &State) -> Html {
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
