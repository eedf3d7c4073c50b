//! What must be seen however far the page is scrolled: refusals, a file that cannot be used, and what the
//! supplier has done behind the journalist's back.

use std::collections::BTreeMap;

use yew::prelude::*;

use super::actions::{Actions, use_actions};
use super::adapters::{JobStatus, Publishing};
use super::parts::clock;
use super::publishing::SiteAlarm;
use super::worker::WorkerError;
use crate::election::Night;
use crate::election::desk::{
    Alert, AlertKind, Change, Event, Journal, LoadedFile, Message, Setting, Shared, Slot,
    SourceError, SyncStatus,
};
use crate::election::model::ElectionKind;
use crate::election::publish::Entry;
use crate::figures::counted;
use crate::ui::widgets::{Button, CloseButton, Icon, Look};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub files: BTreeMap<Slot, LoadedFile>,
    /// The names of new files that are still being written.
    pub awaited: Vec<String>,
    pub messages: Vec<Message>,
    pub alerts: BTreeMap<AlertKind, Vec<Alert>>,
    pub night: Shared<Night>,
    pub journal: Shared<Journal>,
    pub progress: Option<JobStatus>,
    pub publishing: Option<Publishing>,
}

#[component]
pub fn Alarms(props: &Props) -> Html {
    let Props { files, awaited, messages, alerts, night, journal, progress, publishing } = props;
    let actions = use_actions();
    let choose_kind = |kind| actions.sends(Event::Set(Setting::Kind(kind)));
    let failing = files.iter().filter(|(_, file)| file.status.failure().is_some());
    let alerts = alerts.iter().map(|(&kind, alerts)| (kind, kind.still_true(alerts, night)));
    html! {
        <div class="desk alarms">
            if let Some(JobStatus::Reading(name)) = progress {
                <div class="callout">
                    <p><b>{ "Reading" }</b>{ " " }{ name }</p>
                    <progress aria-label="Reading" />
                </div>
            }
            if *progress == Some(JobStatus::Retrying) {
                <p class="callout warning" role="alert">{ format!("{} It will keep trying.", WorkerError::NotLoaded) }</p>
            }
            if let Some(why) = publishing.as_ref().and_then(|it| it.stage.fault()) {
                <SiteAlarm {why} is_retrying={publishing.as_ref().is_some_and(|it| it.stage.is_running())} />
            }
            if night.needs_kind() {
                <div class="callout warning" role="alert">
                    <p><b>{ "Are these party lists?" }</b>{ " There are several seats, with one figure for each party. Nobody wins until you say." }</p>
                    <Button label="Yes, share out the seats" look={Look::Primary} onpress={choose_kind(ElectionKind::Lists)} />
                    <Button label="No, the most votes win" onpress={choose_kind(night.kind())} />
                </div>
            }
            if night.may_be_by_election() {
                <div class="callout warning" role="alert">
                    <p><b>{ "Is this a by-election?" }</b>{ " The table has only one contest." }</p>
                    <Button label="Yes, a by-election" look={Look::Primary} onpress={choose_kind(ElectionKind::ByElection)} />
                    <Button label="No, more will follow" onpress={choose_kind(ElectionKind::General)} />
                </div>
            }
            for name in awaited {
                <p class="callout">{ format!("Waiting for {name} to stop changing…") }</p>
            }
            for message in messages {
                { message_view(message, &actions) }
            }
            for (&slot, file) in failing {
                <FileFailure {slot} file={file.clone()} />
            }
            for (kind, alerts) in alerts.filter(|(_, alerts)| !alerts.is_empty()) {
                <SupplierAlert {kind} {alerts} {night} {journal} />
            }
        </div>
    }
}

fn message_view(message: &Message, actions: &Actions) -> Html {
    let (class, role, text) = match message {
        Message::Refusal(text) => ("callout bad", "alert", text.clone()),
        Message::Notice(text) => ("callout warning", "alert", text.clone()),
        Message::Undoable(what) => ("callout", "note", format!("You can undo {what}.")),
    };
    html! {
        <div {class} {role}>
            <p>{ text }</p>
            if matches!(message, Message::Undoable(_)) {
                <Button label="Undo it" icon={Icon::Undo} onpress={actions.sends(Event::Undo)} />
            }
            <CloseButton label="Dismiss" onpress={actions.sends(Event::DismissMessages)} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct FailureProps {
    slot: Slot,
    file: LoadedFile,
}

#[component]
fn FileFailure(&FailureProps { slot, ref file }: &FailureProps) -> Html {
    let actions = use_actions();
    let dismissed = use_state(|| None);
    let dismiss = {
        let (dismissed, status) = (dismissed.setter(), file.status.clone());
        move |()| dismissed.set(Some(status.clone()))
    };
    let failure = file.status.failure().unwrap_or_default();
    html! {
        <div class="callout bad" role="alert" hidden={dismissed.as_ref() == Some(&file.status)}>
            <p>
                <b>{ format!("{} {failure}", file.copy.name) }</b>
                { format!(" The desk is keeping the copy read at {}.", clock(file.last_read)) }
                if let Some(at) = file.next_try {
                    { format!(" The next try is at {}.", clock(at)) }
                }
            </p>
            if file.next_try.is_some() {
                <Button label="Try now" onpress={actions.sends(Event::TryNow(slot))} />
            }
            if matches!(file.status, SyncStatus::HeldBack(_)) {
                <Button label="Use it anyway" onpress={actions.sends(Event::UseAnyway(slot))} />
            } else if file.status == SyncStatus::Lost(SourceError::Forbidden) {
                <Button label="Allow it again" onpress={actions.resume.reform(move |()| slot)} />
            }
            <CloseButton label="Dismiss" onpress={dismiss} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct AlertProps {
    kind: AlertKind,
    alerts: Vec<Alert>,
    night: Shared<Night>,
    journal: Shared<Journal>,
}

/// What the supplier has done to seats that the journalist had already seen or corrected.
#[component]
fn SupplierAlert(&AlertProps { kind, ref alerts, ref night, ref journal }: &AlertProps) -> Html {
    let actions = use_actions();
    let (seats, overrides) = (counted(alerts.len(), "seat"), counted(alerts.len(), "override"));
    let (class, lead, words) = match kind {
        AlertKind::Vanished => (
            "callout bad",
            format!("{seats} vanished from the feed."),
            "These were the last figures:",
        ),
        AlertKind::ChangedBeneath => (
            "callout warning",
            format!("The supplier has changed the figures beneath {overrides}."),
            "The override still stands. The supplier now says:",
        ),
        AlertKind::CaughtUp => {
            ("callout", format!("The supplier has caught up with {overrides}."), "It now says:")
        }
    };
    let item = |alert: &Alert| {
        let entry = Entry::find(night, &alert.seat);
        let (label, remedy) = match kind {
            AlertKind::Vanished => {
                ("Keep them", (!alert.is_misleading).then(|| Change::line(&alert.line)))
            }
            _ => (
                "Remove my figures",
                entry.and_then(|it| journal.withdraw_figures(night, it.place())),
            ),
        };
        html! {
            <li>
                <code>{ &alert.line }</code>
                if entry.is_some_and(supplier_has_another_winner) {
                    <span class="tag doubt">{ "Another winner" }</span>
                }
                if let Some(change) = remedy {
                    <Button {label} onpress={actions.sends(Event::Correct(change))} />
                }
            </li>
        }
    };
    html! {
        <div {class} role="alert">
            <p><b>{ lead }</b>{ " " }{ words }</p>
            <CloseButton label="Dismiss" onpress={actions.sends(Event::Set(Setting::Alerts(kind, Vec::new())))} />
            <ul class="alerted" tabindex="0" aria-label="The supplier's figures">
                { for alerts.iter().map(item) }
            </ul>
        </div>
    }
}

fn supplier_has_another_winner(entry: Entry) -> bool {
    entry.seat().is_some_and(|seat| seat.suppliers_leader().is_some())
}
