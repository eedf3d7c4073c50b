//! One seat in full, with a sentence ready to copy.

use yew::prelude::*;

use super::Draft;
use super::row::{SELECTED, flags};
use super::seats::SEARCH;
use crate::election::desk::Entry;
use crate::election::{Party, Seat};
use crate::figures::{chance, count, decimal, share};
use crate::ui::browser::focus;
use crate::ui::election::desk::{Desk, guess_word};
use crate::ui::election::parts::{change, colour, outcome, party, votes};
use crate::ui::election::view::{Action, SEAT_HEADING, TOOLS};
use crate::ui::widgets::{Button, CloseButton, CopyButton};

pub fn view(desk: &Desk) -> Html {
    let (night, selected) = (&desk.night, desk.view.selected.as_deref());
    let entry = match selected {
        Some(name) => night.find(name, desk.method),
        None => night.entry(0, desk.method),
    };
    let name = entry.map(Entry::name).or(selected).unwrap_or("No seats yet");
    let leave = desk
        .steer(Action::Deselect)
        .reform(|()| [TOOLS, SEARCH, SELECTED].into_iter().for_each(focus));
    html! {
        <section class="card stack seat-view" aria-label="Seat">
            <div class="row">
                <h2 id={SEAT_HEADING} tabindex="-1">{ name }</h2>
                if selected.is_some() {
                    <CloseButton label="Back to the table" onpress={leave} />
                }
            </div>
            { entry.map_or_else(|| html! { <p class="muted">{ "There is no result here at present." }</p> }, |entry| details(desk, entry)) }
        </section>
    }
}

fn details(desk: &Desk, entry: Entry) -> Html {
    let sentence = entry.sentence();
    let copied = sentence.clone();
    let predicted = entry.prediction().into_iter().flat_map(|prediction| prediction.shares());
    let correct = if entry.seat().is_some() { "Correct a figure" } else { "Enter the result" };
    html! {
        <>
            <div class="winner">
                if entry.seat().is_none() {
                    <span class="tag caution">{ guess_word(desk.method) }</span>
                }
                { party(entry.winner()) }{ outcome(entry) }{ entry.seat().map(flags) }
            </div>
            <ul class={classes!("bars", entry.seat().is_none().then_some("guessed"))}>
                if let Some(seat) = entry.seat() {
                    for one in seat.candidates() {
                        { bar(one.party(), one.share(), votes(one), &change(one, seat.is_matched())) }
                    }
                }
                { for predicted.map(|(party, percent)| bar(party, percent, Html::default(), "")) }
            </ul>
            { entry.seat().map_or_else(|| guess_notes(entry), |seat| result_notes(desk, seat)) }
            <blockquote>{ &sentence }</blockquote>
            <div class="row">
                <CopyButton label="Copy" text={move |()| copied.clone()} />
                <Button label={correct.to_owned()} onpress={desk.steer(Action::Correct(Draft::for_seat(entry.name().into(), &desk.live)))} />
            </div>
        </>
    }
}

fn bar(party: &Party, percent: f64, votes: Html, change: &str) -> Html {
    html! {
        <li data-party={colour(Some(party))} style={format!("--share:{}%", decimal(percent))}>
            <span>{ party.name() }</span>
            <span class="number">{ votes }</span>
            <b class="number">{ share(percent) }</b>
            <span class="number muted">{ change }</span>
        </li>
    }
}

fn guess_notes(entry: Entry) -> Html {
    let odds = entry
        .chance()
        .map(|odds| format!(" The forecast gives its winner a chance of {}.", chance(odds)));
    html! { <p class="muted">{ format!(
        "The bars are last time's shares, moved by the swing.{}",
        odds.unwrap_or_default()
    ) }</p> }
}

fn result_notes(desk: &Desk, seat: &Seat) -> Html {
    let swing = seat.swing().map(|swing| {
        format!("{}, {} to {}", decimal(swing.points()), swing.from().code(), swing.to().code())
    });
    let facts = [
        ("Majority", Some(count(seat.majority().into()))),
        ("Swing", swing),
        ("Votes cast", Some(count(seat.votes()))),
    ];
    let lots = seat.candidates().enumerate().filter_map(|(place, candidate)| {
        let (desk, correction) = (desk.clone(), seat.won_by_lot(place)?);
        let record = Callback::from(move |()| {
            desk.correct(&correction);
            desk.view.dispatch(Action::Focus(SEAT_HEADING));
        });
        Some(html! { <Button label={format!("{} won the lot", candidate.party().name())} onpress={record} /> })
    });
    html! {
        <>
            <dl>
                for (term, value) in facts.iter().filter_map(|(term, value)| Some((term, value.as_ref()?))) {
                    <div><dt class="label">{ term }</dt><dd>{ value }</dd></div>
                }
            </dl>
            if seat.winner().is_none() {
                <div class="callout warning">
                    <p>{ "A tie is settled by lot, and recorded as one more vote." }</p>
                    { for lots }
                </div>
            }
            if let Some(line) = seat.broken_resend() {
                <p class="callout warning">{ format!("Line {line} resends this seat, broken. These figures are older.") }</p>
            }
            if seat.supplier_agrees() {
                <p class="callout">{ "The supplier now agrees with the override, which can be removed." }</p>
            }
        </>
    }
}
