//! One seat in full, with a sentence ready to copy.

use yew::prelude::*;

use super::row::SELECTED;
use super::seat_notes::SeatNotes;
use super::seats::SEARCH;
use crate::election::desk::{Journal, OnScreen, Shared};
use crate::election::publish::{Choices, Entry, HexMap, Method};
use crate::election::{Night, Party, Seat};
use crate::figures::{self, count, decimal};
use crate::ui::browser::focus;
use crate::ui::election::navigation::{Go, SEAT_HEADING, TOOLS, use_navigate};
use crate::ui::election::parts::{change, flags, outcome, paint, party, share, votes};
use crate::ui::election::publishing::SeatActions;
use crate::ui::widgets::{Button, CloseButton, CopyButton};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub live: Shared<Night>,
    pub journal: Shared<Journal>,
    pub choices: Choices,
    pub map: Option<Shared<HexMap>>,
    /// Without it, the first seat is shown.
    pub selected: Option<AttrValue>,
}

#[component]
pub fn SeatView(Props { shown, live, journal, choices, map, selected }: &Props) -> Html {
    let (report, navigate) = (shown.report(), use_navigate());
    let entry = selected.as_ref().map_or_else(|| report.entry(0), |name| report.whole().find(name));
    let name = entry.map(Entry::name).or(selected.as_deref()).unwrap_or("No seats yet");
    let name = AttrValue::from(name.to_owned());
    let leave = navigate.reform(|()| {
        [TOOLS, SEARCH, SELECTED].into_iter().for_each(focus);
        Go::NoSeat
    });
    let sentence = entry.map(Entry::sentence).unwrap_or_default();
    let (copied, corrected) = (sentence.clone(), name.clone());
    html! {
        <section class="card stack seat-view" aria-label="Seat">
            <div class="row">
                <h2 id={SEAT_HEADING} tabindex="-1">{ &name }</h2>
                if selected.is_some() {
                    <CloseButton label="Back to the table" onpress={leave} />
                }
            </div>
            if let Some(entry) = entry {
                { result(entry, report.method) }
                <SeatNotes name={name.clone()} night={live.clone()} journal={journal.clone()} is_live={shown.is_live()} />
                <blockquote>{ sentence }</blockquote>
                <div class="row">
                    <CopyButton label="Copy" text={move |()| copied.clone()} />
                    <Button label={if entry.seat().is_some() { "Correct a figure" } else { "Enter the result" }}
                        onpress={navigate.reform(move |()| Go::Correct(corrected.clone()))} />
                </div>
                <SeatActions {shown} choices={choices.clone()} map={map.clone()} seat={name.clone()} />
            } else {
                <p class="muted">{ "There is no result here at present." }</p>
            }
        </section>
    }
}

fn result(entry: Entry, method: Method) -> Html {
    let is_expected = entry.prediction().is_some();
    html! {
        <>
            <div class="winner">
                if is_expected {
                    <span class="tag caution">{ method.word() }</span>
                }
                if is_expected || entry.seat().is_some() {
                    { party(entry.winner()) }
                }
                { outcome(entry) }{ flags(entry) }
            </div>
            <ul class={classes!("bars", is_expected.then_some("guessed"))}>
                for one in entry.seat().into_iter().flat_map(Seat::candidates) {
                    { bar(one.party(), one.name(), one.share(), html! {
                        <><span class="number">{ votes(one) }</span><b class="number">{ share(one) }</b>
                        <span class="number muted">{ change(one) }</span></>
                    }) }
                }
                for (party, percent) in entry.expected_shares() {
                    { bar(party, None, percent, html! { <><span /><b class="number">{ figures::share(percent) }</b></> }) }
                }
            </ul>
            if let Some(seat) = entry.seat() {
                { facts(seat) }
            } else if let Some(prediction) = entry.by_average_swing() {
                <p class="muted">{ "The bars are the shares that the forecast expects." }</p>
                <p class="muted"><b>{ "On average swing: " }</b>{ prediction }{ "." }</p>
            } else if is_expected {
                <p class="muted">{ "The bars are last time's shares, moved by the swing." }</p>
            }
        </>
    }
}

fn bar(party: &Party, name: Option<&str>, percent: f64, figures: Html) -> Html {
    html! {
        <li style={format!("{};--share:{}%", paint(party.colour()), decimal(percent))}>
            <span>
                { party.name() }
                if let Some(name) = name {
                    <small class="candidate-name">{ name }</small>
                }
            </span>
            { figures }
        </li>
    }
}

fn facts(seat: &Seat) -> Html {
    let swing = seat.swing().map(|it| {
        format!("{}, {} to {}", decimal(it.points()), it.from().label(), it.to().label())
    });
    let (details, is_counted) = (&seat.now.details, seat.candidates().all(|one| one.has_count()));
    let elected = || {
        let winners = seat.candidates().filter(|one| one.is_elected());
        winners.map(|one| one.name().unwrap_or(one.party().name())).collect::<Vec<_>>().join(", ")
    };
    let facts = [
        ("Seats", (details.seats > 1).then(|| details.seats.to_string())),
        ("Elected", (details.seats > 1).then(elected)),
        ("Majority", is_counted.then(|| count(seat.majority().into()))),
        ("Swing", swing),
        ("Votes cast", (seat.votes() > 0).then(|| count(seat.votes()))),
        ("Electorate", details.electorate.map(|voters| count(voters.into()))),
        ("Turnout", seat.now.turnout().map(figures::share)),
        ("Code", details.id.as_ref().map(ToString::to_string)),
        ("Region", seat.region().map(String::from)),
    ];
    html! {
        <dl>
            for (term, value) in facts.into_iter().filter_map(|(term, value)| Some((term, value?))) {
                <div><dt class="label">{ term }</dt><dd>{ value }</dd></div>
            }
        </dl>
    }
}
