//! The keyboard. A move is typed as it is written: `4`, or `p` and then `4`.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::Store;
use super::state::{Action, Tool};
use super::view::ids;
use crate::connect4::{Move, Power};
use crate::ui::browser::focus;

/// Listens to the whole page while the panel is on show, so that no click is needed first.
#[hook]
pub fn use_keys(store: &Store, active: bool) {
    let store = store.clone();
    use_effect(move || {
        let onkey = move |event: &Event| {
            if event.dyn_ref().and_then(|event| obey(&store, event)).is_some() {
                event.prevent_default();
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            active.then(|| EventListener::new_with_options(&document(), "keydown", options, onkey));
        move || drop(listener)
    });
}

/// Returns `None` for a key that is not ours.
fn obey(store: &Store, event: &KeyboardEvent) -> Option<()> {
    let target: Element = event.target_dyn_into()?;
    let is = |selector| target.matches(selector).unwrap_or(false);
    let key = event.key();
    if event.alt_key() || is("input[type=text], textarea") {
        return None;
    }
    let action = match key.as_str() {
        "z" | "Z" if event.ctrl_key() || event.meta_key() => {
            if event.shift_key() {
                Action::Redo
            } else {
                Action::Undo
            }
        }
        _ if event.ctrl_key() || event.meta_key() => return None,
        // Radio buttons and menus have their own use for the arrows.
        "ArrowLeft" | "ArrowRight" if is("input, select") => return None,
        "ArrowLeft" => return go_sideways(store, &target.id(), -1),
        "ArrowRight" => return go_sideways(store, &target.id(), 1),
        // A key held down must not fill a column.
        _ if event.repeat() => return None,
        "ArrowDown" => play_focused(store, &target.id())?,
        "Escape" => Action::Arm(Tool::Disc),
        key => typed(&key.to_ascii_lowercase())?,
    };
    store.dispatch(action);
    Some(())
}

fn typed(key: &str) -> Option<Action> {
    match key.parse() {
        Ok(Move::Drop(column)) => Some(Action::Column(column)),
        Ok(mv) => Some(Action::Play(mv)),
        Err(_) if key == "p" => Some(Action::Arm(Tool::Pop)),
        Err(_) => {
            let is_named = |power: &&Power| key.chars().eq([power.letter()]);
            Power::ALL.iter().find(is_named).map(|&power| Action::Arm(Tool::Power(power)))
        }
    }
}

fn play_focused(store: &Store, focused: &str) -> Option<Action> {
    let column_of = |row| {
        let mut columns = store.game().rules().size().columns();
        columns.find(|column| ids::of(row, column.number().into()) == focused)
    };
    let pop = || column_of(ids::POP).map(|column| Action::Play(Move::Pop(column)));
    column_of(ids::COLUMN).map(Action::Column).or_else(pop)
}

/// Steps along the row of buttons that has the focus, or else goes to the middle column.
fn go_sideways(store: &Store, focused: &str, step: isize) -> Option<()> {
    let width = usize::from(store.game().rules().size().width());
    let (row, number) = match ids::parse(focused) {
        Some((ids::MOVE, _)) => {
            let place = store.timeline.place().checked_add_signed(step)?;
            store.dispatch(Action::Show(place));
            (ids::MOVE, place)
        }
        Some((row, number)) => (row, number.saturating_add_signed(step).clamp(1, width)),
        None => (ids::COLUMN, width.div_ceil(2)),
    };
    focus(&ids::of(row, number));
    Some(())
}
