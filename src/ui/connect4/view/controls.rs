//! The card beside a game, with its list of moves.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::board::ThreatNotes;
use super::ids;
use crate::connect4::{Move, Side, WrittenGame};
use crate::ui::browser::{bring_into_view, now};
use crate::ui::connect4::state::{Action, HelpLevel, HintStep, Mode, Seat, Timeline};
use crate::ui::connect4::store::Store;
use crate::ui::connect4::{share, wording};
use crate::ui::route::Route;
use crate::ui::widgets::{Button, CopyButton, Icon, Look, Switch};

const BULB: Icon = Icon("M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0112 0c0 4.5-3 5.5-3 8.5z");

pub fn game_card(store: &Store) -> Html {
    let (timeline, game) = (store.shown_timeline(), store.game().clone());
    let rules = game.rules();
    let link = move |()| share::encode(&WrittenGame::of(&game)).url(Route::Connect4);
    let is_help_off =
        store.is_playing() && store.help() == HelpLevel::None && !store.is_playing_by_message();
    html! {
        <div class="card stack c4-controls">
            <div class="c4-buttons">
                <Button label="Undo" icon={Icon::Undo} repeats=true disabled={!store.can_undo()}
                    onpress={store.callback(|()| Action::Undo)} />
                <Button label="Redo" icon={Icon::Redo} repeats=true disabled={!timeline.is_rewound()}
                    onpress={store.callback(|()| Action::Redo)} />
                if store.is_playing() {
                    { hint_button(store) }
                    <Button label="New game" icon={Icon::Plus} disabled={timeline.whole().moves().is_empty()}
                        onpress={store.callback(move |()| Action::NewGame(rules))} />
                }
            </div>
            if store.is_playing_by_message() {
                <p class="muted">{ "This game is played by message, so the coach is off until it ends." }</p>
                <Button label="Play both sides here" look={Look::Quiet}
                    onpress={ids::then_focus_board(&store.dispatch, Action::PlayBothSidesHere)} />
            } else {
                { switches(store) }
            }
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
            if store.is_playing() && store.mode() == Mode::TwoPlayers {
                { send_button(store, Look::Plain) }
            }
        </div>
    }
}

fn switches(store: &Store) -> Html {
    let seats = store.players_to_edit();
    let [child, parent] = Seat::BOTH.map(|seat| seats.name(seat));
    let is_for_two = store.is_playing() && seats.people().len() == 2;
    html! {
        <>
            <div class="row">
                <Switch label="Threats" on={store.threats} onswitch={store.callback(Action::Threats)} />
                <Switch label="Analysis" on={store.analysis} onswitch={store.callback(Action::Analysis)} />
                <div hidden={!is_for_two}>
                    <Switch label="With a child" on={seats.is_with_a_child()} onswitch={store.callback(Action::WithAChild)} />
                </div>
            </div>
            if is_for_two && seats.is_with_a_child() {
                <p class="muted">{ format!("{child} is the child, and is warned before a slip. {parent} has no help.") }</p>
            }
        </>
    }
}

/// The first press makes the game one by message.
pub fn send_button(store: &Store, look: Look) -> Html {
    let (past, dispatch) = (store.as_past_game(), store.dispatch.clone());
    let link = move |()| {
        let id = past.seats.message_id().unwrap_or_else(now);
        dispatch.emit(Action::PlayByMessage(id));
        share::encode_message(&past.written, &past.seats, id).url(Route::Connect4)
    };
    html! { <CopyButton label="Send your move" {look} text={link} shares=true disabled={!store.can_send_move()} /> }
}

/// The first press gives the idea, and the second the move.
pub fn hint_button(store: &Store) -> Html {
    let label = if store.hint == HintStep::None && store.mode() != Mode::Learn {
        "Hint"
    } else {
        "Show move"
    };
    let onpress = store.callback(|()| {
        bring_into_view(ids::STATUS);
        Action::Hint
    });
    html! { <Button {label} icon={BULB} disabled={!store.can_hint()} {onpress} /> }
}

const REWIND: Icon = Icon("M7 6v12M17 6l-6 6 6 6");

#[derive(Properties, PartialEq)]
pub struct MoveListProps {
    pub timeline: Timeline,
    pub dispatch: Callback<Action>,
}

/// The moves of the game, each of which shows the board as it was.
#[component]
fn MoveList(MoveListProps { timeline, dispatch }: &MoveListProps) -> Html {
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
