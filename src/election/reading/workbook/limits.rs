//! Refusing a small workbook that would unpack into something huge, before it has.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::election::reading::refusal::{Refusal, Unreadable};

/// The most bytes that a workbook's parts may unzip to.
const MOST_UNZIPPED: u64 = 128 * 1024 * 1024;
/// The most cells, empty ones included, in the formats that `calamine` holds as a whole grid.
pub(super) const MOST_CELLS: u64 = 4_000_000;

pub(super) type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(super) fn too_large() -> Unreadable {
    let message = "This workbook unpacks to far more than an election needs (over 128 MB, or over 32 MB of cells). Save only the sheet of results as a CSV file, and use that instead.";
    Unreadable::new(Refusal::TooLarge, message.into())
}

/// Unzips each part without keeping it, as the sizes that a zip file states can be false.
pub(super) fn check_unzipped_size(archive: &mut Archive) -> Result<(), Unreadable> {
    if archive.decompressed_size().is_some_and(|stated| stated > MOST_UNZIPPED.into()) {
        return Err(too_large());
    }
    let mut total = 0;
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(|_| Refusal::Workbook)?;
        let mut part = part.take(MOST_UNZIPPED - total + 1);
        total += io::copy(&mut part, &mut io::sink()).map_err(|_| Refusal::Workbook)?;
        if total > MOST_UNZIPPED {
            return Err(too_large());
        }
    }
    Ok(())
}

/// An OpenDocument sheet can repeat a cell or a row millions of times in a few bytes.
pub(super) fn check_repeats(content: impl Read) -> Result<(), Unreadable> {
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
        match xml.read_event_into(&mut buffer).map_err(|_| Refusal::Workbook)? {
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
