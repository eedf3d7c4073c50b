//! Checking a correction, and showing the seat as it will be.

use super::record::Change;
use crate::election::model::{Party, Problem, Role, SeatVotes, Vote, fold};
use crate::election::publish::{Method, Report};
use crate::election::reading::{Fault, read_line};
use crate::election::results::{LineMark, Night, Seat, overridden};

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
        let warnings = line.votes().iter().filter_map(|vote| strange_party(night, &vote.party));
        let (warnings, change) =
            (warnings.collect(), Change::Correct { line: line.to_line(), mark });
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

/// A warning about a party that is neither known nor in any of the night's files.
fn strange_party(night: &Night, party: &Party) -> Option<String> {
    let entries = Report::new(night, Method::AverageSwing).entries();
    let mut last_time = entries.filter_map(|entry| entry.before());
    let tonight = || night.standings().iter().map(|row| row.party());
    if party.is_known() || tonight().any(|it| it == party) || last_time.any(|it| it.has(party)) {
        return None;
    }
    let typed = fold(party.code());
    let meant = tonight().find(|other| fold(other.name()).starts_with(&typed));
    let hint = meant.map(|meant| format!(" Did you mean {}?", meant.in_sentence()));
    Some(format!(
        "“{}” is not a party that the desk knows, and would be counted as a new one.{}",
        party.code(),
        hint.unwrap_or_default()
    ))
}

impl Change {
    /// The candidate at `place` won a tie by lot, which is recorded as one more vote.
    /// `None` unless that candidate is tied for the last seat.
    pub fn won_by_lot(seat: &Seat, place: usize) -> Option<Self> {
        let (votes, elected) = (seat.now.votes(), seat.now.elected().count());
        let tied_on = seat.now.runner_up().filter(|_| elected < seat.now.details.seats)?.count;
        let lucky =
            votes.get(place).filter(|vote| vote.count == tied_on && vote.party.can_win())?;
        let of_party = votes.iter().enumerate().filter(|(_, vote)| vote.party == lucky.party);
        let line = seat.now.with_votes(of_party.map(|(other, vote)| Vote {
            count: vote.count + u32::from(other == place),
            ..vote.clone()
        }));
        Some(Self::Correct { line: line.to_line(), mark: Some(LineMark::Lot) })
    }
}
