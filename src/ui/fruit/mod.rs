//! The fruit machine's panel.

mod cabinet;
mod chart;
mod draft;
mod form;
mod ledger;
mod link;
mod meters;
mod odds;
mod prizes;
mod record;
mod reels;
mod sheet;
mod state;
mod symbol;
#[cfg(test)]
mod tests;
mod tunes;
mod words;

use yew::prelude::*;

use ledger::Ledger;
pub(super) use link::read_link;
use odds::Odds;
use state::Action;
pub(super) use state::Fruit;

use super::browser::{announce, reduced_motion, sound, system_seed, use_timeout};
use super::link::{Link, use_link};
use super::notices::{Notice, use_notify};
use super::route::Route;
use super::shell::PanelProps;
use super::store::use_store;
use super::widgets::{Fold, link_question};
use crate::fruit::Settings;

/// Long enough to read a result before autoplay spins again.
const AUTOPLAY_PAUSE_MILLIS: u32 = 900;

#[component]
pub fn Panel(&PanelProps { active }: &PanelProps) -> Html {
    let fruit = use_store(|| Fruit::new(Settings::default(), new_seed()));

    let settle = fruit.is_spinning().then_some((fruit.beat, reels::SPIN_MILLIS));
    use_timeout(settle, fruit.callback(|()| Action::Settle));
    let autoplay = active && fruit.autoplay && !fruit.is_spinning();
    use_timeout(autoplay.then_some((fruit.beat, AUTOPLAY_PAUSE_MILLIS)), fruit.callback(spin));

    let latest = fruit.clone();
    use_effect_with(fruit.beat, move |&beat| {
        if active && beat > 0 {
            tell(&latest);
        }
    });

    let (notify, open) = (use_notify(), fruit.callback(Action::Open));
    let onlink = move |link: Link| match read_link(&link) {
        Ok(terms) => open.emit(terms),
        Err(fault) => notify.emit(Notice::new(format!("That link cannot be opened. {fault}"))),
    };
    use_link(Route::Fruit, onlink.into());

    html! {
        <div class="stage-and-side">
            <div class="stack">
                if fruit.offered.is_some() {
                    { link_question(
                        "This link starts another sitting. Yours would end, and its ledger with it.",
                        "Keep my sitting",
                        cabinet::SPIN_ID,
                        fruit.callback(Action::AnswerLink),
                    ) }
                }
                { cabinet::view(&fruit) }
            </div>
            <div class="stack fruit-side">
                { chart::view(&fruit.record) }
                { form::view(&fruit) }
            </div>
            <div class="fruit-sheets">
                <Fold title="Odds"><Odds fruit={fruit.clone()} /></Fold>
                <Fold title="Ledger"><Ledger fruit={fruit.clone()} /></Fold>
            </div>
        </div>
    }
}

/// Nine digits at most, so that it can be read out or typed.
fn new_seed() -> u64 {
    system_seed() % 1_000_000_000
}

fn spin<T>(_: T) -> Action {
    Action::Spin { instant: reduced_motion(), spare_seed: new_seed() }
}

/// Sounds and says what has just happened.
fn tell(fruit: &Fruit) {
    if fruit.is_spinning() {
        sound::play(&tunes::spin());
    } else {
        sound::play(tunes::result(fruit.record.latest()));
        announce(&words::announcement(fruit));
    }
}
