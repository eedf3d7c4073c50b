//! Telling from its opening lines what kind of file this is.

use std::cell::LazyCell;

use super::feed::{Evidence, Order};
use super::lines::Line;
use super::refusal::{Refusal, Unreadable};
use super::rows::Source;
use super::table::{Grid, Layout, is_feed_heading, names_seats};
use super::workbook::is_unpacked;
use crate::election::model::{Columns, ReadOptions, Role, Selection};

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
