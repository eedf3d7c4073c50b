//! The results sheet: the seat bar, the parties, and then every seat from A to Z.

use yew::prelude::*;

use crate::election::Seat;
use crate::election::publish::{Entry, Report, Sort};
use crate::figures::{count, counted, share};
use crate::ui::election::party_table::party_table;

const MOST_PARTIES: usize = 12;
/// About a hundred pages.
const MOST_SEATS: usize = 5000;

/// A column's heading, its class, and its text for a seat.
type Column = (&'static str, &'static str, fn(Entry) -> Option<String>);

const COLUMNS: [Column; 4] = [
    ("Elected", "", elected),
    ("Majority", "number", |entry| Some(count(entry.majority()?.into()))),
    ("Swing", "number", |entry| {
        Some(entry.seat()?.swing()?.in_brief().replace(" points from", ""))
    }),
    ("Turnout", "number", |entry| entry.seat()?.now.turnout().map(share)),
];

pub fn sheet(report: Report, source: &str) -> Html {
    let head = report.seat_bar_graphic(source);
    let places = report.sorted(Sort::Name, false);
    let entries: Vec<Entry> =
        places.iter().take(MOST_SEATS).filter_map(|it| report.entry(*it)).collect();
    let is_used = |(.., cell): &Column| entries.iter().any(|entry| cell(*entry).is_some());
    let columns: Vec<Column> = COLUMNS.into_iter().filter(is_used).collect();
    let seat_heading: Vec<String> = ["Seat".into()]
        .into_iter()
        .chain(report.caveats().iter().map(|it| it.to_uppercase()))
        .collect();
    html! {
        <article class="print-sheet">
            { Html::from_html_unchecked(head.svg().into()) }
            { party_table(&report.party_table(MOST_PARTIES)) }
            <h2>{ "Every seat, from A to Z" }</h2>
            <table class="table seats">
                // The heading is repeated on every page, and so is any warning in it.
                <thead><tr>
                    <th>{ seat_heading.join(" · ") }</th>
                    <th>{ "Result" }</th>
                    for (heading, class, _) in &columns {
                        <th class={*class}>{ *heading }</th>
                    }
                </tr></thead>
                <tbody>
                    for entry in entries {
                        <tr class={classes!(entry.seat().is_none().then_some("guess"), entry.is_gain().then_some("gain"))}>
                            <th scope="row">{ entry.name() }</th>
                            <td>{ result(entry) }</td>
                            for (_, class, cell) in &columns {
                                <td class={*class}>{ cell(entry) }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
            if places.len() > MOST_SEATS {
                <p>{ format!("Not listed: {}.", counted(places.len() - MOST_SEATS, "more seat")) }</p>
            }
        </article>
    }
}

fn result(entry: Entry) -> String {
    let note = if entry.seat().is_some_and(Seat::is_overridden) { " (corrected)" } else { "" };
    entry.qualified_outcome() + note
}

fn elected(entry: Entry) -> Option<String> {
    let candidates = entry.seat().into_iter().flat_map(Seat::candidates);
    let names: Vec<&str> =
        candidates.filter(|it| it.is_elected()).filter_map(|it| it.name()).collect();
    (!names.is_empty()).then(|| names.join(", "))
}
