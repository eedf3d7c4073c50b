//! The settings that belong to no one panel.

use serde::{Deserialize, Serialize};

use crate::ui::store::Model;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Settings {
    pub sound: bool,
}

pub enum Action {
    Sound(bool),
}

impl Model for Settings {
    type Action = Action;
    type Save = Self;

    const NAME: &'static str = "settings";
    const NOUN: &'static str = "sound setting";
    const VERSION: u32 = 1;

    fn update(&mut self, Action::Sound(on): Action) {
        self.sound = on;
    }

    fn save(&self) -> Self {
        self.clone()
    }

    fn restore(save: Self) -> Option<Self> {
        Some(save)
    }
}
