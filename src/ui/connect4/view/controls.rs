//! Undo, redo, hint and new game, above the list of moves.

use yew::prelude::*;

use super::focus::then_focus_board;
use super::move_list::MoveList;
use crate::ui::connect4::share;
use crate::ui::connect4::state::{Action, Store};
use crate::ui::route::Route;
use crate::ui::widgets::{Button, CopyButton, Icon, Look, Switch};

const BULB: Icon = Icon("M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0112 0c0 4.5-3 5.5-3 8.5z");

pub fn view(store: &Store) -> Html {
    let (timeline, game) = (&store.timeline, store.game().clone());
    let rules = game.rules();
    let link = move |()| share::encode(&game).url(Route::Connect4);
    html! {
        <div class="card stack c4-controls">
            <div class="c4-buttons">
                <Button label="Undo" icon={Icon::Undo} repeats=true disabled={timeline.moves_shown() == 0}
                    onpress={store.callback(|()| Action::Undo)} />
                <Button label="Redo" icon={Icon::Redo} repeats=true disabled={!timeline.is_rewound()}
                    onpress={store.callback(|()| Action::Redo)} />
                <Button label="Hint" icon={BULB} disabled={!store.person_to_move()}
                    onpress={store.callback(|()| Action::Hint)} />
                <Button label="New game" icon={Icon::Plus} disabled={timeline.whole().moves().is_empty()}
                    onpress={store.callback(move |()| Action::NewGame(rules))} />
            </div>
            <div class="row">
                <Switch label="Analysis" on={store.analysis} onswitch={store.callback(Action::Analysis)} />
                <CopyButton label="Copy link" look={Look::Quiet} text={link} />
            </div>
            if store.interrupted_game.is_some() {
                <Button label="Bring back the last game" look={Look::Quiet} icon={Icon::Undo}
                    onpress={then_focus_board(store, Action::BringBack)} />
            }
            <MoveList timeline={timeline.clone()} dispatch={store.dispatcher()} />
        </div>
    }
}
