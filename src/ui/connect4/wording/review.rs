//! A review in words.

use super::moves::{capitalised, move_and_verdict, side_name};
use crate::connect4::Rules;
use crate::connect4::coach::mistake::Fault;
use crate::connect4::coach::review::{Mistake, Review};
use crate::connect4::engine::Verdict;
use crate::figures::counted;
use crate::ui::connect4::state::{Exercise, Seats, Step};

/// What a review has found, or how far it has got.
pub fn summary(review: &Review, seats: &Seats) -> String {
    if let Some(place) = review.next_to_analyse() {
        return format!("Working back through the game: move {}…", place + 1);
    }
    let mut text = match review.mistakes().len() {
        0 => "No mistakes found.".to_owned(),
        count => format!("{} found.", counted(count, "mistake")),
    };
    if let Some(loser) = review.lost_from_the_start() {
        let (loser, winner) = (seats.name_of(loser), seats.name_of(loser.other()));
        text +=
            &format!(" {loser} was lost from the start: {winner} had a forced win, and kept it.");
    }
    if review.game().rules() != Rules::CLASSIC {
        text += " By these rules only what can be proved is listed.";
    }
    text
}

/// What the player did: "missed a block".
pub fn fault(mistake: &Mistake) -> String {
    let them = side_name(mistake.side.other());
    match (mistake.fault, mistake.better.1) {
        (Fault::MissedWin(1), _) => "missed a win".to_owned(),
        (Fault::MissedWin(turns), _) => format!("missed a win in {turns}"),
        (Fault::MissedBlock, _) => "missed a block".to_owned(),
        (Fault::AllowedWin(0), _) => format!("made {them}’s line"),
        (Fault::HastenedLoss { from, to }, _)
        | (Fault::AllowedWin(to), Some(Verdict::Loss(from))) => {
            format!("turned “loses in {from}” into “loses in {to}”")
        }
        (Fault::AllowedWin(1), _) => format!("handed {them} a win"),
        (Fault::AllowedWin(turns), _) => format!("let {them} force a win in {turns}"),
    }
}

pub fn headline(exercise: &Exercise) -> String {
    let (number, side) = (exercise.mistake.place + 1, side_name(exercise.mistake.side));
    match exercise.step {
        Step::ShowingBetterMove => format!("Move {number}: the better move"),
        Step::PlayingOut if matches!(exercise.mistake.fault, Fault::MissedWin(_)) => {
            format!("The win that {side} missed")
        }
        Step::PlayingOut => format!("How move {number} loses"),
        Step::Retrying => format!("Find a better move for {side}"),
        Step::Retried { is_right: true, .. } => "That’s right".to_owned(),
        Step::Retried { .. } => "Not that one".to_owned(),
    }
}

pub fn detail(Exercise { mistake, step, .. }: &Exercise) -> String {
    let played = move_and_verdict(mistake.played);
    match *step {
        Step::ShowingBetterMove | Step::PlayingOut => {
            format!("Played: {played}. Better: {}.", move_and_verdict(mistake.better))
        }
        Step::Retrying => format!("In the game: {played}."),
        Step::Retried { mv, verdict, is_right } => {
            let remark = match (is_right, verdict) {
                (true, None) => "That stops it.",
                (true, Some(Verdict::Loss(_))) => "That holds out longer.",
                (true, Some(_)) => "",
                (false, None) => "It is not proved to win, and another move is.",
                (false, Some(_)) => "There is a better move.",
            };
            let text = format!("{}. {remark}", capitalised(&move_and_verdict((mv, verdict))));
            text.trim_end().to_owned()
        }
    }
}
