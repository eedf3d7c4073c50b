//! Laying overrides on the supplier's figures.

use std::rc::Rc;

use super::decisions::LineMark;
use crate::election::model::{MOST_CANDIDATES, Role, SeatVotes, Vote};
use crate::election::reading::Fault;

/// The overrides in force on one seat.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Override {
    /// Each line with its file, in the order in which they were applied.
    pub lines: Vec<(Role, Rc<SeatVotes>)>,
    pub result: Rc<SeatVotes>,
}

impl Override {
    /// The file of the latest line.
    pub fn role(&self) -> Role {
        self.lines.last().map_or(Role::Override, |(role, _)| *role)
    }

    /// Whether any line gives the votes of this candidate of `seat`.
    pub fn sets(&self, seat: &SeatVotes, vote: &Vote) -> bool {
        self.lines.iter().any(|(_, line)| seat.is_set_by(vote, line))
    }
}

/// `current` with one override line applied.
pub(crate) fn overridden(
    current: &SeatVotes,
    line: &SeatVotes,
    mark: Option<LineMark>,
) -> Result<SeatVotes, Fault> {
    if let Some((party, given, standing)) = current.ambiguous_override(line) {
        return Err(Fault::WhichCandidate { party: party.clone(), given, standing });
    }
    let mut result = current.overridden_by(line);
    if mark == Some(LineMark::Removal) {
        let stands = |vote: &&Vote| vote.count > 0 || !result.is_set_by(vote, line);
        result = result.with_votes(result.votes().iter().filter(stands).cloned());
    }
    if result.votes().len() > MOST_CANDIDATES { Err(Fault::Crowded) } else { Ok(result) }
}

/// Whether `after` is the tied seat `before`, settled by one more vote.
pub(super) fn settles_tie(before: &SeatVotes, after: &SeatVotes) -> bool {
    after.total() == before.total() + 1 && after.ahead().count() > before.ahead().count()
}

/// What a seat that comes wholly from overrides is missing, if anything, to judge by who is
/// `standing` or else by last time.
pub(super) fn shortfall(
    seat: &SeatVotes,
    standing: Option<&SeatVotes>,
    before: Option<&SeatVotes>,
) -> Option<String> {
    if let Some(standing) = standing {
        let is_short = |party| seat.counts(party).count() < standing.counts(party).count();
        let absent =
            standing.votes().iter().find(|vote| vote.party.can_win() && is_short(&vote.party))?;
        return Some(format!("lacks a figure for {}, who is standing", absent.party.in_sentence()));
    }
    if seat.votes().len() == 1 {
        return Some("has only one candidate".into());
    }
    let top_two = before?.votes().iter().take(2);
    let absent = top_two.filter(|vote| vote.party.can_win()).find(|vote| !seat.has(&vote.party))?;
    Some(format!("has no figure for {}, in the top two last time", absent.party.in_sentence()))
}
