//! The settings that belong to no one panel.

use serde::{Deserialize, Serialize};

use super::theme::Theme;
use crate::ui::store::{FirstSave, Model, Save};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub sound: bool,
    pub theme: Theme,
}

pub enum Action {
    Sound(bool),
    Theme(Theme),
}

#[derive(Serialize, Deserialize)]
pub struct SaveV1 {
    sound: bool,
}

/// `assets/theme.js` reads `theme` too, so that the page is the right colour while it loads.
#[derive(Serialize, Deserialize)]
pub struct SaveV2 {
    sound: bool,
    theme: Theme,
}

impl FirstSave for SaveV1 {}

impl Save for SaveV2 {
    const VERSION: u32 = 2;
    type Previous = SaveV1;

    fn upgrade(SaveV1 { sound }: SaveV1) -> Self {
        Self { sound, theme: Theme::System }
    }
}

impl Model for Settings {
    type Action = Action;
    type Save = SaveV2;

    const NAME: &'static str = "settings";
    const NOUN: &'static str = "choice of sound and theme";

    fn update(&mut self, action: Action) {
        match action {
            Action::Sound(on) => self.sound = on,
            Action::Theme(theme) => self.theme = theme,
        }
    }

    fn save(&self) -> SaveV2 {
        SaveV2 { sound: self.sound, theme: self.theme }
    }

    fn restore(SaveV2 { sound, theme }: SaveV2) -> Option<Self> {
        Some(Self { sound, theme })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::store::{from_json, to_json};

    #[test]
    fn every_version_of_the_save_opens() {
        let first = include_str!("../../../tests/fixtures/settings-save-v1.json");
        assert_eq!(from_json(first), Ok(Settings { sound: true, theme: Theme::System }));

        let second = include_str!("../../../tests/fixtures/settings-save-v2.json").trim();
        let settings = Settings { sound: true, theme: Theme::Dark };
        assert_eq!(to_json(&settings), second);
        assert_eq!(from_json(second), Ok(settings));
    }
}
