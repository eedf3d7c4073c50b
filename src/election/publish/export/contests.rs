//! One row per contest, for a chart tool. Only a declared contest has a winner or any figures.

use super::csv::to_csv;
use crate::election::model::{Name, Party, guarded};
use crate::election::publish::basis::Freshness;
use crate::election::publish::entry::Entry;
use crate::election::publish::report::Report;
use crate::election::results::Seat;
use crate::figures::decimal;

/// A column's heading, and its text for a contest.
type Column = (&'static str, fn(Entry) -> Option<String>);

const COLUMNS: [Column; 15] = [
    ("contest", |entry| Some(entry.name().into())),
    ("id", |entry| entry.code().map(Name::to_string)),
    ("region", |entry| entry.region().map(String::from)),
    ("status", |entry| Some(entry.status_in_full())),
    ("winner", |entry| Some(winner(entry)?.name().into())),
    ("colour", |entry| Some(winner(entry)?.colour().to_string())),
    ("elected", |entry| {
        let winners = entry.result()?.winners();
        let names = winners.map(|it| it.name.as_deref().unwrap_or(it.party.name()));
        Some(names.collect::<Vec<_>>().join("; "))
    }),
    ("result", |entry| {
        winner(entry).and(entry.previous_winner())?;
        Some(if entry.is_gain() { "gain" } else { "hold" }.into())
    }),
    ("previous_winner", |entry| Some(entry.previous_winner()?.name().into())),
    ("majority", |entry| Some(entry.majority()?.to_string())),
    ("majority_points", |entry| entry.majority().and(entry.lead()).map(decimal)),
    ("swing", |entry| Some(decimal(entry.result()?.swing()?.points()))),
    ("swing_from", |entry| Some(entry.result()?.swing()?.from().name().into())),
    ("swing_to", |entry| Some(entry.result()?.swing()?.to().name().into())),
    ("turnout", |entry| entry.result()?.now.turnout().map(decimal)),
];

fn winner(entry: Entry<'_>) -> Option<&Party> {
    entry.seat().and_then(Seat::winner)
}

pub(super) fn write(on_show: &Report) -> String {
    let report =
        Report::new(on_show.night.for_readers(on_show.night.what_if.is_some()), on_show.method);
    let read_at = on_show.freshness.as_ref().and_then(Freshness::timestamp).unwrap_or_default();
    let headings = COLUMNS.iter().map(|(heading, _)| *heading).chain(["read_at"]);
    let row = |entry| {
        let cells = COLUMNS.iter().map(|(_, cell)| guarded(&cell(entry).unwrap_or_default()));
        cells.chain([read_at.clone()]).collect::<Vec<_>>()
    };
    let rows = report.entries().filter(|entry| entry.is_in_house()).map(row);
    to_csv([headings.map(String::from).collect()].into_iter().chain(rows))
}
