//! The form for correcting a figure or entering a phoned-in result.
//!
//! Its rows say what the seat should be. The correction is the difference from what it is, so that
//! the supplier can still update every other figure.

use super::preview::{Preview, Rejection, is_known_by_name, lasting_name};
use crate::election::model::{Name, Party, SeatVotes, Vote, fold, is_letter};
use crate::election::publish::{Entry, Method, Report};
use crate::election::reading::{Fault, read_vote};
use crate::election::results::{LineMark, Night};

const FEWEST_ROWS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Form {
    pub seat: String,
    pub rows: Vec<Row>,
    /// The seat that the rows were filled in for, if a file has it.
    filled_for: Option<Name>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Row {
    pub party: String,
    /// As typed. If it is empty, the candidate's present figure stands.
    pub votes: String,
    /// The candidate whom the row was filled in from.
    pub standing: Option<Vote>,
    pub removed: bool,
}

impl Default for Form {
    fn default() -> Self {
        Self { seat: String::new(), rows: vec![Row::default(); FEWEST_ROWS], filled_for: None }
    }
}

impl Form {
    /// A form with the seat's candidates in it, or last time's parties if it has not declared.
    pub fn for_seat(seat: String, night: &Night) -> Self {
        let entry = Report::new(night, Method::AverageSwing).find(&seat);
        let row = |party: &Party, standing| Row {
            party: party.name().into(),
            standing,
            ..Row::default()
        };
        let declared = entry.and_then(Entry::seat).into_iter().flat_map(|seat| seat.now.votes());
        let expected = entry.into_iter().flat_map(Entry::expected_shares);
        let mut rows: Vec<Row> =
            declared.map(|vote| row(&vote.party, Some(vote.clone()))).collect();
        rows.extend(expected.map(|(party, _)| row(party, None)));
        // A line that was cut short lacks the party that holds the seat.
        let holder = entry
            .and_then(Entry::seat)
            .and_then(|seat| seat.previous_winner().filter(|it| !seat.now.has(it)));
        rows.extend(holder.map(|party| row(party, None)));
        rows.resize(rows.len().max(FEWEST_ROWS), Row::default());
        Self { seat, rows, filled_for: entry.map(|entry| Name::new(entry.name())) }
    }

    /// The rows follow the seat, until a figure has been typed in them.
    pub fn rename(&mut self, seat: String, night: &Night) {
        if self.rows.iter().all(|row| row.votes.is_empty()) {
            *self = Self::for_seat(seat, night);
        } else {
            self.seat = seat;
            self.rows.iter_mut().for_each(|row| (row.standing, row.removed) = (None, false));
        }
    }

    pub fn add_row(&mut self) {
        self.rows.push(Row::default());
    }

    /// Checks the form against the night as it stands now.
    pub fn preview(&self, night: &Night) -> Result<Preview, Rejection> {
        if !self.seat.contains(is_letter) {
            return Err(Fault::NoName.into());
        }
        let report = Report::new(night, Method::AverageSwing);
        let entry = report.find(&self.seat);
        let nobody = SeatVotes::new(Name::new(entry.map_or(&self.seat, |it| it.name())), 0, "");
        let current = entry.and_then(Entry::seat).map_or(&nobody, |seat| &seat.now);
        let wanted = current.with_votes(self.candidates(current, night)?);
        let (mut line, mark) = difference(current, &wanted);
        line.name = entry.and_then(Entry::seat).map_or(line.name, lasting_name);
        if line.votes().is_empty() {
            return Err(Fault::NothingNew.into());
        }
        let mut preview = Preview::of_line(night, &line.to_line(), mark)?;
        let is_another_seat = |name: &&Name| report.place_of(name) != entry.map(Entry::place);
        if let Some(name) = self.filled_for.as_ref().filter(is_another_seat) {
            preview.warnings.push(format!("These rows were first filled in for {name}."));
        }
        Ok(preview)
    }

    /// Every candidate that the seat should have.
    fn candidates(&self, current: &SeatVotes, night: &Night) -> Result<Vec<Vote>, Fault> {
        let mut untouched = current.votes().to_vec();
        let mut take = |is_meant: &dyn Fn(&Vote) -> bool| {
            untouched.iter().position(is_meant).map(|place| untouched.remove(place))
        };
        let mut wanted: Vec<Vote> = Vec::new();
        for row in &self.rows {
            // The supplier may have changed the figure since the form was filled in.
            let before = row.standing.as_ref().and_then(|was| {
                take(&|it| it == was)
                    .or_else(|| take(&|it| it.party == was.party && it.name == was.name))
            });
            if row.removed || (before.is_none() && row.votes.trim().is_empty()) {
                continue;
            }
            let mut vote = row.read(before.as_ref(), night)?;
            let is_new_here = before.is_none_or(|before| before.party != vote.party);
            if is_new_here && !vote.party.is_independent() {
                let keeps_party = |row: &Row| !row.removed && row.has_own_party(&vote.party);
                if self.rows.iter().any(keeps_party)
                    || wanted.iter().any(|it| it.party == vote.party)
                {
                    return Err(Fault::Twice(vote.party));
                }
                let is_listed =
                    |it: &Vote| self.rows.iter().any(|row| row.standing.as_ref() == Some(it));
                let replaced = take(&|it| it.party == vote.party && !is_listed(it));
                vote.name = vote.name.or(replaced.and_then(|it| it.name));
            }
            wanted.push(vote);
        }
        Ok(wanted.into_iter().chain(untouched).collect())
    }
}

impl Row {
    /// Whether it was filled in with a candidate of `party`, and still says so.
    fn has_own_party(&self, party: &Party) -> bool {
        let says_so = self.party == party.name() || Party::new(&self.party) == *party;
        says_so && self.standing.as_ref().is_some_and(|vote| vote.party == *party)
    }

    fn read(&self, before: Option<&Vote>, night: &Night) -> Result<Vote, Fault> {
        let (typed, votes) = (self.party.trim(), self.votes.trim());
        if !typed.contains(is_letter) {
            let count = before.filter(|_| votes.is_empty()).map(|it| it.count.to_string());
            return Err(Fault::NoParty(count.unwrap_or_else(|| votes.into())));
        }
        // A party may have been given a name that is not one of its spellings.
        let mut parties = night.standings().iter().map(|row| row.party());
        let renamed = parties.find(|it| it.name() != it.code() && fold(it.name()) == fold(typed));
        let party = renamed.cloned().unwrap_or_else(|| Party::new(typed));
        if let Some(before) = before.filter(|_| votes.is_empty()) {
            return Ok(Vote { party, ..before.clone() });
        }
        let name = before.and_then(|before| before.name.clone());
        Ok(Vote { name, ..read_vote(party, votes)? })
    }
}

/// The override line that turns `current` into `wanted`, with 0 for those who go. Where names do not
/// tell a party's candidates apart, a change to one has to give the figures of them all.
fn difference(current: &SeatVotes, wanted: &SeatVotes) -> (SeatVotes, Option<LineMark>) {
    let is_in = |seat: &SeatVotes, vote: &Vote| {
        seat.candidates_of(&vote.party).any(|it| (&it.name, it.count) == (&vote.name, vote.count))
    };
    let differs = |vote: &&Vote, other: &SeatVotes| {
        if wanted
            .candidates_of(&vote.party)
            .chain(current.candidates_of(&vote.party))
            .all(|it| is_known_by_name(it, current))
        {
            !is_in(other, vote)
        } else {
            !current.counts(&vote.party).eq(wanted.counts(&vote.party))
        }
    };
    let mut line =
        wanted.with_votes(wanted.votes().iter().filter(|it| differs(it, current)).cloned());
    let going: Vec<&Vote> = current.votes().iter().filter(|it| differs(it, wanted)).collect();
    let mut mark = None;
    for vote in &going {
        let stays =
            vote.name.is_some() && line.candidates_of(&vote.party).any(|it| it.name == vote.name);
        let replaced = going.iter().filter(|it| it.party == vote.party).count();
        if !stays && line.counts(&vote.party).count() < replaced {
            line.add(Vote { name: vote.name.clone(), ..Vote::new(vote.party.clone(), 0) });
            mark = Some(LineMark::Removal);
        }
    }
    (line, mark)
}
