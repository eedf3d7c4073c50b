//! One candidate, however the file or form gave it.

use super::count::read_count;
use super::fault::Fault;
use super::looks::is_total;
use crate::election::model::{MOST_CANDIDATES, Party, SeatVotes, Vote};

/// Checks one candidate's cells, and adds them to `seat_votes`.
pub(in crate::election) fn add_candidate(
    seat_votes: &mut SeatVotes,
    party: Party,
    count: &str,
) -> Result<(), Fault> {
    let count = match read_count(count) {
        Ok(count) => count,
        Err(_) if count.is_empty() => return Err(Fault::NoVotes(party)),
        Err(why) => return Err(Fault::Count { party, written: count.into(), why }),
    };
    if is_total(party.code()) {
        return Err(Fault::Total(party.code().into()));
    }
    if seat_votes.has(&party) && !party.is_independent() {
        return Err(Fault::Twice(party));
    }
    if seat_votes.votes().len() == MOST_CANDIDATES {
        return Err(Fault::Crowded);
    }
    seat_votes.add(Vote::new(party, count));
    Ok(())
}
