//! A game under review. It is a copy, so nothing done here changes a game or a score.

use std::rc::Rc;

use super::players::Seats;
use super::timeline::Timeline;
use crate::connect4::coach::advice::Findings;
use crate::connect4::coach::review::{self, Mistake, Review};
use crate::connect4::engine::Verdict;
use crate::connect4::{Game, Move};

#[derive(Clone)]
pub struct OpenReview {
    pub review: Rc<Review>,
    pub seats: Seats,
    /// During an exercise it stays at the position before the mistake.
    pub timeline: Timeline,
    pub exercise: Option<Exercise>,
    /// The places of the mistakes that have been put right.
    pub corrected: Vec<usize>,
}

/// One mistake, taken to the board.
#[derive(Clone)]
pub struct Exercise {
    pub mistake: Mistake,
    pub game: Game,
    pub step: Step,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// The position before the mistake, with the better move marked.
    ShowingBetterMove,
    /// The computer plays both sides to the end.
    PlayingOut,
    /// Waiting for a person's new move, or for its second step.
    Retrying,
    /// Waiting for the engine to judge a second step.
    Checking,
    Retried {
        mv: Move,
        verdict: Option<Verdict>,
        is_right: bool,
    },
}

impl OpenReview {
    pub fn new(game: Game, seats: Seats) -> OpenReview {
        let (timeline, review) = (Timeline::new(game.clone()), Rc::new(Review::new(game)));
        OpenReview { review, seats, timeline, exercise: None, corrected: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        self.exercise.as_ref().map_or(self.timeline.shown(), |it| &it.game)
    }

    pub fn step(&self) -> Option<Step> {
        self.exercise.as_ref().map(|it| it.step)
    }

    /// The mistake to look at first, once the review is finished.
    pub fn first_mistake(&self) -> Option<Mistake> {
        let first = self.review.mistakes().iter().find(|it| is_worth_showing(it, &self.seats));
        first.copied().filter(|_| self.review.next_to_analyse().is_none())
    }

    pub(super) fn begin(&mut self, mistake: Mistake, step: Step) {
        self.timeline = self.timeline.at(mistake.place);
        self.exercise = Some(Exercise { mistake, game: self.timeline.shown().clone(), step });
    }

    /// Plays a legal move in the exercise, and judges it if it is a person's new try.
    pub(super) fn play(&mut self, mv: Move, next: Game) {
        let Some(exercise) = &mut self.exercise else { return };
        let (place, before) = (exercise.mistake.place, std::mem::replace(&mut exercise.game, next));
        if exercise.step != Step::Retrying {
            exercise.step = Step::PlayingOut;
        } else if before.moves().len() > place {
            exercise.step = Step::Checking;
            if exercise.game.outcome().is_some() {
                self.judge_both_steps(&Findings::default());
            }
        } else if let Some(findings) = self.review.findings(place) {
            let (verdict, is_right) =
                (findings.verdict(mv), review::is_right(&before, findings, mv));
            if !is_right || exercise.game.pending().is_none() {
                exercise.step = Step::Retried { mv, verdict, is_right };
                self.corrected.extend(is_right.then_some(place));
            }
        }
    }

    /// Judges a new try of two steps, from the findings about the position that it led to.
    pub(super) fn judge_both_steps(&mut self, later: &Findings) {
        let Some(Exercise { mistake, game, step }) = &mut self.exercise else { return };
        let verdict = later.verdict_before(self.timeline.shown(), game);
        let is_right = review::keeps_up(mistake.better.1, verdict);
        *step = Step::Retried { mv: game.moves()[mistake.place], verdict, is_right };
        self.corrected.extend(is_right.then_some(mistake.place));
    }
}

/// Whether a mistake finally lost, or could have been seen and is not the computer's against a person.
pub fn is_worth_showing(mistake: &Mistake, seats: &Seats) -> bool {
    let people = seats.people();
    let is_of_interest = people.contains(&mistake.side) || people.is_empty();
    mistake.is_decisive || (mistake.is_worth_learning() && is_of_interest)
}
