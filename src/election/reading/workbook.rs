//! A workbook's cells: getting them through `calamine`, within limits that stop a small file from
//! unpacking into something huge, and the form in which the page keeps them.

use std::collections::BTreeMap;
use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};
use quick_xml::events::{BytesStart, Event};
use serde::{Deserialize, Serialize};
use zip::ZipArchive;

use super::lines::{Lines, UNSAVED_FORMULA};
use super::refusal::{Refusal, Unreadable};
use crate::election::model::without_bidi_controls;

/// Followed by the sheets as JSON.
const SIGNATURE: &[u8] = b"Parlour unpacked workbook 2\n";
/// Followed, for each sheet, by a form feed, its name on a line, and a line of CSV for each row.
const FIRST_SIGNATURE: &[u8] = b"Parlour unpacked workbook 1\n";

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Workbook(pub(super) Vec<Sheet>);

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    /// The rows that are not empty, each with its number from 1.
    pub rows: Vec<(usize, Vec<String>)>,
}

/// Whether this starts as xlsx, ods and xls files do.
pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..])
}

/// Whether this is a workbook's cells, as [`Workbook::to_bytes`] gives them.
pub(crate) fn is_unpacked(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE) || bytes.starts_with(FIRST_SIGNATURE)
}

impl Workbook {
    pub fn to_bytes(&self) -> Vec<u8> {
        // Text, numbers and lists always serialise.
        [SIGNATURE, &serde_json::to_vec(self).unwrap_or_default(), b"\n"].concat()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, Refusal> {
        if let Some(json) = bytes.strip_prefix(SIGNATURE) {
            return serde_json::from_slice(json).or(Err(Refusal::Workbook));
        }
        let text = String::from_utf8_lossy(bytes);
        let sheets = text.split('\u{c}').skip(1).filter_map(|sheet| sheet.split_once('\n'));
        Ok(Self(sheets.map(|(name, csv)| Sheet::from_csv(name, csv)).collect()))
    }
}

impl Sheet {
    fn from_csv(name: &str, csv: &str) -> Self {
        // The `csv` crate passes over empty lines without counting them.
        let numbers = Lines::new(csv).filter(|line| !line.text.is_empty()).map(|line| line.number);
        let mut builder = csv::ReaderBuilder::new();
        let records = builder.has_headers(false).flexible(true).from_reader(csv.as_bytes());
        let rows =
            records.into_records().flatten().map(|row| row.iter().map(String::from).collect());
        Self { name: name.into(), is_hidden: false, rows: numbers.zip(rows).collect() }
    }
}

const MOST_SHEETS: usize = 1000;
/// Cells beyond this column are no part of any results.
const MOST_COLUMNS: usize = 1000;

/// The most bytes that a workbook's parts may unzip to.
const MOST_UNZIPPED: u64 = 128 * 1024 * 1024;
/// The most cells, with the empty ones that lie among the others.
const MOST_CELLS: u64 = 4_000_000;

type Archive<'a> = ZipArchive<Bytes<'a>>;
type Bytes<'a> = Cursor<&'a [u8]>;

/// Every worksheet's cells.
pub(crate) fn unpack(bytes: &[u8]) -> Result<Workbook, Unreadable> {
    Refusal::check_size(bytes.len() as u64)?;
    let source = Cursor::new(bytes);
    if !bytes.starts_with(b"PK") {
        let mut options = XlsOptions::default();
        options.max_cells = MOST_CELLS as usize;
        return match Xls::new_with_options(source, options) {
            Ok(workbook) => each_sheet(workbook, read_range),
            Err(XlsError::CellLimitExceeded { .. }) => Err(too_large()),
            Err(_) => Err(Refusal::Workbook.into()),
        };
    }
    let mut archive = Archive::new(source.clone()).map_err(damaged)?;
    check_unzipped_size(&mut archive)?;
    if let Ok(content) = archive.by_name("content.xml") {
        check_repeats(content)?;
        return each_sheet(Ods::new(source).map_err(damaged)?, read_range_and_formulas);
    }
    each_sheet(Xlsx::new(source).map_err(damaged)?, read_cells)
}

fn damaged<E>(_: E) -> Unreadable {
    Refusal::Workbook.into()
}

fn each_sheet<'a, W: Reader<Bytes<'a>>>(
    mut workbook: W,
    read: fn(&mut W, &str, &mut Cells) -> Result<(), Unreadable>,
) -> Result<Workbook, Unreadable> {
    let mut listed = workbook.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let (mut cells, mut sheets) = (Cells::default(), Vec::new());
    for sheet in listed.iter().take(MOST_SHEETS) {
        read(&mut workbook, &sheet.name, &mut cells)?;
        sheets.push(Sheet {
            name: on_one_line(&sheet.name),
            is_hidden: sheet.visible != SheetVisible::Visible,
            rows: std::mem::take(&mut cells.rows).into_iter().collect(),
        });
    }
    if sheets.is_empty() { Err(Refusal::Workbook.into()) } else { Ok(Workbook(sheets)) }
}

/// An xlsx sheet is read a cell at a time, so a stray cell far away costs no memory.
fn read_cells(workbook: &mut Xlsx<Bytes>, name: &str, cells: &mut Cells) -> Result<(), Unreadable> {
    let mut reader = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
        let text = match cell.value.into() {
            Data::Empty if cell.formula.is_some() => UNSAVED_FORMULA.into(),
            value => cell_text(&value),
        };
        cells.set(cell.pos.0 as usize, cell.pos.1 as usize, text)?;
    }
    Ok(())
}

fn read_range<'a, W: Reader<Bytes<'a>>>(
    workbook: &mut W,
    name: &str,
    cells: &mut Cells,
) -> Result<(), Unreadable> {
    let range = workbook.worksheet_range(name).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().try_for_each(|(row, column, value)| {
        cells.set(top as usize + row, left as usize + column, cell_text(value))
    })
}

/// Marks every formula as having no value, and then fills in those that have one.
fn read_range_and_formulas(
    workbook: &mut Ods<Bytes>,
    name: &str,
    cells: &mut Cells,
) -> Result<(), Unreadable> {
    let formulas = workbook.worksheet_formula(name).map_err(damaged)?;
    let (top, left) = formulas.start().unwrap_or_default();
    for (row, column, _) in formulas.used_cells() {
        cells.set(top as usize + row, left as usize + column, UNSAVED_FORMULA.into())?;
    }
    read_range(workbook, name, cells)
}

/// The rows of the sheet in hand, and the size of the workbook so far.
#[derive(Default)]
struct Cells {
    rows: BTreeMap<usize, Vec<String>>,
    count: u64,
    bytes: u64,
}

impl Cells {
    /// Rows and columns are counted from 0 here.
    fn set(&mut self, row: usize, column: usize, text: String) -> Result<(), Unreadable> {
        let is_set = self.rows.get(&(row + 1)).is_some_and(|cells| column < cells.len());
        if column >= MOST_COLUMNS || (text.is_empty() && !is_set) {
            return Ok(());
        }
        let cells = self.rows.entry(row + 1).or_default();
        self.count += (column + 1).saturating_sub(cells.len()) as u64;
        self.bytes += text.len() as u64;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        if self.count > MOST_CELLS || self.bytes > Refusal::LARGEST_FILE {
            Err(too_large())
        } else {
            Ok(())
        }
    }
}

fn cell_text(value: &Data) -> String {
    match value {
        // As a plain number, a date in a column of votes would be counted.
        Data::DateTime(date) => {
            let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
        }
        other => on_one_line(&other.to_string()),
    }
}

fn on_one_line(text: &str) -> String {
    without_bidi_controls(text).replace(['\r', '\n'], " ")
}

fn too_large() -> Unreadable {
    let message = "This workbook unpacks to far more than an election needs (over 128 MB, or over 32 MB of cells). Save only the sheet of results as a CSV file, and use that instead.";
    Unreadable::new(Refusal::TooLarge, message.into())
}

/// Unzips each part without keeping it, as the sizes that a zip file states can be false.
fn check_unzipped_size(archive: &mut Archive) -> Result<(), Unreadable> {
    if archive.decompressed_size().is_some_and(|stated| stated > MOST_UNZIPPED.into()) {
        return Err(too_large());
    }
    let mut total = 0;
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(damaged)?;
        let mut part = part.take(MOST_UNZIPPED - total + 1);
        total += io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        if total > MOST_UNZIPPED {
            return Err(too_large());
        }
    }
    Ok(())
}

/// An OpenDocument sheet can repeat a cell or a row millions of times in a few bytes.
fn check_repeats(content: impl Read) -> Result<(), Unreadable> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let (mut earlier_cells, mut bytes) = (0_u64, 0_u64);
    // The sheet's extent, the position in it, and how often the current row and cell repeat.
    let (mut height, mut width, mut row, mut column) = (0_u64, 0_u64, 0_u64, 0_u64);
    let (mut rows, mut columns) = (1, 1);
    loop {
        buffer.clear();
        let start = xml.buffer_position();
        let mut copies = 1;
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) if tag.name().0 == "table:table" => {
                earlier_cells += height * width;
                (height, width, row) = (0, 0, 0);
            }
            Event::Start(tag) if tag.name().0 == "table:table-row" => {
                rows = repeats(&tag, "table:number-rows-repeated");
                (row, column) = (row + rows, 0);
            }
            Event::Start(tag) if tag.name().0.ends_with("table-cell") => {
                columns = repeats(&tag, "table:number-columns-repeated");
                column += columns;
                if has_value(&tag) {
                    (height, width, copies) = (row, width.max(column), rows * columns);
                }
            }
            Event::Start(tag) if tag.name().0 == "text:s" => {
                copies = repeats(&tag, "text:c") * rows * columns
            }
            Event::Text(text) if !text.trim().is_empty() => copies = rows * columns,
            Event::End(tag) if tag.name().0 == "table:table" => (rows, columns) = (1, 1),
            _ => {}
        }
        bytes = bytes.saturating_add((xml.buffer_position() - start).saturating_mul(copies));
        let cells = earlier_cells.saturating_add(height.saturating_mul(width));
        if cells > MOST_CELLS || bytes > 2 * MOST_UNZIPPED {
            return Err(too_large());
        }
    }
}

fn repeats(tag: &BytesStart, attribute: &str) -> u64 {
    let value = tag.try_get_attribute(attribute).ok().flatten();
    let number = value.map(|value| value.value.parse().unwrap_or(u64::MAX));
    number.unwrap_or(1).clamp(1, 1 << 20)
}

fn has_value(cell: &BytesStart) -> bool {
    let mut names = cell.attributes().flatten().map(|attribute| attribute.key.0);
    names.any(|name| name.starts_with("office:") || name == "table:formula")
}
