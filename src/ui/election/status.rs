//! The line that always says how fresh the figures are.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::actions::use_actions;
use super::elections::{ElectionButton, Elections};
use super::entry::AddressButton;
use super::parts::clock;
use crate::election::desk::{LoadedFile, PASTED, Slot, SourceError, SyncStatus};
use crate::ui::widgets::{Button, Look};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub files: BTreeMap<Slot, LoadedFile>,
    pub elections: Elections,
}

#[component]
pub fn StatusBar(Props { files: all, elections }: &Props) -> Html {
    let actions = use_actions();
    let files = all.iter().filter(|(slot, _)| **slot != Slot::Map);
    let to_resume = files.clone().find(|(slot, file)| match file.status {
        SyncStatus::SavedCopy => **slot != Slot::Previous && file.copy.name != PASTED,
        _ => file.status == SyncStatus::Lost(SourceError::Forbidden),
    });
    // The other files are named beside the table, and need a line here only when they fail.
    let files =
        files.filter(|(slot, file)| **slot == Slot::Results || file.status.failure().is_some());
    html! {
        <div class="status">
            <ul aria-label="Files">
                for (_, file) in files {
                    <li class={tone(file)}>
                        if ![file.copy.stem(), ""].contains(&elections.name.as_str()) {
                            <span class="wide"><bdi>{ &elections.name }</bdi>{ ": " }</span>
                        }
                        <b>{ &file.copy.name }</b>{ " " }{ file_status(file) }
                    </li>
                }
                if !all.contains_key(&Slot::Results) {
                    <li class="idle">{ "No results file yet. Drop one anywhere on this page." }</li>
                }
            </ul>
            if let Some((&slot, file)) = to_resume {
                if let Some(address) = file.copy.address.clone() {
                    <AddressButton label={resume_label(slot)} {address} {slot} />
                } else {
                    <Button label={resume_label(slot)} onpress={actions.resume.reform(move |()| slot)} />
                }
            }
            <ElectionButton elections={elections.clone()} look={Look::Icon} />
        </div>
    }
}

/// When a file was last read, and whether it is still watched.
pub fn file_status(file: &LoadedFile) -> String {
    let at = clock(file.last_read);
    match (&file.status, file.status.failure()) {
        (_, Some(failure)) => format!("The file {failure} Showing the copy read at {at}."),
        _ if file.copy.name == PASTED => format!("Pasted at {at}."),
        (SyncStatus::Waiting, _) => format!("Watching. Last read {at}; more is being written."),
        (SyncStatus::Unwatched, _) => {
            format!("Last read {at}. This browser cannot watch it: drop it again to update.")
        }
        (SyncStatus::OtherTab(_), _) => format!("Watching in another tab. Last read {at}."),
        (SyncStatus::SavedCopy, _) => format!("Saved copy from {at}. Not watching."),
        _ => format!("Watching. Last read {at}."),
    }
}

fn resume_label(slot: Slot) -> String {
    match slot {
        Slot::Results => "Resume watching".into(),
        _ => format!("Resume watching the {} file", slot.key()),
    }
}

fn tone(file: &LoadedFile) -> &'static str {
    match file.status {
        SyncStatus::Watching | SyncStatus::Waiting | SyncStatus::OtherTab(None) => "watching",
        SyncStatus::Unwatched | SyncStatus::SavedCopy => "idle",
        SyncStatus::Lost(_)
        | SyncStatus::Unreadable
        | SyncStatus::HeldBack(_)
        | SyncStatus::OtherTab(_) => "troubled",
    }
}
