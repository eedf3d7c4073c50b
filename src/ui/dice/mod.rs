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

pub(super) use link::read_link;
use state::Action;
pub(super) use state::Table;

use super::browser::{announce, reduced_motion, sound, system_seed, use_timeout};
use super::link::{Link, use_link};
use super::notices::{Notice, use_notify};
use super::route::Route;
use super::shell::PanelProps;
use super::store::use_store;
use super::widgets::{Fold, link_question};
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

    let (notify, open) = (use_notify(), table.callback(Action::Open));
    let onlink = move |link: Link| match read_link(&link) {
        Ok(game) => open.emit(game),
        Err(fault) => notify.emit(Notice::new(format!("That link cannot be opened. {fault}"))),
    };
    use_link(Route::Dice, onlink.into());

    let last_roll = table.shown().rolls().last().copied();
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
                { scoring::view(last_roll.filter(|_| table.tumbling().is_none())) }
                <Fold title="How good is that roll?">{ chart::view(last_roll) }</Fold>
            </div>
            <div class="stack">
                { scoreboard::view(table.shown()) }
                { form::view(&table) }
            </div>
        </div>
    }
}

/// Nine digits at most, so that it can be read out or typed.
fn new_seed() -> Seed {
    (system_seed() % 1_000_000_000).into()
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
