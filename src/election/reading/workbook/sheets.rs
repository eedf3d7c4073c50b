//! The text that a workbook is unpacked into.
//!
//! It is [`SIGNATURE`], then for each sheet a form feed, its name, a line end, and its rows as CSV,
//! one to a line.

pub(super) const SIGNATURE: &[u8] = b"Parlour unpacked workbook 1\n";
pub(super) const SHEET_START: u8 = 0x0c;
pub(super) const MOST_SHEETS: usize = 1000;

pub(in crate::election::reading) struct Sheet<'a> {
    pub name: String,
    pub text: &'a [u8],
}

pub(crate) fn is_unpacked(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

pub(in crate::election::reading) fn sheets(unpacked: &[u8]) -> Vec<Sheet<'_>> {
    let parts = unpacked.split(|&byte| byte == SHEET_START).skip(1);
    let sheets = parts.take(MOST_SHEETS).filter_map(|part| {
        let (name, text) = part.split_at(part.iter().position(|&byte| byte == b'\n')?);
        Some(Sheet { name: String::from_utf8_lossy(name).into(), text: &text[1..] })
    });
    sheets.collect()
}
