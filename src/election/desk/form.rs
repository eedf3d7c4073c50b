//! The form for correcting a figure or entering a phoned-in result, and the preview of what a
//! correction will do.
//!
//! The form's rows say what the seat should be. The correction is the difference from what it is, so
//! that the supplier can still update every other figure.

use super::journal::Change;
use crate::election::model::{Name, Party, Problem, SeatVotes, Vote, excerpt, fold, is_letter};
use crate::election::publish::{Entry, Filter, Query};
use crate::election::reading::{Fault, read_line, read_vote};
use crate::election::results::{
    self, Correction, Doubt, LineMark, Night, Seat, Standing, overridden,
};
use crate::figures::{count, listed};

const FEWEST_ROWS: usize = 2;
/// A preview counts the night again at each keystroke, which beyond this many seats is too slow.
const MOST_RECOUNTED: usize = 10_000;
/// A figure this many times another probably has a digit too many.
const TENFOLD: u32 = 5;
/// Smaller counts change by such multiples for honest reasons.
const SMALLEST_QUERIED: u32 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Form {
    pub seat: String,
    pub rows: Vec<FormRow>,
    /// Who gave the figures. It may be empty.
    pub given_by: String,
    /// The seat that the rows were filled in for, if a file has it.
    filled_for: Option<Name>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FormRow {
    pub party: String,
    /// As typed. If it is empty, the candidate's present figure stands.
    pub votes: String,
    /// The candidate whom the row was filled in from.
    pub standing: Option<Vote>,
    /// The candidate whom tonight's table lists, with no votes yet. Only those are left to type.
    pub listed: Option<Vote>,
    pub removed: bool,
}

impl Default for Form {
    fn default() -> Self {
        let rows = vec![FormRow::default(); FEWEST_ROWS];
        Self { seat: String::new(), rows, given_by: String::new(), filled_for: None }
    }
}

impl Form {
    /// A form with the seat's candidates in it, or last time's parties if those are not known.
    pub fn for_seat(seat: String, night: &Night) -> Self {
        let entry = Entry::find(night, &seat);
        let listed = entry.and_then(Entry::ballot_paper).map_or(&[][..], SeatVotes::votes);
        let row = |party: &Party, standing| FormRow {
            party: party.name().into(),
            standing,
            ..FormRow::default()
        };
        let declared = entry.and_then(Entry::seat).into_iter().flat_map(|seat| seat.now.votes());
        let expected = entry.into_iter().flat_map(Entry::expected_shares);
        let mut rows: Vec<FormRow> =
            declared.map(|vote| row(&vote.party, Some(vote.clone()))).collect();
        rows.extend(
            listed.iter().map(|it| FormRow { listed: Some(it.clone()), ..row(&it.party, None) }),
        );
        let is_new =
            |party: &&Party| entry.and_then(Entry::seat).is_none_or(|it| !it.now.has(party));
        let expected =
            expected.map(|(party, _)| party).filter(|it| listed.is_empty() && is_new(it));
        rows.extend(expected.map(|party| row(party, None)));
        // A line that was cut short lacks the party that holds the seat.
        let holder = entry
            .and_then(Entry::seat)
            .and_then(|seat| seat.previous_winner().filter(|it| !seat.now.has(it)));
        let holder = holder.filter(|party| rows.iter().all(|row| row.party != party.name()));
        rows.extend(holder.map(|party| row(party, None)));
        rows.resize(rows.len().max(FEWEST_ROWS), FormRow::default());
        Self {
            seat,
            rows,
            given_by: String::new(),
            filled_for: entry.map(|entry| Name::new(entry.name())),
        }
    }

    /// Completes the seat's name, if what has been typed fits only one, or only one that is awaited.
    pub fn complete_name(&mut self, night: &Night) {
        let query = Query::new(&self.seat, Filter::All, None);
        let mut found: Vec<Entry> =
            Entry::all(night).filter(|entry| query.matches(*entry)).collect();
        if found.len() > 1 {
            found.retain(|entry| entry.seat().is_none());
        }
        if let ([only], None) = (found.as_slice(), Entry::find(night, &self.seat)) {
            self.rename(only.name().into(), night);
        }
    }

    /// The rows follow the seat, until a figure has been typed in them.
    pub fn rename(&mut self, seat: String, night: &Night) {
        if self.rows.iter().all(|row| row.votes.is_empty()) {
            *self = Self {
                given_by: std::mem::take(&mut self.given_by),
                ..Self::for_seat(seat, night)
            };
        } else {
            self.seat = seat;
            self.rows
                .iter_mut()
                .for_each(|row| (row.standing, row.listed, row.removed) = (None, None, false));
        }
    }

    pub fn add_row(&mut self) {
        self.rows.push(FormRow::default());
    }

    /// Checks the form against the night as it stands now.
    pub fn preview(&self, night: &Night) -> Result<Preview, Rejection> {
        if !self.seat.contains(is_letter) {
            return Err(Fault::NoName.into());
        }
        let entry = Entry::find(night, &self.seat);
        let nobody = SeatVotes::new(Name::new(entry.map_or(&self.seat, |it| it.name())), 0, "");
        let current = entry.and_then(Entry::seat).map_or(&nobody, |seat| &seat.now);
        let wanted = current.with_votes(self.candidates(current, night)?);
        let (mut line, mark) = difference(current, &wanted);
        // A new seat's name must be one that the override file can hold.
        if entry.is_none() && !line.votes().is_empty() {
            read_line(&line.to_line())?;
        }
        line.name = entry.and_then(Entry::seat).map_or(line.name, lasting_name);
        if line.votes().is_empty() {
            return Err(Fault::NothingNew.into());
        }
        let mut preview = Preview::new(night, &line, mark)?;
        if let Change::Correct(correction) = &mut preview.change {
            correction.given_by =
                Some(excerpt(self.given_by.trim(), 100)).filter(|it| !it.is_empty());
        }
        let blank = self.rows.iter().filter(|row| !row.removed && row.votes.trim().is_empty());
        let blank: Vec<String> =
            blank.filter_map(|row| row.listed.as_ref().map(FormRow::label)).collect();
        if !blank.is_empty() {
            preview.warnings.insert(0, format!("There is no figure for {}.", listed(&blank)));
        }
        let is_another_seat = |name: &&Name| night.place_of(name) != entry.map(Entry::place);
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
            // A party may have several candidates, if the table says that it has.
            let is_new_here =
                row.listed.is_none() && before.is_none_or(|before| before.party != vote.party);
            if is_new_here && !vote.party.is_independent() {
                let keeps_party = |row: &FormRow| !row.removed && row.has_own_party(&vote.party);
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

impl FormRow {
    /// "Ann Example (Lab)", or the party's name if the candidate has none.
    pub fn label(candidate: &Vote) -> String {
        match &candidate.name {
            Some(name) => format!("{name} ({})", candidate.party.label()),
            None => candidate.party.name().into(),
        }
    }

    /// Whether it was filled in with a candidate of `party`, and still says so.
    fn has_own_party(&self, party: &Party) -> bool {
        let says_so = self.party == party.name() || Party::new(&self.party) == *party;
        says_so && self.standing.as_ref().is_some_and(|vote| vote.party == *party)
    }

    fn read(&self, before: Option<&Vote>, night: &Night) -> Result<Vote, Fault> {
        let (typed, votes) = (self.party.trim(), self.votes.trim());
        if let Some(Vote { party, name, .. }) = &self.listed {
            return read_vote(party.clone(), name.as_deref().unwrap_or_default(), votes);
        }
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
        read_vote(party, name.as_deref().unwrap_or_default(), votes)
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

/// A sound correction that has not been saved yet.
#[derive(Debug)]
pub(crate) struct Preview {
    pub change: Change,
    /// The seat as it will be.
    pub seat: SeatVotes,
    /// What may be a slip, as sentences. They do not stop the correction from being saved.
    pub warnings: Vec<String>,
}

/// Why a typed correction cannot be used.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("Not saved: {0}.")]
pub(crate) struct Rejection(#[from] Fault);

impl Preview {
    /// Checks a typed line of a feed.
    pub fn of_line(night: &Night, text: &str, mark: Option<LineMark>) -> Result<Self, Rejection> {
        Self::new(night, &read_line(text)?, mark)
    }

    fn new(night: &Night, line: &SeatVotes, mark: Option<LineMark>) -> Result<Self, Rejection> {
        let listed = Entry::find(night, line.name.written()).and_then(Entry::ballot_paper);
        let nobody = listed.unwrap_or(line).with_votes([]);
        let current = night.seat(line.name.written()).map_or(&nobody, |seat| &seat.now);
        let seat = overridden(current, line, mark)?;
        if !seat.has_result() {
            return Err(Fault::NobodyVoted.into());
        }
        let strange =
            line.votes().iter().filter_map(|vote| strange_party(night, &line.name, &vote.party));
        let correction = Correction::new(line, mark);
        let mut doubts = new_doubts(night, &correction);
        // A figure that is already in doubt is expected to be far from the right one.
        let is_doubted = night.seat(line.name.written()).is_some_and(|it| !it.doubts().is_empty());
        if doubts.is_empty() && !is_doubted {
            doubts.extend(line.votes().iter().filter_map(|it| tenfold(night, current, line, it)));
        }
        let warnings = doubts.into_iter().chain(strange).collect();
        let change = Change::Correct(correction);
        Ok(Self { change, seat, warnings })
    }

    /// The text to start from in mending the line that `problem` is about.
    pub fn line_to_mend<'a>(night: &'a Night, problem: &'a Problem) -> &'a str {
        let sources = &night.sources;
        let drafts = sources
            .files()
            .filter(|file| file.role == problem.role())
            .flat_map(|file| &file.drafts);
        let gathered =
            drafts.into_iter().find(|(contest, _)| Some(&contest.name) == problem.seat.as_ref());
        gathered.map_or(problem.text(), |(_, line)| line)
    }
}

/// The name to save a seat's correction under. One that was shared last time takes its region, so
/// that the correction still applies once its namesake declares.
fn lasting_name(seat: &Seat) -> Name {
    let shared = seat.before.as_ref().filter(|before| before.details.shared_name.is_some());
    shared.unwrap_or(&seat.now).name.clone()
}

/// Whether a figure under this name can mean only one of the party's candidates in `seat`.
fn is_known_by_name(vote: &Vote, seat: &SeatVotes) -> bool {
    let name = |vote: &Vote| vote.name.as_deref().map(fold);
    vote.name.is_some()
        && seat.candidates_of(&vote.party).filter(|it| name(it) == name(vote)).count() == 1
}

/// The doubts that the seat would have once this is saved, other than those that it has now.
fn new_doubts(night: &Night, correction: &Correction) -> Vec<String> {
    if night.size() > MOST_RECOUNTED {
        return Vec::new();
    }
    let mut decisions = night.sources.decided.clone();
    decisions.corrections.push(correction.clone());
    let after = results::count(night.sources.clone().decided(decisions));
    let doubts =
        |night: &Night| night.seat(&correction.seat).map_or(Vec::new(), |it| it.doubts().to_vec());
    let before: Vec<String> = doubts(night).iter().map(Doubt::key).collect();
    doubts(&after)
        .iter()
        .filter(|it| !before.contains(&it.key()))
        .map(ToString::to_string)
        .collect()
}

/// A warning about a figure that has a digit too many or too few, to judge by the one that it
/// replaces or, in a new seat, by the rest of the night.
fn tenfold(night: &Night, current: &SeatVotes, line: &SeatVotes, vote: &Vote) -> Option<String> {
    let is_far_above = |high: u32, low: u32| high >= SMALLEST_QUERIED && high / TENFOLD >= low;
    let (party, typed) = (vote.party.in_sentence(), count(vote.count.into()));
    let replaced = current.candidates_of(&vote.party).filter(|it| current.is_set_by(it, line));
    let is_far_from =
        |old: &&Vote| is_far_above(vote.count, old.count) || is_far_above(old.count, vote.count);
    let replaced: Vec<&Vote> = replaced.filter(|it| it.count > 0 && vote.count > 0).collect();
    if let Some(old) = replaced.first() {
        return replaced.iter().all(is_far_from).then(|| {
            format!(
                "This gives {party} {typed} votes in place of {}. Check the number of digits.",
                count(old.count.into())
            )
        });
    }
    let most = night.seats().iter().flat_map(|seat| seat.now.votes()).map(|it| it.count).max()?;
    (is_far_above(vote.count, most) && most >= SMALLEST_QUERIED).then(|| {
        format!("This gives {party} {typed} votes, and nobody else tonight has over {}. Check the number of digits.", count(most.into()))
    })
}

/// A warning about an unknown party that has no seats, and has not stood in this one. That some
/// small party elsewhere is called "Lib" does not make it what was meant.
fn strange_party(night: &Night, seat: &Name, party: &Party) -> Option<String> {
    let entry = Entry::find(night, seat.written());
    let here = entry
        .into_iter()
        .flat_map(|it| [it.seat().map(|seat| &*seat.now), it.ballot_paper(), it.before()]);
    let has_seats = |row: &Standing| row.party() == party && row.seats() + row.predicted() > 0;
    let is_familiar = party.is_known() || night.standings().iter().any(has_seats);
    if is_familiar || here.flatten().any(|seat| seat.has(party)) {
        return None;
    }
    let typed = fold(party.code());
    let mut parties = night.standings().iter().map(Standing::party);
    let meant = parties.find(|other| *other != party && fold(other.name()).starts_with(&typed));
    let hint = meant.map(|meant| format!(" Did you mean {}?", meant.in_sentence()));
    Some(format!(
        "“{}” is not a main party and has not stood here, so it would be counted on its own.{}",
        party.code(),
        hint.unwrap_or_default()
    ))
}

/// The candidate at `place` won a tie by lot, which is recorded as one more vote.
/// `None` unless that candidate is tied for the last seat.
pub(crate) fn won_by_lot(seat: &Seat, place: usize) -> Option<Change> {
    let votes = seat.now.votes();
    let lucky = votes.get(place).filter(|_| seat.now.tied_for_last_seat().contains(&place))?;
    let is_alone = is_known_by_name(lucky, &seat.now);
    let of_party = (votes.iter().enumerate())
        .filter(|&(other, vote)| other == place || !is_alone && vote.party == lucky.party);
    let mut line = seat.now.with_votes(of_party.map(|(other, vote)| Vote {
        count: vote.count + u32::from(other == place),
        ..vote.clone()
    }));
    line.name = lasting_name(seat);
    Some(Change::Correct(Correction::new(&line, Some(LineMark::Lot))))
}
