//! Noticing that a file should not simply replace the one before it.

use std::fmt;

use super::file::{LoadedFile, PASTED, is_same_name};
use crate::election::model::{Found, Returns, Role, SeatVotes};
use crate::figures::{count, counted};

/// What is suspect about a new file. It displays to follow the file's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mismatch {
    /// It has other seats, or other figures for nearly all of the same ones.
    AnotherElection,
    /// It seems to have been cut off, with `now` seats where there were `before`.
    Shrunk { now: usize, before: usize },
    /// It ends in a seat that has lost candidates, or that has changed and lost the seat after it.
    StopsInASeat,
    /// It has none of the same seats or parties, as when a server's error is saved over a feed.
    NotResults,
    /// Its address has served this version before, and a later one since.
    EarlierVersion,
}

impl Mismatch {
    /// What is suspect about `new` taking the place of `old`.
    pub fn between(old: &LoadedFile, new: &LoadedFile) -> Option<Self> {
        let (was, is) = (&old.copy, &new.copy);
        let is_same_file =
            is_same_name(&was.name, &is.name) && was.address == is.address && is.name != PASTED;
        let is_its_start = is.bytes.len() < was.bytes.len() && was.bytes.starts_with(&is.bytes);
        Self::about(old.returns()?, new.returns()?, is_same_file)
            .or((is_same_file && is.cut_short && is_its_start).then_some(Self::StopsInASeat))
    }

    fn about(old: &Returns, new: &Returns, is_same_file: bool) -> Option<Self> {
        if old.is_empty() {
            return None;
        }
        let in_new = |seat: &SeatVotes| match new.find(seat) {
            Found::At(place) => Some(&new.seats[place]),
            Found::Ambiguous | Found::Nowhere => None,
        };
        let pairs = || old.seats.iter().filter_map(|seat| Some((seat, in_new(seat)?)));
        let kept = pairs().count();
        if is_same_file && kept == 0 && !new.is_empty() && !has_familiar_party(old, new) {
            return Some(Self::NotResults);
        }
        // Lines are taken out of an override file on purpose.
        if old.role.overrides() {
            return None;
        }
        let lost = old.len().saturating_sub(kept);
        let changed = pairs().filter(|(old, new)| !old.same_figures(new)).count();
        let has_other_seats = kept == 0 || 2 * kept < old.len().min(new.len());
        let has_other_figures = 4 * changed >= 3 * kept && (kept >= 3 || lost > 0);
        // A file of running totals changes every figure, but drops no seat and seldom takes votes away.
        let fallen = pairs().filter(|(old, new)| has_lost_votes(old, new)).count();
        let is_running_total = is_same_file && (lost == 0 && 2 * fallen <= kept || new.is_empty());
        let may_be_another = old.role == Role::Results && !is_running_total;
        if may_be_another && (has_other_seats || has_other_figures) {
            return Some(Self::AnotherElection);
        }
        let only_lost_its_end = old.seats[kept..].iter().all(|it| in_new(it).is_none());
        let may_be_partial = is_same_file || (old.role == Role::Results && new.len() < old.len());
        if may_be_partial && (2 * kept < old.len() || (lost >= 2 && only_lost_its_end)) {
            return Some(Self::Shrunk { now: new.len(), before: old.len() });
        }
        let (was, is) = pairs().next_back()?;
        let is_cut = is.votes().len() < was.votes().len() || (lost > 0 && !is.same_figures(was));
        (is_same_file && only_lost_its_end && kept == new.len() && is_cut)
            .then_some(Self::StopsInASeat)
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::AnotherElection => f.write_str("now looks like another election."),
            Self::Shrunk { now, before } => {
                write!(f, "now has {} where it had {}.", counted(now, "seat"), count(before as u64))
            }
            Self::StopsInASeat => f.write_str("now stops in the middle of a seat."),
            Self::NotResults => f.write_str("now holds something that does not look like results."),
            Self::EarlierVersion => f.write_str(
                "has gone back to an earlier version, which will be used if it stays for five minutes.",
            ),
        }
    }
}

/// Whether one of the two leaders has lost over a tenth of their votes, which no recount would do.
fn has_lost_votes(old: &SeatVotes, new: &SeatVotes) -> bool {
    old.votes()
        .iter()
        .take(2)
        .any(|vote| new.counts(&vote.party).next().unwrap_or(0) < vote.count - vote.count / 10)
}

fn has_familiar_party(old: &Returns, new: &Returns) -> bool {
    let parties = new.seats.iter().flat_map(|seat| seat.votes()).map(|vote| &vote.party);
    parties.take(10).any(|party| party.is_known() || old.seats.iter().any(|seat| seat.has(party)))
}
