//! A table of councillors, with a row for each: their council, their party and their next election.

use std::collections::HashMap;

use super::document::Document;
use super::refusal::{Refusal, Unreadable};
use super::rows::{Row, Source};
use super::table::{COUNCIL, Grid, HeadingKeys, NEXT_ELECTION, PARTY, year_in};
use crate::election::model::{Group, Members, Membership, Name, Party, fold, is_letter};

const NOT_MEMBERS: &str = "This is not a table of sitting members. That needs a row for each \
    councillor, under the headings Council, Party and Next election.";

impl Members {
    /// Reads a text file, or the first visible sheet that has the headings.
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let document = Document::open(bytes)?;
        let members = match &document {
            Document::Text(text) => read(Source::Text(text)),
            Document::Workbook(_) => {
                let mut visible = document.sheets().iter().filter(|sheet| !sheet.is_hidden);
                visible.find_map(|sheet| read(Source::Sheet(sheet)))
            }
        };
        members.ok_or_else(|| Unreadable::plain(Refusal::OtherLayout, NOT_MEMBERS))
    }

    /// Whether a text file's first line looks like the headings of one.
    pub fn is_one(bytes: &[u8]) -> bool {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1000)]);
        let headings = fold(start.lines().next().unwrap_or_default());
        headings.contains("nextelection") && !headings.contains("votes")
    }
}

/// The columns of the council, the party and the next election.
fn columns(heading: &Row) -> Option<[usize; 3]> {
    let keys =
        HeadingKeys::new(&(0..heading.width()).map(|at| heading.cell(at)).collect::<Vec<_>>());
    Some([keys.find(COUNCIL)?, keys.find(PARTY)?, keys.find(NEXT_ELECTION)?])
}

fn read(source: Source) -> Option<Members> {
    let grid = Grid::headed(source, |row| columns(row).is_some())?;
    let heading = grid.heading.as_ref()?;
    let [council, party, date] = columns(heading)?;
    let (mut places, mut councils) = (HashMap::new(), Vec::<Councillors>::new());
    let is_member = |row: &Row| row.filled().count() > 1 && row.cell(date) != heading.cell(date);
    let mut latest = None;
    for row in grid.all_rows().filter(is_member) {
        let name = Name::new(row.cell(council));
        // A row that has lost its council is most likely of the one above.
        if !name.key().is_empty() {
            latest = Some(*places.entry(name).or_insert_with_key(|name| {
                councils.push(Councillors { council: name.to_string(), ..Councillors::default() });
                councils.len() - 1
            }));
        }
        let Some(place) = latest else { continue };
        let is_sound = row.fault.is_none()
            && row.width() <= heading.cells.len()
            && !row.cell(council).is_empty();
        match year(row.cell(date)).filter(|_| is_sound) {
            Some(year) => councils[place].members.push((party_in(row.cell(party)), year)),
            None => _ = councils[place].broken_line.get_or_insert(row.line),
        }
    }
    (!councils.is_empty()).then(|| Members(councils.into_iter().map(Councillors::tally).collect()))
}

fn party_in(cell: &str) -> Party {
    Party::new(if cell.contains(is_letter) { cell } else { "Ind" })
}

/// The year in `2024-05-02`, `2 May 2024`, `2024` or a spreadsheet's `02/05/24`.
fn year(date: &str) -> Option<u32> {
    let short = || match date.split(['/', '-', '.']).collect::<Vec<_>>()[..] {
        [_, _, year] if year.len() == 2 => Some(2000 + year.parse::<u32>().ok()?),
        _ => None,
    };
    year_in(date).and_then(|year| year.parse().ok()).or_else(short)
}

#[derive(Default)]
struct Councillors {
    council: String,
    /// Each one's party, and the year of their next election.
    members: Vec<(Party, u32)>,
    broken_line: Option<usize>,
}

impl Councillors {
    /// Those with the earliest date are up.
    fn tally(self) -> Membership {
        let earliest = self.members.iter().map(|(_, year)| *year).min();
        let (mut places, mut groups) = (HashMap::new(), Vec::new());
        for (party, year) in self.members {
            let place = *places.entry(party).or_insert_with_key(|party| {
                groups.push(Group { party: party.code().into(), ..Group::default() });
                groups.len() - 1
            });
            groups[place].sitting += 1;
            groups[place].up += usize::from(Some(year) == earliest);
        }
        Membership {
            council: self.council,
            groups,
            is_all_out: false,
            broken_line: self.broken_line,
        }
    }
}
