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

use form::Form;
pub(super) use link::read_link;
use state::Action;
pub(super) use state::Fruit;

use super::browser::{announce, new_seed, reduced_motion, sound, use_timeout};
use super::link::use_game_link;
use super::route::Route;
use super::shell::PanelProps;
use super::store::use_store;
use super::widgets::{Fold, later, link_question};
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

    use_game_link(Route::Fruit, read_link, fruit.callback(Action::Open));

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
                { later(&fruit, |fruit| chart::view(&fruit.record)) }
                <Form terms={fruit.terms()} draft={fruit.draft.clone()} dispatch={fruit.dispatcher().clone()} />
            </div>
            <div class="fruit-sheets">
                <Fold title="Odds">{ later(&fruit, |fruit| odds::view(&fruit.record)) }</Fold>
                <Fold title="Ledger">{ later(&fruit, ledger::view) }</Fold>
            </div>
        </div>
    }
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
