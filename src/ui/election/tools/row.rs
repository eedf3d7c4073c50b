//! Seats as rows of a table: the winner in columns, and the other candidates on a line beneath.

use yew::prelude::*;

use crate::election::desk::Entry;
use crate::election::{Party, Prediction, Seat};
use crate::figures::{chance, count, decimal, share};
use crate::ui::election::parts::{change, outcome, party, seat_link, votes};
use crate::ui::election::roll::Roll;

/// The id of the selected seat's link, to which the seat view returns.
pub const SELECTED: &str = "election-selected";
/// The rest are in the seat view.
const MOST_OTHERS: usize = 15;

/// A table of seats that are all declared, or all undeclared.
pub fn table(roll: &Roll, label: &'static str, entries: &[Entry]) -> Html {
    let Some(first) = entries.first() else { return Html::default() };
    let headings: &[_] = match (first.seat(), first.chance()) {
        (Some(_), _) => &[
            ("Votes", "number wide"),
            ("Share", "number"),
            ("Change", "number wide"),
            ("Majority", "number wide"),
        ],
        (None, Some(_)) => &[("Chance", "number")],
        (None, None) => &[("Share", "number"), ("Lead", "number wide")],
    };
    html! {
        <table class={classes!("table", "seat-table", first.seat().is_none().then_some("guess"))} aria-label={label}>
            <thead>
                <tr>
                    <th>{ "Seat" }</th>
                    <th>{ if first.seat().is_some() { "Winner" } else { "Likely winner" } }</th>
                    { for headings.iter().map(|(heading, class)| html! { <th class={*class}>{ *heading }</th> }) }
                </tr>
            </thead>
            <>{ for entries.iter().map(|&entry| rows(roll, entry, 2 + headings.len())) }</>
        </table>
    }
}

fn rows(roll: &Roll, entry: Entry, columns: usize) -> Html {
    let selected = roll.is_selected(entry);
    let (figures, others) = match (entry.seat(), entry.prediction(), entry.chance()) {
        (Some(seat), ..) => declared(seat),
        (None, Some(prediction), None) => predicted(entry, prediction),
        (.., odds) => {
            (html! { <td class="number">{ odds.map(chance).unwrap_or_default() }</td> }, Vec::new())
        }
    };
    html! {
        <tbody key={entry.name()} class={selected.then_some("selected")}>
            <tr>
                <th scope="row">
                    { seat_link(entry.name(), selected.then_some(SELECTED), roll.select(entry)) }
                    { entry.seat().map(flags) }
                </th>
                <td><div class="winner">{ party(entry.winner()) }{ outcome(entry) }</div></td>
                { figures }
            </tr>
            if !others.is_empty() {
                <tr class="others"><td colspan={columns.to_string()}><ul>{ for others }</ul></td></tr>
            }
        </tbody>
    }
}

pub fn flags(seat: &Seat) -> Html {
    let flags = [
        (seat.is_overridden(), "Overridden"),
        (seat.is_incomplete(), "Incomplete"),
        (seat.broken_resend().is_some(), "Resent broken"),
    ];
    flags
        .iter()
        .filter(|(on, _)| *on)
        .map(|(_, flag)| html! { <span class="tag caution">{ flag }</span> })
        .collect()
}

fn declared(seat: &Seat) -> (Html, Vec<Html>) {
    let figures = seat.candidates().next().map(|top| {
        html! {
            <>
                <td class="number wide">{ votes(top) }</td>
                <td class="number">{ share(top.share()) }</td>
                <td class="number wide">{ change(top, seat.is_matched()) }</td>
                <td class="number wide">{ count(seat.majority().into()) }</td>
            </>
        }
    });
    // A phone has no room for the winner's columns, so there the winner is in this list too.
    let others = seat.candidates().take(MOST_OTHERS).enumerate().map(|(place, one)| {
        let class = (place == 0 && seat.winner().is_some()).then_some("narrow");
        let rest = format!(" · {} {}", share(one.share()), change(one, seat.is_matched()));
        html! { <li {class}><b>{ one.party().name() }</b>{ " " }{ votes(one) }{ rest }</li> }
    });
    (figures.unwrap_or_default(), others.collect())
}

fn predicted(entry: Entry, prediction: &Prediction) -> (Html, Vec<Html>) {
    let top = prediction.shares().next().map(|(_, top)| share(top)).unwrap_or_default();
    let figures = html! { <><td class="number">{ &top }</td><td class="number wide">{ decimal(entry.lead().unwrap_or_default()) }</td></> };
    let others = prediction.shares().skip(prediction.winner().iter().len()).take(MOST_OTHERS);
    let item = |(party, percent): (&Party, f64)| html! { <li><b>{ party.name() }</b>{ " " }{ share(percent) }</li> };
    (figures, others.map(item).collect())
}
