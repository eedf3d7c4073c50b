//! What pasted text does to a slot that already has a file. It adds, and never takes a seat away.

use super::file::{FileCopy, LoadedFile, PASTED};
use super::journal::Change;
use super::mismatch::Mismatch;
use crate::election::model::{Found, Name, Returns, Role, Severity};
use crate::election::results::{Correction, Night, Sources};
use crate::figures::counted;

/// No more of a paste's errors than this are spelt out.
const MOST_LISTED: usize = 3;

pub(super) enum Paste {
    /// It goes after what was pasted before, which gives this file.
    Extends(FileCopy),
    /// It goes over the supplier's file as phoned-in results do. Each refusal is a sentence.
    Corrects { changes: Vec<Change>, refusals: Vec<String> },
}

impl Paste {
    /// `None` if it is a file of its own: a whole new version, or another election.
    pub fn of(new: &LoadedFile, old: &LoadedFile, night: &Night) -> Option<Self> {
        let (is, was) = new.returns().zip(old.returns())?;
        let is_in_new = |seat: &&_| is.find(seat) != Found::Nowhere;
        let shared = was.seats.iter().map(AsRef::as_ref).filter(is_in_new).count();
        let has_every_seat = was.role != Role::Override && shared == was.seats.len();
        let is_another = 2 * shared > was.seats.len()
            && shared > 1
            && Mismatch::between(old, new) == Some(Mismatch::AnotherElection);
        let was_pasted = old.copy.name == PASTED;
        if is_another || has_every_seat && was_pasted && is.is_table() {
            None
        } else if was_pasted && !was.is_table() && !is.is_table() {
            let bytes = [&*old.copy.bytes, &*new.copy.bytes].concat();
            Some(Self::Extends(FileCopy::new(PASTED, bytes, new.copy.read_at)))
        } else if was.role == Role::Previous {
            let why =
                "The previous file has seats that it lacks. To replace that, remove it first.";
            (!has_every_seat)
                .then(|| Self::Corrects { changes: vec![], refusals: vec![why.into()] })
        } else {
            Some(Self::corrections(is, night))
        }
    }

    fn corrections(pasted: &Returns, night: &Night) -> Self {
        let errors = pasted.problems().iter().filter(|it| it.severity() == Severity::Error);
        let mut refusals: Vec<String> = errors.map(ToString::to_string).collect();
        let decisions = Sources::new().with(pasted.clone()).decisions();
        let join = |names: &[Name; 2]| Change::Join(names.each_ref().map(Name::to_string));
        let mut changes: Vec<Change> = decisions.same_seats.iter().map(join).collect();
        changes.extend(decisions.confirmations.iter().cloned().map(Change::Confirm));
        for seat in &pasted.seats {
            let current = night.seat(seat.name.written()).map(|it| &*it.now);
            if current.is_some_and(|current| seat.is_repeated_in(current)) {
                continue;
            }
            if seat.needs_a_table(current.map_or(1, |it| it.details.seats)) {
                refusals.push(format!(
                    "{} is still being counted, or is not won by the most votes alone, so it must come in the results file.",
                    seat.name
                ));
            } else {
                let mark = decisions.mark(pasted.role, seat.line);
                changes.push(Change::Correct(Correction::new(seat, mark)));
            }
        }
        let unlisted = refusals.len().saturating_sub(MOST_LISTED);
        refusals.truncate(MOST_LISTED);
        refusals.extend(
            (unlisted > 0).then(|| format!("{} left out too.", counted(unlisted, "more line"))),
        );
        Self::Corrects { changes, refusals }
    }
}
