//! The problems that show only once the files are put together, and those that another file mends.

use std::collections::{BTreeSet, HashMap};

use super::register::Register;
use crate::election::model::{At, Name, Problem, Returns, Role, SeatVotes, Severity, nearest};
use crate::election::reading::{Fault, read_line};

/// Names less alike than this are not offered as the intended spelling.
const LIKELY_MISSPELLING: f64 = 0.45;
/// Looking for a misspelling is slow, so it stops once this many problems are known.
const MOST_SEARCHES: usize = 20;

#[derive(Debug, Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(super) struct Problems {
    found: Vec<Problem>,
    /// A file's own errors in new words, by its role and their place in its list.
    #[rkyv(with = rkyv::with::AsVec)]
    reworded: HashMap<(Role, usize), Problem>,
    /// The lines of the results that are mended by something outside that file.
    pub mended_lines: BTreeSet<usize>,
    /// Each with its file and line.
    pub lapsed_lots: Vec<(Role, usize)>,
}

impl Problems {
    /// A file's own problems as they stand now, then those found with its lines since.
    pub fn of<'a>(&'a self, file: &'a Returns) -> impl Iterator<Item = &'a Problem> {
        let current = |(place, own)| self.reworded.get(&(file.role, place)).unwrap_or(own);
        let found = self.found.iter().filter(|problem| problem.role() == file.role);
        file.problems().iter().enumerate().map(current).chain(found)
    }

    pub fn log(&mut self, severity: Severity, role: Role, seat: &SeatVotes, explanation: String) {
        let place = At { line: seat.line, seat: Some(&seat.name), text: &seat.text };
        self.found.push(Problem::new(role, severity, place, explanation));
    }

    /// Rewords each of a file's errors whose seat has since been given figures some other way.
    /// `retyped` has the text of the lines that were mended, perhaps under another name.
    pub fn note_mended(&mut self, file: &Returns, register: &Register, retyped: &BTreeSet<String>) {
        let errors = file.problems().iter().enumerate();
        for (place, problem) in
            errors.filter(|(_, it)| it.severity() == Severity::Error && !it.is_mended())
        {
            let by_hand = || {
                retyped
                    .contains(problem.text().trim())
                    .then(|| "It has been corrected at the desk.".into())
            };
            let Some(how) = how_mended(problem, register).or_else(by_hand) else { continue };
            let reworded = match second_seat_left_out(problem, file, register) {
                Some(seat) => {
                    problem.with_consequence(&format!("{seat} is left out until it is corrected."))
                }
                None => {
                    self.mended_lines
                        .extend((file.role == Role::Results).then_some(problem.line()));
                    problem.mended(&how)
                }
            };
            self.reworded.insert((file.role, place), reworded);
        }
    }

    /// Why the results probably lack a seat that an override names.
    pub fn likely_cause(&self, name: &Name, register: &Register) -> String {
        if let Some(line) = register.broken_line(name, None) {
            return format!(
                "The results service's line for it, line {line}, was dropped, so give every candidate's votes."
            );
        }
        if register.id_before(name).is_some() {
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
    let name = problem.seat.as_ref()?;
    let seat = &register[register.id(name)?];
    let overridden = seat.overridden.as_ref().filter(|it| it.result.has_result());
    if !problem.role().is_supplied() {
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

/// Where two lines ran together, the second one's seat if it still has no figures.
fn second_seat_left_out<'a>(
    problem: &Problem,
    file: &'a Returns,
    register: &Register,
) -> Option<&'a Name> {
    let Err(Fault::RunTogether(second)) = read_line(problem.text()) else { return None };
    file.broken.get_key_value(&second).map(|(name, _)| name).filter(|it| register.id(it).is_none())
}
