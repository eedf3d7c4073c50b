//! Laying one override line on a contest.
//!
//! A line that names candidates who stand here sets only their votes. Otherwise its figures for a
//! party take the place of all that party's candidates.

use super::name::fold;
use super::party::Party;
use super::seat_votes::{SeatVotes, Vote};

impl SeatVotes {
    /// This contest with `line`'s figures in place of its own. Everything else is kept.
    pub fn overridden_by(&self, line: &Self) -> Self {
        let (replaced, kept): (Vec<&Vote>, Vec<&Vote>) =
            self.votes().iter().partition(|vote| self.is_set_by(vote, line));
        let new = line.votes().iter().map(|vote| match who_is_meant(vote, line, &replaced) {
            Some(old) => Vote {
                name: vote.name.clone().or_else(|| old.name.clone()),
                flagged_elected: old.flagged_elected,
                is_sitting: old.is_sitting,
                ..vote.clone()
            },
            None => vote.clone(),
        });
        let mut merged = self.with_votes(kept.into_iter().cloned().chain(new));
        (merged.line, merged.text) = (line.line, line.text.clone());
        merged
    }

    /// Whether `line` sets the votes of `vote`, which is one of this contest's candidates.
    pub fn is_set_by(&self, vote: &Vote, line: &Self) -> bool {
        let by_name = || line.candidates_of(&vote.party).any(|given| same_name(given, vote));
        line.has(&vote.party) && (!self.knows_names_in(line, &vote.party) || by_name())
    }

    /// A party for which `line` gives fewer figures than there are candidates that it could mean,
    /// with both numbers.
    pub fn ambiguous_override<'a>(&self, line: &'a Self) -> Option<(&'a Party, usize, usize)> {
        line.votes().iter().find_map(|Vote { party, .. }| {
            let given = line.candidates_of(party).count();
            let meant = self.candidates_of(party).filter(|vote| self.is_set_by(vote, line)).count();
            (given < meant).then_some((party, given, meant))
        })
    }

    /// Whether each of `line`'s figures for `party` names one of its candidates here.
    fn knows_names_in(&self, line: &Self, party: &Party) -> bool {
        let stands = |given| self.candidates_of(party).any(|vote| same_name(given, vote));
        line.candidates_of(party).all(stands)
    }
}

fn same_name(one: &Vote, other: &Vote) -> bool {
    matches!((&one.name, &other.name), (Some(one), Some(other)) if fold(one) == fold(other))
}

/// Which `replaced` candidate a figure in `line` is for: the one with its name, the one who already
/// has that count, or the only one left. A wrong name would be worse than none.
fn who_is_meant<'a>(given: &Vote, line: &SeatVotes, replaced: &[&'a Vote]) -> Option<&'a Vote> {
    let is_plainly = |given: &Vote, old: &Vote| match (&given.name, &old.name) {
        (Some(_), Some(_)) => same_name(given, old),
        _ => given.count == old.count,
    };
    let standing = || replaced.iter().copied().filter(|old| old.party == given.party);
    let figures = || line.candidates_of(&given.party);
    if let Some(old) = standing().find(|old| is_plainly(given, old)) {
        return (figures().filter(|other| is_plainly(other, old)).count() == 1).then_some(old);
    }
    let figures_left = figures().filter(|other| !standing().any(|old| is_plainly(other, old)));
    let mut left = standing().filter(|old| !figures().any(|other| is_plainly(other, old)));
    left.next().filter(|_| left.next().is_none() && figures_left.count() == 1)
}
