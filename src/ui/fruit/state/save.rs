//! What outlives the page.

use serde::{Deserialize, Serialize};

use super::{Action, Game, State, first_hold_sitting};
use crate::fruit::holds::{HoldSitting, Holds};
use crate::fruit::{BestBreaks, Sitting};
use crate::ui::store::{FirstSave, Model, Save};

/// A ledger this long is more than a first try of the machine.
const PLAYS_WORTH_KEEPING: usize = 20;

#[derive(Serialize, Deserialize)]
pub struct SaveV1(Sitting);

#[derive(Serialize, Deserialize)]
pub struct SaveV2 {
    game: Game,
    classic: Sitting,
    holds: HoldSitting,
    bests: BestBreaks,
    held: [bool; 4],
}

impl FirstSave for SaveV1 {}

impl Save for SaveV2 {
    const VERSION: u32 = 2;
    type Previous = SaveV1;

    fn upgrade(SaveV1(classic): SaveV1) -> Self {
        let (holds, bests) = (first_hold_sitting(&classic), BestBreaks::of(&classic));
        Self { game: Game::Classic, classic, holds, bests, held: Holds::default().0 }
    }
}

impl Model for State {
    type Action = Action;
    type Save = SaveV2;

    const NAME: &'static str = "fruit";
    const NOUN: &'static str = "fruit machine";

    fn update(&mut self, action: Action) {
        self.apply(action);
    }

    fn save(&self) -> SaveV2 {
        SaveV2 {
            game: self.game,
            classic: self.classic.sitting.clone(),
            holds: HoldSitting::clone(&self.holds.sitting),
            bests: self.bests.clone(),
            held: self.holds.choosing().map_or(Holds::default(), |_| self.holds.held).0,
        }
    }

    fn restore(save: SaveV2) -> Option<Self> {
        let mut state = Self::resuming(save.game, save.classic, save.holds, save.bests);
        state.holds.held = state.holds.choosing().map_or(Holds::default(), |_| Holds(save.held));
        Some(state)
    }

    fn follow(&mut self, mut theirs: Self) {
        // A form that has started a sitting is used up, whichever tab made the first spin.
        if theirs.setup() == self.setup()
            && theirs.has_begun(self.game) == self.has_begun(self.game)
        {
            theirs.draft = self.draft.clone();
        }
        let Self { event_count, start_count, .. } = *self;
        *self = Self { event_count, start_count, proposal: self.proposal.take(), ..theirs };
    }

    fn is_worth_keeping(&self) -> bool {
        let plays = self.classic.history.entries() + self.holds.sitting.plays().len();
        !self.bests.is_empty() || plays >= PLAYS_WORTH_KEEPING
    }
}
