//! What has happened between one reading of the files and the next.

use crate::election::model::SeatVotes;
use crate::election::results::{Night, Seat};

/// The kinds of news about a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpdateKind {
    /// It has a result for the first time.
    Declared,
    /// Its figures have changed.
    Corrected,
    /// It is no longer in the feed.
    Vanished,
    /// The supplier now gives the override's figures.
    CaughtUp,
    /// The supplier has changed a figure that an override hides, and still differs from it.
    ChangedBeneath,
}

/// A piece of news about one seat.
#[derive(Clone, Copy, Debug)]
pub struct Update<'a> {
    kind: UpdateKind,
    seat_votes: &'a SeatVotes,
}

impl<'a> Update<'a> {
    /// What happened.
    pub fn kind(self) -> UpdateKind {
        self.kind
    }

    /// The seat's name.
    pub fn seat(self) -> &'a str {
        self.seat_votes.name.written()
    }

    /// The figures concerned, as a line of a feed: the last ones seen if the seat has vanished,
    /// and the supplier's if they lie beneath an override.
    pub fn line(self) -> String {
        self.seat_votes.to_line()
    }
}

impl Night {
    /// The news since `earlier`, in file order, with vanished seats last.
    pub(crate) fn updates_since<'a>(&'a self, earlier: &'a Self) -> Vec<Update<'a>> {
        let mut updates = Vec::new();
        for (place, seat) in self.seats.iter().enumerate() {
            match earlier.namesake(seat, place) {
                None => updates.push(Update { kind: UpdateKind::Declared, seat_votes: &seat.now }),
                Some(old) => {
                    if !seat.now.same_figures(&old.now) {
                        updates.push(Update { kind: UpdateKind::Corrected, seat_votes: &seat.now });
                    }
                    updates.extend(beneath_override(seat, old));
                }
            }
        }
        for (place, old) in earlier.seats.iter().enumerate() {
            let supplied = old
                .supplied()
                .filter(|_| self.namesake(old, place).and_then(Seat::supplied).is_none());
            updates.extend(
                supplied.map(|seat_votes| Update { kind: UpdateKind::Vanished, seat_votes }),
            );
        }
        updates
    }

    /// Our seat of the same name, which is nearly always at the same `place`.
    fn namesake(&self, other: &Seat, place: usize) -> Option<&Seat> {
        let unmoved = self.seats.get(place).filter(|seat| seat.now.name == other.now.name);
        unmoved.or_else(|| self.seat(other.name()))
    }
}

fn beneath_override<'a>(seat: &'a Seat, old: &Seat) -> Option<Update<'a>> {
    let seat_votes = seat.supplied().filter(|_| seat.is_overridden() && old.is_overridden())?;
    let moved = |_| !seat.hidden_votes().eq(old.hidden_votes());
    let kind =
        if seat.supplier_agrees() { UpdateKind::CaughtUp } else { UpdateKind::ChangedBeneath };
    old.supplied().is_none_or(moved).then_some(Update { kind, seat_votes })
}
