//! A contest whose rows are still coming in.

use super::rows::Row;
use crate::election::model::{Name, Party, SeatVotes, Stage, Vote, excerpt};
use crate::election::reading::collector::Collector;
use crate::election::reading::fault::Fault;
use crate::election::reading::log::At;

/// What stands for an unreadable row in the line that is offered for mending.
const UNREADABLE_PAIR: &str = ", ?, ?";

/// The rows of one contest at one stage of its count.
pub(super) struct Count {
    pub seat: SeatVotes,
    /// Candidates with no votes. If there are no others, the contest was unopposed or is to come.
    blanks: Vec<(usize, String, Vote)>,
    /// Bad rows. Any at all withhold the contest, or the runner-up might be crowned.
    errors: Vec<(usize, String, Fault)>,
    /// The bad rows as pairs of a feed.
    bad_pairs: String,
    warnings: Vec<(usize, String, String)>,
    /// Whether other contests' rows have come between this one's.
    pub scattered: bool,
}

impl Count {
    pub fn new(seat: SeatVotes) -> Self {
        let (blanks, errors, warnings) = Default::default();
        Self { seat, blanks, errors, bad_pairs: String::new(), warnings, scattered: false }
    }

    pub fn stage(&self) -> Option<Stage> {
        self.seat.details.stage
    }

    pub fn add_blank(&mut self, row: &Row, vote: Vote) {
        self.blanks.push((row.line, shortened(&row.text), vote));
    }

    /// Notes a bad row, with its votes and party as written if those are known.
    pub fn fail(&mut self, line: usize, text: &str, fault: Fault, pair: Option<(&str, &str)>) {
        match pair {
            Some((votes, party)) => self.bad_pairs.extend([", ", votes, ", ", party]),
            None => self.bad_pairs += UNREADABLE_PAIR,
        }
        self.errors.push((line, shortened(text), fault));
    }

    /// Withholds the contest because of a bad row that may be one of its own.
    pub fn suspect(&mut self) {
        if self.errors.is_empty() {
            let (line, text) = (self.seat.line, self.seat.text.clone());
            self.fail(line, &text, Fault::BesideBadRow, None);
        }
    }

    pub fn warn(&mut self, row: &Row, explanation: String) {
        self.warnings.push((row.line, shortened(&row.text), explanation));
    }

    pub fn warn_of_first_row(&mut self, explanation: String) {
        self.warnings.push((self.seat.line, shortened(&self.seat.text), explanation));
    }

    /// Hands the contest, or else its errors, to `collector`.
    pub fn close(mut self, name: &Name, collector: &mut Collector) {
        if *name != self.seat.name {
            self.seat.details.shared_name =
                Some(std::mem::replace(&mut self.seat.name, name.clone()));
        }
        self.settle_blanks();
        self.check_repeated_parties();
        let at = |line: usize, text| At { line, text, seat: Some(name) };
        for (line, text, explanation) in &self.warnings {
            collector.warn(at(*line, text), explanation.clone());
        }
        for (line, text, fault) in &self.errors {
            collector.reject(at(*line, text), fault);
        }
        if !self.errors.is_empty() {
            collector.returns.drafts.push((name.clone(), self.seat.to_line() + &self.bad_pairs));
        } else if self.seat.votes().is_empty() {
            collector.skip(self.seat.line, &self.seat.text);
        } else {
            collector.accept(self.seat);
        }
    }

    /// With no votes at all, those marked as elected were unopposed. Otherwise a blank is an error.
    fn settle_blanks(&mut self) {
        let blanks = std::mem::take(&mut self.blanks);
        if self.seat.total() == 0 && self.errors.is_empty() {
            let candidates = self.seat.votes().iter().chain(blanks.iter().map(|(_, _, vote)| vote));
            let elected =
                candidates.filter(|vote| vote.flagged_elected).take(self.seat.details.seats + 1);
            let elected: Vec<Vote> =
                elected.map(|vote| Vote { count_given: false, ..vote.clone() }).collect();
            if !elected.is_empty() || self.seat.votes().is_empty() {
                self.seat = self.seat.with_votes(elected);
                return;
            }
        }
        for (line, text, Vote { party, .. }) in blanks {
            self.fail(line, &text, Fault::NoVotes(party.clone()), Some(("?", party.code())));
        }
    }

    /// One party may have two candidates for one seat, but when several do, something is amiss.
    fn check_repeated_parties(&mut self) {
        let seat = &self.seat;
        let is_second_of_party = |(place, vote): &(usize, &Vote)| {
            let party: &Party = &vote.party;
            let earlier = seat.votes()[..*place].iter().filter(|other| other.party == *party);
            !party.is_independent() && party.can_win() && earlier.count() == 1
        };
        if seat.details.seats > 1
            || seat.votes().iter().enumerate().filter(is_second_of_party).count() < 2
        {
            return;
        }
        if self.scattered && seat.details.id.is_none() {
            self.errors.push((seat.line, shortened(&seat.text), Fault::TwoSeatsWithOneName));
        } else {
            let explanation = "several parties have more than one candidate here, but it is read as one seat. If it elects more, or is two seats with one name, the table needs a column of seats or of codes.";
            self.warn_of_first_row(explanation.into());
        }
    }
}

/// As much of a row as the log shows.
fn shortened(text: &str) -> String {
    excerpt(text, 1000)
}
