//! The moves of the game, each of which shows the board as it was.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::ids;
use crate::connect4::{Move, Side};
use crate::ui::connect4::state::{Action, Timeline};
use crate::ui::connect4::wording;
use crate::ui::widgets::Icon;

const REWIND: Icon = Icon("M7 6v12M17 6l-6 6 6 6");

#[derive(Properties, PartialEq)]
pub struct Props {
    pub timeline: Timeline,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn MoveList(Props { timeline, dispatch }: &Props) -> Html {
    let list = use_node_ref();
    use_effect_with((timeline.moves_shown(), list.clone()), |(_, list)| {
        list.cast().and_then(|list| scroll_to_shown_move(&list));
    });
    let start_and_moves = [None].into_iter().chain(timeline.whole().log().map(Some));
    html! {
        <div ref={list} class="c4-moves" role="group" aria-label="Moves">
            for (number, played) in start_and_moves.enumerate() {
                <MoveButton key={number} {number} {played} {dispatch}
                    is_shown={number == timeline.moves_shown()} />
            }
        </div>
    }
}

/// Scrolls the list by whole rows, and never the page.
fn scroll_to_shown_move(list: &HtmlElement) -> Option<()> {
    let shown: HtmlElement = list.query_selector("[aria-current]").ok()??.dyn_into().ok()?;
    let at_the_top = shown.offset_top();
    let at_the_bottom = at_the_top + shown.offset_height() - list.client_height();
    list.set_scroll_top(list.scroll_top().max(at_the_bottom).min(at_the_top));
    Some(())
}

#[derive(Properties, PartialEq)]
struct MoveButtonProps {
    number: usize,
    /// `None` for the start of the game.
    played: Option<(Side, Move)>,
    is_shown: bool,
    dispatch: Callback<Action>,
}

/// Only the move on show is a tab stop; the arrow keys reach the rest.
#[component]
fn MoveButton(
    &MoveButtonProps { number, played, is_shown, ref dispatch }: &MoveButtonProps,
) -> Html {
    let label = played.map_or("Before the first move".to_owned(), |(side, mv)| {
        format!("Move {number}, {mv}: {} {}", wording::colour(side), wording::move_played(mv))
    });
    html! {
        <button type="button" id={ids::of(ids::MOVE, number)} title={played.is_none().then(|| label.clone())} aria-label={label}
            class={played.map(|(side, _)| wording::colour(side))}
            aria-current={is_shown.then_some("step")} tabindex={if is_shown { "0" } else { "-1" }}
            onclick={dispatch.reform(move |_| Action::Show(number))}>
            { played.map_or(REWIND.view(), |(_, mv)| mv.to_string().into()) }
        </button>
    }
}
