//! The actions of a review.

use std::rc::Rc;

use super::action::Event;
use super::model::{Screen, State};
use super::past_games::PastGame;
use super::reviewing::{Reviewing, Step};
use crate::connect4::coach::mistake;
use crate::connect4::coach::review::Mistake;
use crate::worker::protocol::Reply;

impl State {
    pub(super) fn open_review(&mut self, past: &PastGame) {
        let reviewing = Reviewing::new(past.game.clone(), past.seats.clone());
        self.change_screen(Screen::Review(Box::new(reviewing)));
    }

    /// Takes the engine's findings about the next position. A person's mistake may make a puzzle.
    pub(super) fn record_findings(&mut self, reply: &Reply) {
        let Screen::Review(reviewing) = &mut self.screen else { return };
        let Some(place) = reviewing.review.next_to_analyse().filter(|_| reply.finished) else {
            return;
        };
        let review = Rc::make_mut(&mut reviewing.review);
        review.record(reply.findings());
        let people = reviewing.seats.people();
        if review.mistakes().iter().any(|it| it.place == place && people.contains(&it.side))
            && let Some(puzzle) =
                mistake::as_puzzle(&review.game().rewound(place), &reply.findings())
        {
            self.puzzles.add_own_mistake(puzzle);
        }
        if place == 0 {
            self.record_event(Event::Reviewed);
        }
    }

    pub(super) fn begin_exercise(&mut self, mistake: Mistake, step: Step) {
        self.change_review(|reviewing| reviewing.begin(mistake, step));
    }

    pub(super) fn end_exercise(&mut self) {
        self.change_review(|reviewing| reviewing.exercise = None);
    }

    /// Goes on from a step that the user has had time to read.
    pub(super) fn continue_exercise(&mut self) {
        let Some(exercise) = self.reviewing().and_then(|it| it.exercise.as_ref()) else { return };
        match exercise.step {
            Step::ShowingBetterMove => self.play(exercise.mistake.move_to_play_out()),
            Step::Retried { is_right: true, .. } => self.end_exercise(),
            _ => {}
        }
    }

    fn change_review(&mut self, change: impl FnOnce(&mut Reviewing)) {
        self.change_board(Event::Navigated, |state| {
            if let Screen::Review(reviewing) = &mut state.screen {
                change(reviewing);
            }
        });
    }
}
