//! One row per candidate, for a spreadsheet.

use csv::WriterBuilder;

use crate::election::model::{Party, guarded};
use crate::election::publish::entry::Entry;
use crate::election::publish::freshness::Freshness;
use crate::election::publish::report::{Method, Report};
use crate::election::results::{Night, Seat};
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
const FURTHER: [&str; 10] = [
    "chance",
    "candidate",
    "id",
    "region",
    "seats",
    "electorate",
    "turnout",
    "doubts",
    "basis",
    "read_at",
];

/// A row's cells, each with its heading. Any other cell is empty.
type Row = Vec<(&'static str, String)>;

/// One row per candidate, declared seats first. It begins with a byte-order mark, without which
/// Excel mangles accents.
pub fn csv(night: &Night) -> String {
    Report::new(night, Method::AverageSwing).csv()
}

impl Report<'_> {
    /// See [`csv()`].
    pub fn csv(self) -> String {
        let rows = || self.entries().flat_map(|entry| self.rows(entry));
        let mut is_used = [false; FURTHER.len()];
        for (heading, _) in rows().flatten().filter(|(_, text)| !text.is_empty()) {
            FURTHER.iter().zip(&mut is_used).for_each(|(it, used)| *used |= *it == heading);
        }
        let further = FURTHER.into_iter().zip(is_used).filter(|(_, used)| *used);
        let headings: Vec<&str> = USUAL.into_iter().chain(further.map(|(it, _)| it)).collect();

        // The writer quotes any cell that holds its comment character, and a cell with a semicolon
        // needs that in a spreadsheet that splits on them.
        let mut writer =
            WriterBuilder::new().comment(Some(b';')).from_writer(Vec::from("\u{feff}"));
        let mut write = || -> csv::Result<()> {
            writer.write_record(&headings)?;
            rows().try_for_each(|row| writer.write_record(headings.iter().map(|it| cell(&row, it))))
        };
        // Writing rows of one length to memory cannot fail.
        let bytes = write().ok().and_then(|()| writer.into_inner().ok()).unwrap_or_default();
        String::from_utf8(bytes).unwrap_or_default()
    }

    fn rows(self, entry: Entry) -> Vec<Row> {
        let basis: Vec<String> =
            [self.what_if(), self.patch_note(), self.freshness.and_then(Freshness::stale)]
                .into_iter()
                .flatten()
                .collect();
        let shared = [
            ("seat", guarded(entry.name())),
            ("status", self.status(entry.seat().is_some())),
            ("region", entry.region().map(guarded).unwrap_or_default()),
            ("doubts", guarded(&entry.cautions().join(" "))),
            ("basis", guarded(&basis.join(" "))),
            ("read_at", or_blank(self.freshness.and_then(Freshness::timestamp))),
        ];
        let mut rows = entry.seat().map_or_else(|| undeclared(entry), declared);
        rows.iter_mut().for_each(|row| row.extend(shared.clone()));
        rows
    }
}

fn declared(seat: &Seat) -> Vec<Row> {
    let details = &seat.now.details;
    let rows = seat.candidates().map(|one| {
        let mut row = candidate(one.party(), one.is_elected());
        row.extend([
            ("votes", or_blank(one.has_count().then(|| one.votes()))),
            ("share", or_blank(one.has_count().then(|| decimal(one.share())))),
            ("change", or_blank(one.change().map(decimal))),
            ("overridden", yes_or_no(one.is_overridden())),
            ("supplied_votes", or_blank(one.supplied_votes().filter(|_| one.has_count()))),
            ("incomplete", yes_or_no(seat.is_incomplete())),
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

fn undeclared(entry: Entry) -> Vec<Row> {
    let rows = entry.expected_shares().into_iter().enumerate().map(|(place, (party, share))| {
        let wins = place == 0 && entry.winner().is_some();
        let chance = entry.call().filter(|_| wins).map(|call| decimal(100.0 * call.chance()));
        let mut row = candidate(party, wins);
        row.extend([("share", decimal(share)), ("chance", or_blank(chance))]);
        row
    });
    rows.collect()
}

fn candidate(party: &Party, wins: bool) -> Row {
    vec![
        ("code", guarded(party.code())),
        ("party", guarded(party.name())),
        ("winner", yes_or_no(wins)),
    ]
}

fn cell<'a>(row: &'a Row, heading: &str) -> &'a str {
    row.iter().find(|(it, _)| *it == heading).map_or("", |(_, text)| text)
}

fn yes_or_no(flag: bool) -> String {
    if flag { "yes" } else { "no" }.into()
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
