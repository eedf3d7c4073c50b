//! A puzzle in words.

use super::moves::{line, rules, side_name, way};
use super::review::reason;
use crate::connect4::coach::advice::{effect, threats_made};
use crate::connect4::course::Theme;
use crate::connect4::engine::Verdict;
use crate::connect4::puzzle::Goal;
use crate::connect4::{Game, Outcome, Rules};
use crate::figures::counted;
use crate::ui::connect4::state::{Attempt, Source, Stage};

/// `today` is counted from 1 January 1970.
pub fn source(source: Source, today: u64) -> String {
    match source {
        Source::Rated(rating) => format!("A puzzle rated {rating}"),
        Source::Daily(day) => match today.saturating_sub(day) {
            0 => "Today’s puzzle".to_owned(),
            1 => "Yesterday’s puzzle".to_owned(),
            days => format!("The puzzle of {days} days ago"),
        },
        Source::OwnMistake => "From one of your games".to_owned(),
        Source::Link => "A shared puzzle".to_owned(),
        Source::Lesson(theme, number) => lesson_heading(theme, number),
    }
}

pub fn lesson_heading(theme: Theme, number: usize) -> String {
    let lesson = theme.lesson();
    format!("{}: step {} of {}", lesson.title, number.saturating_add(1), lesson.positions.len())
}

/// Only the stored puzzles are known to have a single answer.
fn has_one_answer(attempt: &Attempt) -> bool {
    matches!(attempt.source, Source::Rated(_) | Source::Daily(_))
}

pub fn headline(attempt: &Attempt) -> String {
    let solver = side_name(attempt.puzzle.solver());
    match (attempt.stage, attempt.puzzle.goal) {
        (Stage::Solving, Goal::Win(1)) if attempt.lesson().is_some() => {
            format!("Win now, as {solver}")
        }
        (Stage::Solving, Goal::Save(_)) if attempt.lesson().is_some() => {
            format!("Find a safe move for {solver}")
        }
        (Stage::Solving, Goal::Win(turns)) => format!("{solver} to win in {turns}"),
        (Stage::Solving, Goal::Lead) => format!("Find a winning move for {solver}"),
        // In a real game the position may be lost in the long run, whatever is played.
        (Stage::Solving, Goal::Save(_)) if attempt.source == Source::OwnMistake => {
            format!("Find a move that keeps {solver} going")
        }
        (Stage::Solving, Goal::Save(_)) if has_one_answer(attempt) => {
            format!("Find the only move that saves {solver}")
        }
        (Stage::Solving, Goal::Save(_)) => format!("Find a move that saves {solver}"),
        (Stage::Solved, _) => "Solved!".to_owned(),
        (Stage::Failed, _) => "Not that one".to_owned(),
        (Stage::Unsound, _) => "This puzzle does not work".to_owned(),
    }
}

pub fn detail(attempt: &Attempt, is_checked: bool) -> String {
    let them = side_name(attempt.puzzle.solver().other());
    let text = match (attempt.stage, attempt.puzzle.goal) {
        (Stage::Solving, _) if attempt.is_at_start() => {
            return opening_line(attempt) + &rating_news(attempt);
        }
        (Stage::Solving, _) if attempt.is_solvers_move() => {
            return format!("Keep going: {} left.", turns(attempt.puzzle.attack(&attempt.game).1));
        }
        (Stage::Solving, _) if is_checked => return format!("Good move. {them} defends…"),
        (Stage::Solving, _) => return "Checking your move…".to_owned(),
        (Stage::Solved, Goal::Win(1)) => format!("{}!", line(attempt.game.rules().size())),
        (Stage::Solved, Goal::Win(_)) => format!("{them} could not stop it."),
        (Stage::Solved, Goal::Save(_)) => format!("That stops {them}’s attack."),
        (Stage::Solved, Goal::Lead) => format!("From here {them} can’t stop perfect play."),
        (Stage::Failed, _) => why_not(attempt),
        (Stage::Unsound, _) => "No move could be proved to do what its link asks.".to_owned(),
    };
    text + &rating_news(attempt)
}

fn turns(count: u8) -> String {
    counted(count.into(), "turn")
}

fn opening_line(attempt: &Attempt) -> String {
    let clue = attempt.lesson().and_then(|(theme, number)| theme.lesson().positions.get(number));
    if let Some(&(.., clue)) = clue {
        return clue.to_owned();
    }
    let them = side_name(attempt.puzzle.solver().other());
    let text = match attempt.puzzle.goal {
        _ if !has_one_answer(attempt) => "Your move.".to_owned(),
        Goal::Save(1) => format!("Any other lets {them} win on the next turn."),
        Goal::Save(count) => format!("Any other lets {them} win within {}.", turns(count)),
        Goal::Win(_) | Goal::Lead => "Only one first move works.".to_owned(),
    };
    text + &special_rules(attempt)
}

/// What is wrong with the move that failed.
fn why_not(Attempt { puzzle, game, is_drawn, .. }: &Attempt) -> String {
    let them = side_name(puzzle.solver().other());
    let mut tries = game
        .log()
        .enumerate()
        .skip(puzzle.game.moves().len())
        .filter(|it| it.1.0 == puzzle.solver());
    // A failed save is played out, so its later moves are the computer's.
    let wrong = if let Goal::Save(_) = puzzle.goal { tries.next() } else { tries.last() };
    let Some((place, (_, mv))) = wrong else { return String::new() };
    let before = game.rewound(place);
    let verdict =
        if let Goal::Save(count) = puzzle.goal { Some(Verdict::Loss(count)) } else { None };
    let seen = effect(&before, mv, verdict).filter(|it| !it.is_good());
    match (puzzle.goal, &threats_made(&before, mv)[..]) {
        (Goal::Win(_), _)
            if game.outcome() == Some(Outcome::Win(puzzle.solver().other())) && seen.is_none() =>
        {
            format!("That lets {them} win.")
        }
        (Goal::Win(_), _) if puzzle.attack(&before).1 == 1 => {
            "That does not finish a line.".to_owned()
        }
        _ if let Some(effect) = seen => reason(&before, effect),
        (Goal::Save(count), _) => format!("That lets {them} win within {}.", turns(count)),
        (Goal::Lead, _) if *is_drawn => format!("After that, {them} can hold on for a draw."),
        (Goal::Lead, _) => format!("After that, it is {them} who can force a win."),
        (Goal::Win(_), &[threat]) => {
            format!(
                "That threatens to win {}, but {them} can stop it and be safe for now.",
                way(threat)
            )
        }
        (Goal::Win(count), _) => {
            format!("That leaves {them} a way out: it does not win in {}.", turns(count))
        }
    }
}

/// What the puzzle has done to the solver's rating, as a sentence to add to another.
pub fn rating_news(attempt: &Attempt) -> String {
    match attempt.rating_change {
        0 => String::new(),
        change @ 1.. => format!(" Your rating rises by {change}."),
        change => {
            format!(
                " This puzzle has cost {}.",
                counted(change.unsigned_abs() as usize, "rating point")
            )
        }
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
pub fn hint_to_save(game: &Game) -> String {
    let them = side_name(game.turn().other());
    format!("Try each move in your head, and ask how {them} would then force a win.")
}
