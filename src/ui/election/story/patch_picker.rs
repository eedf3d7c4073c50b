//! Choosing which seats the desk reports on.

use yew::prelude::*;

use crate::election::desk::{Event, OnScreen, Setting};
use crate::election::publish::{Choices, Patch};
use crate::ui::election::actions::use_actions;
use crate::ui::election::parts::number;
use crate::ui::widgets::Select;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub choices: Choices,
}

#[component]
pub fn PatchPicker(Props { shown, choices }: &Props) -> Html {
    let send = use_actions().send;
    let (report, whole) = (shown.report(), shown.report().whole());
    let stars = choices.starred_places(whole).len();
    let mut patches = vec![(Patch::Everywhere, "Every seat".to_owned())];
    patches.extend(
        (stars > 0).then(|| (Patch::Starred, format!("Starred seats ({})", number(stars)))),
    );
    patches
        .extend(whole.regions().into_iter().map(|name| (Patch::Region(name.into()), name.into())));
    let (patches, options): (Vec<Patch>, Vec<String>) = patches.into_iter().unzip();
    let chosen = patches.iter().position(|patch| *patch == report.patch()).unwrap_or(0);
    let choices = choices.clone();
    let onchoose = send.reform(move |place: usize| {
        let patch = patches.get(place).cloned().unwrap_or_default();
        Event::Set(Setting::Choices(Choices { patch, ..choices.clone() }))
    });
    html! {
        <div class={classes!("patch-picker", (chosen > 0).then_some("narrowed"))} hidden={options.len() == 1}>
            <Select label="My patch" options={options.clone()} {chosen} {onchoose} />
        </div>
    }
}
