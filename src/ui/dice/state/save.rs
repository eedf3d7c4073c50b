//! What outlives the page.

use serde::{Deserialize, Serialize};

use super::{Action, Progress, Records, State};
use crate::dice::three_throws::Keep;
use crate::dice::{AnyGame, Game};
use crate::ui::store::{FirstSave, Model, Save};

#[derive(Serialize, Deserialize)]
pub struct SaveV1(Game);

#[derive(Serialize, Deserialize)]
pub struct SaveV2 {
    game: AnyGame,
    records: Records,
    setting_up: bool,
    kept: [bool; 3],
}

impl FirstSave for SaveV1 {}

impl Save for SaveV2 {
    const VERSION: u32 = 2;
    type Previous = SaveV1;

    fn upgrade(SaveV1(game): SaveV1) -> Self {
        let (game, mut records) = (AnyGame::OneThrow(game), Records::default());
        records.add(&game);
        Self { game, records, setting_up: false, kept: Keep::NONE.0 }
    }
}

impl Model for State {
    type Action = Action;
    type Save = SaveV2;

    const NAME: &'static str = "dice";
    const NOUN: &'static str = "dice match";

    fn update(&mut self, action: Action) {
        self.apply(action);
    }

    fn save(&self) -> SaveV2 {
        SaveV2 {
            game: self.now.game.clone(),
            records: self.now.records.clone(),
            setting_up: self.is_being_set_up,
            kept: self.now.game.hand().map_or(Keep::NONE, |_| self.kept).0,
        }
    }

    fn restore(SaveV2 { game, records, setting_up, kept }: SaveV2) -> Option<Self> {
        let kept = game.hand().map_or(Keep::NONE, |_| Keep(kept));
        Some(Self {
            is_being_set_up: setting_up,
            kept,
            ..Self::resuming(Progress { game, records })
        })
    }

    fn follow(&mut self, mut theirs: Self) {
        // Only a form for the next match is this tab's own. Otherwise it must be the game's.
        if self.has_something_to_lose()
            && theirs.has_something_to_lose()
            && theirs.now.game.lineup() == self.now.game.lineup()
        {
            theirs.draft = self.draft.clone();
        }
        *self = Self {
            event_count: self.event_count,
            start_count: self.start_count,
            proposal: self.proposal.take(),
            other_tab_moved_last: true,
            ..theirs
        };
    }

    fn is_worth_keeping(&self) -> bool {
        let Progress { game, records } = &self.now;
        (game.is_match() && game.step_count() > 0) || records.get(game.rules()).is_full()
    }
}
