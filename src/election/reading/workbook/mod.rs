//! Workbooks, which are unpacked into text and then read like any other file.
//!
//! `calamine` is large, so the page leaves the unpacking to a worker.

#[cfg(any(not(target_family = "wasm"), feature = "workbook"))]
mod limits;
#[cfg(any(not(target_family = "wasm"), feature = "workbook"))]
mod sheet_writer;
mod sheets;
#[cfg(any(not(target_family = "wasm"), feature = "workbook"))]
mod unpack;

use std::borrow::Cow;

#[cfg(any(not(target_family = "wasm"), feature = "workbook"))]
pub(crate) use unpack::unpack;

pub(crate) use sheets::is_unpacked;
pub(super) use sheets::{Sheet, sheets};

use super::refusal::Unreadable;

/// Whether this starts as xlsx, ods and xls files do.
pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..])
}

/// The unpacked form of a workbook, or `None` for any other file.
pub(super) fn unpacked(bytes: &[u8]) -> Result<Option<Cow<'_, [u8]>>, Unreadable> {
    if is_workbook(bytes) {
        return Ok(Some(unpack(bytes)?.into()));
    }
    Ok(is_unpacked(bytes).then_some(bytes.into()))
}

#[cfg(all(target_family = "wasm", not(feature = "workbook")))]
fn unpack(_: &[u8]) -> Result<Vec<u8>, Unreadable> {
    Err(super::refusal::Refusal::Workbook.into())
}
