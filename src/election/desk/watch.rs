//! Deciding how much of a file that is still being written is safe to show.
//!
//! It goes by the contents alone. A time stamp can change when they do not, and stay when they do.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use crate::election::model::Returns;
use crate::election::reading::{is_feed, whole_lines};

/// How many milliseconds the contents must stay the same to count as finished.
const SETTLED: u64 = 1000;
/// The same, for a file whose writer seems to have stalled in the middle of a line.
const SETTLED_MID_LINE: u64 = 4000;
/// A file that never stays still is shown anyway, once the desk is this far behind it.
const LONGEST_WAIT: u64 = 2000;
/// How long an address must keep to an earlier version before the desk goes back to it.
const BELIEVED_AFTER: u64 = 5 * 60_000;
/// No cache is expected to serve a version for longer than this after its last.
const REMEMBERED: u64 = 15 * 60_000;

/// Remembers enough of a watched file to tell an update from a half-written one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Watch {
    /// The contents at the last look, and since when they have been so.
    seen: Option<(Rc<[u8]>, u64)>,
    /// When the file last grew or shrank at its end.
    resized_at: u64,
    /// What was last given out.
    given: Option<Rc<[u8]>>,
    lines_given: usize,
    /// Since when the file has differed from that.
    behind_since: Option<u64>,
    /// Whether this file's writer ends its last line.
    ends_lines: bool,
}

/// A version that can be shown.
#[derive(Debug, PartialEq)]
pub(crate) struct Version {
    pub bytes: Rc<[u8]>,
    /// Whether its last seat may be only partly there.
    pub cut_short: bool,
}

impl Watch {
    /// A watch on a file that has held these bytes since this time.
    pub fn new(bytes: Rc<[u8]>, since: u64) -> Self {
        Self { seen: Some((bytes, since)), resized_at: since, ..Self::default() }
    }

    /// Makes the next safe version count as new, even if it is the same as the last.
    pub fn start_again(&mut self) {
        self.given = None;
    }

    /// Whether the file has more in it than has been given out.
    pub fn is_behind(&self) -> bool {
        self.behind_since.is_some()
    }

    /// Takes in the file as it is `now`, and gives a new version if there is a safe one.
    pub fn look(&mut self, file: &Rc<[u8]>, now: u64) -> Option<Version> {
        let is_same = |other: &Rc<[u8]>| Rc::ptr_eq(other, file) || other == file;
        let since = self.seen.as_ref().filter(|(seen, _)| is_same(seen)).map_or(now, |it| it.1);
        if self.seen.as_ref().is_none_or(|(seen, _)| !is_same(seen) && is_resized(seen, file)) {
            self.resized_at = now;
        }
        self.seen = Some((file.clone(), since));
        if self.given.as_ref().is_some_and(is_same) {
            (self.given, self.behind_since) = (Some(file.clone()), None);
            return None;
        }
        let unchanged = now.saturating_sub(since);
        let behind = now.saturating_sub(*self.behind_since.get_or_insert(now));
        let (lines, length) = whole_lines(file);
        let is_mid_line = self.ends_lines && length < file.len();
        let wait = if is_mid_line { SETTLED_MID_LINE } else { SETTLED };
        // A file with a fresh time stamp at each look never stays the same, but does stop growing.
        let is_settled = unchanged >= wait
            || behind >= LONGEST_WAIT && now.saturating_sub(self.resized_at) >= wait;
        let (part, given) = (&file[..length], self.given.as_deref().unwrap_or_default());
        let has_news = lines >= self.lines_given.max(1) && !given.starts_with(part);
        let version = if is_settled {
            Version { bytes: file.clone(), cut_short: is_mid_line }
        } else if has_news && is_feed(file) && (part.starts_with(given) || behind >= LONGEST_WAIT) {
            Version { bytes: part.into(), cut_short: false }
        } else if has_news
            && behind >= LONGEST_WAIT
            && (unchanged > 0 || behind >= 2 * LONGEST_WAIT)
        {
            // In a table, whole rows can still be only part of a seat.
            Version { bytes: part.into(), cut_short: unchanged == 0 || length < file.len() }
        } else {
            return None;
        };
        // A table that was caught changing is given again once it has settled, without the doubt.
        self.given = Some(version.bytes.clone()).filter(|_| is_settled || !version.cut_short);
        self.behind_since = (self.given.as_ref() != Some(file)).then_some(now);
        self.lines_given = lines;
        self.ends_lines |= lines > 0 && length == file.len();
        Some(version)
    }
}

/// Whether the file has gained or lost lines, or the end of its last line.
fn is_resized(old: &[u8], new: &[u8]) -> bool {
    let ((old_lines, old_length), (new_lines, new_length)) = (whole_lines(old), whole_lines(new));
    let (old, new) = (&old[old_length..], &new[new_length..]);
    old_lines != new_lines || old != new && (old.starts_with(new) || new.starts_with(old))
}

/// The versions that an address has lately moved on from. A host with several caches can serve an
/// old version again for minutes, so one that comes back is believed only once it has stayed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Superseded {
    /// When each was last seen, by a hash of its figures. A time stamp makes no new version.
    last_seen: HashMap<u64, u64>,
    /// The one that the address is serving again, and since when.
    back: Option<(u64, u64)>,
}

impl Superseded {
    /// Takes in that `new` has come after `old`, and says whether it is an earlier version.
    pub fn is_back(&mut self, old: &Returns, new: &Returns, now: u64) -> bool {
        self.last_seen.retain(|_, at| now.saturating_sub(*at) < REMEMBERED);
        let (was, is) = (hash_of_figures(old), hash_of_figures(new));
        let since = self.back.take().filter(|(hash, _)| *hash == is).map_or(now, |(_, at)| at);
        // One with more seats is the later, whichever came first.
        if was != is && new.len() <= old.len() && self.last_seen.contains_key(&is) {
            self.last_seen.insert(is, now);
            self.back = Some((is, since));
            return !self.has_stayed(now);
        }
        self.last_seen.insert(was, now);
        false
    }

    /// Takes in that another version was glimpsed, so that the one that is back has not stayed.
    pub fn interrupt(&mut self, now: u64) {
        if let Some((hash, since)) = &mut self.back {
            *since = now;
            self.last_seen.insert(*hash, now);
        }
    }

    /// Whether an earlier version has been back for long enough to be what its owner means.
    pub fn has_stayed(&self, now: u64) -> bool {
        self.back.is_some_and(|(_, since)| now.saturating_sub(since) >= BELIEVED_AFTER)
    }
}

fn hash_of_figures(file: &Returns) -> u64 {
    let mut hasher = DefaultHasher::new();
    for seat in &file.seats {
        (&seat.name, seat.details.pending.is_some()).hash(&mut hasher);
        for vote in seat.votes() {
            (&vote.party, vote.count, vote.flagged_elected).hash(&mut hasher);
        }
    }
    hasher.finish()
}
