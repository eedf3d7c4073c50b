//! The election panel: the results table, and a few views beside it.
//!
//! The rules are in [`crate::election::desk`]. The components here draw its screen and send it
//! events, and the adapters carry out its effects.

mod actions;
mod adapters;
mod address_access;
mod alerts;
mod banners;
mod checks;
mod columns;
mod councils;
mod elections;
mod entry;
mod exports;
mod files;
mod navigation;
mod parties;
mod parts;
mod patch;
mod publishing;
mod replay;
mod results;
mod seat_page;
mod seat_table;
mod status;
mod story;
mod summary;
mod swing;
mod worker;
mod workspace;

use gloo::utils::window;
use yew::html::ImplicitClone;
use yew::prelude::*;

use super::browser::focus;
use super::panel::PanelProps;
use super::widgets::Pinned;
use crate::election::desk::{OnScreen, Phase, Shared, Slot};
use actions::Actions;
use adapters::{DeskHandle, PICKER, use_desk};
use alerts::Alarms;
use columns::FileQuestion;
use elections::Elections;
use files::{DropTarget, Welcome};
use navigation::{VIEW, View, use_view};
use publishing::{BigScreen, followed_desk};
use workspace::Workspace;

#[cfg(fuzzing)]
pub(super) use adapters::UpgradedSave;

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
    let DeskHandle { screen, actions, progress, publishing, is_hovering, onpicked } =
        use_desk(props.active);
    let practice = screen.practice;
    let (view, show) = use_view(props.active);
    let wanted_seat =
        if let View::Seat(name) | View::Council(name) = &view { Some(name.clone()) } else { None };
    // Each night opens on its results, unless a link is waiting for its seat.
    let night =
        (screen.phase != Phase::Starting).then_some((screen.phase, (screen.election, practice)));
    let last_night = use_mut_ref(|| night);
    use_effect_with(night, {
        let (has_link, is_active) = (wanted_seat.is_some(), props.active);
        move |&night| {
            let last = night.and_then(|night| last_night.replace(Some(night)));
            let Some((was, _)) = last.filter(|last| Some(*last) != night) else { return };
            if !(has_link && was == Phase::Empty) {
                show.emit(View::Results);
            }
            // The button that changed the night has gone with it.
            if is_active {
                focus(VIEW);
                window().scroll_to_with_x_and_y(0.0, 0.0);
            }
        }
    });
    let has_targets =
        is_hovering && screen.phase == Phase::InUse && practice.is_none() && view != View::Files;
    html! {
        <ContextProvider<Actions> context={actions}>
            <div class={classes!("desk", "desk-page", is_hovering.then_some("hovering"))}>
                { match screen.phase {
                    Phase::Starting => html! { <p class="muted starting">{ "Opening the desk…" }</p> },
                    Phase::Empty => html! { <Welcome {wanted_seat} elections={(!screen.elections.is_empty()).then(|| Elections::of(&screen))} /> },
                    // The key starts each night afresh, with no search or half-typed form of another.
                    Phase::InUse => html! { <Workspace key={format!("{practice:?} {:?}", screen.election)} screen={screen.clone()} publishing={publishing.clone()} {view} /> },
                } }
            </div>
            if has_targets {
                <div class="desk hovering targets">
                    for slot in Slot::ALL.into_iter().filter(|slot| slot.serves(screen.live.kind())) {
                        <DropTarget {slot} />
                    }
                </div>
            }
            <Pinned>
                <Alarms files={screen.files.clone()} awaited={screen.awaited.clone()} messages={screen.messages.clone()}
                    alerts={screen.settings.alerts.clone()} night={&screen.live} journal={&screen.journal} {progress} {publishing} />
            </Pinned>
            if let Some(prompt) = screen.question.clone() {
                <FileQuestion {prompt} layouts={screen.settings.layouts.clone()} />
            }
            <input type="file" id={PICKER} multiple=true hidden=true onchange={onpicked} />
        </ContextProvider<Actions>>
    }
}

#[component]
pub fn Help() -> Html {
    html! {
        <>
            <ol>
                <li><b>{ "Drop tonight's results" }</b>{ " anywhere on the page. Each line is a seat, then its votes and parties: " }<code>{ "Gower, 15862, C, 15835, L" }</code>{ ". A table or a workbook will do too, or an address to follow." }</li>
                <li><b>{ "Look in the error log." }</b>{ " A bad line costs only its own seat, and comes with a sentence to read to the supplier." }</li>
                <li><b>{ "Drop an override file," }</b>{ " or type a correction, to use your figures in place of the supplier's. Theirs stay visible." }</li>
                <li><b>{ "Drop the previous election" }</b>{ " for each party's change, the swing, and predictions of the seats still to declare." }</li>
            </ol>
            <h3>{ "Who has won" }</h3>
            <p>{ "Only a declared seat has a winner. A seat is leading while its votes are still being counted, and held if its figures may name the wrong winner. One click declares either." }</p>
            <h3>{ "Kinds of election" }</h3>
            <p>{ "The desk also covers by-elections, councils and party lists. It says above the table which it has taken the night for, and you can change that under Files." }</p>
            <h3>{ "The other views" }</h3>
            <ul>
                <li><b>{ "Story" }</b>{ " has the headline, the forecast, a live blog, the map and the parties." }</li>
                <li><b>{ "Swing" }</b>{ " has the swing-o-meter, the prediction by average swing, targets and coalitions." }</li>
                <li><b>{ "Checks" }</b>{ " has the error log, results that look wrong, corrections and names." }</li>
                <li><b>{ "Publish" }</b>{ " keeps a live site for readers, saves figures and graphics, prints, and opens a big screen." }</li>
                <li><b>{ "Files" }</b>{ " replaces or removes a file, edits parties, and has nights to practise on." }</li>
            </ul>
            <p class="muted">{ "Your files stay in this browser. Nothing is sent anywhere." }</p>
        </>
    }
}
