//! Overrides typed at the desk, checked before they are used.

use std::fmt;

use crate::election::model::{Name, Party, Problem, Role, SeatVotes, Vote, is_letter};
use crate::election::reading::{Fault, add_candidate, read_line};
use crate::election::results::{Night, Seat, overridden};

/// A sound override for one seat. It displays as a line of an override file.
#[derive(Clone, Debug)]
pub struct Correction(SeatVotes);

impl fmt::Display for Correction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.to_line())
    }
}

/// Why a typed correction cannot be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("Not saved: {0}.")]
pub struct Rejection(Fault);

impl Night {
    /// Checks a typed line of a feed.
    pub(crate) fn correct_line(&self, line: &str) -> Result<Correction, Rejection> {
        let seat_votes = read_line(line).map_err(Rejection)?;
        let current = self.current(&seat_votes.name).map(|seat| &*seat.now);
        let result = overridden(
            current.unwrap_or(&SeatVotes::new(seat_votes.name.clone(), 0, "")),
            &seat_votes,
            None,
        )
        .map_err(Rejection)?;
        if result.total() == 0 {
            Err(Rejection(Fault::NobodyVoted))
        } else {
            Ok(Correction(seat_votes))
        }
    }

    /// Checks a form of parties and their votes. Rows without votes are ignored, and so are
    /// figures that the seat already has, so that the supplier can still update those.
    pub(crate) fn correct_figures(
        &self,
        seat: &str,
        rows: &[(&str, &str)],
    ) -> Result<Correction, Rejection> {
        if !seat.contains(is_letter) {
            return Err(Rejection(Fault::NoName));
        }
        let mut typed = SeatVotes::new(Name::new(seat), 0, "");
        for (party, votes) in rows
            .iter()
            .map(|(party, votes)| (party.trim(), votes.trim()))
            .filter(|(_, votes)| !votes.is_empty())
        {
            let party = party
                .contains(is_letter)
                .then(|| Party::new(party))
                .ok_or_else(|| Fault::NoParty(votes.into()));
            party.and_then(|party| add_candidate(&mut typed, party, votes)).map_err(Rejection)?;
        }
        let current = self.current(&typed.name);
        let unchanged = |vote: &&Vote| {
            current.is_some_and(|seat| seat.now.counts(&vote.party).eq(typed.counts(&vote.party)))
        };
        let mut changed = SeatVotes::new(typed.name.clone(), 0, "");
        typed
            .votes()
            .iter()
            .filter(|vote| !unchanged(vote))
            .for_each(|vote| changed.add(vote.clone()));
        if changed.votes().is_empty() {
            return Err(Rejection(Fault::NothingNew));
        }
        self.correct_line(&changed.to_line())
    }

    /// The text to start from in mending the line that `problem` is about.
    pub(crate) fn draft<'a>(&'a self, problem: &'a Problem) -> &'a str {
        let file = if problem.role() == Role::Results {
            &self.sources.results
        } else {
            &self.sources.overrides[0]
        };
        let gathered = file.drafts.iter().find(|(name, _)| Some(name) == problem.seat.as_ref());
        gathered.map_or(problem.text(), |(_, line)| line)
    }

    fn current(&self, name: &Name) -> Option<&Seat> {
        self.seat(name.written())
    }
}

impl Seat {
    /// Records that the candidate at `place` won a tie by lot, as one more vote.
    /// `None` unless that candidate is tied for first.
    pub(crate) fn won_by_lot(&self, place: usize) -> Option<Correction> {
        let votes = self.now.votes();
        let lucky = votes
            .get(place)
            .filter(|vote| self.winner().is_none() && vote.count == votes[0].count)?;
        let mut line = SeatVotes::new(self.now.name.clone(), 0, "");
        for (other, vote) in votes.iter().enumerate().filter(|(_, vote)| vote.party == lucky.party)
        {
            line.add(Vote::new(vote.party.clone(), vote.count + u32::from(other == place)));
        }
        Some(Correction(line))
    }
}
