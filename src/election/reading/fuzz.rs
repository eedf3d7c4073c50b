//! The way in for the `table` fuzzer in `fuzz/`. Compiled for it alone.

use std::collections::HashSet;

use super::{TablePreview, read_line, reduce};
use crate::election::model::{ReadOptions, Returns, Role};

/// Reads the bytes unasked, then with the columns that are guessed. Any text after a `~` is tried
/// as a choice of columns.
pub fn table(bytes: &[u8]) {
    let mut parts = bytes.rsplitn(2, |&byte| byte == b'~');
    let (choice, file) = (parts.next().unwrap_or_default(), parts.next());
    let columns = str::from_utf8(choice).ok().and_then(|choice| choice.parse().ok());
    let file = file.filter(|_| columns.is_some()).unwrap_or(bytes);
    let mut options = ReadOptions::default();
    options.selection.columns = columns;
    Returns::read_with(Role::Results, file, &options).iter().for_each(check);
    if let Ok(preview) = TablePreview::new(Role::Results, file, &options) {
        preview.outcome.iter().for_each(check);
    }
    if let Ok((reduced, selection)) = reduce(Role::Results, file, &options) {
        let options = ReadOptions { selection, ..options };
        Returns::read_with(Role::Results, reduced, &options).iter().for_each(check);
    }
}

fn check(returns: &Returns) {
    let mut names = HashSet::new();
    for seat in &returns.seats {
        assert!(names.insert(&seat.name), "two contests are called {}", seat.name);
        assert!(seat.ahead().count() <= seat.details.seats);
        assert!(seat.ahead().all(|vote| vote.party.can_win()));
        seat.winner_if_lines_joined();
        returns.find(seat);
        if let Ok(line) = read_line(&seat.to_line()) {
            seat.overridden_by(&line);
        }
    }
}
