//! How a game stands: its last move, what comes next, and how it ended.

use super::moves::{colour, explanation, line, move_played, side_name, title};
use crate::connect4::{Draw, Game, Move, Outcome, Power, Side};
use crate::ui::connect4::state::{Scoring, State, Tool};

/// A puzzle has only colours.
pub fn name(state: &State, side: Side) -> String {
    match state.attempt() {
        Some(_) => side_name(side),
        None => state.shown_seats().name_of(side),
    }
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
    Some(if is_left_out { format!("{how} This game does not count in the score.") } else { how })
}

/// What the person to move has to do next, when that is more than drop a disc.
pub fn instruction(state: &State) -> Option<String> {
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

pub fn last_move(state: &State) -> Option<String> {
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

pub fn last_move_or_goal(state: &State) -> String {
    let goal = || format!("Choose a column. {} wins.", line(state.game().rules().size()));
    last_move(state).unwrap_or_else(goal)
}
