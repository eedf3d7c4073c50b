//! Choosing what to say above the board, and to a screen reader.

use super::moves::{capitalised, move_to_play};
use super::{coach, game, puzzle, review};
use crate::connect4::puzzle::Goal;
use crate::ui::connect4::state::{Event, Exercise, HintStep, Reviewing, Stage, State, Step};

/// How the line under the headline should look.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// It needs reading before the next move.
    Urged,
    Refused,
}

fn exercise(state: &State) -> Option<&Exercise> {
    state.reviewing()?.exercise.as_ref()
}

pub fn headline(state: &State) -> String {
    let special = state.attempt().map(puzzle::headline).or(state.reviewing().map(review::headline));
    special.unwrap_or_else(|| game::headline(state))
}

/// The most useful thing to say under the headline.
pub fn detail(state: &State) -> (Tone, String) {
    let with = |tone| move |text| (tone, text);
    let hint = || advice(state).filter(|_| state.hint != HintStep::None);
    (refusal(state).or_else(|| warning(state)).map(with(Tone::Refused)))
        .or_else(|| hint().filter(|_| state.event != Event::ToolChosen).map(with(Tone::Urged)))
        .or_else(|| game::instruction(state).map(with(Tone::Urged)))
        .or_else(|| task(state).or_else(|| game::ending(state)).map(with(Tone::Plain)))
        .or_else(|| wait_for_book(state).or_else(|| advice(state)).map(with(Tone::Plain)))
        .or_else(|| kept_game(state).map(with(Tone::Plain)))
        .unwrap_or_else(|| (Tone::Plain, game::last_move_or_goal(state)))
}

/// What a screen reader should hear about the last event.
pub fn announcement(state: &State) -> Option<String> {
    let now = || {
        let more = game::instruction(state).or_else(|| task(state)).or_else(|| game::ending(state));
        format!("{}. {}", headline(state).trim_end_matches('!'), more.unwrap_or_default())
    };
    let place = state.game().moves().len();
    let kept = if state.kept_game.is_some() { "Your last game is kept. " } else { "" };
    let news = match state.event {
        Event::Nothing => return None,
        Event::Started if state.attempt().is_some() => format!("Puzzle. {}", now()),
        Event::Started if state.reviewing().is_some() => "Reviewing the game.".to_owned(),
        Event::Started if place == 0 => format!("New game. {kept}{}", now()),
        Event::Started => format!("Opened a game at move {place}. {kept}{}", now()),
        // The engine's judgement follows a puzzle's move at once.
        Event::Moved if is_being_judged(state) => game::last_move(state)?,
        Event::Moved => format!("{} {}", game::last_move(state)?, now()),
        Event::Navigated => format!("Showing move {place}. {}", now()),
        Event::Judged => now(),
        Event::ToolChosen => game::instruction(state).unwrap_or_else(|| "Plain disc.".to_owned()),
        Event::Hinted => advice(state)?,
        Event::Warned => format!("{} Choose it again to play it anyway.", warning(state)?),
        Event::Reviewed => {
            let reviewing = state.reviewing()?;
            format!("Review: {}", review::summary(&reviewing.review, &reviewing.seats))
        }
        Event::Refused(_) | Event::OutOfTurn => refusal(state)?,
    };
    Some(news.trim_end().to_owned())
}

fn is_being_judged(state: &State) -> bool {
    state.attempt().is_some_and(|it| it.is_computers_move())
        || exercise(state).is_some_and(|it| it.step == Step::PlayingOut)
}

/// How a puzzle, an exercise or a review stands.
fn task(state: &State) -> Option<String> {
    let in_puzzle = state.attempt().map(|it| puzzle::detail(it, state.advice.finished));
    in_puzzle.or_else(|| {
        let Reviewing { exercise, timeline, review, .. } = state.reviewing()?;
        match exercise {
            Some(exercise) => Some(review::detail(exercise, timeline.shown())),
            None => (!timeline.is_rewound()).then(|| review::count(review)),
        }
    })
}

fn refusal(state: &State) -> Option<String> {
    let text = match state.event {
        Event::Refused(why) => return Some(capitalised(&format!("{why}."))),
        Event::OutOfTurn if state.computer().is_some() => "It is the computer’s turn.",
        Event::OutOfTurn if state.reviewing().is_some() && exercise(state).is_none() => {
            "This is a review. Choose “Try again” on a mistake, or close it to play."
        }
        _ => return None,
    };
    Some(text.to_owned())
}

fn kept_game(state: &State) -> Option<String> {
    state.game_to_bring_back().map(|_| "Your game is kept in Past games.".to_owned())
}

fn warning(state: &State) -> Option<String> {
    state.warning.map(|(_, warning)| coach::warning(state.game(), warning))
}

fn wait_for_book(state: &State) -> Option<String> {
    let is_waiting = state.advice.awaits_book && !state.advice.finished;
    is_waiting.then(|| "Waiting for the opening book, which perfect play needs…".to_owned())
}

/// The hint as far as it has been asked for, or else the analysis.
fn advice(state: &State) -> Option<String> {
    if state.hint == HintStep::None && !state.shows_analysis() {
        return None;
    }
    let Some(findings) = state.findings() else {
        return wait_for_book(state).or(Some("Looking for the best move…".to_owned()));
    };
    let game = state.game();
    let saving = state
        .attempt()
        .filter(|it| it.stage == Stage::Solving && matches!(it.puzzle.goal, Goal::Save(_)));
    Some(match (state.hint, saving) {
        (HintStep::Idea, Some(attempt)) if game.winning_moves(game.turn().other()).is_empty() => {
            puzzle::hint_to_save(attempt)
        }
        (HintStep::Idea, _) => coach::hint(game, &findings),
        (_, Some(_)) => format!("The answer: {}.", move_to_play(*findings.best.first()?)),
        _ => coach::best_move(game, &findings, state.advice.finished),
    })
}
