//! Banners that say what is on show, and how the files are getting on.

use yew::prelude::*;

use super::desk::Desk;
use super::files::{Files, Slot};
use super::notes::Showing;
use super::parts::number;
use super::view::Action;
use crate::figures::counted;
use crate::ui::widgets::{Button, CloseButton, Look, Pinned};

pub fn callout(
    class: &'static str,
    role: Option<&'static str>,
    lead: &str,
    words: &str,
    rest: Html,
) -> Html {
    html! { <div {class} {role}><p><b>{ lead }</b>{ " " }<span>{ words }</span></p>{ rest }</div> }
}

/// It stays up until the last made-up figure has gone.
pub fn fiction(desk: &Desk) -> Html {
    let lead = match (desk.notes.showing, desk.live.is_fictional()) {
        (Showing::Live, false) => return Html::default(),
        (Showing::Live, true) => "Still fictional. Going back to live…",
        (_, false) => "Making up a night…",
        (Showing::Sample, true) => "Fictional sample.",
        (Showing::Demonstration, true) => "Fictional demonstration.",
    };
    let words = if desk.live.is_fictional() { "These figures are made up." } else { "" };
    let back = html! { <Button label="Back to live" onpress={desk.show(Showing::Live)} /> };
    callout("callout warning fiction", None, lead, words, back)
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
        html! { <Button label={back.to_owned()} look={Look::Primary} onpress={desk.steer(Action::BackToLive)} /> },
    )
}

/// Progress, refusals, and the question of what a file is.
pub fn files(files: &Files) -> Html {
    let shelf = files.shelf();
    let ask = |place: usize, name: String| {
        let answer = |label: &str, look, slot: Option<Slot>| {
            html! { <Button label={label.to_owned()} {look} onpress={files.callback(move |files| files.place(place, slot))} /> }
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
        <Pinned>
            if let Some((name, done)) = &shelf.progress {
                { progress(name, *done) }
            }
            for refusal in &shelf.refusals {
                { callout("callout bad", Some("alert"), "", refusal, html! { <CloseButton label="Dismiss" onpress={files.callback(Files::dismiss_refusals)} /> }) }
            }
            for (place, offer) in shelf.unplaced.iter().enumerate() {
                { ask(place, offer.file.name()) }
            }
        </Pinned>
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
