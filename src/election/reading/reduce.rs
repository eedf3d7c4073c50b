//! Cutting a file down to what the night needs, so that a saved desk can be handed to anyone.

use std::collections::HashSet;

use super::document::{Document, Format, read};
use super::labels::{is_early_title, says_first_preferences};
use super::refusal::Unreadable;
use super::rows::{Row, Source};
use super::table::{Kind, Layout};
use super::workbook::{Sheet, Workbook};
use crate::election::model::{Problem, ReadOptions, Returns, Role, Selection, Severity};

/// What stands in a cell that is not used. Leaving it empty would change the row's width.
const LEFT_OUT: &str = "-";

/// A file that gives the same contests and errors, on the same lines, when it is read with the
/// selection that comes with it and no other choices.
///
/// Of a workbook only the sheet that is read is kept. A table also loses other elections' rows,
/// its unused columns, its notes, and titles that say nothing of the count.
/// A row that is too broken for its columns to be known is kept whole, to be mended.
pub(crate) fn reduce(
    role: Role,
    bytes: &[u8],
    options: &ReadOptions,
) -> Result<(Vec<u8>, Selection), Unreadable> {
    let document = Document::open(bytes)?;
    let source = document.source(role, options)?;
    let mut selection = options.selection.clone();
    let only_sheet = |sheet: &Sheet, rows| {
        Workbook(vec![Sheet { name: sheet.name.clone(), is_hidden: false, rows }]).to_bytes()
    };
    let reduced = match (Format::of(role, source, options)?, source) {
        (Format::Feed(_), Source::Text(_)) => bytes.to_vec(),
        (Format::Feed(_), Source::Sheet(sheet)) => only_sheet(sheet, sheet.rows.clone()),
        (Format::Table(layout), _) => {
            selection.columns = layout.roles.choice();
            let rows = needed_rows(source, &layout, &read(role, source, options)?);
            match source {
                Source::Text(_) => as_text(&rows, layout.dialect.separator),
                Source::Sheet(sheet) => only_sheet(
                    sheet,
                    rows.into_iter().map(|(row, _)| (row.line, row.cells)).collect(),
                ),
            }
        }
    };
    Ok((reduced, selection))
}

/// Each row that is needed, and whether it is to be kept as it was written.
fn needed_rows(source: Source, layout: &Layout, returns: &Returns) -> Vec<(Row, bool)> {
    let errors = returns.problems.iter().filter(|it| it.severity() == Severity::Error);
    let errors: HashSet<usize> = errors.map(Problem::line).collect();
    let awaited: HashSet<usize> = returns.awaited.iter().map(|seat| seat.line).collect();
    let used = layout.used_columns();
    let without_unused = |mut row: Row| {
        for (column, cell) in row.cells.iter_mut().enumerate() {
            let text = cell.trim();
            let is_kept = used.contains(&column) || text.is_empty();
            *cell = if is_kept { text.replace('\n', " ") } else { LEFT_OUT.into() };
        }
        (row, false)
    };
    let needed = |(row, kind): (Row, Kind)| match kind {
        // An override file's comments hold decisions, and any file's may say that it is made up.
        Kind::Comment => {
            (returns.role.overrides() || row.text.contains("FICTIONAL")).then_some((row, true))
        }
        Kind::Title => {
            (is_early_title(&row.text) || says_first_preferences(&row.text)).then_some((row, true))
        }
        Kind::Broken(_) => errors.contains(&row.line).then_some((row, true)),
        Kind::Whole if row.filled().count() == 1 && !errors.contains(&row.line) => {
            (awaited.contains(&row.line) || layout.is_subheading(&row)).then(|| without_unused(row))
        }
        Kind::Heading | Kind::Whole => Some(without_unused(row)),
    };
    layout.rows(source).filter_map(needed).collect()
}

fn as_text(rows: &[(Row, bool)], separator: u8) -> Vec<u8> {
    // The byte-order mark settles the encoding, however few accents are left.
    let (mut text, mut line) = (Vec::from("\u{feff}"), 1);
    let mut builder = csv::WriterBuilder::new();
    builder.delimiter(separator).buffer_capacity(256);
    for (row, as_written) in rows {
        text.resize(text.len() + row.line - line, b'\n');
        if *as_written {
            text.extend(row.text.bytes().chain([b'\n']));
        } else {
            // Writing to memory cannot fail, and dropping the writer flushes it.
            let _ = builder.from_writer(&mut text).write_record(&row.cells);
        }
        if !row.ended {
            text.pop();
        }
        line = row.line + 1;
    }
    text
}
