//! What the supplier has done to seats that the journalist had already seen or corrected.

use yew::prelude::*;

use super::actions::use_actions;
use crate::election::Night;
use crate::election::desk::{Alert, AlertKind, Change, Event, Journal, Setting, Shared};
use crate::election::publish::Entry;
use crate::figures::counted;
use crate::ui::widgets::{Button, CloseButton};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kind: AlertKind,
    pub alerts: Vec<Alert>,
    pub night: Shared<Night>,
    pub journal: Shared<Journal>,
}

#[component]
pub fn SupplierAlert(&Props { kind, ref alerts, ref night, ref journal }: &Props) -> Html {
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
            AlertKind::Vanished => ("Keep them", Some(Change::line(&alert.line))),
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
