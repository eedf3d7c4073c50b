//! One candidate, however the file or form gave it.

use super::count::read_count;
use super::fault::Fault;
use super::looks::is_not_votes;
use crate::election::model::{MOST_CANDIDATES, Party, SeatVotes, Vote, fold};

/// Checks one candidate's party and count.
pub(crate) fn read_vote(party: Party, count: &str) -> Result<Vote, Fault> {
    match read_count(count) {
        Err(_) if count.is_empty() => Err(Fault::NoVotes(party)),
        Err(why) => Err(Fault::Count { party, written: count.into(), why }),
        Ok(_) if !party.is_known() && is_not_votes(party.code()) => {
            Err(Fault::Total(party.code().into()))
        }
        Ok(count) => Ok(Vote::new(party, count)),
    }
}

/// Adds a candidate. A party may have several if their names differ, or there are several seats.
pub(crate) fn add_vote(seat: &mut SeatVotes, vote: Vote) -> Result<(), Fault> {
    let name = |vote: &Vote| vote.name.as_deref().map(fold);
    let alike =
        || seat.candidates_of(&vote.party).filter(|other| name(other) == name(&vote)).count();
    let most_alike = if vote.name.is_some() { 1 } else { seat.details.seats };
    let may_repeat = vote.party.is_independent() || vote.party.is_others();
    if !may_repeat && alike() >= most_alike {
        return Err(Fault::Twice(vote.party));
    }
    if seat.votes().len() == MOST_CANDIDATES {
        return Err(Fault::Crowded);
    }
    seat.add(vote);
    Ok(())
}
