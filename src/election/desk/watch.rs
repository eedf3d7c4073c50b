//! Deciding how much of a file that is still being written is safe to show.

use std::time::Duration;

use crate::election::reading::{Lines, is_feed};

/// How long a file must stay the same to count as finished.
const SETTLED: Duration = Duration::from_millis(1000);
/// The same, for a file that looks as if its writer has stalled.
const SETTLED_IN_DOUBT: Duration = Duration::from_millis(4000);

/// Remembers enough of a watched file to tell an update from a half-written one.
#[derive(Clone, Debug, Default)]
pub struct Watch {
    lines_shown: usize,
    /// Whether the last finished version ended its last line, as the next one then should.
    ends_lines: bool,
}

impl Watch {
    /// The start of `file` that can be shown, given how long it has stayed `unchanged`.
    /// `None` means that what is already on show is better. Ask again until it gives the whole.
    pub fn safe_part<'a>(&mut self, file: &'a [u8], unchanged: Duration) -> Option<&'a [u8]> {
        let (whole_lines, length) = whole_lines(file);
        let ended = length == file.len();
        let lines = whole_lines + usize::from(!ended);
        let doubtful = (self.ends_lines && !ended) || 2 * lines < self.lines_shown;
        if unchanged >= if doubtful { SETTLED_IN_DOUBT } else { SETTLED } {
            *self = Self { lines_shown: lines, ends_lines: ended && lines > 0 };
            return Some(file);
        }
        // In a table, whole rows can still be only part of a seat.
        if whole_lines < self.lines_shown || !is_feed(file) {
            return None;
        }
        self.lines_shown = whole_lines;
        self.ends_lines |= ended && lines > 0;
        Some(&file[..length])
    }
}

/// How many lines have a line end, and how many bytes they take.
fn whole_lines(file: &[u8]) -> (usize, usize) {
    let mut lines = Lines::new(file);
    let (mut count, mut length) = (0, lines.offset());
    while let Some((_, true)) = lines.skip_line() {
        (count, length) = (count + 1, lines.offset());
    }
    (count, length)
}
