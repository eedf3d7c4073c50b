//! What outlives the page.

use serde::{Deserialize, Serialize};

use super::{Action, Review, Seats, State, Timeline};
use crate::connect4::Game;
use crate::ui::store::Model;

#[derive(Serialize, Deserialize)]
pub struct Save {
    /// With its undone moves.
    game: Game,
    /// How many of its moves are on the board.
    shown: usize,
    borrowed: bool,
    shelved: Option<Game>,
    seats: Seats,
    analysis: bool,
    review: bool,
}

impl Model for State {
    type Action = Action;
    type Save = Save;

    const NAME: &'static str = "connect4";
    const NOUN: &'static str = "game of Connect Four";
    const VERSION: u32 = 1;

    fn update(&mut self, action: Action) {
        self.apply(action);
    }

    fn save(&self) -> Save {
        Save {
            game: self.timeline.whole().clone(),
            shown: self.timeline.place(),
            borrowed: self.borrowed,
            shelved: self.shelved.clone(),
            seats: self.seats.clone(),
            analysis: self.analysis,
            review: self.review.is_some(),
        }
    }

    fn restore(save: Save) -> Option<State> {
        let is_sound = save.shown <= save.game.moves().len() && save.seats.is_sound();
        is_sound.then(|| State {
            review: Review::of(&save.game).filter(|_| save.review),
            timeline: Timeline::new(save.game).at(save.shown),
            borrowed: save.borrowed,
            shelved: save.shelved,
            seats: save.seats,
            analysis: save.analysis,
            ..State::fresh()
        })
    }

    fn follow(&mut self, theirs: State) {
        *self = State { following: true, events: self.events, link: self.link.take(), ..theirs };
    }
}
