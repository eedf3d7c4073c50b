//! Rows that do not say clearly which contest they belong to.
//!
//! They are settled last, when every contest is known. Each is a note, or else an error that
//! withholds whichever contests it may belong to.

use super::contests::Contests;
use super::layout::Layout;
use super::rows::Row;
use crate::election::model::{ColumnRole, Name, Party, fold};
use crate::election::reading::collector::Collector;
use crate::election::reading::count::{has_digit, read_count};
use crate::election::reading::fault::Fault;
use crate::election::reading::log::At;
use crate::election::reading::looks::mentions_votes;

pub(super) struct Stray {
    pub row: Row,
    pub fault: Fault,
    /// The contests of the good rows above and below it.
    pub neighbours: [Option<usize>; 2],
}

impl Stray {
    pub fn settle(self, layout: &Layout, contests: &mut Contests, collector: &mut Collector) {
        let Self { row, fault, .. } = &self;
        let owners = self.owners(layout, contests);
        if let Some((&first, others)) = owners.split_first() {
            contests.all[first].current().fail(row.line, &row.text, fault.clone(), None);
            return others.iter().for_each(|&other| contests.all[other].current().suspect());
        }
        if self.is_note(layout) {
            return collector.skip(row.line, &row.text);
        }
        let name = self.own_name(layout);
        collector.reject(At { line: row.line, text: &row.text, seat: name.as_ref() }, fault);
        if name.is_some() {
            return;
        }
        if layout.has_column_for_each_party() {
            // Only a short row can be the end of the one above, broken off.
            let above = self.neighbours[0].filter(|_| row.cells.len() < *layout.widths.start());
            return above.into_iter().for_each(|above| contests.all[above].current().suspect());
        }
        // Between two contests, it is not the row of one that already has its party.
        let party =
            layout.party(row).filter(|party| *fault == Fault::NoName && !party.is_independent());
        let party = party.filter(|_| self.neighbours[0] != self.neighbours[1]);
        for neighbour in self.neighbours.into_iter().flatten() {
            let count = contests.all[neighbour].current();
            if party.as_ref().is_none_or(|party| !count.seat.has(party)) {
                count.suspect();
            }
        }
    }

    /// The contests that the row names.
    fn owners(&self, layout: &Layout, contests: &Contests) -> Vec<usize> {
        let row = &self.row;
        let start = layout.roles.first(ColumnRole::Seat).unwrap_or(0);
        // The name may have been split at its own commas.
        let parts =
            |length: usize| (start..start + length).map(|at| row.cell(at)).collect::<Vec<_>>();
        let names = (1..=3).rev().filter_map(|length| layout.seat_name(&parts(length).join(", ")));
        let exact = names.map(|name| Name::new(&name)).find_map(|name| contests.named(&name));
        let neighbours = self.neighbours.into_iter().flatten();
        // Of two contests with that name, the one beside the row is meant.
        let exact = exact.map(|place| {
            let same_name = |&other: &usize| contests.all[other].name == contests.all[place].name;
            neighbours.clone().find(same_name).unwrap_or(place)
        });
        let may_be_two_rows = row.width() > layout.widths.end() + 1;
        let search_text = exact.is_none() && !self.is_note(layout) || may_be_two_rows;
        let key = fold(&row.text);
        let is_mentioned = |&place: &usize| key.contains(contests.all[place].name.key());
        let mentioned = neighbours.filter(|_| search_text && !layout.has_column_for_each_party());
        let mut owners: Vec<usize> =
            exact.into_iter().chain(mentioned.filter(is_mentioned)).collect();
        owners.dedup();
        owners
    }

    /// Whether this is a footnote, a subheading or a row of units.
    fn is_note(&self, layout: &Layout) -> bool {
        let row = &self.row;
        let is_year = |count: u32| (1900..2100).contains(&count);
        let has_count =
            row.filled().any(|cell| read_count(cell).is_ok_and(|count| !is_year(count)));
        let has_votes = has_digit(layout.cell(row, ColumnRole::Votes))
            && row.cells.len() >= *layout.widths.start()
            && read_count(layout.cell(row, ColumnRole::Votes)).is_ok();
        let has_party = row.filled().skip(1).any(|cell| Party::known(cell).is_some());
        let is_sentence = row.text.split(' ').count() > 12;
        let words: Vec<&str> = row.text.split([' ', ',', ';', '\t', '|']).collect();
        let is_party = |words: &[&str]| Party::known(&words.concat()).is_some();
        let mentions_party = || (1..=3).any(|length| words.windows(length).any(is_party));
        let lost_its_separators = !is_sentence
            && words.iter().any(|word| read_count(word).is_ok())
            && (mentions_party() || mentions_votes(&row.text));
        !(has_count || has_votes || has_party || lost_its_separators)
    }

    /// The name of a contest that has no other rows, if the row's cells have not slipped.
    fn own_name(&self, layout: &Layout) -> Option<Name> {
        let row = &self.row;
        let cell = layout.cell(row, ColumnRole::Seat);
        let is_short = row.cells.len() < *layout.widths.start();
        let votes_moved_left = layout
            .roles
            .first(ColumnRole::Votes)
            .is_some_and(|votes| is_short && votes > 0 && read_count(row.cell(votes - 1)).is_ok());
        let is_trusted = row.width() > 1 && !votes_moved_left && Party::known(cell).is_none();
        let name = layout.seat_name(cell).filter(|_| is_trusted && self.fault != Fault::Damaged)?;
        Some(Name::new(&name))
    }
}
