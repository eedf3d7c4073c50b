//! The line that always says how fresh the figures are.

use yew::prelude::*;

use super::desk::Desk;
use super::files::{Contact, Files, Held, Slot};
use super::notes::Showing;
use super::parts::clock;
use super::view::{Action, Tool, Tray};
use crate::figures::counted;
use crate::ui::widgets::{Button, Icon};

pub const FOLDER: Icon = Icon("M3 6h6l2 2h10v11H3z");
const WARNING: Icon = Icon("M12 4l9 16H3zM12 10v4M12 17v.1");

pub fn bar(desk: &Desk, files: &Files) -> Html {
    let shelf = files.shelf();
    let errors = desk.live.errors();
    let tray = |label: &'static str, icon: Icon, tray: Tray| {
        html! {
            <Button {label} {icon} pressed={desk.view.tray == Some(tray)} onpress={desk.steer(Action::Toggle(tray))} />
        }
    };
    let own = desk.notes.showing == Showing::Live;
    let watched = Slot::ALL
        .into_iter()
        .filter(|&slot| own && slot != Slot::Map)
        .filter_map(|slot| Some((slot, shelf.get(slot)?)));
    let saved: Vec<Slot> = watched
        .clone()
        .filter(|(slot, held)| held.contact == Contact::SavedCopy && *slot != Slot::Previous)
        .map(|(slot, _)| slot)
        .collect();
    html! {
        <div class="status">
            <ul aria-label="Files">
                for (slot, held) in watched {
                    <li class={classes!(tone(held.contact), slot.key())}>
                        <b>{ &held.name }</b>{ " " }{ standing(held) }
                    </li>
                }
                if !own {
                    <li class="idle">{ "Made-up figures. No file is on show." }</li>
                } else if shelf.get(Slot::Results).is_none() {
                    <li class="idle">{ "No results file yet. Drop one anywhere on this page." }</li>
                }
            </ul>
            <div class="row">
                if let Some(&slot) = saved.first() {
                    { resume(files, slot) }
                }
                if errors > 0 {
                    <span class="errors">
                        <Button label={counted(errors, "error")} icon={WARNING} onpress={desk.steer(Action::GoTo(Tool::Log))} />
                    </span>
                }
                { tray("Files", FOLDER, Tray::Files) }
                { tray("Export", Icon::Download, Tray::Export) }
            </div>
        </div>
    }
}

fn resume(files: &Files, slot: Slot) -> Html {
    let label = if slot == Slot::Results { "Resume watching" } else { "Resume watching overrides" };
    html! { <Button label={label.to_owned()} onpress={files.callback(move |files| files.resume(slot))} /> }
}

/// When the file was last read, and whether it is still watched.
pub fn standing(held: &Held) -> String {
    let at = clock(held.read_at);
    match held.contact {
        Contact::Watching => format!("Watching. Last read {at}."),
        Contact::Waiting => format!("Watching. Last read {at}; more is being written."),
        Contact::Missing => {
            format!("Still watching, but the file cannot be found. Showing the copy read at {at}.")
        }
        Contact::Spoilt => format!(
            "Still watching, but no results can be read from the file now. Showing the copy read at {at}."
        ),
        Contact::Unwatched => {
            format!("Last read {at}. This browser cannot watch it: drop it again to update.")
        }
        Contact::SavedCopy => format!("Saved copy from {at}. Not watching."),
    }
}

fn tone(contact: Contact) -> &'static str {
    match contact {
        Contact::Watching | Contact::Waiting => "watching",
        Contact::Missing | Contact::Spoilt => "troubled",
        Contact::Unwatched | Contact::SavedCopy => "idle",
    }
}
