//! Helping to join a renamed or misspelt seat to the one that it really is.

use super::journal::Change;
use crate::election::model::{Name, Spelling};
use crate::election::publish::Entry;
use crate::election::results::{Night, Reason, Seat};

/// No search looks at more names than this.
const MOST_COMPARED: usize = 10_000;

/// The declared seats that may be another seat under a new name.
pub(crate) fn loose_seats(night: &Night) -> impl Iterator<Item = &Seat> {
    night.seats().iter().filter(|seat| is_loose(night, seat))
}

fn is_loose(night: &Night, seat: &Seat) -> bool {
    let is_like_another =
        seat.doubts().iter().any(|it| matches!(it.reason, Reason::LikeAnotherSeat(_)));
    !seat.is_matched() && (night.has_previous() || is_like_another)
}

/// The one other seat, declared or not, whose name is very like this one's. `None` if there is
/// none, or more than one.
pub(crate) fn likely_match<'a>(night: &'a Night, seat: &Seat) -> Option<&'a str> {
    let spelling = Spelling::of(&seat.now.name);
    let is_like = |name: &Name| spelling.is_very_like(&Spelling::of(name));
    let entries = Entry::all(night).take(MOST_COMPARED);
    let mut alike = entries.filter(|entry| {
        let mut names = night.spellings(entry.known_as()).chain(entry.before().map(|it| &it.name));
        *entry.known_as() != seat.now.name && names.any(is_like)
    });
    alike.next().filter(|_| alike.next().is_none()).map(|entry| entry.name())
}

/// The change that makes these two names one seat, or why there is none, as a sentence.
pub(crate) fn join(night: &Night, one: &str, other: &str) -> Result<Change, String> {
    let names = [one, other].map(Name::new);
    let unknown = |name| format!("No file has a seat called {name}. Choose one from the list.");
    match names.each_ref().map(|name| night.place_of(name)) {
        _ if names.iter().any(|name| name.key().is_empty()) => Err("Give both names.".into()),
        [None, _] => Err(unknown(&names[0])),
        [_, None] => Err(unknown(&names[1])),
        [one, other] if one == other => Err("These are already one seat.".into()),
        _ => Ok(Change::Join(names.map(|name| name.to_string()))),
    }
}

/// Why these two names may well be two seats, as a sentence. They can be joined all the same.
pub(crate) fn warning_against_joining(night: &Night, one: &str, other: &str) -> Option<String> {
    let (one, other) = (Entry::find(night, one)?, Entry::find(night, other)?);
    let supplied = one.seat().and_then(Seat::supplied).zip(other.seat().and_then(Seat::supplied));
    let reason = if one.before().is_some() && other.before().is_some() {
        "were two seats last time"
    } else {
        supplied
            .filter(|(one, other)| !one.same_figures(other))
            .map(|_| "have different results")?
    };
    Some(format!("{} and {} {reason}, and only one would count.", one.name(), other.name()))
}
