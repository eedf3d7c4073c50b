//! The power checkers of the player to move.

use yew::prelude::*;

use super::{columns, disc};
use crate::connect4::{Move, Power};
use crate::ui::connect4::state::{Action, Tool};
use crate::ui::connect4::store::Store;
use crate::ui::connect4::wording;
use crate::ui::widgets::aria;

pub fn view(store: &Store) -> Html {
    let (game, powers) = (store.game(), store.game().rules().powers());
    if powers.is_empty() {
        return Html::default();
    }
    let label = format!("{}’s power checkers", wording::name(store, game.turn()));
    let other = game.turn().other();
    let theirs: Vec<String> = game.unused(other).iter().map(wording::title).collect();
    let theirs = if theirs.is_empty() { "no powers left".to_owned() } else { theirs.join(", ") };
    html! {
        <div class="c4-tray" role="group" aria-label={label}>
            { for powers.iter().map(|power| checker(store, power)) }
            <span class="muted">{ format!("{} has {theirs}", wording::name(store, other)) }</span>
        </div>
    }
}

fn checker(store: &Store, power: Power) -> Html {
    let (game, tool) = (store.game(), Tool::Power(power));
    let is_unused = game.unused(game.turn()).contains(power);
    let is_ready = is_unused && game.pending().is_none() && store.person_to_move();
    // Its columns are starred only once it is in hand, so the hint must lead here first.
    let uses_it = |mv: &Move| matches!(mv, Move::Power(used, _) if *used == power);
    let is_best = store.starred_moves().iter().any(uses_it);
    html! {
        <button type="button" class={if is_unused { "button" } else { "button spent" }}
            title={wording::explanation(power)} aria-disabled={(!is_ready).then_some("true")}
            aria-pressed={aria(store.tool == tool)}
            onclick={store.callback(move |_| Action::ChooseTool(tool))}>
            { disc::view(game.turn(), Some(power)) }
            { wording::title(power) }
            { (!is_unused).then(|| html! { <span class="unseen">{ ", played" }</span> }) }
            { is_best.then(columns::star) }
        </button>
    }
}
