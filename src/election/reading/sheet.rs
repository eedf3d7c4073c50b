//! Choosing which sheet of a workbook to read.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::feed::Evidence;
use super::format::Format;
use super::lines::Lines;
use super::refusal::Unreadable;
use super::table::Grid;
use super::workbook::{self, Sheet};
use crate::election::model::{ReadOptions, Role};

/// The part of a file that is to be read.
pub(super) struct ChosenSheet<'a> {
    pub text: Cow<'a, [u8]>,
    /// The names of a workbook's sheets. A text file has none.
    pub names: Vec<String>,
    pub chosen: usize,
}

/// The whole of a text file, or the sheet of a workbook that was asked for or is likeliest.
pub(super) fn choose_sheet<'a>(
    role: Role,
    bytes: &'a [u8],
    options: &ReadOptions,
) -> Result<ChosenSheet<'a>, Unreadable> {
    let Some(unpacked) = workbook::unpacked(bytes)? else {
        return Ok(ChosenSheet { text: bytes.into(), names: Vec::new(), chosen: 0 });
    };
    let sheets = workbook::sheets(&unpacked);
    let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let chosen = match &options.selection.sheet {
        Some(wanted) => (names.iter().position(|name| name == wanted))
            .or_else(|| names.iter().position(|name| name.trim().eq_ignore_ascii_case(wanted)))
            .ok_or_else(|| Unreadable::no_such_sheet(wanted, &names))?,
        None => likeliest(role, &sheets, options),
    };
    let text = sheets.get(chosen).map_or(&[][..], |sheet| sheet.text).to_vec().into();
    Ok(ChosenSheet { text, names, chosen })
}

/// The first sheet with known headings, or else the first that is a feed, or else the largest.
fn likeliest(role: Role, sheets: &[Sheet], options: &ReadOptions) -> usize {
    let is_table = |sheet: &Sheet| {
        let by_number = options.columns.is_some() && !Grid::of(sheet.text).has_known_headings();
        !by_number && matches!(Format::of(role, sheet.text, options), Ok(Format::Table(_)))
    };
    let is_feed = |sheet: &Sheet| {
        options.columns.is_none() && Evidence::of(&Lines::opening(sheet.text)).with_known_rivals > 0
    };
    let largest = || {
        let size = |place: &usize| {
            let text = sheets[*place].text;
            (matches!(Format::of(role, text, options), Ok(Format::Table(_))), text.len())
        };
        (0..sheets.len()).min_by_key(|place| Reverse(size(place)))
    };
    let first = sheets.iter().position(is_table).or_else(|| sheets.iter().position(is_feed));
    first.or_else(largest).unwrap_or(0)
}
