//! Who is ahead in a contest. Whether they have won is for the night to say: see `results::Status`.

use super::name::fold;
use super::party::Party;
use super::seat_votes::{Pending, SeatVotes, Vote};

impl SeatVotes {
    /// The candidates who could win, best placed first.
    fn contenders(&self) -> &[Vote] {
        &self.votes()[..self.votes().partition_point(|vote| vote.party.can_win())]
    }

    /// Those whom these figures would elect. A tie for the last seat elects none of the tied, unless
    /// the file says who won. After transfers, only the file's marks can say.
    pub fn ahead(&self) -> impl Iterator<Item = &Vote> {
        let (contenders, seats) = (self.contenders(), self.details.seats);
        let marks_decide = self.details.has_transfers && self.marks() > 0;
        let first_loser = contenders.get(seats);
        let is_ahead = move |vote: &&Vote| match marks_decide {
            true => vote.flagged_elected,
            false => first_loser.is_none_or(|loser| vote.rank() < loser.rank()),
        };
        contenders.iter().filter(is_ahead).take(seats)
    }

    /// The party of the best placed of those.
    pub fn leader(&self) -> Option<&Party> {
        self.ahead().next().map(|vote| &vote.party)
    }

    /// The party that holds the seat, if this is a past election's result.
    pub fn holder(&self) -> Option<&Party> {
        self.leader().filter(|_| self.details.pending != Some(Pending::NobodyElected))
    }

    /// The best-placed candidate for whom there is no seat. First preferences do not say who that is.
    pub fn runner_up(&self) -> Option<&Vote> {
        self.contenders().get(self.details.seats).filter(|_| !self.details.has_transfers)
    }

    /// The last winner's lead over the runner-up. It is 0 if the winner's votes are not given, or
    /// are only first preferences.
    pub fn majority(&self) -> u32 {
        let last_winner = self.contenders().iter().take(self.details.seats).next_back();
        let count = |vote: Option<&Vote>| vote.map_or(0, |vote| vote.count);
        count(last_winner.filter(|_| !self.details.has_transfers))
            .saturating_sub(count(self.runner_up()))
    }

    /// Whether there are any votes, or a winner without them.
    pub fn has_result(&self) -> bool {
        self.total() > 0 || self.votes().iter().any(|vote| !vote.count_given)
    }

    /// Whether this can be used for swing and predictions: it has one seat, which most votes win,
    /// and every count.
    pub fn is_comparable(&self) -> bool {
        let all_counted = self.votes().iter().all(|vote| vote.count_given);
        self.details.seats == 1 && !self.details.has_transfers && self.total() > 0 && all_counted
    }

    /// How many candidates the file marks as elected.
    pub fn marks(&self) -> usize {
        self.contenders().iter().filter(|vote| vote.flagged_elected).count()
    }

    /// A candidate whom the file marks as elected, but whom the votes do not elect.
    pub fn named_winner_in_dispute(&self) -> Option<&Vote> {
        let mut behind = self.contenders()[self.ahead().count()..].iter();
        behind.find(|vote| vote.flagged_elected).filter(|_| !self.details.has_transfers)
    }

    /// A name on several parties' lines that would win if they were one person, and its votes.
    pub fn winner_if_lines_joined(&self) -> Option<(&str, u64)> {
        let contenders = self.contenders();
        let leader = contenders.first().filter(|_| self.details.seats == 1)?;
        let keys: Vec<Option<String>> =
            contenders.iter().map(|vote| vote.name.as_deref().map(fold)).collect();
        let joined = |place: usize| -> u64 {
            let same = contenders.iter().zip(&keys).filter(|(_, key)| **key == keys[place]);
            same.map(|(vote, _)| u64::from(vote.count)).sum()
        };
        let to_beat = if leader.name.is_some() { joined(0) } else { leader.count.into() };
        let on_another_partys_line = |place: usize| {
            let mut lines = contenders.iter().zip(&keys);
            lines.any(|(vote, key)| *key == keys[place] && vote.party != contenders[place].party)
        };
        (1..contenders.len())
            .filter(|&place| keys[place].is_some() && on_another_partys_line(place))
            .filter_map(|place| Some((contenders[place].name.as_deref()?, joined(place))))
            .filter(|(_, votes)| *votes > to_beat)
            .max_by_key(|(_, votes)| *votes)
    }
}
