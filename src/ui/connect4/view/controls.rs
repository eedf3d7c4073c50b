//! The card beside a game, with its list of moves, and the card beside a puzzle.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::board::ThreatNotes;
use super::ids::{self, then_focus_board};
use crate::connect4::puzzle::collection;
use crate::connect4::{Move, Side};
use crate::figures;
use crate::ui::browser::bring_into_view;
use crate::ui::connect4::state::{
    Action, Attempt, HelpLevel, HintStep, PuzzleChoice, Source, Timeline,
};
use crate::ui::connect4::store::{Store, now};
use crate::ui::connect4::{share, wording};
use crate::ui::route::Route;
use crate::ui::widgets::{Button, CopyButton, Icon, Look, Switch};

const BULB: Icon = Icon("M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0112 0c0 4.5-3 5.5-3 8.5z");

pub fn game_card(store: &Store) -> Html {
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
fn hint_button(store: &Store) -> Html {
    let label = if store.hint == HintStep::None { "Hint" } else { "Show move" };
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

/// The card beside a puzzle: help with this one, and the choice of the next.
pub fn puzzle_card(store: &Store, attempt: &Attempt) -> Html {
    let progress = &store.puzzles;
    let choose = |choice| then_focus_board(&store.dispatch, Action::Puzzle(choice));
    let puzzle = attempt.puzzle.clone();
    let link = move |()| share::encode_puzzle(&puzzle).url(Route::Connect4);
    let is_daily_solved = progress.daily_solved == Some(collection::day(now()));
    html! {
        <section class="card stack c4-puzzles" aria-label="Puzzles">
            <div class="c4-buttons">
                { hint_button(store) }
                <Button label="Start again" icon={Icon::Restart} disabled={attempt.is_at_start()}
                    onpress={store.callback(|()| Action::RestartPuzzle)} />
                <Button label="Another" icon={Icon::Play} onpress={choose(PuzzleChoice::Next)} />
            </div>
            <div class="row">
                <h2>{ wording::puzzle_source(attempt.source) }</h2>
                <CopyButton label="Copy link" look={Look::Quiet} text={link} />
            </div>
            <dl>
                <div><dt>{ format!("{} rating", wording::variant(progress.variant)) }</dt><dd>{ progress.rating().0 }</dd></div>
                <div><dt>{ "Solved first time" }</dt><dd>{ figures::count(progress.solved.into()) }</dd></div>
            </dl>
            if matches!(attempt.source, Source::Rated(_)) {
                <p class="muted">{ "Only your first try is rated, and a hint counts as a miss." }</p>
            }
            <div class="c4-sources">
                <Button label={if is_daily_solved { "Daily puzzle: solved" } else { "Daily puzzle" }}
                    icon={is_daily_solved.then_some(Icon::Tick)} onpress={choose(PuzzleChoice::Daily)} />
                if attempt.source == Source::OwnMistake {
                    <Button label="Back to rated puzzles" onpress={choose(PuzzleChoice::Of(progress.variant))} />
                } else {
                    <Button label={format!("My mistakes ({})", progress.own_mistakes.len())}
                        disabled={progress.own_mistakes.is_empty()} onpress={choose(PuzzleChoice::OwnMistake)} />
                }
            </div>
            if progress.own_mistakes.is_empty() {
                <p class="muted">{ "Review a game, and the moves that you missed come back here as puzzles." }</p>
            }
        </section>
    }
}
