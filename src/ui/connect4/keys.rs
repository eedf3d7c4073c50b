//! The keyboard. A move is typed as it is written: `4`, or `p` and then `4`.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::state::{Action, Tool};
use super::store::Store;
use super::view::ids;
use crate::connect4::{Move, Power};
use crate::ui::browser::{focus, use_latest};

/// Listens to the whole page while the panel is on show, so that no click is needed first.
#[hook]
pub fn use_keys(store: &Store, active: bool) {
    let store = store.clone();
    let onkey = use_latest(Callback::from(move |event: KeyboardEvent| {
        if handle_key(&store, &event).is_some() {
            event.prevent_default();
        }
    }));
    use_effect_with(active, move |&active| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = active.then(|| {
            EventListener::new_with_options(&document(), "keydown", options, move |event| {
                event.dyn_ref().cloned().into_iter().for_each(|event| onkey.emit(event));
            })
        });
        move || drop(listener)
    });
}

/// Returns `None` for a key that is not ours.
fn handle_key(store: &Store, event: &KeyboardEvent) -> Option<()> {
    let target: Element = event.target_dyn_into()?;
    let is = |selector| target.matches(selector).unwrap_or(false);
    let key = event.key();
    let is_dialog_open = document().query_selector("dialog[open]").ok()?.is_some();
    if is_dialog_open || event.alt_key() || is("input[type=text], textarea") {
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
        // A letter chooses from a menu, as B does Best.
        key if key.len() == 1 && key.starts_with(char::is_alphabetic) && is("select") => {
            return None;
        }
        "ArrowLeft" => return move_focus(store, &target.id(), -1),
        "ArrowRight" => return move_focus(store, &target.id(), 1),
        // A key held down must not fill a column.
        _ if event.repeat() => return None,
        "ArrowDown" => play_focused(store, &target.id())?,
        "Escape" => Action::ChooseTool(Tool::Disc),
        key => action_for_key(&key.to_ascii_lowercase())?,
    };
    // Whoever types a move has finished with the setting, and the arrows must not change it next.
    if let (Action::Column(column), true) = (&action, is("input, select")) {
        focus(&ids::of(ids::COLUMN, column.number().into()));
    }
    store.dispatch.emit(action);
    Some(())
}

fn action_for_key(key: &str) -> Option<Action> {
    match key.parse() {
        Ok(Move::Drop(column)) => Some(Action::Column(column)),
        Ok(mv) => Some(Action::Play(mv)),
        Err(_) if key == "p" => Some(Action::ChooseTool(Tool::Pop)),
        Err(_) => {
            let is_named = |power: &&Power| key.chars().eq([power.letter()]);
            Power::ALL.iter().find(is_named).map(|&power| Action::ChooseTool(Tool::Power(power)))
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
fn move_focus(store: &Store, focused: &str, step: isize) -> Option<()> {
    let width = usize::from(store.game().rules().size().width());
    let (row, number) = match ids::parse(focused) {
        Some((ids::MOVE, _)) => {
            let place = store.shown_timeline().moves_shown().checked_add_signed(step)?;
            store.dispatch.emit(Action::Show(place));
            (ids::MOVE, place)
        }
        Some((row, number)) => (row, number.saturating_add_signed(step).clamp(1, width)),
        None => (ids::COLUMN, width.div_ceil(2)),
    };
    focus(&ids::of(row, number));
    Some(())
}
