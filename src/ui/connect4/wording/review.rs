//! A review in words.

use super::moves::{move_and_verdict, move_to_play, side_name, verdict, way};
use crate::connect4::coach::advice::{Effect, effect};
use crate::connect4::coach::review::{Mistake, MistakeKind, Review, VISIBLE_TURNS};
use crate::connect4::engine::Verdict;
use crate::connect4::{Game, Rules};
use crate::figures::counted;
use crate::ui::connect4::state::{Exercise, OpenReview, Seats, Step};

/// How many mistakes a review has found, or how far it has got.
pub fn count(review: &Review) -> String {
    match (review.next_to_analyse(), review.mistakes().len()) {
        (Some(place), _) => format!("Working back through the game: move {}…", place + 1),
        (None, 0) => "No mistakes found.".to_owned(),
        (None, count) => format!("{} found.", counted(count, "mistake")),
    }
}

/// The same, with what a finished review says of the game as a whole.
pub fn summary(review: &Review, seats: &Seats) -> String {
    let mut text = count(review);
    if review.next_to_analyse().is_some() {
        return text;
    }
    if let Some(loser) = review.lost_from_the_start() {
        let (loser, winner) = (seats.name_of(loser), seats.name_of(loser.other()));
        text +=
            &format!(" {loser} was lost from the start: {winner} had a forced win, and kept it.");
    }
    if let Some(Mistake { side, place, .. }) = review.losing_move() {
        text += &format!(" {} lost the game at move {}.", seats.name_of(*side), place + 1);
    }
    if review.game().rules() != Rules::CLASSIC {
        text +=
            " By these rules only what can be proved is listed, so it may have been lost sooner.";
    }
    text
}

/// "Player 2 missed a block."
pub fn mistake(mistake: &Mistake, seats: &Seats) -> String {
    let [player, opponent] = [mistake.side, mistake.side.other()].map(|side| seats.name_of(side));
    format!("{player} {}.", what_went_wrong(mistake, &opponent))
}

fn what_went_wrong(mistake: &Mistake, them: &str) -> String {
    match (mistake.kind, mistake.better.1) {
        (MistakeKind::MissedWin(1), _) => "missed a win".to_owned(),
        (MistakeKind::MissedWin(turns), _) => format!("missed a win in {turns}"),
        (MistakeKind::MissedBlock, _) => "missed a block".to_owned(),
        (MistakeKind::AllowedWin(0), _) => format!("made {them}’s line"),
        (MistakeKind::HastenedLoss { from, to }, _)
        | (MistakeKind::AllowedWin(to), Some(Verdict::Loss(from))) => {
            format!("turned “loses in {from}” into “loses in {to}”")
        }
        (MistakeKind::AllowedWin(1), _) => format!("handed {them} a win"),
        (MistakeKind::AllowedWin(turns), _) => format!("let {them} force a win in {turns}"),
    }
}

pub fn headline(OpenReview { exercise, timeline, .. }: &OpenReview) -> String {
    let Some(exercise) = exercise else {
        return match timeline.moves_shown() {
            0 => "Review: the start".to_owned(),
            shown => format!("Review: move {shown} of {}", timeline.whole().moves().len()),
        };
    };
    let (number, side) = (exercise.mistake.place + 1, side_name(exercise.mistake.side));
    match exercise.step {
        Step::ShowingBetterMove => format!("Move {number}: the better move"),
        Step::PlayingOut if matches!(exercise.mistake.kind, MistakeKind::MissedWin(_)) => {
            format!("The win that {side} missed")
        }
        Step::PlayingOut => format!("How move {number} loses"),
        Step::Retrying => format!("Find a better move for {side}"),
        Step::Checking => "Checking your move".to_owned(),
        Step::Retried { is_right: true, .. } => "That’s right".to_owned(),
        Step::Retried { .. } => "Not that one".to_owned(),
    }
}

/// `start` is the position before the mistake.
pub fn detail(Exercise { mistake, step, .. }: &Exercise, start: &Game) -> String {
    // A reason that can be seen says more than the number of turns to the end.
    let explained = |(mv, verdict)| match effect(start, mv, verdict) {
        Some(effect) => format!("{}. {}", move_to_play(mv), reason(start, effect)),
        None => format!("{}.", move_and_verdict((mv, verdict))),
    };
    match *step {
        Step::ShowingBetterMove | Step::PlayingOut => {
            let better = match mistake.kind {
                MistakeKind::MissedBlock | MistakeKind::AllowedWin(..=VISIBLE_TURNS) => {
                    format!("{}.", move_to_play(mistake.better.0))
                }
                _ => explained(mistake.better),
            };
            format!("Played: {} Better: {better}", explained(mistake.played))
        }
        Step::Retrying => format!("In the game: {}", explained(mistake.played)),
        Step::Checking => String::new(),
        Step::Retried { mv, verdict, is_right } => {
            let seen = effect(start, mv, verdict).filter(|it| it.is_good() == is_right);
            seen.map_or_else(|| judgement(mistake.kind, verdict, is_right), |it| reason(start, it))
        }
    }
}

pub fn reason(game: &Game, effect: Effect) -> String {
    let them = side_name(game.turn().other());
    match effect {
        Effect::Wins => "That wins.".to_owned(),
        Effect::AllowsWin(reply) => format!("{them} can then win {}.", way(reply)),
        Effect::AllowsTwoThreats => format!("{them} can then make two threats at once."),
        Effect::Blocks => format!("That blocks {them}."),
        Effect::MakesTwoThreats => "That makes two threats at once.".to_owned(),
    }
}

/// What is proved of a new try, where there is no plainer reason.
fn judgement(kind: MistakeKind, proved: Option<Verdict>, is_right: bool) -> String {
    match (is_right, proved) {
        (true, Some(Verdict::Loss(_))) => "That holds out longer.".to_owned(),
        (true, Some(win)) if matches!(kind, MistakeKind::MissedWin(_)) => {
            format!("That {}.", verdict(win))
        }
        (true, _) => "That stops it.".to_owned(),
        (false, None) => "It is not proved to win, and another move is.".to_owned(),
        (false, Some(Verdict::Draw)) => "That only draws. There is a better move.".to_owned(),
        (false, Some(result)) => format!("That {}. There is a better move.", verdict(result)),
    }
}
