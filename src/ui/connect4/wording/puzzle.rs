//! A puzzle in words.

use super::moves::{rules, side_name};
use crate::connect4::puzzle::Goal;
use crate::connect4::{Outcome, Rules};
use crate::figures::counted;
use crate::ui::connect4::state::{Attempt, Source, Stage};

pub fn source(source: Source) -> String {
    match source {
        Source::Rated(rating) => format!("A puzzle rated {rating}"),
        Source::Daily(_) => "Today’s puzzle".to_owned(),
        Source::OwnMistake => "From one of your games".to_owned(),
        Source::Link => "A shared puzzle".to_owned(),
    }
}

pub fn headline(attempt: &Attempt) -> String {
    let solver = side_name(attempt.puzzle.solver());
    match (attempt.stage, attempt.puzzle.goal) {
        (Stage::Solving, Goal::Win(turns)) => format!("{solver} to win in {turns}"),
        // In a real game the position may be lost in the long run, whatever is played.
        (Stage::Solving, Goal::Save(_)) if attempt.source == Source::OwnMistake => {
            format!("Find the only move that keeps {solver} going")
        }
        (Stage::Solving, Goal::Save(_)) if attempt.source == Source::Link => {
            format!("Find a move that saves {solver}")
        }
        (Stage::Solving, Goal::Save(_)) => format!("Find the only move that saves {solver}"),
        (Stage::Solved, _) => "Solved!".to_owned(),
        (Stage::Failed, _) => "Not that one".to_owned(),
        (Stage::Unsound, _) => "This puzzle does not work".to_owned(),
    }
}

pub fn detail(attempt: &Attempt, is_checked: bool) -> String {
    let them = side_name(attempt.puzzle.solver().other());
    let turns = |count: u8| counted(count.into(), "turn");
    let has_lost = attempt.game.outcome() == Some(Outcome::Win(attempt.puzzle.solver().other()));
    let text = match (attempt.stage, attempt.puzzle.goal) {
        // Anyone can make a link, so nothing is known about how many moves work.
        (Stage::Solving, _) if attempt.is_at_start() && attempt.source == Source::Link => {
            format!("Your move.{}", special_rules(attempt))
        }
        (Stage::Solving, Goal::Save(1)) if attempt.is_at_start() => {
            format!("Any other lets {them} win on the next turn.{}", special_rules(attempt))
        }
        (Stage::Solving, Goal::Save(count)) if attempt.is_at_start() => {
            format!("Any other lets {them} win within {}.{}", turns(count), special_rules(attempt))
        }
        (Stage::Solving, Goal::Win(_)) if attempt.is_at_start() => {
            format!("Only one first move works.{}", special_rules(attempt))
        }
        (Stage::Solving, _) if attempt.is_solvers_move() => {
            format!("Keep going: {} left.", turns(attempt.puzzle.attack(&attempt.game).1))
        }
        (Stage::Solving, _) if is_checked => format!("Good move. {them} defends…"),
        (Stage::Solving, _) => "Checking your move…".to_owned(),
        (Stage::Solved, Goal::Win(_)) => format!("{them} could not stop it."),
        (Stage::Solved, Goal::Save(_)) => format!("That stops {them}’s attack."),
        (Stage::Failed, Goal::Win(count)) if !has_lost => {
            format!("That does not win in {}.", turns(count))
        }
        (Stage::Failed, _) => format!("That lets {them} win."),
        (Stage::Unsound, _) => "No move could be proved to do what its link asks.".to_owned(),
    };
    match (attempt.stage, attempt.rating_change) {
        (Stage::Solved, change @ 1..) => format!("{text} Your rating rises by {change}."),
        (Stage::Failed, change @ ..0) => format!(
            "{text} This puzzle has cost {}.",
            counted(change.unsigned_abs() as usize, "point")
        ),
        _ => text,
    }
}

/// The rules are named, since a pop or a power may be the answer.
fn special_rules(attempt: &Attempt) -> String {
    match attempt.game.rules() {
        Rules::CLASSIC => String::new(),
        special => format!(" Rules: {}.", rules(special)),
    }
}

/// The first step of a hint, when the danger is further off than the next move.
pub fn hint_to_save(attempt: &Attempt) -> String {
    let them = side_name(attempt.puzzle.solver().other());
    format!("Try each move in your head, and ask how {them} would then force a win.")
}
