//! Telling from its opening lines what kind of file this is.

use super::cells;
use super::count::read_count;
use super::feed::{self, Order, Reading};
use super::header::{self, Columns};
use super::lines::{Line, Lines};
use super::refusal::Refusal;
use super::shape::Shape;

const SAMPLE_LINES: usize = 200;
const SAMPLE_BYTES: usize = 256 * 1024;

pub(in crate::election) enum Layout {
    Feed(Order),
    Table(Shape),
}

impl Layout {
    pub fn of(bytes: &[u8]) -> Result<Self, Refusal> {
        Refusal::check_signature(bytes)?;
        let opening = Lines::new(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
        let sample: Vec<Line> =
            opening.filter(|line| !line.is_blank()).take(SAMPLE_LINES).collect();
        let evidence = Evidence::of(&sample);
        if evidence.with_known_party == 0 {
            check_text(&sample)?;
        }
        let feed = Self::Feed(if evidence.code_first > evidence.count_first {
            Order::CodeFirst
        } else {
            Order::CountFirst
        });
        if 2 * evidence.with_rivals >= sample.len() {
            return Ok(feed);
        }
        let mut other_table = false;
        for (place, line) in sample.iter().enumerate() {
            let separator = cells::separator(&line.text);
            let Some(headings) = cells_of(line, separator) else { continue };
            let headings: Vec<&str> = headings.iter().map(|cell| &*cell.text).collect();
            let rows = &sample[place + 1..];
            if let Some(columns) = Columns::find(&headings) {
                if evidence.with_rivals > 0
                    && header::is_feed_header(&headings)
                    && 2 * evidence.with_rivals >= rows.len()
                {
                    return Ok(feed);
                }
                let usual_width = usual_width(rows, separator).min(headings.len());
                return Ok(Self::Table(Shape {
                    header: line.number,
                    separator,
                    width: headings.len(),
                    padded_width: cells::split_at(&line.text, separator).map_or(0, |all| all.len()),
                    usual_width,
                    columns,
                }));
            }
            if matches!(feed::read(line, Order::CountFirst), Reading::Good(..)) || place > 20 {
                break;
            }
            other_table |= evidence.doubts(&headings) && heads_figures(&headings, rows, separator);
        }
        if other_table { Err(Refusal::OtherLayout) } else { Ok(feed) }
    }
}

/// How many of the opening lines read well as a feed.
#[derive(Default)]
struct Evidence {
    count_first: usize,
    code_first: usize,
    with_known_party: usize,
    /// With a known party and at least one other.
    with_rivals: usize,
}

impl Evidence {
    fn of(sample: &[Line]) -> Self {
        let mut evidence = Self::default();
        for line in sample {
            let Reading::Good(seat_votes, order) = feed::read(line, Order::CountFirst) else {
                continue;
            };
            let known = seat_votes.votes().iter().any(|vote| vote.party.is_known());
            evidence.count_first += usize::from(order == Order::CountFirst);
            evidence.code_first += usize::from(order == Order::CodeFirst);
            evidence.with_known_party += usize::from(known);
            evidence.with_rivals += usize::from(known && seat_votes.votes().len() > 1);
        }
        evidence
    }

    /// Under `Constituency, Majority, Winner`, rows pass for a feed of unopposed seats.
    fn doubts(&self, headings: &[&str]) -> bool {
        let about_seats = headings.iter().any(|heading| header::names_seats(heading));
        !header::is_feed_header(headings)
            && if about_seats { self.with_rivals == 0 } else { self.with_known_party == 0 }
    }
}

fn check_text(sample: &[Line]) -> Result<(), Refusal> {
    let start = sample.first().map_or("", |line| line.text.trim());
    if 2 * sample.iter().filter(|line| line.is_damaged()).count() > sample.len() {
        Err(Refusal::Binary)
    } else if start == "["
        || ["{", "[{", "[[", "[\"", "<"].iter().any(|mark| start.starts_with(mark))
    {
        Err(Refusal::Markup)
    } else {
        Ok(())
    }
}

fn cells_of<'a>(line: &'a Line, separator: char) -> Option<Vec<cells::Cell<'a>>> {
    let mut cells = cells::split_at(&line.text, separator).ok()?;
    cells::trim(&mut cells);
    Some(cells)
}

/// Whether these are words, above rows that are mostly as wide and hold figures.
fn heads_figures(headings: &[&str], rows: &[Line], separator: char) -> bool {
    let fits = |row: &&Line| {
        let cells = cells::split_at(&row.text, separator).unwrap_or_default();
        let filled =
            cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1);
        (filled..=cells.len()).contains(&headings.len())
            && cells.iter().any(|cell| read_count(&cell.text).is_ok())
    };
    let words = !headings
        .iter()
        .any(|heading| heading.starts_with(|c: char| c.is_ascii_digit() || c == '-'));
    headings.len() > 1 && words && 2 * rows.iter().filter(fits).count() > rows.len()
}

/// The most cells that more than half of the rows fill.
fn usual_width(rows: &[Line], separator: char) -> usize {
    let widths: Vec<usize> =
        rows.iter().filter_map(|row| Some(cells_of(row, separator)?.len())).collect();
    let usual =
        |&width: &usize| 2 * widths.iter().filter(|&&other| other >= width).count() > widths.len();
    widths.iter().copied().filter(usual).max().unwrap_or(0)
}
