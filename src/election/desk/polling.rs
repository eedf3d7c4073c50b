//! How often to ask an address for its file, and what to make of each answer.

use std::rc::Rc;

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
