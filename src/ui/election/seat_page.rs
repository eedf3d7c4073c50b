//! One seat in full: its candidates, what needs doing about it, and a sentence ready to copy.

use yew::prelude::*;

use super::actions::use_actions;
use super::checks::CorrectionList;
use super::navigation::{VIEW, page_heading};
use super::parts::{number, paint};
use super::publishing::SeatActions;
use super::seat_table::{Confirm, ConfirmSeat, SeatRows, headings};
use crate::election::desk::{Event, Journal, Listed, OnScreen, Shared, won_by_lot};
use crate::election::publish::{Choices, Claims, Entry, HexMap};
use crate::election::{Night, Seat, Status};
use crate::figures::{count, share};
use crate::ui::browser::focus;
use crate::ui::widgets::{Button, CopyButton};

/// The rest are under Corrections.
const MOST_CORRECTIONS: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: AttrValue,
    pub shown: OnScreen,
    pub live: Shared<Night>,
    pub journal: Shared<Journal>,
    pub choices: Choices,
    pub map: Option<Shared<HexMap>>,
    /// Opens the form with a seat in it.
    pub oncorrect: Callback<AttrValue>,
}

#[component]
pub fn SeatPage(Props { name, shown, live, journal, choices, map, oncorrect }: &Props) -> Html {
    let report = shown.report().whole();
    let Some(entry) = report.find(name) else {
        return html! {
            <section class="stack seat-view" aria-label="Seat">
                { page_heading(name) }
                <p class="nothing">{ "This desk has no result for this seat at present. A link carries no results, so it needs the night's files." }</p>
            </section>
        };
    };
    let (name, sentence) = (AttrValue::from(entry.name().to_owned()), entry.sentence());
    let (copied, corrected) = (sentence.clone(), name.clone());
    let rows = SeatRows::new(entry, shown.is_live());
    let has_change = entry.seat().is_some_and(Seat::is_matched);
    html! {
        <section class="stack seat-view" aria-label="Seat">
            { page_heading(&name) }
            { rows.verdict() }
            <div class="two-columns">
                <div class="stack">
                    if entry.broken_line().is_none() || entry.prediction().is_some() {
                        <table class={classes!("candidates", has_change.then_some("with-change"))} aria-label="Candidates">
                            <thead><tr>{ headings(has_change) }</tr></thead>
                            <tbody class={rows.class}>{ rows.candidate_rows(usize::MAX, has_change) }</tbody>
                        </table>
                    }
                    if let Some(seat) = entry.seat() {
                        { facts(seat) }
                    } else if entry.call().is_some() {
                        <p class="muted">{ "These are the shares that the forecast expects." }</p>
                    } else if entry.prediction().is_some() {
                        <p class="muted">{ "These are last time's shares, moved by the swing." }</p>
                    }
                </div>
                <div class="stack">
                    // A replay's or a what-if's figures are not the ones that would be changed.
                    if shown.is_live() {
                        <SeatNotes name={&name} night={live} {journal} />
                    }
                    <blockquote>{ sentence }</blockquote>
                    <div class="row">
                        <CopyButton label="Copy" text={move |()| copied.clone()} />
                        <Button label={if entry.seat().is_some() { "Correct a figure" } else { "Enter the result" }}
                            onpress={oncorrect.reform(move |()| corrected.clone())} />
                    </div>
                    <SeatActions {shown} choices={choices.clone()} map={map.clone()} seat={&name} />
                </div>
            </div>
            if let Some(seat) = entry.seat().filter(|it| it.now.is_list() && !matches!(it.status(), Status::Held)) {
                { rounds(seat) }
            }
        </section>
    }
}

/// D'Hondt, worked through.
fn rounds(seat: &Seat) -> Html {
    let (lists, is_top_up) = (Claims::all(&seat.now), seat.now.is_top_up());
    let start = if is_top_up {
        " A list starts from the constituencies that its party has won in the region."
    } else {
        ""
    };
    html! {
        <section class="stack rounds">
            <h3>{ if seat.is_declared() { "How the seats were shared out" } else { "How the seats would be shared out as it stands" } }</h3>
            <p class="muted">{ "In each round, each list's votes are divided by one more than the seats that it has so far, and the highest takes a seat." }{ start }</p>
            <div class="scroller" tabindex="0" role="group" aria-label="Rounds">
                <table class="table party-table">
                    <thead>
                        <tr>
                            <th>{ "List" }</th>
                            if is_top_up {
                                <th class="number">{ "Constituencies" }</th>
                            }
                            for round in 1..=lists.first().map_or(0, |it| it.rounds.len()) {
                                <th class="number">{ format!("Seat {round}") }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for Claims { list, head_start, rounds } in &lists {
                            <tr>
                                <th scope="row" style={paint(list.party.colour())}><bdi>{ list.party.label().into_owned() }</bdi></th>
                                if is_top_up {
                                    <td class="number">{ number(*head_start) }</td>
                                }
                                for claim in rounds {
                                    <td class={classes!("number", claim.takes_the_seat.then_some("takes"))}>
                                        { &claim.quotient }{ " " }<span class="divisor">{ &claim.divisor }</span>
                                        if claim.takes_the_seat {
                                            <span class="unseen">{ ", takes the seat" }</span>
                                        }
                                    </td>
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
        </section>
    }
}

fn facts(seat: &Seat) -> Html {
    let details = &seat.now.details;
    let facts = [
        ("Swing", seat.swing().map(|swing| swing.in_brief())),
        ("Votes cast", (seat.votes() > 0).then(|| count(seat.votes()))),
        ("Electorate", details.electorate.map(|voters| count(voters.into()))),
        ("Turnout", seat.now.turnout().map(share)),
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

#[derive(Properties, PartialEq)]
struct NotesProps {
    name: AttrValue,
    night: Shared<Night>,
    journal: Shared<Journal>,
}

/// What needs doing about the seat, and the corrections that it already has.
#[component]
fn SeatNotes(NotesProps { name, night, journal }: &NotesProps) -> Html {
    let actions = use_actions();
    let Some(entry) = Entry::find(night, name) else { return html! { <div hidden=true /> } };
    let records = |change| actions.sends(Event::Correct(change)).reform(|()| focus(VIEW));
    let (seat, cautions) = (entry.seat(), entry.cautions());
    let lot_buttons = |seat: &Seat| -> Vec<Html> {
        let lots = seat.candidates().enumerate().filter_map(|(place, candidate)| {
            let label =
                format!("{} won the lot", candidate.name().unwrap_or(candidate.party().name()));
            Some(html! { <Button {label} onpress={records(won_by_lot(seat, place)?)} /> })
        });
        lots.collect()
    };
    let lots = seat.map(lot_buttons).unwrap_or_default();
    let corrections =
        journal.about_seat(night, entry.place()).into_iter().rev().take(MOST_CORRECTIONS);
    let items: Vec<Listed> = corrections.map(|record| Listed::new(record, night)).collect();
    html! {
        <div class="stack seat-notes">
            if !cautions.is_empty() {
                <div class="callout bad">
                    <p>{ cautions.join(" ") }</p>
                    if let Some(seat) = seat.filter(|seat| !seat.is_declared() || !seat.doubts().is_empty()) {
                        <ConfirmSeat ..Confirm::of(seat) />
                    }
                </div>
            } else if let Some(seat) = seat.filter(|seat| !seat.is_declared()) {
                <div class="callout">
                    <p>{ "Nobody has won yet. Calling the seat declares it for whoever is ahead." }</p>
                    <ConfirmSeat ..Confirm::of(seat) />
                </div>
            }
            if !lots.is_empty() {
                <div class="callout warning">
                    <p>{ "A tie is settled by lot, and recorded as one more vote." }</p>
                    { for lots }
                </div>
            }
            if seat.is_some_and(Seat::supplier_agrees) {
                <p class="callout">{ "The supplier now agrees with the override, which can be removed." }</p>
            }
            if !items.is_empty() {
                <CorrectionList {items} then_focus={VIEW} />
            }
        </div>
    }
}
