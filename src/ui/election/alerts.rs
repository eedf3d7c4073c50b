//! What the supplier has done behind the journalist's back, and seats that may count twice.

use yew::prelude::*;

use super::banners::callout;
use super::desk::Desk;
use super::notes::{self, Alert, Concern};
use super::pad::Edit;
use super::view::{Action, Tool};
use crate::figures::counted;
use crate::ui::widgets::{Button, CloseButton};

pub fn view(desk: &Desk) -> Html {
    let concerns = [Concern::Vanished, Concern::ChangedBeneath, Concern::CaughtUp];
    let notes = desk.live.notes();
    let names = desk
        .live
        .unmatched()
        .next()
        .map(|_| html! { <Button label="Match names" onpress={desk.steer(Action::GoTo(Tool::Names))} /> });
    html! {
        <>
            { for concerns.map(|concern| supplier_alert(desk, concern)) }
            if !notes.is_empty() {
                { callout("callout warning", None, "", &notes.join(" "), names.unwrap_or_default()) }
            }
        </>
    }
}

fn supplier_alert(desk: &Desk, concern: Concern) -> Html {
    let still_true = |alert: &&Alert| {
        let seat = desk.live.seat(&alert.seat);
        alert.concern == concern
            && match concern {
                Concern::Vanished => seat.is_none_or(|seat| !seat.is_supplied()),
                Concern::CaughtUp => seat.is_some_and(|seat| seat.supplier_agrees()),
                Concern::ChangedBeneath => {
                    seat.is_some_and(|seat| seat.is_overridden() && !seat.supplier_agrees())
                }
            }
    };
    let alerts: Vec<&Alert> = desk.notes.alerts.iter().filter(still_true).collect();
    if alerts.is_empty() || desk.live.is_fictional() || desk.live.declarations() == 0 {
        return Html::default();
    }
    let (seats, overrides) = (counted(alerts.len(), "seat"), counted(alerts.len(), "override"));
    let (class, lead, words) = match concern {
        Concern::Vanished => (
            "callout bad",
            format!("{seats} vanished from the feed."),
            "These were the last figures:",
        ),
        Concern::ChangedBeneath => (
            "callout warning",
            format!("The supplier has changed the figures beneath {overrides}."),
            "The override still stands. The supplier now says:",
        ),
        Concern::CaughtUp => {
            ("callout", format!("The supplier has caught up with {overrides}."), "It now says:")
        }
    };
    let item = |alert: &&Alert| {
        let action = match desk.live.seat(&alert.seat) {
            None => {
                html! { <Button label="Keep them" onpress={desk.amend(notes::Action::Edit(Edit::Add(alert.line.clone())))} /> }
            }
            Some(_) => {
                html! { <Button label="View" onpress={desk.steer(Action::Select(alert.seat.clone().into()))} /> }
            }
        };
        html! { <li><code>{ &alert.line }</code>{ action }</li> }
    };
    let close = html! { <CloseButton label="Dismiss" onpress={desk.note(notes::Action::Dismiss(concern))} /> };
    let rest = html! { <>{ close }<ul class="alerted">{ for alerts.iter().map(item) }</ul></> };
    callout(class, Some("alert"), &lead, words, rest)
}
