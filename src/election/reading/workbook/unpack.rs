//! Turning an xlsx, xls or ods workbook into text, through `calamine`.

use std::io::Cursor;

use calamine::{Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};

use super::limits::{Archive, MOST_CELLS, check_repeats, check_unzipped_size, too_large};
use super::sheet_writer::{SheetWriter, on_one_line};
use super::sheets::{MOST_SHEETS, SHEET_START, SIGNATURE};
use crate::election::reading::refusal::{Refusal, Unreadable};

type Source<'a> = Cursor<&'a [u8]>;

/// The workbook's sheets as text, the visible ones first.
pub(crate) fn unpack(bytes: &[u8]) -> Result<Vec<u8>, Unreadable> {
    Refusal::check_size(bytes.len() as u64)?;
    let source = Cursor::new(bytes);
    if !bytes.starts_with(b"PK") {
        let mut options = XlsOptions::default();
        options.max_cells = MOST_CELLS as usize;
        return match Xls::new_with_options(source, options) {
            Ok(workbook) => each_sheet(workbook, write_range),
            Err(XlsError::CellLimitExceeded { .. }) => Err(too_large()),
            Err(_) => Err(Refusal::Workbook.into()),
        };
    }
    let mut archive = Archive::new(source.clone()).map_err(damaged)?;
    check_unzipped_size(&mut archive)?;
    if let Ok(content) = archive.by_name("content.xml") {
        check_repeats(content)?;
        return each_sheet(Ods::new(source).map_err(damaged)?, write_range);
    }
    each_sheet(Xlsx::new(source).map_err(damaged)?, write_cells)
}

fn damaged<E>(_: E) -> Unreadable {
    Refusal::Workbook.into()
}

fn each_sheet<'a, W: Reader<Source<'a>>>(
    mut workbook: W,
    write: fn(&mut W, &str, &mut SheetWriter) -> Result<(), Unreadable>,
) -> Result<Vec<u8>, Unreadable> {
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    if sheets.is_empty() {
        return Err(Refusal::Workbook.into());
    }
    let mut text = SIGNATURE.to_vec();
    for sheet in sheets.iter().take(MOST_SHEETS) {
        text.push(SHEET_START);
        text.extend(on_one_line(&sheet.name).bytes().chain([b'\n']));
        let mut writer = SheetWriter::new();
        write(&mut workbook, &sheet.name, &mut writer)?;
        writer.append_to(&mut text)?;
    }
    Ok(text)
}

/// An xlsx sheet is read a cell at a time, so a stray cell far away costs no memory.
fn write_cells(
    workbook: &mut Xlsx<Source>,
    name: &str,
    writer: &mut SheetWriter,
) -> Result<(), Unreadable> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let (row, column) = cell.get_position();
        writer.write(row as usize, column as usize, &cell.get_value().clone().into())?;
    }
    Ok(())
}

fn write_range<'a, W: Reader<Source<'a>>>(
    workbook: &mut W,
    name: &str,
    writer: &mut SheetWriter,
) -> Result<(), Unreadable> {
    let range = workbook.worksheet_range(name).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().try_for_each(|(row, column, value)| {
        writer.write(top as usize + row, left as usize + column, value)
    })
}
