//! A row that gives a whole contest, with a column for each party.

use super::contest::Count;
use super::headings::{self as known, Headings, heading_key};
use super::layout::Layout;
use super::rows::Row;
use super::values::{cleaned, is_blank};
use crate::election::model::{Party, SeatVotes, Vote, excerpt, fold};
use crate::election::reading::candidate::{add_vote, read_vote};
use crate::election::reading::collector::Collector;
use crate::election::reading::count::read_count;
use crate::election::reading::fault::Fault;
use crate::election::reading::log::At;
use crate::election::reading::looks::resembles_code;
use crate::figures::count as with_commas;

/// The party of a winner of whom the table says only that they are one of the others.
const UNNAMED_WINNER: &str = "Other winner";

impl Layout {
    pub(super) fn warn_of_doubtful_parties(&self, heading: &Row, collector: &mut Collector) {
        for &column in &self.doubtful_parties {
            let explanation = format!(
                "the column \"{}\" is read as a party's votes. If it is something else, choose the table's columns by hand.",
                excerpt(heading.cell(column), 60)
            );
            collector.warn(At { line: heading.line, text: &heading.text, seat: None }, explanation);
        }
    }

    pub(super) fn read_parties(&self, row: &Row, count: &mut Count) {
        let mut others: u32 = 0;
        for (column, party) in &self.parties {
            let cell = row.cell(*column);
            let outcome = match read_vote(party.clone(), cell) {
                _ if is_blank(cell) => Ok(()),
                Ok(vote) if vote.count == 0 => Ok(()),
                Ok(vote) if party.is_others() => {
                    others = others.saturating_add(vote.count);
                    Ok(())
                }
                vote => vote.and_then(|vote| add_vote(&mut count.seat, vote)),
            };
            if let Err(fault) = outcome {
                return count.fail(row.line, &row.text, fault, None);
            }
        }
        let listed = count.seat.total() + u64::from(others);
        if listed == 0 {
            return;
        }
        if count.seat.details.seats > 1 {
            let fault = Fault::SeveralSeatsByParty(count.seat.details.seats);
            return count.fail(row.line, &row.text, fault, None);
        }
        let has_others = self.parties.iter().any(|(_, party)| party.is_others());
        match self.figure(row, known::VALID_VOTES).map(u64::from) {
            Some(valid) if valid > listed && !has_others => others = (valid - listed) as u32,
            Some(valid) if valid != listed => {
                let (listed, valid) = (with_commas(listed), with_commas(valid));
                let explanation = format!(
                    "the parties' votes add up to {listed}, but the valid votes are given as {valid}. The parties' votes are used."
                );
                count.warn(row, explanation);
            }
            _ => {}
        }
        count.seat = self.with_first_and_second(row, &count.seat, others);
    }

    /// Marks the winner, and takes the winner and the runner-up out of the `others` where the row
    /// says that they are among them.
    fn with_first_and_second(&self, row: &Row, listed: &SeatVotes, mut others: u32) -> SeatVotes {
        let mut votes = listed.votes().to_vec();
        let other_winner = self.figure(row, known::OTHER_WINNER);
        let first = self.named_party(row, known::FIRST_PARTY).filter(Party::can_win);
        let first = first.or_else(|| other_winner.map(|_| Party::new(UNNAMED_WINNER)));
        let second = self.named_party(row, known::SECOND_PARTY).filter(Party::can_win);
        let majority = self.figure(row, known::MAJORITY);
        let best_listed = |votes: &[Vote]| {
            let rivals = votes.iter().filter(|vote| vote.party.can_win() && !vote.flagged_elected);
            rivals.map(|vote| vote.count).max().unwrap_or(0)
        };

        let place =
            first.as_ref().and_then(|first| votes.iter().position(|vote| vote.party == *first));
        match (first, place) {
            (_, Some(place)) if other_winner.is_none() => votes[place].flagged_elected = true,
            (Some(first), _) => {
                let runner_up = second.as_ref().and_then(|second| listed.counts(second).next());
                let by_majority = runner_up.zip(majority).map(|(second, lead)| second + lead);
                votes.push(match other_winner.or(by_majority.filter(|&count| count <= others)) {
                    Some(count) => {
                        others = others.checked_sub(count).unwrap_or(others);
                        Vote { flagged_elected: true, ..Vote::new(first, count) }
                    }
                    None if others >= best_listed(&votes) => Vote::elected_without_count(first),
                    // Even all the others' votes would not win, so the claim is left in dispute.
                    None => Vote { flagged_elected: true, ..Vote::new(first, 0) },
                });
            }
            (None, _) => {}
        }
        let winner = votes.iter().find(|vote| vote.flagged_elected).map(|vote| vote.count);
        let runner_up = winner.zip(majority).and_then(|(winner, lead)| winner.checked_sub(lead));
        let is_unlisted = |party: &Party| party.is_independent() || !listed.has(party);
        if let (Some(second), Some(count)) = (second.filter(is_unlisted), runner_up)
            && (best_listed(&votes) + 1..=others).contains(&count)
        {
            others -= count;
            votes.push(Vote::new(second, count));
        }
        votes.extend((others > 0).then(|| Vote::new(Party::new("Others"), others)));

        // The row names only the member who was elected.
        let seat = listed.with_votes(votes);
        let named = seat.votes().iter().position(|vote| vote.flagged_elected).unwrap_or(0);
        let member = self.candidate(row);
        let votes = seat.votes().iter().cloned().enumerate();
        seat.with_votes(
            votes.map(|(at, vote)| if at == named { vote.named(&member) } else { vote }),
        )
    }

    /// The figure under one of these headings, unless it is 0.
    fn figure(&self, row: &Row, headings: Headings) -> Option<u32> {
        read_count(row.cell(self.headed(headings)?)).ok().filter(|&figure| figure > 0)
    }

    /// The party named under one of these headings. "UCUNF" means the column "UUP (as UCUNF)".
    fn named_party(&self, row: &Row, headings: Headings) -> Option<Party> {
        let written = cleaned(row.cell(self.headed(headings)?));
        if written.is_empty() || !resembles_code(&written) {
            return None;
        }
        let alias = format!("as{}", fold(&written));
        let has_alias = |(column, _): &&(usize, Party)| {
            self.heading
                .as_ref()
                .is_some_and(|row| heading_key(row.cell(*column)).ends_with(&alias))
        };
        let by_alias = self.parties.iter().find(has_alias).map(|(_, party)| party.clone());
        by_alias.or_else(|| Some(Party::new(&written)))
    }
}
