//! Gathering a table's rows into contests.

use std::collections::HashSet;

use super::contests::{Contest, Contests};
use super::count::{Count, StatedTotal};
use super::filter::is_no_office;
use super::layout::{Kind, Layout};
use crate::election::model::{
    At, ColumnRole, Details, ElectionKind, Name, Party, Role, excerpt, fold, says_by_election,
};
use crate::election::reading::collector::{Collector, MOST_LISTED};
use crate::election::reading::fault::Fault;
use crate::election::reading::labels::{
    NotVotes, is_ditto, is_outcome, is_remark, stage, without_footnotes,
};
use crate::election::reading::numbers::{has_digit, mentions_votes, read_count};
use crate::election::reading::refusal::Unreadable;
use crate::election::reading::rows::{Row, Source};

/// Reads a whole table into `collector`.
pub fn read(source: Source, layout: &Layout, collector: &mut Collector) -> Result<(), Unreadable> {
    layout.check_one_election(source)?;
    collector.returns.listed_seats = Some(0);
    let (contests, strays, labels_skipped, titles) = Default::default();
    let naming = [ColumnRole::Seat, ColumnRole::Id, ColumnRole::Region].into_iter();
    let above = naming.flat_map(|it| layout.roles.columns(it)).map(|at| (at, "".into())).collect();
    let mut table = Table { layout, collector, contests, strays, labels_skipped, titles, above };
    for (row, kind) in layout.rows(source) {
        table.take(row, kind);
    }
    let Table { mut contests, strays, titles, .. } = table;
    contests.all.iter_mut().flat_map(|it| &mut it.counts).for_each(|count| count.add_up(layout));
    if contests.all.is_empty() && !layout.filter.columns.is_empty() {
        layout.check_filter(source)?;
    }
    if has_repeats(&contests) {
        layout.check_repeats(source)?;
    }
    strays.into_iter().for_each(|stray| stray.settle(layout, &mut contests, collector));
    collector.returns.unconfirmed_parties = contests.check(layout, &titles);
    collector.returns.suggested_kind = suggested_kind(layout, &titles, &contests);
    close(contests, collector);
    Ok(())
}

fn suggested_kind(layout: &Layout, titles: &[String], contests: &Contests) -> Option<ElectionKind> {
    let all_are = |is_so: &dyn Fn(&Contest) -> bool| {
        !contests.all.is_empty() && contests.all.iter().all(is_so)
    };
    // Democracy Club's ids for councils begin so.
    let is_local =
        |it: &Contest| it.id.as_ref().is_some_and(|id| id.written().starts_with("local."));
    let is_one_contest = titles.iter().any(|it| says_by_election(it)) && contests.all.len() == 1;
    if is_one_contest || all_are(&|it| says_by_election(&it.seat().text)) {
        Some(ElectionKind::ByElection)
    } else {
        (layout.has_wards() || layout.has_divisions() || all_are(&is_local))
            .then_some(ElectionKind::Councils)
    }
}

/// Whether a whole contest is given twice at one stage, or most contests give a candidate twice.
fn has_repeats(contests: &Contests) -> bool {
    let with_repeats =
        contests.all.iter().filter(|it| it.counts.iter().any(Count::has_a_party_twice));
    contests.all.iter().any(Contest::is_sent_again)
        || 2 * with_repeats.count() >= contests.all.len().max(1)
}

fn close(contests: Contests, collector: &mut Collector) {
    let names = contests.distinct_names();
    for (mut contest, name) in contests.all.into_iter().zip(names) {
        let seat = contest.seat();
        if contest.is_subtotal {
            let explanation = "this adds up other seats, so it is not counted as one.";
            collector.warn(
                At { line: seat.line, text: &seat.text, seat: Some(&name) },
                explanation.into(),
            );
            continue;
        }
        *collector.returns.listed_seats.get_or_insert(0) += seat.details.seats;
        contest.counts.sort_by_key(Count::stage);
        if contest.counts.iter().all(Count::is_awaited) {
            contest.counts.truncate(1);
        } else {
            contest.counts.retain(|count| !count.is_awaited());
        }
        contest.counts.into_iter().for_each(|count| count.close(&name, collector));
    }
}

struct Table<'a> {
    layout: &'a Layout,
    collector: &'a mut Collector,
    contests: Contests,
    strays: Vec<Stray>,
    /// The labels, such as "Spoilt", that have been warned of.
    labels_skipped: HashSet<Name>,
    titles: Vec<String>,
    /// The seat, code and region of the last row that named a seat, each with its column.
    above: Vec<(usize, String)>,
}

impl Table<'_> {
    fn take(&mut self, mut row: Row, kind: Kind) {
        let layout = self.layout;
        let fault = match kind {
            Kind::Comment if layout.gives_votes(&row) && !layout.is_short(&row) => {
                return self
                    .warn(&row, "this row starts with #, so it was skipped as a comment.".into());
            }
            Kind::Comment => return self.collector.note_comment(row.line, &row.text),
            Kind::Title => {
                self.collector.skip(row.line, &row.text);
                return self.titles.push(row.text);
            }
            Kind::Heading => return self.warn_of_doubtful_parties(&row),
            Kind::Broken(fault) => Some(fault),
            Kind::Whole => None,
        };
        self.unmerge(&mut row);
        if fault.is_none() && layout.is_subheading(&row) {
            return;
        }
        if layout.repeats_heading(&row) || layout.is_total(&row) {
            return self.warn(&row, "this row is a total or a heading, so it was skipped.".into());
        }
        let office = layout.extras.office.map(|column| row.cell(column));
        let office =
            office.filter(|office| is_no_office(office)).map(|it| (it, NotVotes::Statistic));
        let label =
            office.or_else(|| layout.label(&row).filter(|_| !layout.has_column_for_each_party()));
        // A web page's last rows, such as the majority, span several columns.
        if let Some((label, kind)) = label.filter(|_| fault.is_none() || layout.is_short(&row)) {
            if self.labels_skipped.insert(Name::new(label)) {
                let label = excerpt(label, 60);
                self.warn(
                    &row,
                    format!("\"{label}\" is not a candidate, so such rows are skipped."),
                );
            }
            if fault.is_none() {
                self.note_total(&row, kind);
            }
            return;
        }
        if let Some(fault) = fault.or_else(|| self.gather(&row).err()) {
            self.set_aside(row, fault);
        }
    }

    fn warn(&mut self, row: &Row, explanation: String) {
        self.collector.warn(At { line: row.line, text: &row.text, seat: None }, explanation);
    }

    fn warn_of_doubtful_parties(&mut self, heading: &Row) {
        for column in self.layout.parties.iter().filter(|column| column.is_doubtful) {
            let explanation = format!(
                "the column \"{}\" is read as a party's votes, but wins no seat until you say that it is one. If it is something else, mark it as not used.",
                excerpt(heading.cell(column.column), 60)
            );
            self.warn(heading, explanation);
        }
    }

    /// Fills in what merged cells or a ditto leave to the row above, be that row good or bad.
    fn unmerge(&mut self, row: &mut Row) {
        let layout = self.layout;
        let (seat, is_note) = (layout.cell(row, ColumnRole::Seat), row.filled().count() == 1);
        let is_left = |cell: &str| cell.is_empty() || is_ditto(cell) || is_remark(cell);
        let is_same_seat = is_ditto(seat) || (layout.names_each_seat_once && is_left(seat));
        if (is_same_seat && layout.is_total(row)) || layout.repeats_heading(row) {
            return;
        }
        if is_note && is_outcome(seat) {
            return;
        }
        let is_by_candidate = !layout.has_column_for_each_party();
        let is_prose =
            is_note && (layout.is_prose(row) || is_by_candidate && !layout.is_subheading(row));
        for (column, above) in &mut self.above {
            let is_region = layout.merged_region == Some(*column);
            if !(is_same_seat || is_region) || !is_left(row.cell(*column)) {
                *above = if is_prose && !is_region { "" } else { row.cell(*column) }.into();
            } else if let Some(cell) = row.cells.get_mut(*column).filter(|_| !is_note) {
                cell.clone_from(above);
            }
        }
    }

    /// The row's seat and what the row says of it.
    fn seat(&self, row: &Row) -> Option<(Name, Details)> {
        let details = details(self.layout, row);
        Some((self.layout.seat(row).or_else(|| self.contests.name_with_id(&details))?, details))
    }

    fn gather(&mut self, row: &Row) -> Result<(), Fault> {
        let layout = self.layout;
        let by_party = layout.has_column_for_each_party();
        // With a single cell this is a note, unless the table lists seats that are still to come.
        if row.filled().count() == 1 && (!by_party || layout.is_prose(row)) {
            return Err(Fault::Columns { found: 1, wanted: layout.width });
        }
        let status = layout.extras.status.map_or("", |column| row.cell(column));
        self.collector.returns.fictional |= status.to_ascii_lowercase().contains("fictional");
        let (name, details) = self.seat(row).ok_or(Fault::NoName)?;
        let count = self.contests.count_for(row, name, details, layout.part(row), by_party);
        let seats = layout.cell(row, ColumnRole::Seats);
        if let Some(given) = layout.seats(row) {
            count.note_seats(given);
        } else if !seats.is_empty() && count.seat.line == row.line {
            let seats = excerpt(seats, 60);
            count.warn(
                row,
                format!("the number of seats is given as \"{seats}\", which is not used."),
            );
        }
        // Figures that an earlier desk held are nothing to measure against.
        if status.starts_with("held") && self.collector.returns.role == Role::Previous {
            return Ok(());
        }
        layout.read_state(row, count);
        if by_party {
            layout.read_parties(row, count)
        } else {
            layout.read_candidates(row, count)
        }
        let waiting =
            self.strays.iter_mut().rev().take_while(|stray| stray.neighbours[1].is_none());
        waiting.for_each(|stray| stray.neighbours[1] = self.contests.latest);
        Ok(())
    }

    /// Keeps a contest's own total, or its spoilt papers, to check its candidates' votes against.
    fn note_total(&mut self, row: &Row, kind: NotVotes) {
        let layout = self.layout;
        let Some((name, details)) = self.seat(row) else { return };
        let Ok(figure) = read_count(without_footnotes(layout.cell(row, ColumnRole::Votes))) else {
            return;
        };
        let count = match self.contests.find(&name, &details, false) {
            Some(place) => self.contests.all[place].current(),
            None if kind == NotVotes::Uncounted => {
                self.contests.count_for(row, name, details, layout.part(row), false)
            }
            None => return,
        };
        match kind {
            NotVotes::ValidVotes if figure > 0 => {
                count.stated_total = Some(StatedTotal::Valid(figure))
            }
            NotVotes::AllVotes => _ = count.stated_total.get_or_insert(StatedTotal::Vague(figure)),
            NotVotes::Uncounted => count.uncounted += u64::from(figure),
            _ => {}
        }
    }

    fn set_aside(&mut self, row: Row, fault: Fault) {
        if self.strays.len() <= MOST_LISTED {
            self.strays.push(Stray { row, fault, neighbours: [self.contests.latest, None] });
        } else if let Some(latest) = self.contests.latest {
            self.contests.all[latest].current().suspect();
        }
    }
}

fn details(layout: &Layout, row: &Row) -> Details {
    let electorate = read_count(without_footnotes(layout.cell(row, ColumnRole::Electorate)));
    Details {
        id: layout.id(row),
        region: layout.region(row),
        electorate: electorate.ok().filter(|&number| number > 0),
        stage: stage(layout.cell(row, ColumnRole::Stage)),
        ..Details::default()
    }
}

/// A row that does not say clearly which contest it belongs to. It is settled last, when every
/// contest is known, as a note or else as an error that withholds whichever it may belong to.
struct Stray {
    row: Row,
    fault: Fault,
    /// The contests of the good rows above and below it.
    neighbours: [Option<usize>; 2],
}

impl Stray {
    fn settle(self, layout: &Layout, contests: &mut Contests, collector: &mut Collector) {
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
            // A whole one that has lost its name may be a part of either neighbour.
            let reach =
                if layout.roles.has(ColumnRole::Part) { 2 } else { layout.is_short(row).into() };
            let owners = self.neighbours.into_iter().take(reach).flatten();
            return owners.for_each(|owner| contests.all[owner].current().suspect());
        }
        // Between two contests, it is not the row of one that has all the figures that its party can.
        let is_between = *fault == Fault::NoName && self.neighbours[0] != self.neighbours[1];
        let has_parts = layout.roles.has(ColumnRole::Part);
        let party =
            layout.party(row).filter(|party| is_between && !has_parts && !party.may_repeat());
        for neighbour in self.neighbours.into_iter().flatten() {
            let count = contests.all[neighbour].current();
            let seat = &count.seat;
            if party.as_ref().is_none_or(|party| seat.counts(party).count() < seat.details.seats) {
                count.suspect();
            }
        }
        // Where rows come precinct by precinct, its neighbours may be other contests.
        let candidate = Name::new(&layout.candidate(row));
        if has_parts && let &[owner] = contests.with_candidate(&candidate) {
            contests.all[owner].current().suspect();
        }
    }

    /// The contests that the row names.
    fn owners(&self, layout: &Layout, contests: &Contests) -> Vec<usize> {
        let row = &self.row;
        let start = layout.roles.first(ColumnRole::Seat).unwrap_or(0);
        // The name may have been split at its own commas.
        let parts =
            |length: usize| (start..start + length).map(|at| row.cell(at)).collect::<Vec<_>>();
        let mut names =
            (1..=3).rev().filter_map(|length| layout.seat_name(&parts(length).join(", ")));
        let exact = names.find_map(|name| contests.named(&name));
        let neighbours = self.neighbours.into_iter().flatten();
        // Of two contests with that name, the one beside the row is meant.
        let exact = exact.map(|place| {
            let same_name = |&other: &usize| contests.all[other].name == contests.all[place].name;
            neighbours.clone().find(same_name).unwrap_or(place)
        });
        let may_be_two_rows = row.width() > layout.width + 1;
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
            && !layout.is_short(row)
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
        let is_short = layout.is_short(row);
        let votes_moved_left = layout
            .roles
            .first(ColumnRole::Votes)
            .is_some_and(|votes| is_short && votes > 0 && read_count(row.cell(votes - 1)).is_ok());
        let is_trusted = row.width() > 1 && !votes_moved_left && Party::known(cell).is_none();
        layout.seat_name(cell).filter(|_| is_trusted && self.fault != Fault::Damaged)
    }
}
