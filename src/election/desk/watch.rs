//! Following a file: how much of one that is still being written is safe to show, and how often to
//! ask an address.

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
    /// Whether what was last given out has been read as a feed, which it stays as it grows.
    pub was_feed: bool,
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
        let has_grown = part.starts_with(given);
        let is_feed = || self.was_feed && has_grown && !given.is_empty() || is_feed(file);
        let version = if is_settled {
            Version { bytes: file.clone(), cut_short: is_mid_line }
        } else if has_news && (has_grown || behind >= LONGEST_WAIT) && is_feed() {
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

/// Seconds between requests while all is well.
pub(crate) const POLL_SECONDS: u32 = 10;
/// A changed file is asked for again this soon, since it is shown only once it has stayed the same.
const CONFIRM_SECONDS: u32 = 2;
const LONGEST_BACK_OFF: u32 = 300;
/// The wait after "too many requests", if the host does not say how long.
const PAUSE_WHEN_LIMITED: u32 = 60;
const LONGEST_RETRY_AFTER: u32 = 3600;

/// Why a request gave no file, in words for a journalist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FetchFailure {
    #[error("The host did not answer. Check the address and your connection.")]
    Unreachable,
    #[error(
        "The host does not allow other web pages to read this file. Ask its owner to allow that (they will know it as CORS), or download the file and drop it here."
    )]
    NotAllowed,
    #[error("{}", status_in_words(*status))]
    Status { status: u16, retry_after: Option<u32> },
    #[error("The file stopped arriving part of the way through.")]
    CutShort,
    #[error("The file took too long to arrive.")]
    TooSlow,
    #[error("The host sent over 32 MB, far more than an election needs. Check the address.")]
    TooLarge,
    #[error(
        "The host sent a web page, not a file of results. For a spreadsheet, publish it as CSV and use that address."
    )]
    WebPage,
}

fn status_in_words(status: u16) -> String {
    match status {
        401 | 403 => format!("The host refused (error {status}). The desk cannot sign in for you."),
        404 | 410 => format!("The host has no file at this address (error {status})."),
        429 => "The host has asked for fewer requests (error 429).".into(),
        _ => format!("The host answered with error {status}."),
    }
}

/// What is remembered between one request and the next.
#[derive(Clone, Debug)]
pub(crate) struct Polling {
    last_good: Rc<[u8]>,
    failures_in_a_row: u32,
    /// How many seconds to wait before the next request.
    pub wait: u32,
}

impl Polling {
    /// Starts from the first answer, unless that is not a file.
    pub fn start(first: Rc<[u8]>) -> Result<Self, FetchFailure> {
        check_not_a_page(&first)?;
        Ok(Self { last_good: first, failures_in_a_row: 0, wait: POLL_SECONDS })
    }

    /// Whether the next request is to confirm a change, and so must not be answered from a cache.
    pub fn is_confirming(&self) -> bool {
        self.wait == CONFIRM_SECONDS
    }

    /// Takes in an answer, sets the next [`Self::wait`], and gives the file if it is fit to use.
    pub fn judge(
        &mut self,
        answer: Result<Rc<[u8]>, FetchFailure>,
    ) -> Result<Rc<[u8]>, FetchFailure> {
        let checked = answer.and_then(|file| check_not_a_page(&file).map(|()| file));
        match &checked {
            Ok(file) => {
                let needs_confirming = *file != self.last_good && !self.is_confirming();
                self.wait = if needs_confirming { CONFIRM_SECONDS } else { POLL_SECONDS };
                (self.last_good, self.failures_in_a_row) = (file.clone(), 0);
            }
            Err(failure) => {
                self.failures_in_a_row += 1;
                let doubled =
                    POLL_SECONDS.saturating_mul(2_u32.saturating_pow(self.failures_in_a_row));
                self.wait = doubled.min(LONGEST_BACK_OFF).max(pause_asked_for(failure));
            }
        }
        checked
    }
}

fn pause_asked_for(failure: &FetchFailure) -> u32 {
    match failure {
        FetchFailure::Status { retry_after: Some(seconds), .. } => {
            LONGEST_RETRY_AFTER.min(*seconds)
        }
        FetchFailure::Status { status: 429, .. } => PAUSE_WHEN_LIMITED,
        FetchFailure::TooLarge => LONGEST_BACK_OFF,
        _ => 0,
    }
}

fn check_not_a_page(file: &[u8]) -> Result<(), FetchFailure> {
    let start = file.strip_prefix(b"\xef\xbb\xbf").unwrap_or(file).trim_ascii_start();
    if start.starts_with(b"<") { Err(FetchFailure::WebPage) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NIGHT: &str = "Ash, 5, C, 40, L\n";

    /// The wait after each answer, and whether it was used.
    fn waits(answers: Vec<Result<&str, FetchFailure>>) -> Vec<(u32, bool)> {
        let mut polling = Polling::start(NIGHT.as_bytes().into()).expect("a file");
        let judged = answers.into_iter().map(|answer| {
            let used = polling.judge(answer.map(|text| text.as_bytes().into())).is_ok();
            (polling.wait, used)
        });
        judged.collect()
    }

    #[test]
    fn a_change_is_confirmed_soon_but_never_twice_running() {
        let found = waits(vec![Ok(NIGHT), Ok("a\n"), Ok("b\n"), Ok("c\n"), Ok("c\n")]);
        assert_eq!(found, [10, 2, 10, 2, 10].map(|wait| (wait, true)));
    }

    #[test]
    fn failures_double_the_wait_up_to_five_minutes_until_one_success() {
        let mut answers = vec![Err(FetchFailure::Unreachable); 40];
        answers.push(Ok(NIGHT));
        let found: Vec<u32> = waits(answers).into_iter().map(|(wait, _)| wait).collect();
        assert_eq!((&found[..6], &found[39..]), (&[20, 40, 80, 160, 300, 300][..], &[300, 10][..]));
    }

    #[test]
    fn a_host_that_asks_for_a_pause_gets_it() {
        let limited = |retry_after| vec![Err(FetchFailure::Status { status: 429, retry_after })];
        let found =
            [None, Some(1), Some(900), Some(u32::MAX)].map(|after| waits(limited(after))[0].0);
        assert_eq!(found, [60, 20, 900, 3600]);
    }

    #[test]
    fn an_error_page_is_not_used_and_a_shorter_file_is_asked_for_again() {
        let found = waits(vec![Ok(" <!doctype html>"), Ok("Ash, 5, C"), Ok("Ash, 5, C")]);
        assert_eq!(found, [(20, false), (2, true), (10, true)]);
    }
}
