//! What must be seen however far the page is scrolled: refusals, a file that cannot be used, and what the
//! supplier has done behind the journalist's back.

use yew::prelude::*;

use super::actions::{Actions, use_actions};
use super::adapters::Progress;
use super::supplier_alert::SupplierAlert;
use super::times::clock;
use crate::election::desk::{Event, LoadedFile, Message, Screen, Slot, SourceError, SyncStatus};
use crate::ui::widgets::{Button, CloseButton, Icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: Screen,
    pub progress: Option<Progress>,
}

#[component]
pub fn Alarms(Props { screen, progress }: &Props) -> Html {
    let actions = use_actions();
    let failing = screen.files.iter().filter(|(_, file)| file.status.failure().is_some());
    let alerts = screen.settings.alerts.iter();
    let alerts = alerts.map(|(&kind, alerts)| (kind, kind.still_true(alerts, &screen.live)));
    html! {
        <div class="desk alarms">
            if let Some(Progress { name, percent }) = progress {
                <div class="callout">
                    <p><b>{ "Reading" }</b>{ " " }{ name }</p>
                    <progress aria-label="Reading" max="100" value={percent.to_string()} />
                </div>
            }
            for name in &screen.awaited {
                <p class="callout">{ format!("Waiting for {name} to stop changing…") }</p>
            }
            for message in &screen.messages {
                { message_view(message, &actions) }
            }
            for (&slot, file) in failing {
                <FileFailure {slot} file={file.clone()} />
            }
            for (kind, alerts) in alerts.filter(|(_, alerts)| !alerts.is_empty()) {
                <SupplierAlert {kind} {alerts} night={screen.live.clone()} journal={screen.journal.clone()} />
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
