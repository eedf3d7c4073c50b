//! Checking a correction, and showing the seat as it will be.

use super::record::Change;
use crate::election::model::{Name, Party, Problem, Role, SeatVotes, Vote, fold};
use crate::election::publish::{Method, Report};
use crate::election::reading::{Fault, read_line};
use crate::election::results::{LineMark, Night, Seat, Standing, overridden};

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
        let warnings =
            line.votes().iter().filter_map(|vote| strange_party(night, &line.name, &vote.party));
        let (warnings, change) =
            (warnings.collect(), Change::Correct { line: line.to_line(), mark, mends: None });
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
        let of_party = votes.iter().enumerate().filter(|(_, vote)| vote.party == lucky.party);
        let mut line = seat.now.with_votes(of_party.map(|(other, vote)| Vote {
            count: vote.count + u32::from(other == place),
            ..vote.clone()
        }));
        line.name = lasting_name(seat);
        Some(Self::Correct { line: line.to_line(), mark: Some(LineMark::Lot), mends: None })
    }
}
