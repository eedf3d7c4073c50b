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
mod modes;
mod move_list;
mod offers;
mod past_games;
mod paste;
mod players;
mod puzzle;
mod review;
mod setup;
mod status;
mod threats;
mod tray;
mod variants;

use yew::prelude::*;

use super::engine::Health;
use super::state::{Action, Screen};
use super::store::Store;
use crate::connect4::Pop;
use crate::ui::widgets::{Fold, Question};
use modes::Modes;
use past_games::PastGameList;
use paste::Paste;
use players::Players;
use setup::{Housekeeping, Keys};
use variants::Variants;

pub fn panel(store: &Store, engine: &Health) -> Html {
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
                <Variants {rules} has_options={store.is_playing()} {dispatch} />
                <div class="c4-stage">
                    { status::view(store) }
                    { board::view(store) }
                    { tray::view(store) }
                    { grid::view(store.game()) }
                </div>
            </section>
            <div class="stack c4-side">
                <div class="stack">{ cards(store) }</div>
                { folds(store, engine) }
                <Housekeeping has_score={store.scores.has_score(&store.seats)} {dispatch} />
            </div>
            { engine_trouble::view(engine) }
            if store.linked_game.is_some() {
                <Question text="This link holds a game, but you are in the middle of another. Yours will be kept in Past games."
                    yes="Open the link" no="Keep my game" onanswer={store.callback(Action::AnswerLink)} />
            }
        </div>
    }
}

/// The cards that belong to what is on the board.
fn cards(store: &Store) -> Html {
    match &store.screen {
        Screen::Game => controls::view(store),
        Screen::Review(reviewing) => html! {
            <>
                { review::view(store, reviewing) }
                { controls::view(store) }
            </>
        },
        Screen::Puzzle(attempt) => puzzle::view(store, attempt),
    }
}

/// What is wanted only now and then.
fn folds(store: &Store, engine: &Health) -> Html {
    let (rules, dispatch) = (store.timeline.whole().rules(), &store.dispatch);
    html! {
        <div class="card c4-folds">
            if store.is_playing() {
                <Fold title="Players and help">
                    <Players seats={store.seats.clone()} {rules} has_book={!engine.book_failed} {dispatch} />
                </Fold>
            }
            <Fold title="Past games">
                <PastGameList games={store.past_games.clone()} scores={store.scores.clone()} {dispatch}
                    present={store.is_worth_listing().then(|| store.as_past_game())} />
            </Fold>
            <Paste {rules} {dispatch} />
            <Fold title="Keys"><Keys /></Fold>
        </div>
    }
}
