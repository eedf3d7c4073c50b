//! Undo, redo, hint and new game, and the list of moves.

use yew::prelude::*;

use super::status::hand_back;
use super::{act, ids};
use crate::ui::connect4::state::Action;
use crate::ui::connect4::{Store, share, wording};
use crate::ui::route::Route;
use crate::ui::widgets::{Button, CopyButton, Icon, Look, Switch, button, later, later_unless};

const BULB: Icon = Icon("M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0112 0c0 4.5-3 5.5-3 8.5z");

/// The buttons are `urgent` when they are the first thing to answer a click.
pub fn view(store: &Store, urgent: bool) -> Html {
    html! {
        <div class="card stack c4-controls">
            { later_unless(urgent, store, buttons) }
            <div class="c4-moves" role="group" aria-label="Moves"><div>{ later(store, moves) }</div></div>
        </div>
    }
}

fn buttons(store: &Store) -> Html {
    let timeline = &store.timeline;
    let has_moves = !timeline.whole().moves().is_empty();
    let control = |label: &'static str, icon: Icon, enabled: bool, action| {
        html! { <Button {label} {icon} disabled={!enabled} onpress={act(store, action)} /> }
    };
    let game = store.game().clone();
    let link = move |()| share::encode(&game).url(Route::Connect4);
    html! {
        <>
            <div class="c4-buttons">
                { control("Undo", Icon::Undo, timeline.place() > 0, Action::Undo) }
                { control("Redo", Icon::Redo, timeline.is_rewound(), Action::Redo) }
                { control("Hint", BULB, store.person_to_move(), Action::Hint) }
                { control("New game", Icon::Plus, has_moves, Action::NewGame(store.game().rules())) }
            </div>
            <div class="row">
                <Switch label="Analysis" on={store.analysis} onswitch={store.callback(Action::Analysis)} />
                <CopyButton label="Copy link" look={Look::Quiet} text={link} />
            </div>
            if store.shelved.is_some() {
                { button("Bring back the last game", Look::Quiet, Some(Icon::Undo), hand_back(store, Action::Unshelve)) }
            }
        </>
    }
}

fn moves(store: &Store) -> Html {
    let start = step(store, 0, "start", "Start".to_owned(), "Start".to_owned());
    let steps = (1..).zip(store.timeline.whole().log()).map(|(number, (side, mv))| {
        let colour = wording::colour(side);
        let label = format!("Move {number}, {mv}: {colour} {}", wording::deed(mv));
        step(store, number, colour, mv.to_string(), label)
    });
    std::iter::once(start).chain(steps).collect()
}

/// Only the move on show is a tab stop; the arrows reach the rest.
fn step(store: &Store, place: usize, class: &'static str, text: String, label: String) -> Html {
    let is_shown = place == store.timeline.place();
    html! {
        <button key={place} type="button" id={ids::of(ids::MOVE, place)} {class} aria-label={label}
            aria-current={is_shown.then_some("step")} tabindex={if is_shown { "0" } else { "-1" }}
            onclick={act::<MouseEvent>(store, Action::Show(place))}>
            { text }
        </button>
    }
}
