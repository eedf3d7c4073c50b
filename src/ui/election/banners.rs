//! Things that the journalist must not miss.

use yew::prelude::*;

use super::desk::Desk;
use super::files::{Files, Slot};
use super::notes::{self, Alert, Concern, Showing};
use super::pad::Edit;
use super::parts::{button, number, plain_button, text};
use super::view::{Action, Tool};
use crate::election::figures::counted;
use crate::ui::widgets::{Icon, Look};

fn callout(
    class: &'static str,
    role: Option<&'static str>,
    lead: &str,
    words: &str,
    rest: Html,
) -> Html {
    html! { <div {class} {role}><p>{ text("b", "", lead) }{ " " }{ words }</p>{ rest }</div> }
}

fn dismiss(onpress: Callback<()>) -> Html {
    button("Dismiss", Look::Icon, Some(Icon::Close), onpress)
}

pub fn fiction(desk: &Desk) -> Html {
    let lead = match desk.notes.showing {
        Showing::Live => return Html::default(),
        Showing::Sample => "Fictional sample.",
        Showing::Demonstration => "Fictional demonstration.",
    };
    callout(
        "callout warning fiction",
        None,
        lead,
        "These figures are made up.",
        plain_button("Back to live", desk.show(Showing::Live)),
    )
}

/// A replay or a what-if. It floats, so that it moves nothing from under the hand that started it.
pub fn pretence(desk: &Desk) -> Html {
    let replay = desk.view.replay.map(|reached| {
        format!(
            "The night after {} of {}. ",
            number(reached),
            counted(desk.live.declarations(), "declaration")
        )
    });
    let what_if = desk
        .view
        .what_if
        .as_ref()
        .map(|swing| format!("A swing of {swing}. This is not a result."));
    let lead = match (&replay, &what_if) {
        (None, None) => return Html::default(),
        (_, None) => "Replay.",
        (_, Some(_)) => "What if?",
    };
    let back = if desk.night.is_fictional() { "Back to the full night" } else { "Back to live" };
    let words = replay.unwrap_or_default() + &what_if.unwrap_or_default();
    callout(
        "callout warning pretence",
        None,
        lead,
        &words,
        button(back, Look::Primary, None, desk.steer(Action::BackToLive)),
    )
}

/// Progress, refusals, and the question of what a file is.
pub fn files(files: &Files) -> Html {
    let shelf = files.shelf();
    let ask = |place: usize, name: String| {
        let answer = |label: &str, look, slot: Option<Slot>| {
            button(label, look, None, files.callback(move |files| files.place(place, slot)))
        };
        let answers =
            Slot::ALL[..3].iter().map(|&slot| answer(slot.title(), Look::Plain, Some(slot)));
        callout(
            "callout",
            Some("alert"),
            &name,
            "Which file is this?",
            answers.chain([answer("Leave it out", Look::Quiet, None)]).collect(),
        )
    };
    html! {
        <>
            if let Some((name, done)) = &shelf.progress {
                { progress(name, *done) }
            }
            for refusal in &shelf.refusals {
                { callout("callout bad", Some("alert"), "", refusal, dismiss(files.callback(Files::dismiss_refusals))) }
            }
            for (place, offer) in shelf.unplaced.iter().enumerate() {
                { ask(place, offer.file.name()) }
            }
        </>
    }
}

fn progress(name: &str, done: f64) -> Html {
    let value = ((done * 1000.0) as usize).to_string();
    callout(
        "callout",
        None,
        "Reading",
        name,
        html! { <progress aria-label="Reading" max="1000" {value} /> },
    )
}

/// What the supplier has done behind the journalist's back, and seats that may count twice.
pub fn alerts(desk: &Desk) -> Html {
    let concerns = [Concern::Vanished, Concern::ChangedBeneath, Concern::CaughtUp];
    let notes = desk.live.notes();
    let names = desk
        .live
        .unmatched()
        .next()
        .map(|_| plain_button("Match names", desk.steer(Action::GoTo(Tool::Names))));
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
            None => plain_button(
                "Keep them",
                desk.note(notes::Action::Edit(Edit::Add(alert.line.clone()))),
            ),
            Some(_) => plain_button("View", desk.steer(Action::Select(alert.seat.clone().into()))),
        };
        html! { <li>{ text("code", "", &alert.line) }{ action }</li> }
    };
    let close = dismiss(desk.note(notes::Action::Dismiss(concern)));
    let rest = html! { <>{ close }<ul class="alerted">{ for alerts.iter().map(item) }</ul></> };
    callout(class, Some("alert"), &lead, words, rest)
}
