//! One row per candidate, for a spreadsheet.

use csv::WriterBuilder;

use crate::election::model::{Party, guarded};
use crate::election::publish::basis::Freshness;
use crate::election::publish::entry::Entry;
use crate::election::publish::headline::totals_against_calls;
use crate::election::publish::report::Report;
use crate::election::publish::words::{isolate_names, joined, what_if};
use crate::election::results::{Seat, Status};
use crate::figures::decimal;

/// Every export has these columns.
const USUAL: [&str; 11] = [
    "seat",
    "status",
    "code",
    "party",
    "votes",
    "share",
    "change",
    "winner",
    "overridden",
    "supplied_votes",
    "incomplete",
];
/// Each of these follows them if any row has something in it.
const FURTHER: [&str; 12] = [
    "chance",
    "candidate",
    "id",
    "region",
    "seats",
    "electorate",
    "turnout",
    "doubts",
    "basis",
    "leading",
    "read_at",
    "seats_won",
];

/// A candidate's cells, each with its heading. Any other cell is empty.
type Cells = Vec<(&'static str, String)>;

pub(super) fn write(report: &Report) -> String {
    let freshness = report.freshness.as_ref();
    let basis = joined([
        what_if(&report.night),
        report.patch_note(),
        report.has_transfers().then(|| "Votes are first preferences.".into()),
        totals_against_calls(report).map(|both| both + " These rows give the favourites."),
        freshness.and_then(Freshness::stale),
    ]);
    let read_at = or_blank(freshness.and_then(Freshness::timestamp));
    let everywhere = [("basis", guarded(&isolate_names(&basis))), ("read_at", read_at)];
    let rows = || report.entries().flat_map(|entry| rows_of(entry, &everywhere));
    let mut is_used = [false; FURTHER.len()];
    for (heading, _) in rows().flatten().filter(|(_, text)| !text.is_empty()) {
        FURTHER.iter().zip(&mut is_used).for_each(|(it, used)| *used |= *it == heading);
    }
    let further = FURTHER.into_iter().zip(is_used).filter(|(_, used)| *used);
    let headings: Vec<&str> = USUAL.into_iter().chain(further.map(|(it, _)| it)).collect();

    let cells =
        |row: Cells| headings.iter().map(|it| cell(&row, it).to_owned()).collect::<Vec<_>>();
    to_csv(
        [headings.iter().map(ToString::to_string).collect()].into_iter().chain(rows().map(cells)),
    )
}

/// Rows of one length, after a byte-order mark.
pub(super) fn to_csv(mut rows: impl Iterator<Item = impl IntoIterator<Item = String>>) -> String {
    // The writer quotes any cell that holds its comment character, and a cell with a semicolon
    // needs that in a spreadsheet that splits on them.
    let mut writer = WriterBuilder::new().comment(Some(b';')).from_writer(Vec::from("\u{feff}"));
    // Writing rows of one length to memory cannot fail.
    let written = rows.try_for_each(|row| writer.write_record(row)).ok();
    String::from_utf8(written.and_then(|()| writer.into_inner().ok()).unwrap_or_default())
        .unwrap_or_default()
}

fn rows_of(entry: Entry, everywhere: &[(&'static str, String)]) -> Vec<Cells> {
    let shared = [
        ("seat", guarded(entry.name())),
        ("status", entry.status_in_full()),
        ("region", entry.region().map(guarded).unwrap_or_default()),
        ("doubts", guarded(&isolate_names(&entry.cautions().join(" ")))),
    ];
    let mut rows = entry.seat().map_or_else(|| expected(entry), counted);
    rows.iter_mut().for_each(|row| row.extend(shared.iter().chain(everywhere).cloned()));
    rows
}

fn counted(seat: &Seat) -> Vec<Cells> {
    let details = &seat.now.details;
    let is_leading = matches!(seat.status(), Status::Leading);
    let rows = seat.candidates().map(|one| {
        let mut row = candidate(one.party(), one.is_elected());
        row.extend([
            ("votes", or_blank(one.has_count().then(|| one.votes()))),
            ("share", or_blank(one.has_count().then(|| decimal(one.share())))),
            ("change", or_blank(one.change().map(decimal))),
            ("overridden", yes_or_no(one.is_overridden())),
            ("supplied_votes", or_blank(one.supplied_votes().filter(|_| one.has_count()))),
            ("incomplete", yes_or_no(seat.is_incomplete())),
            ("leading", or_blank(is_leading.then(|| yes_or_no(one.is_ahead())))),
            (
                "seats_won",
                or_blank((seat.now.is_list() && seat.is_declared()).then(|| one.seats_won())),
            ),
            ("candidate", or_blank(one.name().map(guarded))),
            ("id", or_blank(details.id.as_ref().map(|id| guarded(id.written())))),
            ("seats", or_blank((details.seats > 1).then_some(details.seats))),
            ("electorate", or_blank(details.electorate)),
            ("turnout", or_blank(seat.now.turnout().map(decimal))),
        ]);
        row
    });
    rows.collect()
}

fn expected(entry: Entry) -> Vec<Cells> {
    let rows = entry.expected_shares().into_iter().enumerate().map(|(rank, (party, share))| {
        let seats =
            entry.expected_list_seats().map(|all| all.iter().filter(|it| *it == party).count());
        let wins =
            seats.map_or(rank == 0 && entry.winner().is_some(), |it| it > 0) && entry.is_in_house();
        let chance = entry.call().filter(|_| wins).map(|call| decimal(100.0 * call.chance()));
        let mut row = candidate(party, wins);
        row.extend([
            ("share", decimal(share)),
            ("chance", or_blank(chance)),
            ("seats_won", or_blank(seats)),
        ]);
        row
    });
    rows.collect()
}

fn candidate(party: &Party, wins: bool) -> Cells {
    vec![
        ("code", guarded(party.code())),
        ("party", guarded(party.name())),
        ("winner", yes_or_no(wins)),
    ]
}

fn cell<'a>(row: &'a Cells, heading: &str) -> &'a str {
    row.iter().find(|(it, _)| *it == heading).map_or("", |(_, text)| text)
}

fn yes_or_no(flag: bool) -> String {
    if flag { "yes" } else { "no" }.into()
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
