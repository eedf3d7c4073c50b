//! How many seats the House has.

use super::decisions::Decisions;
use super::seat::Seat;
use super::sources::Sources;
use crate::election::model::Returns;

/// A table of just this many seats is taken to be the whole House of Commons.
const COMMONS: usize = 650;
/// A table that lists contests still to come is taken to list them all, unless it has less than
/// this much of the previous election's seats. Boundary reviews seldom take away more.
const LEAST_OF_LAST_TIME: f64 = 0.9;

#[derive(Clone, Copy)]
pub(super) struct House {
    pub size: usize,
    /// Whether tonight's table lists every contest.
    is_listed: bool,
    /// Whether its size is tonight's own, and the declared seats fill it.
    is_full: bool,
}

impl House {
    /// The size comes from the user, from a table that lists every contest, or from the previous
    /// file, in that order. With none of those it is unknown.
    pub fn of(sources: &Sources, decisions: &Decisions, seats: &[Seat]) -> Option<Self> {
        let seats_in = |seat: &Seat| seat.now.details.seats;
        let declared: usize = seats.iter().filter(|seat| seat.is_declared()).map(seats_in).sum();
        let last_time = sources.previous.as_deref().map(seats_in_file).filter(|&seats| seats > 0);
        let listed = sources.results.listed_seats().filter(|&listed| {
            let lists_ahead = !sources.results.awaited.is_empty();
            match (decisions.house, last_time) {
                (Some(size), _) => listed == size,
                (None, Some(size)) if lists_ahead => {
                    listed as f64 >= LEAST_OF_LAST_TIME * size as f64
                }
                (None, Some(size)) => listed == size,
                (None, None) => lists_ahead || listed == COMMONS,
            }
        });
        let tonight = decisions.house.or(listed);
        // More seats than last time's mean that the House has grown, by how much we cannot tell.
        let size = tonight.or(last_time.filter(|&size| declared <= size))?;
        Some(Self {
            size,
            is_listed: listed.is_some(),
            is_full: tonight.is_some() && declared >= size,
        })
    }

    /// Whether one of last time's seats is still to be won, given whether tonight's table lists it.
    pub fn has_room_for(self, is_in_table: bool) -> bool {
        !self.is_full && (is_in_table || !self.is_listed)
    }
}

/// The seats in a file's contests, counting those whose lines are broken.
fn seats_in_file(file: &Returns) -> usize {
    let broken = file.broken.keys().filter(|name| file.seat(name).is_none());
    file.listed_seats().unwrap_or_else(|| file.seats_to_fill() + broken.count())
}
