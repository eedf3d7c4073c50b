//! From a line of a feed to its cells.
//!
//! The `csv` crate forgives a stray quote, and forgets whether a space followed a comma. Here the
//! first must be an error, and the second is what tells `17,803` from two counts.

use std::borrow::Cow;

use super::counts::read_count;
use super::fault::Fault;
use super::lines::{Line, is_space};

/// The most bytes in a line.
const LONGEST_LINE: usize = 16 * 1024;

#[derive(Clone)]
pub(super) struct Cell<'a> {
    pub text: Cow<'a, str>,
    pub quoted: bool,
    /// Whether it follows its separator with no space between.
    tight: bool,
}

/// Splits a line at whichever of tab, semicolon and comma it seems to use.
pub(super) fn split<'a>(line: &'a Line) -> Result<Vec<Cell<'a>>, Fault> {
    let text = checked(line)?.trim_end_matches(|c| is_space(c) || c == ',' || c == ';');
    let mut cells = split_at(text, separator(text))?;
    trim(&mut cells);
    match cells.as_slice() {
        // A spreadsheet that opened the file as one column saves each line inside quotes.
        [only] if only.quoted => {
            let inner = split_at(&only.text, separator(&only.text))?;
            let mut cells: Vec<Cell> = inner.into_iter().map(Cell::into_owned).collect();
            trim(&mut cells);
            Ok(cells)
        }
        _ => Ok(cells),
    }
}

/// The line's text, if it is fit to be split.
fn checked<'a>(line: &'a Line) -> Result<&'a str, Fault> {
    match line {
        _ if line.text.len() > LONGEST_LINE => Err(Fault::TooLong),
        _ if line.is_damaged() => Err(Fault::Damaged),
        _ => Ok(&line.text),
    }
}

/// Names and counts hold commas, so a tab or a semicolon wins wherever it sets a count apart.
fn separator(text: &str) -> char {
    let times = |separator: char| text.matches(separator).count();
    let padding = text.contains(",\t") || text.contains(";\t");
    let fits = |&separator: &char| {
        let has_count = || {
            text.split(separator)
                .any(|cell| read_count(cell.trim_matches(|c| is_space(c) || c == '"')).is_ok())
        };
        let skip = !text.contains(separator) || (separator == '\t' && padding);
        !skip && (has_count() || times(separator) >= times(','))
    };
    ['\t', ';'].into_iter().find(fits).unwrap_or(',')
}

fn split_at(text: &str, separator: char) -> Result<Vec<Cell<'_>>, Fault> {
    let padding = |c: char| c != separator && is_space(c);
    let mut cells = Vec::with_capacity(16);
    let mut rest = Some(text);
    while let Some(raw) = rest {
        let start = raw.trim_start_matches(padding);
        let tight = start.len() == raw.len();
        let (text, quoted, after) = match unquote(start)? {
            Some((text, after)) => (text, true, after.trim_start_matches(padding)),
            None => {
                let (text, after) = start.split_at(start.find(separator).unwrap_or(start.len()));
                if text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1 {
                    return Err(Fault::StrayQuote);
                }
                (text.trim_end_matches(padding).into(), false, after)
            }
        };
        rest = after.strip_prefix(separator);
        if rest.is_none() && !after.is_empty() {
            return Err(Fault::StrayQuote);
        }
        cells.push(Cell { text, quoted, tight });
    }
    if separator == ',' {
        join_thousands(&mut cells);
    }
    Ok(cells)
}

/// What stands inside the quotes that `text` opens with, and what follows them.
fn unquote(text: &str) -> Result<Option<(Cow<'_, str>, &str)>, Fault> {
    if let Some(inside) = text.strip_prefix('“') {
        let (inside, after) = inside.split_once('”').ok_or(Fault::StrayQuote)?;
        return Ok(Some((inside.trim_matches(is_space).into(), after)));
    }
    let Some(inside) = text.strip_prefix('"') else { return Ok(None) };
    let mut end = 0;
    loop {
        end += inside[end..].find('"').ok_or(Fault::StrayQuote)?;
        if !inside[end + 1..].starts_with('"') {
            let text = inside[..end].trim_matches(is_space).replace("\"\"", "\"");
            return Ok(Some((text.into(), &inside[end + 1..])));
        }
        end += 2;
    }
}

/// Makes one cell of `17,803`, if the line's other commas are all followed by a space.
fn join_thousands(cells: &mut Vec<Cell>) {
    let numeric = |cell: &Cell| {
        !cell.quoted && cell.text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
    };
    let within_count = |before: &Cell, cell: &Cell| cell.tight && numeric(before) && numeric(cell);
    let (mut spaced, mut within) = (false, false);
    for pair in cells.windows(2) {
        match &pair[1] {
            cell if within_count(&pair[0], cell) => within = true,
            cell if cell.text.is_empty() => {}
            cell if cell.tight => return,
            _ => spaced = true,
        }
    }
    if spaced && within {
        cells.dedup_by(|cell, before| {
            let join = within_count(before, cell);
            if join {
                before.text.to_mut().extend([",", &cell.text]);
            }
            join
        });
    }
}

/// Drops trailing empty cells.
fn trim(cells: &mut Vec<Cell>) {
    while cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
}

impl Cell<'_> {
    fn into_owned(self) -> Cell<'static> {
        Cell { text: self.text.into_owned().into(), quoted: self.quoted, tight: self.tight }
    }
}
