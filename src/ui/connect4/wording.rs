//! The game in words, for the screen and for screen readers.

use super::state::{Event, Review, State, Tool};
use crate::connect4::engine::Verdict;
use crate::connect4::{Draw, Move, Outcome, Power, Rules, Side, Size};

pub fn colour(side: Side) -> &'static str {
    match side {
        Side::Red => "red",
        Side::Yellow => "yellow",
    }
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub fn title(power: Power) -> String {
    capitalised(power.name())
}

pub fn explanation(power: Power) -> &'static str {
    match power {
        Power::Anvil => "Crushes every disc in its column and lands at the bottom.",
        Power::Mole => "Burrows to the bottom and lifts the whole column by one.",
        Power::Bomb => "Lands, then you pop one of your opponent’s bottom discs.",
        Power::Wall => "Lands, then you drop another disc, but not to make a line.",
        Power::Double => "Lands, then you drop another disc.",
    }
}

/// A move as something to do: "pop column 4".
pub fn move_to_play(mv: Move) -> String {
    match mv {
        Move::Drop(column) => format!("drop in column {column}"),
        Move::Pop(column) => format!("pop column {column}"),
        Move::Power(power, column) => format!("play the {} in column {column}", title(power)),
        Move::TakeDraw => "take the draw".to_owned(),
    }
}

/// A move as something done: "pops column 4".
pub fn move_played(mv: Move) -> String {
    let mut words = move_to_play(mv);
    words.insert(words.find(' ').unwrap_or_default(), 's');
    words
}

pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(turns) => format!("wins in {turns}"),
        Verdict::Draw => "draw".to_owned(),
        Verdict::Loss(0) => "loses now".to_owned(),
        Verdict::Loss(turns) => format!("loses in {turns}"),
    }
}

pub fn name(state: &State, side: Side) -> String {
    state.seats.name(state.seats.of(side))
}

/// Whose turn it is, or how the game ended.
pub fn headline(state: &State) -> String {
    let mover = name(state, state.game().turn());
    match state.game().outcome() {
        Some(Outcome::Win(side)) => format!("{} wins", name(state, side)),
        Some(Outcome::Draw(_)) => "It’s a draw".to_owned(),
        None if state.is_thinking() => format!("{mover} is thinking"),
        None if state.game().pending().is_some() => format!("{mover} goes again"),
        None => format!("{mover} to move"),
    }
}

/// The most useful thing to say under the headline.
pub fn detail(state: &State) -> String {
    let advice = || state.shows_advice().then(|| advice(state));
    (refusal(state).or_else(|| ending(state)))
        .or_else(|| advice().filter(|_| state.hint && state.event != Event::ToolChosen))
        .or_else(|| instruction(state))
        .or_else(advice)
        .unwrap_or_else(|| last_move_or_goal(state))
}

/// What a screen reader should hear about the last event.
pub fn announcement(state: &State) -> Option<String> {
    let now = || {
        let more = ending(state).or_else(|| instruction(state)).unwrap_or_default();
        format!("{}. {more}", headline(state))
    };
    let place = state.timeline.moves_shown();
    let news = match state.event {
        Event::Nothing => return None,
        Event::Started if place == 0 => format!("New game. {}", now()),
        Event::Started => format!("Opened a game at move {place}. {}", now()),
        Event::Moved => format!("{} {}", last_move(state)?, now()),
        Event::Navigated => format!("Showing move {place}. {}", now()),
        Event::ToolChosen => instruction(state).unwrap_or_else(|| "Plain disc.".to_owned()),
        Event::Hinted => advice(state),
        Event::Reviewed => format!("Review: {}", review_summary(state.review.as_ref()?)),
        Event::Refused(_) | Event::OutOfTurn => refusal(state)?,
    };
    Some(news.trim_end().to_owned())
}

/// What a review has found, or how far it has got.
pub fn review_summary(review: &Review) -> String {
    match (review.next_to_score(), review.mistakes()) {
        (Some(place), _) => format!("Working back through the game: move {}…", place + 1),
        (None, 0) => "Nobody threw away a win or a draw.".to_owned(),
        (None, 1) => "One move changed the result.".to_owned(),
        (None, count) => format!("{count} moves changed the result."),
    }
}

pub fn refusal(state: &State) -> Option<String> {
    match state.event {
        Event::Refused(why) => Some(capitalised(&format!("{why}."))),
        Event::OutOfTurn if state.computer().is_some() => Some("It is the computer’s turn.".into()),
        _ => None,
    }
}

fn ending(state: &State) -> Option<String> {
    let game = state.game();
    Some(match game.outcome()? {
        Outcome::Win(side) if side == game.turn() => {
            format!("{}’s own move made the line.", name(state, side.other()))
        }
        Outcome::Win(_) => format!("{}.", goal(state)),
        Outcome::Draw(Draw::NoMoves) => "The board is full.".to_owned(),
        Outcome::Draw(Draw::Repetition) => "The same position came up three times.".to_owned(),
        Outcome::Draw(Draw::Taken) => format!("{} took it.", name(state, game.turn().other())),
    })
}

/// What the person to move has to do next, when that is more than drop a disc.
fn instruction(state: &State) -> Option<String> {
    let text = match (state.game().pending(), state.tool) {
        _ if !state.person_to_move() => return None,
        (Some(Power::Bomb), _) => "Bomb: now pop one of your opponent’s bottom discs.",
        (Some(Power::Wall), _) => "Wall: now drop a disc that does not complete a line.",
        (Some(_), _) => "Double: now drop a second disc.",
        (None, Tool::Power(power)) => {
            return Some(format!("{}: {}", title(power), explanation(power)));
        }
        (None, Tool::Pop) => "Pop: takes out the bottom disc, and the column falls by one.",
        (None, Tool::Disc) if state.game().check(Move::TakeDraw).is_ok() => {
            "The board is full. Make room, or take the draw."
        }
        (None, Tool::Disc) => return None,
    };
    Some(text.to_owned())
}

fn advice(state: &State) -> String {
    let advice = &state.advice;
    let Some(&best) = advice.best.first() else {
        return "Looking for the best move…".to_owned();
    };
    let proved = advice.verdicts.iter().find(|it| it.0 == best).map(|it| it.1);
    let is_sure = advice.finished && (state.game().rules() == Rules::CLASSIC || proved.is_some());
    let label = if is_sure { "Best" } else { "Best so far" };
    let result = proved.map(|it| format!(" ({})", verdict(it))).unwrap_or_default();
    format!("{label}: {}{result}.", move_to_play(best))
}

fn last_move(state: &State) -> Option<String> {
    let (side, mv) = state.game().log().last()?;
    let effect = match (mv, state.game().discs().last()) {
        (Move::Pop(_), _) => ", which falls by one".to_owned(),
        (Move::Power(Power::Anvil, _), _) => ", crushing all below".to_owned(),
        (Move::Power(Power::Mole, _), _) => ", lifting it by one".to_owned(),
        (Move::Drop(_) | Move::Power(..), Some(disc)) => format!(", row {}", disc.row()),
        _ => String::new(),
    };
    Some(format!("{} ({}) {}{effect}.", name(state, side), colour(side), move_played(mv)))
}

fn last_move_or_goal(state: &State) -> String {
    last_move(state).unwrap_or_else(|| format!("Choose a column. {} wins.", goal(state)))
}

fn goal(state: &State) -> &'static str {
    match state.game().rules().size() {
        Size::Classic => "Four in a row",
        Size::Five => "Five in a row",
    }
}
