//! The choice of light or dark.

use gloo::utils::document_element;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::ui::widgets::{Icon, Select};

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
pub struct Props {
    pub theme: Theme,
    pub onchoose: Callback<Theme>,
}

/// An icon that opens a list of the themes. The style sheet follows `data-theme` on the root.
#[component]
pub fn ThemeSwitch(&Props { theme, ref onchoose }: &Props) -> Html {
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
