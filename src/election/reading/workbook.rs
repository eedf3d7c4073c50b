//! A workbook's cells, and the form in which the page keeps them.

use serde::{Deserialize, Serialize};

use super::lines::Lines;
use super::refusal::Refusal;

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
