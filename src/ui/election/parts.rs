//! How seats, parties, votes and times are shown, all over the desk.

use js_sys::Date;
use yew::prelude::*;

use crate::election::desk::Entry;
use crate::election::{Candidate, Party};
use crate::figures::{self, count};

pub fn number(seats: usize) -> String {
    count(seats as u64)
}

/// A seat's name, which opens its view.
pub fn seat_link(name: &str, id: Option<&'static str>, onpress: Callback<()>) -> Html {
    html! { <button type="button" class="link" {id} onclick={onpress.reform(|_| ())}>{ name }</button> }
}

/// The value of `data-party`, by which the style sheet gives a party its colour.
pub fn colour(party: Option<&Party>) -> AttrValue {
    party
        .map_or("none", |party| if party.is_known() { party.code() } else { "other" })
        .to_owned()
        .into()
}

/// A party's code on its colour. It goes beside the name, so screen readers skip it.
pub fn chip(party: Option<&Party>) -> Html {
    let code: String = party.map_or("=", Party::code).chars().take(4).collect();
    html! { <span class="chip" data-party={colour(party)} data-code={code} aria-hidden="true" /> }
}

pub fn party(party: Option<&Party>) -> Html {
    html! { <span class="party">{ chip(party) }<span>{ party.map_or("Tie", Party::name) }</span></span> }
}

/// "Gain from L" or "Hold", where last time's winner is known.
pub fn outcome(entry: Entry) -> Html {
    match entry.previous_winner() {
        Some(loser) if entry.is_gain() => {
            html! { <span class="tag gain">{ format!("Gain from {}", loser.code()) }</span> }
        }
        Some(_) if entry.winner().is_some() => html! { <span class="tag">{ "Hold" }</span> },
        _ => Html::default(),
    }
}

/// A candidate's votes, marked if overridden, with the supplier's figure beside them.
pub fn votes(candidate: Candidate) -> Html {
    let votes = count(candidate.votes().into());
    if !candidate.is_overridden() {
        return votes.into();
    }
    let supplied = candidate
        .supplied_votes()
        .map_or("not supplied".into(), |votes| format!("supplied {}", count(votes.into())));
    Html::from_iter([
        html! { <mark>{ &votes }</mark> },
        html! { <span class="unseen">{ " overridden, " }</span> },
        html! { <small class="supplied">{ &supplied }</small> },
    ])
}

pub fn change(candidate: Candidate, matched: bool) -> String {
    candidate.change().map_or(if matched { "new" } else { "" }.into(), figures::change)
}

/// The time of day, with the date unless it is today.
pub fn clock(at: f64) -> String {
    let date = Date::new(&at.into());
    let time =
        format!("{:02}:{:02}:{:02}", date.get_hours(), date.get_minutes(), date.get_seconds());
    let day = String::from(date.to_date_string());
    if Date::new_0().to_date_string() == day { time } else { format!("{time} on {day}") }
}
