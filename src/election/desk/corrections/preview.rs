//! Checking a correction, and showing the seat as it will be.

use super::record::Change;
use crate::election::model::{Name, Party, Problem, Returns, Role, SeatVotes, Vote, fold};
use crate::election::publish::{Method, Report};
use crate::election::reading::{Fault, read_line};
use crate::election::results::{Directive, Doubt, LineMark, Night, Seat, Standing, overridden};
use crate::figures::count;

/// A preview counts the night again at each keystroke, which beyond this many seats is too slow.
const MOST_RECOUNTED: usize = 10_000;
/// A figure this many times another probably has a digit too many.
const TENFOLD: u32 = 5;
/// Smaller counts change by such multiples for honest reasons.
const SMALLEST_QUERIED: u32 = 1000;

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
        let line = read_line(text)?;
        let nobody = line.with_votes([]);
        let current = night.seat(line.name.written()).map_or(&nobody, |seat| &seat.now);
        let seat = overridden(current, &line, mark)?;
        if !seat.has_result() {
            return Err(Fault::NobodyVoted.into());
        }
        let strange =
            line.votes().iter().filter_map(|vote| strange_party(night, &line.name, &vote.party));
        let mut doubts = new_doubts(night, &line, mark);
        // A figure that is already in doubt is expected to be far from the right one.
        let is_doubted = night.seat(line.name.written()).is_some_and(|it| !it.doubts().is_empty());
        if doubts.is_empty() && !is_doubted {
            doubts.extend(line.votes().iter().filter_map(|it| tenfold(night, current, &line, it)));
        }
        let warnings = doubts.into_iter().chain(strange).collect();
        let change = Change::Correct { line: line.to_line(), mark, mends: None };
        Ok(Self { change, seat, warnings })
    }

    /// The text to start from in mending the line that `problem` is about.
    pub fn line_to_mend<'a>(night: &'a Night, problem: &'a Problem) -> &'a str {
        let sources = &night.sources;
        let file =
            if problem.role() == Role::Results { &sources.results } else { &sources.overrides[0] };
        let gathered = file.drafts.iter().find(|(name, _)| Some(name) == problem.seat.as_ref());
        gathered.map_or(problem.text(), |(_, line)| line)
    }
}

/// The name to save a seat's correction under. One that was shared last time takes its region, so
/// that the correction still applies once its namesake declares.
pub(super) fn lasting_name(seat: &Seat) -> Name {
    let shared = seat.before.as_ref().filter(|before| before.details.shared_name.is_some());
    shared.unwrap_or(&seat.now).name.clone()
}

/// Whether a figure under this name can mean only one of the party's candidates in `seat`.
pub(super) fn is_known_by_name(vote: &Vote, seat: &SeatVotes) -> bool {
    let name = |vote: &Vote| vote.name.as_deref().map(fold);
    vote.name.is_some()
        && seat.candidates_of(&vote.party).filter(|it| name(it) == name(vote)).count() == 1
}

/// The doubts that the seat would have once `line` is saved, other than those that it has now.
fn new_doubts(night: &Night, line: &SeatVotes, mark: Option<LineMark>) -> Vec<String> {
    if night.size() > MOST_RECOUNTED {
        return Vec::new();
    }
    let mut typed = Returns::clone(&night.sources.overrides[1]);
    let mut line = line.clone();
    line.line = typed.seats.last().map_or(1, |last| last.line + 1);
    typed
        .comments
        .extend(mark.map(|it| (line.line, Directive::NextLine(it).to_string()[1..].into())));
    line.line += 1;
    let name = line.name.clone();
    typed.seats.push(line.into());
    let after = night.sources.clone().with(typed).night();
    let doubts =
        |night: &Night| night.seat(name.written()).map_or(Vec::new(), |it| it.doubts().to_vec());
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
    let entry = Report::new(night, Method::AverageSwing).find(seat.written());
    let here = entry.into_iter().flat_map(|it| [it.seat().map(|seat| &*seat.now), it.before()]);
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

impl Change {
    /// The candidate at `place` won a tie by lot, which is recorded as one more vote.
    /// `None` unless that candidate is tied for the last seat.
    pub fn won_by_lot(seat: &Seat, place: usize) -> Option<Self> {
        let (votes, elected) = (seat.now.votes(), seat.now.ahead().count());
        let tied_on = seat.now.runner_up().filter(|_| elected < seat.now.details.seats)?.count;
        let lucky =
            votes.get(place).filter(|vote| vote.count == tied_on && vote.party.can_win())?;
        let is_alone = is_known_by_name(lucky, &seat.now);
        let of_party = (votes.iter().enumerate())
            .filter(|&(other, vote)| other == place || !is_alone && vote.party == lucky.party);
        let mut line = seat.now.with_votes(of_party.map(|(other, vote)| Vote {
            count: vote.count + u32::from(other == place),
            ..vote.clone()
        }));
        line.name = lasting_name(seat);
        Some(Self::Correct { line: line.to_line(), mark: Some(LineMark::Lot), mends: None })
    }
}
