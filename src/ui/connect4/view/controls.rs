//! Undo, redo, hint and new game, above the list of moves.

use yew::prelude::*;

use super::ids;
use super::move_list::MoveList;
use super::threats::ThreatNotes;
use crate::ui::browser::bring_into_view;
use crate::ui::connect4::share;
use crate::ui::connect4::state::{Action, HelpLevel, HintStep};
use crate::ui::connect4::store::Store;
use crate::ui::route::Route;
use crate::ui::widgets::{Button, CopyButton, Icon, Look, Switch};

const BULB: Icon = Icon("M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0112 0c0 4.5-3 5.5-3 8.5z");

pub fn view(store: &Store) -> Html {
    let (timeline, game) = (store.shown_timeline(), store.game().clone());
    let rules = game.rules();
    let link = move |()| share::encode(&game).url(Route::Connect4);
    let is_help_off = store.is_playing() && store.help() == HelpLevel::None;
    html! {
        <div class="card stack c4-controls">
            <div class="c4-buttons">
                <Button label="Undo" icon={Icon::Undo} repeats=true disabled={timeline.moves_shown() == 0}
                    onpress={store.callback(|()| Action::Undo)} />
                <Button label="Redo" icon={Icon::Redo} repeats=true disabled={!timeline.is_rewound()}
                    onpress={store.callback(|()| Action::Redo)} />
                if store.is_playing() {
                    { hint_button(store) }
                    <Button label="New game" icon={Icon::Plus} disabled={timeline.whole().moves().is_empty()}
                        onpress={store.callback(move |()| Action::NewGame(rules))} />
                }
            </div>
            <div class="row">
                <Switch label="Threats" on={store.threats} onswitch={store.callback(Action::Threats)} />
                <Switch label="Analysis" on={store.analysis} onswitch={store.callback(Action::Analysis)} />
            </div>
            if store.shows_threats() {
                <ThreatNotes game={store.game().clone()} />
            } else if is_help_off && (store.threats || store.analysis) {
                <p class="muted">{ "This player has chosen no help." }</p>
            }
            <div class="row c4-moves-heading">
                <h2>{ "Moves" }</h2>
                <CopyButton label="Copy link" look={Look::Quiet} text={link} />
            </div>
            if timeline.whole().moves().is_empty() {
                <p class="muted c4-no-moves">{ "None yet. Choose a column to begin." }</p>
            } else {
                <MoveList timeline={timeline.clone()} dispatch={&store.dispatch} />
            }
        </div>
    }
}

/// The first press gives the idea, and the second the move.
pub fn hint_button(store: &Store) -> Html {
    let label = if store.hint == HintStep::None { "Hint" } else { "Show move" };
    let onpress = store.callback(|()| {
        bring_into_view(ids::STATUS);
        Action::Hint
    });
    html! { <Button {label} icon={BULB} disabled={!store.can_hint()} {onpress} /> }
}
