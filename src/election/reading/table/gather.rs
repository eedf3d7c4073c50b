//! Gathering a table's rows into contests.

use std::collections::HashSet;
use std::vec;

use super::contests::{Contest, Contests};
use super::headings::STATUS;
use super::layout::Layout;
use super::rows::{Row, RowSplitter};
use super::strays::Stray;
use super::values::{cleaned, optional_name, stage};
use crate::election::model::{ColumnRole, Details, MOST_CANDIDATES, Name, excerpt};
use crate::election::reading::collector::Collector;
use crate::election::reading::count::read_count;
use crate::election::reading::fault::Fault;
use crate::election::reading::lines::{Line, Lines};
use crate::election::reading::log::{At, MOST_LISTED};

const CONTESTS_PER_STEP: usize = 1000;

pub(in crate::election::reading) struct Table {
    layout: Layout,
    splitter: RowSplitter,
    status_column: Option<usize>,
    contests: Contests,
    strays: Vec<Stray>,
    /// The labels, such as "Spoilt", that have been warned of.
    labels_skipped: HashSet<Name>,
    /// Once every row is in, the contests that are still to be handed over, with their names.
    closing: Option<vec::IntoIter<(Contest, Name)>>,
}

impl Table {
    pub fn new(layout: Layout) -> Self {
        let padded = layout.heading.as_ref().map_or(0, |row| row.cells.len());
        let widths = *layout.widths.start()..=padded.max(*layout.widths.end());
        Self {
            splitter: RowSplitter::new(layout.separator, widths),
            status_column: layout.headed(STATUS),
            layout,
            contests: Contests::default(),
            strays: Vec::new(),
            labels_skipped: HashSet::new(),
            closing: None,
        }
    }

    /// Reads the row that starts with `line`.
    pub fn read(&mut self, line: Line, rest: &mut Lines, collector: &mut Collector) {
        collector.returns.listed_seats.get_or_insert(0);
        let is_heading = self.layout.heading.as_ref().is_some_and(|row| row.line == line.number);
        if line.is_blank() && !is_heading && !self.layout.only_looks_like_comment(&line) {
            return collector.note_comment(&line);
        }
        if line.number < self.layout.first_line {
            // Sorting a sheet can leave rows above its headings.
            let row = self.splitter.row(line.clone(), &mut Lines::new(&[]));
            if !self.layout.gives_votes(&row) {
                return collector.skip(line.number, &line.text);
            }
        }
        let mut row = self.splitter.row(line, rest);
        if is_heading {
            return self.layout.warn_of_doubtful_parties(&row, collector);
        }
        let fit = self.layout.fit(&mut row);
        if row.width() == 0 {
            return;
        }
        if self.layout.repeats_heading(&row) || self.layout.is_total(&row) {
            return self.skip_label(&row, None, collector);
        }
        if let Err(fault) = fit.and_then(|()| self.gather(&row, collector)) {
            self.set_aside(row, fault);
        }
    }

    fn gather(&mut self, row: &Row, collector: &mut Collector) -> Result<(), Fault> {
        let layout = &self.layout;
        let by_party = layout.has_column_for_each_party();
        if let Some(label) = layout.label_of_non_votes(row).filter(|_| !by_party) {
            self.skip_label(row, Some(label), collector);
            return Ok(());
        }
        // With a single cell this is a note, unless the table lists seats that are still to come.
        if row.filled().count() == 1 && (!by_party || layout.is_prose(row)) {
            return Err(Fault::Columns { found: 1, wanted: *layout.widths.end() });
        }
        let status = self.status_column.map_or("", |column| row.cell(column));
        collector.returns.fictional |= status.to_ascii_lowercase().contains("fictional");
        let details = details(layout, row);
        let seat = layout.cell(row, ColumnRole::Seat);
        let above = self.contests.latest.filter(|_| layout.names_each_seat_once && seat.is_empty());
        let name = (layout.seat_name(seat).map(|name| Name::new(&name)))
            .or_else(|| self.contests.name_with_id(&details))
            .or_else(|| Some(self.contests.all[above?].name.clone()))
            .ok_or(Fault::NoName)?;
        let count = self.contests.count_for(row, name, details, by_party);
        let seats = layout.cell(row, ColumnRole::Seats);
        if !seats.is_empty() && read_count(seats).is_err() && count.seat.line == row.line {
            let seats = excerpt(seats, 60);
            count.warn(
                row,
                format!("the number of seats is given as \"{seats}\", which is not used."),
            );
        }
        if by_party {
            layout.read_parties(row, count)
        } else {
            layout.read_candidate(row, count)
        }
        let waiting =
            self.strays.iter_mut().rev().take_while(|stray| stray.neighbours[1].is_none());
        waiting.for_each(|stray| stray.neighbours[1] = self.contests.latest);
        Ok(())
    }

    fn set_aside(&mut self, row: Row, fault: Fault) {
        if self.strays.len() <= MOST_LISTED {
            self.strays.push(Stray { row, fault, neighbours: [self.contests.latest, None] });
        } else if let Some(latest) = self.contests.latest {
            self.contests.all[latest].current().suspect();
        }
    }

    /// Warns that a row is not counted: once for each `label`, as every contest may have such a row.
    fn skip_label(&mut self, row: &Row, label: Option<&str>, collector: &mut Collector) {
        let explanation = match label {
            Some(label) if !self.labels_skipped.insert(Name::new(label)) => return,
            Some(label) => {
                format!("\"{}\" is not a candidate, so such rows are skipped.", excerpt(label, 60))
            }
            None => "this row is a total or a heading, so it was skipped.".into(),
        };
        collector.warn(At { line: row.line, text: &row.text, seat: None }, explanation);
    }

    /// Once every row is in, hands over some more contests. False when there are none left.
    pub fn close_some(&mut self, collector: &mut Collector) -> bool {
        let closing = self.closing.get_or_insert_with(|| {
            for stray in self.strays.drain(..) {
                stray.settle(&self.layout, &mut self.contests, collector);
            }
            self.contests.warn_of_mistyped_codes();
            let names = self.contests.distinct_names();
            self.contests.all.drain(..).zip(names).collect::<Vec<_>>().into_iter()
        });
        for (mut contest, name) in closing.take(CONTESTS_PER_STEP) {
            *collector.returns.listed_seats.get_or_insert(0) +=
                contest.current().seat.details.seats;
            contest.counts.sort_by_key(|count| count.stage());
            contest.counts.into_iter().for_each(|count| count.close(&name, collector));
        }
        closing.len() > 0
    }
}

fn details(layout: &Layout, row: &Row) -> Details {
    let number = |role| read_count(layout.cell(row, role)).ok().filter(|&number| number > 0);
    let seats = number(ColumnRole::Seats).map(|seats| seats as usize);
    Details {
        id: layout.id(row),
        region: optional_name(&cleaned(layout.cell(row, ColumnRole::Region))),
        electorate: number(ColumnRole::Electorate),
        seats: seats.filter(|&seats| seats <= MOST_CANDIDATES).unwrap_or(1),
        stage: stage(layout.cell(row, ColumnRole::Stage)),
        ..Details::default()
    }
}
