//! The panel's layout: the ways to play, the table, and the cards and folds beside it.

mod board;
mod controls;
mod disc;
pub mod ids;
mod past_games;
mod players;
mod puzzles;
mod review;
mod status;
mod variants;

use gloo::utils::window;
use yew::prelude::*;

use super::engine::EngineStatus;
use super::state::{Action, Mode, Screen};
use super::store::Store;
use super::wording;
use crate::connect4::engine::Level;
use crate::connect4::{Pop, Side};
use crate::ui::widgets::{Alert, Button, ConfirmButton, Fold, Pinned, Question, Select};
use past_games::{PastGameList, Paste};
use players::Players;
use variants::Variants;

pub fn panel(store: &Store, engine: &EngineStatus) -> Html {
    let (rules, dispatch) = (store.game().rules(), &store.dispatch);
    let opponent = store.seats.opponent().filter(|_| store.is_playing());
    // The board shrinks to leave room on the first screen for each row of buttons around it.
    let (pops, powers) = (rules.pop() != Pop::Off, !rules.powers().is_empty());
    let rows = [pops, powers, store.is_playing() && (pops || powers), opponent.is_some()];
    let [pops, powers, options, levels] = rows.map(u8::from);
    let style = format!(
        "--columns:{};--pops:{pops};--powers:{powers};--options:{options};--levels:{levels}",
        rules.size().width()
    );
    html! {
        <div class="c4">
            <Modes mode={store.mode()} {dispatch}
                opponent={opponent.map(|(seat, level)| (store.seats.side(seat), level))} />
            <section id={ids::TABLE} class="c4-table" aria-label="The table" {style}>
                if let Some((theme, number)) = store.attempt().and_then(|it| it.lesson()) {
                    <p class="c4-lesson">
                        <b>{ wording::lesson_heading(theme, number) }</b>
                        { theme.lesson().text }
                    </p>
                } else {
                    <Variants {rules} has_options={store.is_playing()} {dispatch} />
                }
                <div class="c4-stage">
                    { status::view(store) }
                    { board::view(store) }
                    { status::power_tray(store) }
                    { board::as_table(store.game()) }
                </div>
            </section>
            <div class="stack c4-side">
                <div class="stack">{ cards(store) }</div>
                { folds(store, engine) }
                <ResetButtons has_score={store.scores.has_score(&store.seats)} {dispatch} />
            </div>
            { engine_alert(engine) }
            if store.linked_game.is_some() {
                <Question text="This link holds a game, but you are in the middle of another. Whichever you leave is kept in Past games."
                    yes="Open the link" no="Keep my game" onanswer={store.callback(Action::AnswerLink)} />
            }
        </div>
    }
}

/// The cards that belong to what is on the board.
fn cards(store: &Store) -> Html {
    match &store.screen {
        Screen::Game => controls::game_card(store),
        Screen::Review(reviewing) => html! {
            <>
                { review::view(store, reviewing) }
                { controls::game_card(store) }
            </>
        },
        Screen::Puzzle(attempt) => puzzles::card(store, attempt),
    }
}

/// What is wanted only now and then.
fn folds(store: &Store, engine: &EngineStatus) -> Html {
    let (rules, dispatch) = (store.timeline.whole().rules(), &store.dispatch);
    html! {
        <div class="card c4-folds">
            if store.is_playing() {
                <Fold title="Players and help">
                    <Players seats={store.players_to_edit()} {rules} has_book={!engine.book_failed} {dispatch} />
                </Fold>
            }
            <Fold title="Past games">
                <PastGameList games={store.past_games.clone()} scores={store.scores.clone()} {dispatch}
                    present={store.is_worth_listing().then(|| store.as_past_game())} />
            </Fold>
            <Paste {rules} {dispatch} />
            <Fold title="Keys"><KeyList /></Fold>
        </div>
    }
}

const MODES: [(Mode, &str); 4] = [
    (Mode::TwoPlayers, "Two players"),
    (Mode::Computer, "Play the computer"),
    (Mode::Puzzles, "Puzzles"),
    (Mode::Learn, "Learn"),
];

#[derive(Properties, PartialEq)]
pub struct ModesProps {
    pub mode: Mode,
    /// The computer's side and level, if it is playing a person.
    pub opponent: Option<(Side, Level)>,
    pub dispatch: Callback<Action>,
}

/// The ways to start, and the computer's level and colour.
#[component]
fn Modes(&ModesProps { mode, opponent, ref dispatch }: &ModesProps) -> Html {
    let level_name = |level: &Level| wording::capitalised(level.name());
    html! {
        <div class="c4-modes">
            <div role="group" aria-label="What to play">
                for (choice, label) in MODES {
                    <Button {label} pressed={choice == mode} onpress={dispatch.reform(move |()| Action::Mode(choice))} />
                }
            </div>
            if let Some((side, level)) = opponent {
                <div class="c4-opponent">
                    <Select label="Level" options={Level::ALL.iter().map(level_name).collect::<Vec<_>>()}
                        chosen={Level::ALL.iter().position(|&it| it == level).unwrap_or(0)}
                        onchoose={dispatch.reform(|index: usize| Action::Level(Level::ALL[index]))} />
                    <Select label="Who starts" options={["You", "Computer"].map(String::from).to_vec()}
                        chosen={usize::from(side == Side::Red)}
                        onchoose={dispatch.reform(|index| Action::ComputerStarts(index == 1))} />
                </div>
            }
        </div>
    }
}

const KEYS: [(&str, &str); 7] = [
    ("1 to 9", "Play in that column"),
    ("← →", "Choose a column, or step through the move list"),
    ("↓ or Enter", "Play in the chosen column"),
    ("P", "Pop with the next move; Esc cancels"),
    ("A M B W D", "Choose the Anvil, Mole, Bomb, Wall or Double"),
    ("Ctrl+Z", "Undo; with Shift, redo"),
    ("Ctrl+V", "Open the moves or link that you have copied"),
];

#[component]
fn KeyList() -> Html {
    html! {
        <dl class="c4-keys">
            for (key, effect) in KEYS {
                <dt>{ key }</dt>
                <dd>{ effect }</dd>
            }
        </dl>
    }
}

#[derive(Properties, PartialEq)]
pub struct ResetButtonsProps {
    pub has_score: bool,
    pub dispatch: Callback<Action>,
}

#[component]
fn ResetButtons(ResetButtonsProps { has_score, dispatch }: &ResetButtonsProps) -> Html {
    html! {
        <div class="row c4-resets">
            <ConfirmButton label="Clear the score" disabled={!has_score} yes="Yes, clear it"
                question="Put both players back to no wins? Against the computer, that clears your record at this level."
                onconfirm={dispatch.reform(|()| Action::ClearScore)} />
            <ConfirmButton label="Reset Connect Four" yes="Yes, reset"
                question="Forget this game and every past one, the players, the scores, your puzzle ratings and your place in the course?"
                onconfirm={dispatch.reform(|()| Action::Reset)} />
        </div>
    }
}

const OUTDATED: &str = "Parlour has been updated since this tab was opened. Reload to use the \
    computer again. Your game is saved.";
const SILENT: &str = "The engine is not answering, so the computer cannot move or advise. Two people can still play.";
const NO_BOOK: &str = "The opening book did not load. The engine still works, but early in a game \
    it is slow and Best may not be perfect.";

/// What has gone wrong with the engine.
fn engine_alert(status: &EngineStatus) -> Html {
    html! {
        <Pinned>
            if status.outdated {
                <Alert text={OUTDATED}>
                    <Button label="Reload" onpress={|()| drop(window().location().reload())} />
                </Alert>
            } else if status.silent {
                <Alert text={SILENT}>
                    <Button label="Try again" onpress={status.restart.clone()} />
                </Alert>
            } else if status.book_failed {
                <Alert text={NO_BOOK} />
            }
        </Pinned>
    }
}
