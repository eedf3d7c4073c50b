//! A row that gives one candidate's votes.

use super::contest::Count;
use super::headings::{IS_INDEPENDENT, IS_SITTING, IS_SPEAKER};
use super::layout::Layout;
use super::rows::Row;
use super::values::{cleaned, is_blank, is_yes, says_unopposed};
use crate::election::model::{ColumnRole, Party, Vote};
use crate::election::reading::candidate::{add_vote, read_vote};
use crate::election::reading::fault::Fault;
use crate::election::reading::looks::{is_not_votes, is_total, resembles_code};

impl Layout {
    /// The row's label, if its figure is a sum or is papers that count for nobody.
    pub(super) fn label_of_non_votes<'a>(&self, row: &'a Row) -> Option<&'a str> {
        let party = self.cell(row, ColumnRole::Party);
        let name = self.cell(row, ColumnRole::Candidate);
        // A candidate who has a party may really be called Blank.
        let name_is_label = is_total(name) || (party.is_empty() && is_not_votes(name));
        if is_not_votes(party) { Some(party) } else { name_is_label.then_some(name) }
    }

    pub(super) fn party(&self, row: &Row) -> Option<Party> {
        let written = cleaned(self.cell(row, ColumnRole::Party));
        if !written.is_empty() && resembles_code(&written) {
            return Some(Party::new(&written));
        }
        let flag = |headings| self.headed(headings).is_some_and(|at| is_yes(row.cell(at)));
        if flag(IS_SPEAKER) {
            Party::with_code("Spk")
        } else if flag(IS_INDEPENDENT) {
            Party::with_code("Ind")
        } else {
            Party::known(self.cell(row, ColumnRole::Candidate)).filter(|party| !party.can_win())
        }
    }

    /// The candidate's name. Square brackets would end it early in an override line.
    pub(super) fn candidate(&self, row: &Row) -> String {
        self.joined(row, ColumnRole::Candidate).replace('[', "(").replace(']', ")")
    }

    pub(super) fn read_candidate(&self, row: &Row, count: &mut Count) {
        let votes = self.cell(row, ColumnRole::Votes);
        let fail = |count: &mut Count, fault| {
            let pair = (cleaned(votes), cleaned(self.cell(row, ColumnRole::Party)));
            count.fail(row.line, &row.text, fault, Some((&pair.0, &pair.1)));
        };
        let name = self.candidate(row);
        let party = match self.party(row) {
            Some(party) => party,
            // The seat is listed, but has no candidates yet.
            None if is_blank(votes) && name.is_empty() => return,
            None if is_blank(votes) => return fail(count, Fault::Gap),
            None => return fail(count, Fault::NoParty(votes.into())),
        };
        // None of the Above is often given as the candidate's name, under a party of its own.
        let party = Party::known(&name).filter(|party| !party.can_win()).unwrap_or(party);
        let flagged_elected = is_yes(self.cell(row, ColumnRole::Elected)) || says_unopposed(votes);
        let is_sitting = self.headed(IS_SITTING).is_some_and(|at| is_yes(row.cell(at)));
        let described = |vote: Vote| {
            let name = if vote.party.can_win() { name.as_str() } else { "" };
            Vote { flagged_elected, is_sitting, ..vote }.named(name)
        };
        if is_blank(votes) || says_unopposed(votes) {
            return count.add_blank(row, described(Vote::new(party, 0)));
        }
        let added =
            read_vote(party, votes).and_then(|vote| add_vote(&mut count.seat, described(vote)));
        if let Err(fault) = added {
            fail(count, fault);
        }
    }
}
