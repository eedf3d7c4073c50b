//! The opening book: exact scores of the positions that are slow to solve.
//!
//! The file is [`MAGIC`], a 32-bit checksum of the rest, and then for each position, in the order
//! of their numbers, the gap from the number before as a LEB128 and the score as a signed byte.

use super::Position;
use super::bits::{BOTTOM, COLUMNS};

const MAGIC: &[u8; 8] = b"PARLOUR1";
/// No book holds a later position, so none is looked up.
pub const LAST_PLY: i32 = 12;

/// The bytes are not a whole book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the opening book is damaged")]
#[non_exhaustive]
pub struct BookError;

#[derive(Default)]
pub struct Book {
    /// Numbers and scores, sorted.
    entries: Vec<(u32, i8)>,
}

impl Book {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BookError> {
        let (sum, body) =
            bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or(BookError)?;
        if u32::from_le_bytes(*sum) != checksum(body) {
            return Err(BookError);
        }
        let (mut body, mut entries, mut number) = (body.iter().copied(), Vec::new(), 0u32);
        while body.len() > 0 {
            number =
                read_gap(&mut body).and_then(|gap| number.checked_add(gap)).ok_or(BookError)?;
            entries.push((number, body.next().ok_or(BookError)? as i8));
        }
        Ok(Self { entries })
    }

    #[inline(always)]
    pub(super) fn get(&self, position: Position) -> Option<i32> {
        if position.ply > LAST_PLY || self.entries.is_empty() { None } else { self.find(position) }
    }

    fn find(&self, position: Position) -> Option<i32> {
        let index = self.entries.binary_search_by_key(&number(position), |entry| entry.0).ok()?;
        Some(self.entries[index].1.into())
    }
}

/// The file for these numbers and scores, which are in order.
#[cfg(feature = "tools")]
pub(super) fn to_bytes(entries: impl Iterator<Item = (u32, i8)>) -> Vec<u8> {
    let (mut body, mut last) = (Vec::new(), 0);
    for (number, score) in entries {
        let mut gap = number - std::mem::replace(&mut last, number);
        while gap >= 0x80 {
            body.push(gap as u8 | 0x80);
            gap >>= 7;
        }
        body.extend([gap as u8, score as u8]);
    }
    [MAGIC.as_slice(), &checksum(&body).to_le_bytes(), &body].concat()
}

/// The columns in base 3, a digit for each disc and a 0 between columns, read from whichever side
/// gives less. Positions with few discs have small numbers, so the gaps between them are short.
pub(super) fn number(position: Position) -> u32 {
    // Each column's discs, beneath a marker bit.
    let columns = (position.key() + BOTTOM).to_le_bytes();
    let append = |number: u32, &column: &u8| {
        let digits = (0..column.ilog2()).map(|row| 1 + u32::from((column >> row) & 1));
        digits.fold(3 * number, |number, digit| 3 * number + digit)
    };
    let columns = columns[..COLUMNS].iter();
    columns.clone().fold(0, append).min(columns.rfold(0, append))
}

fn read_gap(bytes: &mut impl Iterator<Item = u8>) -> Option<u32> {
    let mut gap = 0;
    for shift in (0..32).step_by(7) {
        let byte = bytes.next()?;
        gap |= u32::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Some(gap);
        }
    }
    None
}

/// FNV-1a. A book cut short or corrupted must be refused, not believed.
fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811C_9DC5, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
