//! The problems that show only once the files are put together, and those that another file mends.

use std::collections::HashMap;

use super::register::Register;
use crate::election::model::{Name, Place, Problem, Returns, Role, SeatVotes, Severity, nearest};

/// Names less alike than this are not offered as the intended spelling.
const LIKELY_MISSPELLING: f64 = 0.45;
/// Looking for a misspelling is slow, so it stops once this many problems are known.
const MOST_SEARCHES: usize = 20;

#[derive(Debug, Default)]
pub(super) struct Problems {
    found: Vec<Problem>,
    /// A file's own errors in new words, by its role and their place in its list.
    reworded: HashMap<(&'static str, usize), Problem>,
    /// Each with its file and line.
    pub lapsed_lots: Vec<(Role, usize)>,
}

impl Problems {
    /// A file's own problems as they stand now, then those found with its lines since.
    pub fn of<'a>(&'a self, file: &'a Returns) -> impl Iterator<Item = &'a Problem> {
        let current = |(place, own)| self.reworded.get(&(file.role.as_str(), place)).unwrap_or(own);
        let found = self.found.iter().filter(|problem| problem.role() == file.role);
        file.problems().iter().enumerate().map(current).chain(found)
    }

    pub fn log(&mut self, severity: Severity, role: Role, seat: &SeatVotes, explanation: String) {
        let place = Place { role, line: seat.line, seat: Some(&seat.name), text: &seat.text };
        self.found.push(Problem::new(severity, place, explanation));
    }

    /// Rewords each of a file's errors whose seat has since been given figures some other way.
    pub fn note_mended(&mut self, file: &Returns, register: &Register) {
        for (place, problem) in file.problems().iter().enumerate() {
            if let Some(how) = how_mended(problem, register) {
                self.reworded.insert((file.role.as_str(), place), problem.mended(&how));
            }
        }
    }

    /// Why the results probably lack a seat that an override names.
    pub fn likely_cause(&self, name: &Name, register: &Register) -> String {
        if let Some(line) = register.broken_line(name, None) {
            return format!(
                "The results service's line for it, line {line}, was dropped, so give every candidate's votes."
            );
        }
        if register.place_before(name).is_some() {
            return "The results service has not sent this seat, so give every candidate's votes."
                .into();
        }
        let mut names = register.results.seats.iter().map(|seat| &seat.name);
        match (self.found.len() < MOST_SEARCHES).then(|| nearest(name, &mut names)).flatten() {
            Some((other, likeness)) if likeness >= LIKELY_MISSPELLING => {
                format!("The name may be a misspelling of {other}.")
            }
            _ => "The name may be misspelt, or the results service may not have sent this seat."
                .into(),
        }
    }
}

fn how_mended(problem: &Problem, register: &Register) -> Option<String> {
    if problem.severity() != Severity::Error || problem.is_mended() {
        return None;
    }
    let name = problem.seat.as_ref()?;
    let seat = &register.seats[register.number(name)?];
    let overridden = seat.overridden.as_ref().filter(|it| it.result.has_result());
    if problem.role() != Role::Results {
        let (role, last) = overridden?.lines.last()?;
        let is_later = if *role == problem.role() {
            last.line > problem.line()
        } else {
            *role == Role::Corrections
        };
        return is_later.then(|| "A later override for this seat is used in its place.".into());
    }
    match &seat.supplied {
        Some(good) if good.line > problem.line() => {
            Some(format!("The seat was sent again on line {}, as {}.", good.line, good.name))
        }
        Some(older)
            if !older.votes().iter().all(|it| overridden.is_some_and(|o| o.sets(older, it))) =>
        {
            None
        }
        _ => overridden.map(|_| "The desk's own figures are used for this seat instead.".into()),
    }
}
