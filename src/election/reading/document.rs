//! A file that has been opened: which sheet to read, whether it is a feed or a table, and reading it.

use std::cell::LazyCell;

use super::collector::Collector;
use super::feed::{self, Evidence, Order};
use super::lines::{Line, decode};
use super::refusal::{Refusal, Unreadable};
use super::rows::Source;
use super::table::{self, Grid, Layout, is_feed_heading, names_seats, year_in};
use super::workbook::{Sheet, Workbook, is_unpacked, is_workbook, unpack};
use crate::election::model::{Columns, Name, ReadOptions, Returns, Role, Selection};

impl Returns {
    /// Reads a whole file: a feed, a table with known headings or a workbook.
    pub fn read(role: Role, bytes: impl AsRef<[u8]>) -> Result<Self, Refusal> {
        Self::read_with(role, bytes, &ReadOptions::default()).map_err(|why| why.refusal())
    }

    /// Reads a whole file, with the user's choice of sheet, rows and columns.
    pub(crate) fn read_with(
        role: Role,
        bytes: impl AsRef<[u8]>,
        options: &ReadOptions,
    ) -> Result<Self, Unreadable> {
        read(role, Document::open(bytes.as_ref())?.source(role, options)?, options)
    }
}

pub(super) fn read(
    role: Role,
    source: Source,
    options: &ReadOptions,
) -> Result<Returns, Unreadable> {
    let mut collector = Collector::new(role);
    match Format::of(role, source, options)? {
        Format::Feed(order) => {
            source.lines().for_each(|line| feed::enter(&line, order, &mut collector))
        }
        Format::Table(layout) => table::read(source, &layout, &mut collector)?,
    }
    if let Source::Sheet(sheet) = source {
        collector.returns.sheet = Some(sheet.name.clone());
    }
    collector.finish()
}

pub(super) enum Document {
    Text(String),
    Workbook(Workbook),
}

impl Document {
    pub fn open(bytes: &[u8]) -> Result<Self, Unreadable> {
        if is_unpacked(bytes) {
            return Ok(Self::Workbook(Workbook::from_bytes(bytes)?));
        }
        Refusal::check_size(bytes.len() as u64)?;
        Refusal::check_signature(bytes)?;
        Ok(if is_workbook(bytes) {
            Self::Workbook(unpack(bytes)?)
        } else {
            Self::Text(decode(bytes))
        })
    }

    /// A workbook's sheets. A text file has none.
    pub fn sheets(&self) -> &[Sheet] {
        match self {
            Self::Text(_) => &[],
            Self::Workbook(Workbook(sheets)) => sheets,
        }
    }

    /// The whole of a text file, or the sheet that was asked for or fits best.
    pub fn source(&self, role: Role, options: &ReadOptions) -> Result<Source<'_>, Unreadable> {
        if let Self::Text(text) = self {
            return Ok(Source::Text(text));
        }
        let visible: Vec<&Sheet> = self.sheets().iter().filter(|it| !it.is_hidden).collect();
        let Some(wanted) = &options.selection.sheet else {
            return best_fit(role, &visible, options).map(Source::Sheet);
        };
        let sheets = || self.sheets().iter();
        let sheet = sheets().find(|sheet| sheet.name == *wanted);
        let sheet = sheet.or_else(|| sheets().find(|it| Name::new(&it.name) == Name::new(wanted)));
        sheet.map(Source::Sheet).ok_or_else(|| Unreadable::no_such_sheet(wanted, names(&visible)))
    }
}

/// How well a sheet can be read, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Unknown,
    /// It has the chosen columns, but nothing to show that they are meant for it.
    WideEnough,
    Feed,
    ByParty,
    ByCandidate,
}

/// The sheet that fits best, unless another may as well be the one that is meant.
fn best_fit<'a>(
    role: Role,
    sheets: &[&'a Sheet],
    options: &ReadOptions,
) -> Result<&'a Sheet, Unreadable> {
    let fit = |sheet: &Sheet| {
        let source = Source::Sheet(sheet);
        let is_table = |layout: &Layout, grid: Grid| {
            grid.has_known_headings() || grid.rows.iter().any(|row| layout.gives_votes(row))
        };
        match Format::of(role, source, options) {
            Ok(Format::Table(layout)) if !is_table(&layout, Grid::of(source)) => Fit::WideEnough,
            Ok(Format::Table(layout)) if layout.has_column_for_each_party() => Fit::ByParty,
            Ok(Format::Table(_)) => Fit::ByCandidate,
            Ok(_) if Evidence::of(&source.opening_lines()).with_known_rivals > 0 => Fit::Feed,
            _ => Fit::Unknown,
        }
    };
    let fits: Vec<(Fit, &Sheet)> = sheets.iter().map(|&sheet| (fit(sheet), sheet)).collect();
    let best = fits.iter().rev().max_by_key(|(fit, sheet)| (*fit, sheet.rows.len()));
    let &(best_fit, best) = best.ok_or(Refusal::Workbook)?;
    let is_rival = |(fit, sheet): &&(Fit, &Sheet)| {
        let years = year_in(&sheet.name).zip(year_in(&best.name));
        *fit >= Fit::Feed && (*fit == best_fit || years.is_some_and(|(one, other)| one != other))
    };
    let rivals: Vec<&Sheet> = fits.iter().filter(is_rival).map(|(_, sheet)| *sheet).collect();
    if rivals.len() > 1 { Err(Unreadable::several_sheets(names(&rivals))) } else { Ok(best) }
}

fn names(sheets: &[&Sheet]) -> Vec<String> {
    sheets.iter().map(|sheet| sheet.name.clone()).collect()
}

pub(super) enum Format {
    Feed(Order),
    Table(Box<Layout>),
}

/// Whether each line of this file is plainly a whole contest, judging by its start.
pub(crate) fn is_feed(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    !is_unpacked(bytes) && Evidence::of(&Source::Text(&text).opening_lines()).is_plainly_a_feed()
}

impl Format {
    pub fn of(role: Role, source: Source, options: &ReadOptions) -> Result<Self, Unreadable> {
        let sample = source.opening_lines();
        let evidence = Evidence::of(&sample);
        let grid = LazyCell::new(|| Grid::of(source));
        if evidence.with_known_party == 0 && !grid.has_known_headings() {
            check_text(&sample)?;
        }
        let Selection { columns, only, .. } = &options.selection;
        let feed = Self::Feed(evidence.usual_order());
        let table = |layout| Self::Table(Box::new(layout));
        if sample.is_empty() && !grid.has_known_headings() {
            return Ok(feed);
        }
        if let Some(columns) = columns {
            return Layout::new(&Grid::with_headings(source, columns), columns, only).map(table);
        }
        if !only.is_empty() {
            let columns = options.layouts.get(&grid.layout_id()).unwrap_or_default();
            return Layout::new(&grid, &columns, only).map(table);
        }
        if role == Role::Corrections || evidence.is_plainly_a_feed() {
            return Ok(feed);
        }
        if let Some(layout) = Layout::remembered(&grid, &options.layouts) {
            return Ok(table(layout));
        }
        let headings = grid.headings();
        let has_rivals = evidence.is_most(evidence.with_rivals);
        match Layout::new(&grid, &Columns::default(), &[]) {
            _ if is_feed_heading(&headings) && evidence.has_rivals_below_a_heading() => Ok(feed),
            Ok(layout) => Ok(table(layout)),
            Err(_) if has_rivals => Ok(feed),
            Err(missing) if is_other_table(role, &grid, &evidence) => Err(missing),
            Err(_) => Ok(feed),
        }
    }
}

/// Whether a table that has no known layout would be misread as a feed.
fn is_other_table(role: Role, grid: &Grid, evidence: &Evidence) -> bool {
    // Only overrides give a seat's parties on separate lines.
    if !role.overrides() && evidence.is_one_candidate_a_line() {
        return true;
    }
    if evidence.has_no_good_lines() && grid.is_long_and_regular() {
        return true;
    }
    let headings = grid.headings();
    // Under `Constituency, Majority, Winner`, rows would pass for a feed of unopposed seats.
    let nothing_like_a_feed = if headings.iter().any(|heading| names_seats(heading)) {
        evidence.with_rivals == 0
    } else {
        evidence.with_known_party == 0
    };
    let heads_a_table = grid.has_known_headings() || (nothing_like_a_feed && grid.heads_figures());
    heads_a_table && !is_feed_heading(&headings)
}

fn check_text(sample: &[Line]) -> Result<(), Refusal> {
    let start = sample.first().map_or("", |line| line.text.trim());
    let damaged = sample.iter().filter(|line| line.is_damaged()).count();
    let markup = ["{", "[{", "[[", "[\"", "<"].iter().any(|mark| start.starts_with(mark));
    if 2 * damaged > sample.len() {
        Err(Refusal::Binary)
    } else if markup || start == "[" {
        Err(Refusal::Markup)
    } else {
        Ok(())
    }
}
