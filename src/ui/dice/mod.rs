//! The dice game's panel.

mod chart;
mod cube;
mod draft;
mod form;
mod link;
mod scoreboard;
mod scoring;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod tunes;
mod words;

use yew::prelude::*;

use form::Form;
pub(super) use link::read_link;
use state::Action;
pub(super) use state::Table;

use super::browser::{self, announce, reduced_motion, sound, use_timeout};
use super::link::{Link, use_game_link};
use super::route::Route;
use super::shell::PanelProps;
use super::store::use_store;
use super::widgets::{Fold, later, link_question};
use crate::dice::{Game, Lineup, Seed};

/// Long enough to read one roll before the computer makes the next.
const COMPUTER_PAUSE_MILLIS: u32 = 1100;

#[component]
pub fn Panel(&PanelProps { active }: &PanelProps) -> Html {
    let table = use_store(|| Table::new(Game::new(Lineup::default(), new_seed())));

    let settle = table.tumbling().map(|_| (table.beat, cube::TUMBLE_MILLIS));
    use_timeout(settle, table.callback(|()| Action::Settle));
    let computer = active && table.computer_is_due();
    use_timeout(computer.then_some((table.beat, COMPUTER_PAUSE_MILLIS)), table.callback(roll));

    let latest = table.clone();
    use_effect_with(table.beat, move |&beat| {
        if active && beat > 0 {
            tell(&latest);
        }
    });

    let read = |link: &Link| read_link(link).map_err(|fault| fault.to_string());
    use_game_link(Route::Dice, read, table.callback(Action::Open));

    let game = table.shown();
    let last_roll = game.rolls().last().copied();
    html! {
        <div class="stage-and-side">
            <div class="stack">
                if table.offered.is_some() {
                    { link_question(
                        "This link starts another match, and yours is not over.",
                        "Keep my match",
                        table::ROLL_ID,
                        table.callback(Action::AnswerLink),
                    ) }
                }
                { table::view(&table) }
                { later(&last_roll.filter(|_| table.tumbling().is_none()), scoring::view) }
                <Fold title="How good is that roll?">{ later(&last_roll, chart::view) }</Fold>
            </div>
            <div class="stack">
                { later(&table, |table| scoreboard::view(table.shown())) }
                <Form lineup={game.lineup().clone()} seed={game.seed().clone()} draft={table.draft.clone()}
                    dispatch={table.dispatcher().clone()} />
            </div>
        </div>
    }
}

fn new_seed() -> Seed {
    browser::new_seed().into()
}

fn roll<T>(_: T) -> Action {
    Action::Roll { instant: reduced_motion(), spare_seed: new_seed() }
}

/// Sounds and says what has just happened.
fn tell(table: &Table) {
    if table.tumbling().is_some() {
        sound::play(tunes::TUMBLE);
    } else {
        sound::play(tunes::result(table.shown()));
        announce(&words::announcement(table.shown()));
    }
}
