//! The card beside a puzzle: help with this one, and the choice of the next.

use yew::prelude::*;

use super::controls::hint_button;
use super::focus::then_focus_board;
use crate::connect4::puzzle::collection;
use crate::figures;
use crate::ui::connect4::state::{Action, Attempt, PuzzleChoice, Source};
use crate::ui::connect4::store::{Store, now};
use crate::ui::connect4::{share, wording};
use crate::ui::route::Route;
use crate::ui::widgets::{Button, CopyButton, Icon, Look};

pub fn view(store: &Store, attempt: &Attempt) -> Html {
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
