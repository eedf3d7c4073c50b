//! The cards beside a puzzle and beside a lesson.

use yew::prelude::*;

use super::controls::hint_button;
use super::ids::then_focus_board;
use crate::connect4::course::Theme;
use crate::connect4::puzzle::collection;
use crate::figures;
use crate::ui::browser::now;
use crate::ui::connect4::state::{Action, Attempt, PuzzleChoice, Source};
use crate::ui::connect4::store::Store;
use crate::ui::connect4::{share, wording};
use crate::ui::route::Route;
use crate::ui::widgets::{Button, CopyButton, Icon, Look, Select};

pub fn card(store: &Store, attempt: &Attempt) -> Html {
    match attempt.lesson() {
        Some((theme, _)) => course_card(store, attempt, theme),
        None => puzzle_card(store, attempt),
    }
}

fn buttons(store: &Store, attempt: &Attempt, next: &'static str) -> Html {
    html! {
        <div class="c4-buttons">
            { hint_button(store) }
            <Button label="Start again" icon={Icon::Restart} disabled={attempt.is_at_start()}
                onpress={store.callback(|()| Action::RestartPuzzle)} />
            <Button label={next} icon={Icon::Play}
                onpress={then_focus_board(&store.dispatch, Action::Puzzle(PuzzleChoice::Next))} />
        </div>
    }
}

/// Every lesson, with how much of it is done.
fn course_card(store: &Store, attempt: &Attempt, open: Theme) -> Html {
    let choose = |choice| then_focus_board(&store.dispatch, Action::Puzzle(choice));
    let row = |theme: Theme| {
        let (all, left) = (theme.lesson().positions.len(), store.puzzles.unsolved(theme).count());
        html! {
            <li>
                <button type="button" aria-current={(theme == open).then_some("step")}
                    onclick={choose(PuzzleChoice::Lesson(theme)).reform(|_| ())}>
                    { theme.lesson().title }
                    if left == 0 {
                        <span class="c4-mended">{ Icon::Tick.view() }{ " Done" }</span>
                    } else {
                        <span class="muted">{ format!(" {} of {all} done", all - left) }</span>
                    }
                </button>
            </li>
        }
    };
    html! {
        <section class="card stack c4-puzzles" aria-label="The course">
            { buttons(store, attempt, "Skip") }
            <ol class="c4-course">{ for Theme::ALL.map(row) }</ol>
            if open.has_puzzles() {
                <Button label="Puzzles on this lesson" onpress={choose(PuzzleChoice::About(Some(open)))} />
            }
        </section>
    }
}

fn theme_menu(store: &Store) -> Html {
    let offered = Theme::ALL.into_iter().filter(|it| it.has_puzzles());
    let themes = Vec::from_iter([None].into_iter().chain(offered.map(Some)));
    let title = |it: &Option<Theme>| it.map_or("Anything", |it| it.lesson().title).to_owned();
    let options = Vec::from_iter(themes.iter().map(title));
    let chosen = themes.iter().position(|&it| it == store.puzzles.theme).unwrap_or(0);
    let choose = move |index: usize| Action::Puzzle(PuzzleChoice::About(themes[index]));
    html! { <Select label="Puzzles about" {options} {chosen} onchoose={store.callback(choose)} /> }
}

/// Help with this puzzle, and the choice of the next.
fn puzzle_card(store: &Store, attempt: &Attempt) -> Html {
    let progress = &store.puzzles;
    let choose = |choice| then_focus_board(&store.dispatch, Action::Puzzle(choice));
    let puzzle = attempt.puzzle.clone();
    let link = move |()| share::encode_puzzle(&puzzle).url(Route::Connect4);
    let today = collection::day(now());
    let is_daily_solved = progress.daily_solved == Some(today);
    html! {
        <section class="card stack c4-puzzles" aria-label="Puzzles">
            { buttons(store, attempt, "Another") }
            <div class="row">
                <h2>{ wording::puzzle_source(attempt.source, today) }</h2>
                <CopyButton label="Copy link" look={Look::Quiet} text={link} />
            </div>
            <dl>
                <div><dt>{ format!("{} rating", wording::variant(progress.variant)) }</dt><dd>{ progress.rating().0 }</dd></div>
                <div><dt>{ "Solved first time" }</dt><dd>{ figures::count(progress.solved.into()) }</dd></div>
            </dl>
            if matches!(attempt.source, Source::Rated(_)) {
                <p class="muted">{ "Only your first try is rated, and a hint counts as a miss." }</p>
            }
            { theme_menu(store) }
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
