//! The panel's markup.

mod board;
mod columns;
mod confetti;
mod controls;
mod disc;
mod engine_trouble;
mod focus;
mod graph;
mod grid;
pub mod ids;
mod kept_game;
mod modes;
mod move_list;
mod offers;
mod past_games;
mod paste;
mod players;
mod puzzle;
mod review;
mod rules;
mod setup;
mod status;
mod threats;
mod tray;

use yew::prelude::*;

use super::engine::Health;
use super::state::{Action, Screen};
use super::store::Store;
use crate::connect4::Pop;
use crate::ui::widgets::{Fold, Question};
use modes::Modes;
use past_games::PastGameList;
use paste::Paste;
use setup::{Housekeeping, Setup};

pub fn panel(store: &Store, engine: &Health) -> Html {
    let (rules, dispatch) = (store.game().rules(), &store.dispatch);
    // The board shrinks to leave room on the first screen for each row of buttons under it.
    let (pops, powers) = (u8::from(rules.pop() != Pop::Off), u8::from(!rules.powers().is_empty()));
    let style = format!("--columns:{};--pops:{pops};--powers:{powers}", rules.size().width());
    let opponent = store.seats.opponent().filter(|_| store.is_playing());
    html! {
        <div class="stage-and-side c4">
            <Modes mode={store.mode()} {dispatch}
                opponent={opponent.map(|(seat, level)| (store.seats.side(seat), level))} />
            <div class="c4-stage" {style}>
                { status::view(store) }
                { board::view(store) }
                { tray::view(store) }
                { grid::view(store.game()) }
            </div>
            <div class="stack c4-side">
                <div class="stack">{ cards(store, engine) }</div>
                <Fold title="Past games">
                    <PastGameList games={store.past_games.clone()} scores={store.scores.clone()} {dispatch}
                        present={store.is_worth_listing().then(|| store.as_past_game())} />
                </Fold>
                <Paste rules={store.timeline.whole().rules()} {dispatch} />
                <Housekeeping has_score={store.scores.has_score(&store.seats)} {dispatch} />
            </div>
            { engine_trouble::view(engine) }
            { kept_game::view(store) }
            if store.linked_game.is_some() {
                <Question text="This link holds a game, but you are in the middle of another. Yours will be kept in Past games."
                    yes="Open the link" no="Keep my game" onanswer={store.callback(Action::AnswerLink)} />
            }
        </div>
    }
}

/// The cards that belong to what is on the board.
fn cards(store: &Store, engine: &Health) -> Html {
    match &store.screen {
        Screen::Game => html! {
            <>
                { controls::view(store) }
                <Setup rules={store.game().rules()} seats={store.seats.clone()}
                    has_book={!engine.book_failed} dispatch={&store.dispatch} />
            </>
        },
        Screen::Review(reviewing) => html! {
            <>
                { review::view(store, reviewing) }
                { controls::view(store) }
            </>
        },
        Screen::Puzzle(attempt) => puzzle::view(store, attempt),
    }
}
