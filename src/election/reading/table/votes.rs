//! What one row says: a candidate's votes or every party's, and how far the count has got.

use super::count::{Count, Entry, StatedTotal};
use super::headings::{Gauge, heading_key};
use super::layout::{Layout, PartyColumn};
use crate::election::model::{ColumnRole, Party, Pending, SeatVotes, Vote, fold};
use crate::election::reading::fault::{Fault, read_vote};
use crate::election::reading::labels::{
    NotVotes, TOTAL_WORDS, cleaned, has_word, is_blank, is_no, is_outcome, is_write_ins, is_yes,
    names_a_total, not_a_person, not_votes, optional_name, percentage, progress, says_cancelled,
    says_counting, says_predicted, says_undecided, says_unopposed, without_ending,
    without_footnotes,
};
use crate::election::reading::lines::SPREADSHEET_ERRORS;
use crate::election::reading::numbers::{has_digit, read_count, resembles_code};
use crate::election::reading::rows::Row;
use crate::figures::count as with_commas;

/// The party of a winner of whom the table says only that they are one of the others.
const UNNAMED_WINNER: &str = "Other winner";

/// A row for each candidate.
impl Layout {
    /// The row's label, if its figure is a sum or is papers that count for nobody.
    pub fn label<'a>(&self, row: &'a Row) -> Option<(&'a str, NotVotes)> {
        let (party, name) = (self.cell(row, ColumnRole::Party), self.candidate(row));
        // There are people called Blank and Sum, and a party called Majority.
        let is_total = || {
            has_word(&name, TOTAL_WORDS)
                || names_a_total(&name) && Party::new(party).usual_look().is_none()
        };
        let by_name = match self.lacks_party(row) {
            true => not_a_person(&name),
            false => not_votes(&name).filter(|_| name.contains(' ') || is_total()),
        };
        let is_person = || name.contains(' ') && !has_digit(&name) && by_name.is_none();
        let by_party = not_votes(party).filter(|&kind| kind != NotVotes::Statistic || !is_person());
        let by_party = by_party.or(is_outcome(party).then_some(NotVotes::Statistic));
        let by_name = by_name.map(|kind| (self.cell(row, ColumnRole::Candidate), kind));
        by_party.map(|kind| (party, kind)).or(by_name)
    }

    fn party_cells<'a>(&self, row: &'a Row) -> impl Iterator<Item = &'a str> {
        let cells = self.roles.columns(ColumnRole::Party).map(|column| row.cell(column));
        cells.filter(|cell| {
            SPREADSHEET_ERRORS.contains(cell) || !(is_blank(cell) || optional_name(cell).is_none())
        })
    }

    fn lacks_party(&self, row: &Row) -> bool {
        self.party_cells(row).next().is_none()
    }

    /// The row's party, by its code and with its full name where the table has both.
    pub fn party(&self, row: &Row) -> Option<Party> {
        let mut cells = self.party_cells(row).map(cleaned);
        let Some(code) = cells.next().filter(|code| !code.is_empty() && resembles_code(code))
        else {
            let flags = [(self.extras.is_speaker, "Spk"), (self.extras.is_independent, "Ind")];
            let (_, code) = flags.into_iter().find(|(column, _)| is_flagged(row, *column))?;
            return Party::with_code(code);
        };
        let party = self.party_written(&code);
        let Some(name) = cells.next().filter(|_| !party.is_known()) else { return Some(party) };
        let by_name = Party::known(&name).filter(|known| self.is_uk || !known.is_a_party());
        Some(by_name.unwrap_or_else(|| party.with_full_name(&name)))
    }

    fn party_written(&self, written: &str) -> Party {
        let party = Party::new(written);
        if self.is_uk { party } else { party.outside_the_uk(written) }
    }

    /// The candidate's name. Square brackets would end it early in an override line.
    pub fn candidate(&self, row: &Row) -> String {
        self.joined(row, ColumnRole::Candidate).replace('[', "(").replace(']', ")")
    }

    /// Reads the row's candidate, or each of them where it has several.
    pub fn read_candidates(&self, row: &Row, count: &mut Count) {
        self.read_candidate(row, count);
        if !self.more_candidates.is_empty() {
            let mut next = row.clone();
            for columns in &self.more_candidates {
                for &(first, repeat) in columns {
                    next.cells.resize(next.cells.len().max(first + 1), String::new());
                    next.cells[first] = row.cell(repeat).into();
                }
                self.read_candidate(&next, count);
            }
        }
    }

    fn read_candidate(&self, row: &Row, count: &mut Count) {
        let (votes, name) = (self.cell(row, ColumnRole::Votes), self.candidate(row));
        let written = [without_footnotes(votes), &name];
        let [votes, name] = written.map(|cell| without_ending(cell, &["elected"]));
        let is_marked = [votes, name] != written || says_unopposed(votes);
        let fail = |count: &mut Count, fault| {
            let pair = (cleaned(votes), cleaned(self.cell(row, ColumnRole::Party)));
            count.fail(row.line, &row.text, fault, Some((&pair.0, &pair.1)));
        };
        let given = self.party(row);
        let nobody = nobody_in_particular(name, given.as_ref());
        let has_party = nobody.is_some() || given.is_some();
        let is_named = nobody.is_none();
        let party = match nobody.or(given) {
            Some(party) if !party.can_win() && name.is_empty() && is_blank(votes) => return,
            Some(party) => party,
            // The seat is listed, but has no candidates yet.
            None if is_blank(votes) && name.is_empty() => return,
            None if self.lacks_party(row) => Party::new("Ind"),
            None if is_blank(votes) => return fail(count, Fault::Gap),
            None => return fail(count, Fault::NoParty(votes.into())),
        };
        let has_count = !is_blank(votes) && !says_unopposed(votes);
        if !has_count && !is_named {
            return;
        }
        let name = if is_named { name } else { "" };
        let vote = match read_vote(party, name, if has_count { votes } else { "0" }) {
            Ok(vote) => vote,
            Err(fault) => return fail(count, fault),
        };
        let mark = self.mark(row).or(is_marked.then_some(true));
        let is_sitting = is_flagged(row, self.extras.is_sitting);
        let vote = Vote { flagged_elected: mark == Some(true), is_sitting, ..vote };
        count.has_unmarked |= mark.is_none() && is_named;
        count.add(Entry { has_party, has_count, ..Entry::new(vote, row) });
    }

    /// Whether the row says that its candidate was elected, if it says either way.
    fn mark(&self, row: &Row) -> Option<bool> {
        let column = self.roles.first(ColumnRole::Elected)?;
        // France's files leave the cell empty for everyone who was not.
        let says = !is_blank(row.cell(column)) || self.keys.is(column, &["elu"]);
        let is_guess = says_predicted(cell(row, self.extras.status));
        let is_counting = says_counting(row.cell(column));
        (says && !is_guess && !is_counting).then(|| is_yes(row.cell(column)))
    }
}

/// Others or None of the Above, if that is all that a row's name and party stand for.
fn nobody_in_particular(name: &str, party: Option<&Party>) -> Option<Party> {
    let is_several = is_write_ins(name)
        || party.is_some_and(|party| {
            let names_nobody = name.is_empty() || has_digit(name) || fold(name) == "various";
            names_nobody && (party.is_others() || is_write_ins(party.code()))
        });
    let none_of_the_above =
        || party.filter(|party| !party.can_win() && !party.is_others()).cloned();
    let by_name = Party::known(name).filter(|party| !party.can_win());
    by_name.or_else(none_of_the_above).or_else(|| is_several.then(|| Party::new("Others")))
}

/// Either kind of row.
impl Layout {
    /// Which part of its contest the row is for. A cell that says "Total" is [`Count::TOTAL`].
    pub fn part(&self, row: &Row) -> Vec<String> {
        let key = |cell: &str| if names_a_total(cell) { Count::TOTAL.into() } else { fold(cell) };
        self.roles.columns(ColumnRole::Part).map(|column| key(row.cell(column))).collect()
    }

    /// Notes what the row says of the count as a whole.
    pub fn read_state(&self, row: &Row, count: &mut Count) {
        let extras = &self.extras;
        let (status, is_final) = (cell(row, extras.status), cell(row, extras.is_final));
        count.is_counting |= says_undecided(status)
            || says_counting(self.cell(row, ColumnRole::Elected))
            || says_counting(is_final)
            || is_no(is_final);
        count.is_cancelled |= is_flagged(row, extras.is_cancelled) || says_cancelled(status);
        let part = count.part();
        part.is_final |= extras.is_final.is_none() || !is_blank(is_final);
        // Where its rows or columns disagree about how much is counted, the least stands.
        for &(column, gauge) in &extras.gauges {
            let progress = self.progress(row, row.cell(column), gauge);
            part.progress = part.progress.filter(Pending::is_incomplete).or(progress);
        }
        if let Some(valid) = figure(row, extras.valid_votes) {
            count.stated_total = Some(StatedTotal::Valid(valid));
        } else if let Some(all) = figure(row, extras.all_votes) {
            count.stated_total.get_or_insert(StatedTotal::Vague(all));
        }
    }

    fn progress(&self, row: &Row, written: &str, gauge: Gauge) -> Option<Pending> {
        let unless_over = |is_counting: bool| is_counting.then_some(Pending::Preliminary);
        let by_number = || match gauge {
            Gauge::Share { full } => Some(Pending::Percentage(100.0 * percentage(written)? / full)),
            Gauge::Parts => {
                let reporting = read_count(written).ok()?;
                // With no total and no share to go by, nobody can say that these are all of them.
                let has_share =
                    self.extras.gauges.iter().any(|(_, it)| matches!(it, Gauge::Share { .. }));
                let total = figure(row, self.extras.parts_in_all);
                total.map(|total| Pending::Parts { reporting, total }).or(unless_over(!has_share))
            }
            _ => None,
        };
        match gauge {
            Gauge::Outstanding => {
                unless_over(is_yes(written) || written.contains(|c| ('1'..='9').contains(&c)))
            }
            _ => progress(written).or_else(by_number),
        }
    }
}

fn cell(row: &Row, column: Option<usize>) -> &str {
    column.map_or("", |column| row.cell(column))
}

fn is_flagged(row: &Row, column: Option<usize>) -> bool {
    column.is_some_and(|column| is_yes(row.cell(column)))
}

/// The figure in this column, unless it is 0.
fn figure(row: &Row, column: Option<usize>) -> Option<u32> {
    read_count(without_footnotes(row.cell(column?))).ok().filter(|&figure| figure > 0)
}

/// A row for each contest, with a column for each party.
impl Layout {
    pub fn read_parties(&self, row: &Row, count: &mut Count) {
        let (mut listed, mut others) = (count.seat.with_votes([]), 0_u32);
        for PartyColumn { column, party, .. } in &self.parties {
            let cell = without_footnotes(row.cell(*column));
            if is_blank(cell) {
                continue;
            }
            match read_vote(party.clone(), "", cell) {
                Err(fault) => {
                    listed.votes().iter().for_each(|vote| count.add(Entry::new(vote.clone(), row)));
                    return count.fail(row.line, &row.text, fault, None);
                }
                Ok(vote) if party.is_others() => others = others.saturating_add(vote.count),
                Ok(vote) if vote.count > 0 => listed.add(vote),
                Ok(_) => {}
            }
            count.part().has_figures = true;
        }
        let total = listed.total() + u64::from(others);
        if total == 0 {
            return;
        }
        count.seat.details.may_be_lists = count.seat.details.seats > 1;
        if count.seat.details.seats > 1 && self.has_wards() {
            let fault = Fault::SeveralSeatsByParty(count.seat.details.seats);
            return count.fail(row.line, &row.text, fault, None);
        }
        let valid = figure(row, self.extras.valid_votes).map_or(total, u64::from);
        // Votes that no column accounts for are other candidates', unless they could change the
        // winner. Then they may as well be a digit that has been dropped.
        let unlisted = valid.saturating_sub(total) as u32;
        let winner_is_sure = unlisted <= listed.majority()
            || self.named_party(row, self.extras.first_party).is_some();
        if unlisted > 0 && winner_is_sure && !self.parties.iter().any(|it| it.party.is_others()) {
            others = unlisted;
        } else if valid != total {
            let (total, valid) = (with_commas(total), with_commas(valid));
            count.warn(row, format!("the parties' votes add up to {total}, but the valid votes are given as {valid}."));
        }
        count.has_unmarked = true;
        for vote in self.with_first_and_second(row, &listed, others).votes() {
            count.add(Entry::new(vote.clone(), row));
        }
    }

    /// Marks the winner, and takes the winner and the runner-up out of the `others` where the row
    /// says that they are among them.
    fn with_first_and_second(&self, row: &Row, listed: &SeatVotes, mut others: u32) -> SeatVotes {
        let mut votes = listed.votes().to_vec();
        let other_winner = figure(row, self.extras.other_winner);
        let first = self.named_party(row, self.extras.first_party).filter(Party::can_win);
        let first = first.or_else(|| other_winner.map(|_| Party::new(UNNAMED_WINNER)));
        let second = self.named_party(row, self.extras.second_party).filter(Party::can_win);
        let majority = figure(row, self.extras.majority);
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
                let by_majority =
                    runner_up.zip(majority).map(|(second, lead)| second.saturating_add(lead));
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

    /// The party named in this column. "UCUNF" means the column "UUP (as UCUNF)".
    fn named_party(&self, row: &Row, column: Option<usize>) -> Option<Party> {
        let written = cleaned(row.cell(column?));
        if is_blank(&written) || says_counting(&written) || !resembles_code(&written) {
            return None;
        }
        let alias = format!("as{}", fold(&written));
        let has_alias =
            |it: &&PartyColumn| heading_key(&self.heading_of(it.column)).ends_with(&alias);
        let by_alias = self.parties.iter().find(has_alias).map(|it| it.party.clone());
        by_alias.or_else(|| Some(self.party_written(&written)))
    }
}
