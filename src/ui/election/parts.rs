//! How seats, parties, votes and times are shown, all over the desk.

use yew::prelude::*;

pub use super::times::{clock, hour_and_minute, time_and_date};
use crate::election::desk::{Contact, LoadedFile, PASTED};
use crate::election::model::Colour;
use crate::election::publish::Entry;
use crate::election::{Candidate, Party};
use crate::figures::{self, count};
use crate::ui::widgets::Icon;

pub const FOLDER: Icon = Icon("M3 6h6l2 2h10v11H3z");

pub fn number(seats: usize) -> String {
    count(seats as u64)
}

/// A seat's name, which opens its view.
pub fn seat_link(name: &str, id: Option<&'static str>, onpress: Callback<()>) -> Html {
    html! { <button type="button" class="link" {id} onclick={onpress.reform(|_| ())}>{ name }</button> }
}

/// A `style` that gives `--party`, with which the style sheets fill shapes.
pub fn paint(colour: Colour) -> String {
    format!("--party:{colour}")
}

/// A party's name, after a patch of its colour.
pub fn party(party: Option<&Party>) -> Html {
    let style = paint(party.map_or(Colour::GREY, Party::colour));
    html! { <span class="party" {style}>{ party.map_or("Tie", Party::name) }</span> }
}

/// "Gain from Lab" or "Hold", where last time's winner is known.
pub fn outcome(entry: Entry) -> Html {
    match entry.previous_winner() {
        Some(loser) if entry.is_gain() => {
            html! { <span class="tag gain">{ format!("Gain from {}", loser.label()) }</span> }
        }
        Some(_) if entry.winner().is_some() => html! { <span class="tag">{ "Hold" }</span> },
        _ => Html::default(),
    }
}

/// Whatever a reader must know before using a seat's figures.
pub fn flags(entry: Entry) -> Html {
    let seat = entry.seat();
    let flags = [
        (!entry.doubts().is_empty(), "tag doubt", "In doubt"),
        (entry.broken_line().is_some(), "tag doubt", "Line broken"),
        (seat.is_some_and(|seat| seat.is_overridden()), "tag caution", "Overridden"),
        (seat.is_some_and(|seat| seat.is_incomplete()), "tag caution", "Incomplete"),
    ];
    html! {
        for (_, class, flag) in flags.into_iter().filter(|(applies, ..)| *applies) {
            <span {class}>{ flag }</span>
        }
    }
}

/// A candidate's votes, marked if overridden, with the supplier's figure beside them.
pub fn votes(candidate: Candidate) -> Html {
    let votes =
        if candidate.has_count() { count(candidate.votes().into()) } else { "Elected".into() };
    if !candidate.is_overridden() {
        return votes.into();
    }
    let supplied =
        candidate.supplied_votes().map(|votes| format!("supplied {}", count(votes.into())));
    html! {
        <>
            <mark>{ votes }</mark>
            <span class="unseen">{ " overridden, " }</span>
            <small class="supplied">{ supplied.unwrap_or_else(|| "not supplied".into()) }</small>
        </>
    }
}

pub fn share(candidate: Candidate) -> String {
    if candidate.has_count() { figures::share(candidate.share()) } else { String::new() }
}

pub fn change(candidate: Candidate) -> String {
    candidate.change().map_or(if candidate.is_new() { "new" } else { "" }.into(), figures::change)
}

/// When a file was last read, and whether it is still watched.
pub fn standing(file: &LoadedFile) -> String {
    let at = clock(file.last_read());
    match (&file.contact, file.contact.trouble()) {
        (_, Some(trouble)) => format!("The file {trouble} Showing the copy read at {at}."),
        _ if file.copy.name == PASTED => format!("Pasted at {at}."),
        (Contact::Waiting, _) => format!("Watching. Last read {at}; more is being written."),
        (Contact::Unwatched, _) => {
            format!("Last read {at}. This browser cannot watch it: drop it again to update.")
        }
        (Contact::OtherTab(_), _) => format!("Watching in another tab. Last read {at}."),
        (Contact::SavedCopy, _) => format!("Saved copy from {at}. Not watching."),
        _ => format!("Watching. Last read {at}."),
    }
}
