//! Noticing that a file should not simply replace the one before it.

use crate::election::model::{Found, Returns, Role, SeatVotes};
use crate::figures::{count, counted};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Misgiving {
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

impl Misgiving {
    /// What is suspect about `new` taking the place of `old`.
    pub fn about(old: &Returns, new: &Returns, is_same_file: bool) -> Option<Self> {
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
        // A file of running totals changes every figure, but never drops a seat.
        let may_be_another =
            old.role == Role::Results && !(is_same_file && (lost == 0 || new.is_empty()));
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

    /// What is wrong, to follow the file's name.
    pub fn describe(self) -> String {
        match self {
            Self::AnotherElection => "now looks like another election.".into(),
            Self::Shrunk { now, before } => {
                format!("now has {} where it had {}.", counted(now, "seat"), count(before as u64))
            }
            Self::StopsInASeat => "now stops in the middle of a seat.".into(),
            Self::EarlierVersion => {
                "has gone back to an earlier version, which will be used if it stays for five minutes.".into()
            }
            Self::NotResults => "now holds something that does not look like results.".into(),
        }
    }
}

fn has_familiar_party(old: &Returns, new: &Returns) -> bool {
    let parties = new.seats.iter().flat_map(|seat| seat.votes()).map(|vote| &vote.party);
    parties.take(10).any(|party| party.is_known() || old.seats.iter().any(|seat| seat.has(party)))
}
