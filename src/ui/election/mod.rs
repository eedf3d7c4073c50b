//! The election panel: files in, the story on top, and the tools beneath it.
//!
//! The rules are in [`crate::election::desk`]. The components here draw its screen and send it
//! events, and the adapters carry out its effects.

mod actions;
mod adapters;
mod address_access;
mod alerts;
mod banners;
mod columns;
mod entry;
mod exports;
mod file_question;
mod files_tray;
mod help;
mod navigation;
mod parties;
mod parts;
mod party_table;
mod publishing;
mod slots;
mod status;
mod story;
mod supplier_alert;
mod times;
mod tools;
mod undo;
mod unpacking;
mod welcome;
mod workspace;

use yew::html::ImplicitClone;
use yew::prelude::*;

use super::browser::focus;
use super::panel::PanelProps;
use super::widgets::Pinned;
use crate::election::desk::{OnScreen, Phase, Shared};
use actions::Actions;
#[cfg(fuzzing)]
pub(super) use adapters::UpgradedSave;
use adapters::{Connection, PICKER, use_desk};
use alerts::Alarms;
use file_question::FileQuestion;
pub(super) use help::Help;
use navigation::HEADLINE;
use publishing::{BigScreen, SeatLinkOpener, followed_desk};
use slots::Slots;
use welcome::Welcome;
use workspace::Workspace;

// These are cheap to clone, so a reference will do as a prop.
impl ImplicitClone for OnScreen {}
impl<T> ImplicitClone for Shared<T> {}

/// A big screen runs no desk of its own, so it watches no files and changes nothing.
#[component]
pub fn Panel(&PanelProps { active }: &PanelProps) -> Html {
    match &*use_memo((), |()| followed_desk()) {
        Some(desk) => html! { <BigScreen {desk} /> },
        None => html! { <DeskPanel {active} /> },
    }
}

#[component]
fn DeskPanel(props: &PanelProps) -> Html {
    let Connection { screen, actions, progress, is_hovering, onpicked } = use_desk(props.active);
    let practice = screen.practice;
    // The button that changed the night has gone with it, so the focus goes to the new headline.
    let last_practice = use_mut_ref(|| practice);
    use_effect_with(practice, move |&practice| {
        if last_practice.replace(practice) != practice {
            focus(HEADLINE);
        }
    });
    html! {
        <ContextProvider<Actions> context={actions}>
            <div class={classes!("desk", "stack", is_hovering.then_some("hovering"))}>
                { match screen.phase {
                    Phase::Starting => html! { <p class="muted starting">{ "Opening the desk…" }</p> },
                    Phase::Empty => html! { <Welcome files={screen.files.clone()} /> },
                    // The key starts each night afresh, with no search or half-typed form of another.
                    Phase::InUse => html! { <Workspace key={format!("{practice:?}")} screen={screen.clone()} /> },
                } }
            </div>
            if is_hovering && screen.phase == Phase::InUse && practice.is_none() {
                <div class="desk hovering"><div class="card targets"><Slots files={screen.files.clone()} /></div></div>
            }
            if screen.phase == Phase::Empty {
                <SeatLinkOpener shown={screen.shown.clone()} />
            }
            <Pinned><Alarms screen={screen.clone()} {progress} /></Pinned>
            if let Some(prompt) = screen.question.clone() {
                <FileQuestion {prompt} layouts={screen.settings.layouts.clone()} />
            }
            <input type="file" id={PICKER} multiple=true hidden=true onchange={onpicked} />
        </ContextProvider<Actions>>
    }
}
