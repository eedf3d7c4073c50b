//! What outlives the page.

use serde::{Deserialize, Serialize};

use super::{Action, Review, Seats, State, Timeline};
use crate::connect4::Game;
use crate::ui::store::{Model, NoEarlierVersion, Save};

#[derive(Serialize, Deserialize)]
pub struct SaveV1 {
    /// With its undone moves.
    game: Game,
    /// How many of its moves are on the board.
    shown: usize,
    #[serde(rename = "borrowed")]
    unscored: bool,
    #[serde(rename = "shelved")]
    interrupted_game: Option<Game>,
    seats: Seats,
    analysis: bool,
    review: bool,
}

impl Save for SaveV1 {
    const VERSION: u32 = 1;
    type Previous = NoEarlierVersion;

    fn upgrade(previous: NoEarlierVersion) -> Self {
        match previous {}
    }
}

impl Model for State {
    type Action = Action;
    type Save = SaveV1;

    const NAME: &'static str = "connect4";
    const NOUN: &'static str = "game of Connect Four";

    fn update(&mut self, action: Action) {
        self.apply(action);
    }

    fn save(&self) -> SaveV1 {
        SaveV1 {
            game: self.timeline.whole().clone(),
            shown: self.timeline.moves_shown(),
            unscored: self.unscored,
            interrupted_game: self.interrupted_game.clone(),
            seats: self.seats.clone(),
            analysis: self.analysis,
            review: self.review.is_some(),
        }
    }

    fn restore(save: SaveV1) -> Option<State> {
        let is_valid = save.shown <= save.game.moves().len() && save.seats.is_valid();
        is_valid.then(|| State {
            review: Review::of(&save.game).filter(|_| save.review),
            timeline: Timeline::new(save.game).at(save.shown),
            unscored: save.unscored,
            interrupted_game: save.interrupted_game,
            seats: save.seats,
            analysis: save.analysis,
            ..State::default()
        })
    }

    fn follow(&mut self, theirs: State) {
        *self = State {
            other_tab_moved_last: true,
            event_count: self.event_count,
            linked_game: self.linked_game.take(),
            ..theirs
        };
    }

    fn is_worth_keeping(&self) -> bool {
        self.standings().has_score()
    }
}
