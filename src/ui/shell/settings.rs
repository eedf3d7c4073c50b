//! The settings that belong to no one panel: sound, and the choice of light or dark.

use gloo::utils::document_element;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::ui::store::{FirstSave, Model, Save};
use crate::ui::widgets::{Icon, Select};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub sound: bool,
    pub theme: Theme,
}

#[derive(Clone)]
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

const SUN: Icon = Icon(
    "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2\
     M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
);
const MOON: Icon = Icon("M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z");
const HALF_LIT: Icon = Icon("M12 3a9 9 0 100 18 9 9 0 000-18v18M12 7.5h6M12 12h9M12 16.5h6");

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    fn label(self) -> &'static str {
        match self {
            Self::System => "System",
            Self::Light => "Light",
            Self::Dark => "Dark",
        }
    }

    fn icon(self) -> Icon {
        match self {
            Self::System => HALF_LIT,
            Self::Light => SUN,
            Self::Dark => MOON,
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ThemeSwitchProps {
    pub theme: Theme,
    pub onchoose: Callback<Theme>,
}

/// An icon that opens a list of the themes. The style sheet follows `data-theme` on the root.
#[component]
pub fn ThemeSwitch(&ThemeSwitchProps { theme, ref onchoose }: &ThemeSwitchProps) -> Html {
    use_effect_with(theme, |theme| {
        let _ = document_element().set_attribute("data-theme", &theme.label().to_lowercase());
    });
    html! {
        <div class="theme-switch" title="Theme">
            { theme.icon().view() }
            <Select label="Theme" options={Theme::ALL.map(|theme| theme.label().to_owned()).to_vec()}
                chosen={theme as usize} onchoose={onchoose.reform(|index| Theme::ALL[index])} />
        </div>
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
