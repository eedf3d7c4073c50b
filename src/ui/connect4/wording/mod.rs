//! The game in words: what to say above the board, and to a screen reader.

mod coach;
mod moves;
mod puzzle;
mod review;

use super::state::{Event, Exercise, HintStep, OpenReview, Scoring, Stage, State, Step, Tool};
use crate::connect4::coach::advice::{Idea, idea, winning_idea};
use crate::connect4::puzzle::Goal;
use crate::connect4::{Draw, Game, Move, Outcome, Power, Side};
pub use coach::threat_lines;
use moves::line;
pub use moves::{
    capitalised, colour, explanation, move_played, move_to_play, rules, side_name, title, variant,
    verdict,
};
pub use puzzle::{lesson_heading, source as puzzle_source};
pub use review::{mistake, summary as review_summary};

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
    special.unwrap_or_else(|| game_headline(state))
}

/// The most useful thing to say under the headline.
pub fn detail(state: &State) -> (Tone, String) {
    let with = |tone| move |text| (tone, text);
    let hint = || advice(state).filter(|_| state.hint != HintStep::None);
    (refusal(state).or_else(|| warning(state)).map(with(Tone::Refused)))
        .or_else(|| hint().filter(|_| state.event != Event::ToolChosen).map(with(Tone::Urged)))
        .or_else(|| instruction(state).map(with(Tone::Urged)))
        .or_else(|| task(state).or_else(|| ending(state)).map(with(Tone::Plain)))
        .or_else(|| wait_for_book(state).or_else(|| advice(state)).map(with(Tone::Plain)))
        .or_else(|| by_message(state).map(with(Tone::Urged)))
        .or_else(|| kept_game(state).map(with(Tone::Plain)))
        .unwrap_or_else(|| (Tone::Plain, last_move_or_goal(state)))
}

/// What a screen reader should hear about the last event.
pub fn announcement(state: &State) -> Option<String> {
    let now = || {
        let more = instruction(state).or_else(|| task(state)).or_else(|| ending(state));
        format!("{}. {}", headline(state).trim_end_matches('!'), more.unwrap_or_default())
    };
    let place = state.game().moves().len();
    let kept = if state.kept_game.is_some() { "Your last game is kept. " } else { "" };
    let news = match state.event {
        Event::Nothing => return None,
        Event::Started if let Some((theme, _)) = state.attempt().and_then(|it| it.lesson()) => {
            format!("{}. {} {}", theme.lesson().title, theme.lesson().text, now())
        }
        Event::Started if state.attempt().is_some() => format!("Puzzle. {}", now()),
        Event::Started if state.reviewing().is_some() => "Reviewing the game.".to_owned(),
        Event::Started if place == 0 => format!("New game. {kept}{}", now()),
        Event::Started => format!("Opened a game at move {place}. {kept}{}", now()),
        // The engine's judgement follows a puzzle's move at once.
        Event::Moved if is_being_judged(state) => last_move(state)?,
        Event::Moved => format!("{} {}", last_move(state)?, now()),
        Event::Navigated => format!("Showing move {place}. {}", now()),
        Event::Judged => now(),
        Event::ToolChosen => instruction(state).unwrap_or_else(|| "Plain disc.".to_owned()),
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
        let OpenReview { exercise, timeline, review, .. } = state.reviewing()?;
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
        Event::OutOfTurn if state.can_send_move() => {
            "It is your friend’s turn. Send your move, and open the link that they send back."
        }
        Event::OutOfTurn if state.is_waiting_for_friend() => {
            "Your friend has moved since then. Press Redo to get back to your turn."
        }
        Event::OutOfTurn if state.reviewing().is_some() && exercise(state).is_none() => {
            "This is a review. Choose “Try again” on a mistake, or close it to play."
        }
        _ => return None,
    };
    Some(text.to_owned())
}

/// What could otherwise go unnoticed in a game by message.
fn by_message(state: &State) -> Option<String> {
    let text = match state.timeline.is_rewound() {
        _ if !state.is_playing_by_message() => return None,
        true if state.is_waiting_for_friend() => {
            "This is an earlier move. Press Redo to get back to the game."
        }
        true => "If you have sent that move, your friend may be answering it. Redo puts it back.",
        false if state.event == Event::Started && state.has_forked() => {
            "A move has been changed, so there are two lines of this game. The other is in Past games."
        }
        false => return None,
    };
    Some(text.to_owned())
}

/// A friend's move is the bigger news.
fn kept_game(state: &State) -> Option<String> {
    let is_friends_move = state.event == Event::Moved && state.seats.friend().is_some();
    let kept = state.game_to_bring_back().filter(|_| !is_friends_move)?;
    let text = if kept.written == state.as_past_game().written && state.scoring == Scoring::LeftOut
    {
        "A side has changed hands, so this game will not count."
    } else {
        "Your game is kept in Past games."
    };
    Some(text.to_owned())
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
    let (attempt, best) =
        (state.attempt().filter(|it| it.stage == Stage::Solving), *findings.best.first()?);
    let is_threatened = !game.winning_moves(game.turn().other()).is_empty();
    let text = match (state.hint, attempt.map(|it| it.puzzle.goal), state.advice.forced_win) {
        (HintStep::Idea, Some(Goal::Save(_)), _) if !is_threatened => puzzle::hint_to_save(game),
        (HintStep::Idea, Some(Goal::Win(_)), Some(turns)) => {
            coach::hint(game, winning_idea(game, best, turns))
        }
        (HintStep::Idea, Some(Goal::Lead), _) if idea(game, &findings) == Idea::Open => {
            "Picture the other player’s best answer to each move.".to_owned()
        }
        (HintStep::Idea, ..) => coach::hint(game, idea(game, &findings)),
        (_, Some(Goal::Save(_) | Goal::Lead), _) => format!("The answer: {}.", move_to_play(best)),
        _ => coach::best_move(game, &findings, state.advice.finished),
    };
    Some(text + &attempt.map(puzzle::rating_news).unwrap_or_default())
}

/// A puzzle has only colours.
pub fn name(state: &State, side: Side) -> String {
    match state.attempt() {
        Some(_) => side_name(side),
        None => state.shown_seats().name_of(side),
    }
}

/// Whose turn it is, or how the game ended.
fn game_headline(state: &State) -> String {
    let mover = name(state, state.game().turn());
    match state.game().outcome() {
        Some(Outcome::Win(side)) => format!("{} wins", name(state, side)),
        Some(Outcome::Draw(_)) => "It’s a draw".to_owned(),
        None if state.is_thinking() => format!("{mover} is thinking"),
        None if state.game().pending().is_some() => format!("{mover} goes again"),
        None => format!("{mover} to move"),
    }
}

pub fn ending(state: &State) -> Option<String> {
    let game = state.game();
    let how = match game.outcome()? {
        Outcome::Win(side) if side == game.turn() => {
            format!("{}’s own move made the line.", name(state, side.other()))
        }
        Outcome::Win(_) => format!("{}.", line(game.rules().size())),
        Outcome::Draw(Draw::NoMoves) => "The board is full.".to_owned(),
        Outcome::Draw(Draw::Repetition) => "The same position came up three times.".to_owned(),
        Outcome::Draw(Draw::Taken) => format!("{} took it.", name(state, game.turn().other())),
    };
    let is_left_out = state.is_playing() && state.scoring == Scoring::LeftOut;
    Some(match state.level_to_try() {
        _ if is_left_out => format!("{how} This game does not count in the score."),
        Some(level) => format!("{how} You keep winning: ready for {}?", capitalised(level.name())),
        None => how,
    })
}

/// What the person to move has to do next, when that is more than drop a disc.
fn instruction(state: &State) -> Option<String> {
    let game = state.game();
    let text = match (game.pending(), state.tool) {
        _ if !state.person_to_move() => return None,
        (Some(Power::Bomb), _) => "Bomb: now pop one of your opponent’s bottom discs.",
        (Some(Power::Wall), _) => "Wall: now drop a disc that does not complete a line.",
        (Some(_), _) => "Double: now drop a second disc.",
        (None, Tool::Power(Power::Bomb)) if !has_bottom_disc(game, game.turn().other()) => {
            "Bomb: your opponent has no bottom disc, so it would have nothing to pop."
        }
        (None, Tool::Power(power)) => {
            return Some(format!("{}: {}", title(power), explanation(power)));
        }
        (None, Tool::Pop) => "Pop: takes out the bottom disc, and the column falls by one.",
        (None, Tool::Disc) if game.check(Move::TakeDraw).is_ok() => {
            "The board is full. Make room, or take the draw."
        }
        (None, Tool::Disc) => return None,
    };
    Some(text.to_owned())
}

fn has_bottom_disc(game: &Game, side: Side) -> bool {
    game.discs().iter().any(|disc| disc.side() == side && disc.row() == 1)
}

fn last_move(state: &State) -> Option<String> {
    let game = state.game();
    let (side, mv) = game.log().last()?;
    let effect = match (mv, game.discs().last()) {
        (Move::Pop(_), _) => ", which falls by one".to_owned(),
        (Move::Power(Power::Anvil, _), _) => ", crushing all below".to_owned(),
        (Move::Power(Power::Mole, _), _) => ", lifting it by one".to_owned(),
        (Move::Drop(_) | Move::Power(..), Some(disc)) => format!(", row {}", disc.row()),
        _ => String::new(),
    };
    let missing_step = match mv {
        _ if game.pending().is_some() || game.outcome().is_some() => "",
        Move::Power(Power::Bomb, _) => " It has nothing to pop, so the turn passes.",
        Move::Power(Power::Wall | Power::Double, _) => {
            " No disc can follow it, so the turn passes."
        }
        _ => "",
    };
    let mover = match state.attempt() {
        Some(_) => side_name(side),
        None => format!("{} ({})", name(state, side), colour(side)),
    };
    Some(format!("{mover} {}{effect}.{missing_step}", move_played(mv)))
}

fn last_move_or_goal(state: &State) -> String {
    let goal = || format!("Choose a column. {} wins.", line(state.game().rules().size()));
    last_move(state).unwrap_or_else(goal)
}
