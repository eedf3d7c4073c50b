//! Where each line ends up: among the contests, or in the log.

use std::collections::HashSet;
use std::rc::Rc;

use super::fault::Fault;
use super::refusal::Unreadable;
use crate::election::model::{At, Party, Problem, Returns, Role, SeatVotes, Severity, excerpt};
use crate::figures::counted;

/// A file with no contests and this many unreadable lines is refused, rather than logged.
const HOPELESS: usize = 10;
/// A skipped line with more words than this is prose, and not a seat that has yet to declare.
const MOST_WORDS_IN_A_NAME: usize = 10;
/// Problems of one severity beyond this many are counted in one last entry, to bound memory.
pub(super) const MOST_LISTED: usize = 100_000;

pub(super) struct Collector {
    pub returns: Returns,
    /// For errors and for warnings: how many there are, and the first line that is not listed.
    tallies: [(usize, usize); 2],
    unknown_parties: HashSet<Party>,
    lines_of_prose: usize,
}

impl Collector {
    pub fn new(role: Role) -> Self {
        let (tallies, unknown_parties, lines_of_prose) = Default::default();
        Self { returns: Returns::empty(role), tallies, unknown_parties, lines_of_prose }
    }

    /// Takes a contest's figures, in place of any earlier ones unless this is an override file.
    pub fn accept(&mut self, mut seat: SeatVotes) {
        let Returns { role, seats, index, .. } = &mut self.returns;
        let place = *index.entry(seat.name.clone()).or_insert(seats.len());
        let Some(earlier) = seats.get(place).filter(|_| !role.overrides()).cloned() else {
            self.returns.broken.remove(&seat.name);
            return self.returns.seats.push(Rc::new(seat));
        };
        let at = At { line: seat.line, text: &seat.text, seat: Some(&seat.name) };
        if !seat.has_result() && earlier.has_result() {
            return self.reject(at, &Fault::NobodyVoted);
        }
        if seat.details.stage == earlier.details.stage && !seat.same_figures(&earlier) {
            let line = earlier.line;
            let explanation = format!(
                "this seat was sent before, on line {line}, with different figures. The new ones are used."
            );
            self.warn(at, explanation);
        }
        self.returns.broken.remove(&seat.name);
        seat.name = earlier.name.clone();
        self.returns.seats[place] = Rc::new(seat);
    }

    /// Logs an error, and marks the seat as broken.
    pub fn reject(&mut self, at: At, fault: &Fault) {
        let role = self.returns.role;
        let earlier = at.seat.and_then(|seat| self.returns.seat(seat)).map(|seat| seat.line);
        let consequence = match earlier {
            Some(earlier) if !role.overrides() => {
                &format!("The figures from line {earlier} stand until this line is corrected.")
            }
            _ if at.seat.is_none() && self.returns.is_table() => {
                "Any seat next to it that it might belong to is left out until it is corrected."
            }
            _ => role.consequence(),
        };
        let Some(problem) = self.log(Severity::Error, at, format!("{fault}.")) else {
            return self.returns.broken.extend(earlier.and(at.seat).map(|s| (s.clone(), at.line)));
        };
        *problem = problem.with_consequence(consequence);
        let second_seat = if let Fault::RunTogether(seat) = fault { Some(seat) } else { None };
        for seat in at.seat.into_iter().chain(second_seat) {
            self.returns.broken.insert(seat.clone(), at.line);
        }
    }

    pub fn warn(&mut self, at: At, explanation: String) {
        self.log(Severity::Warning, at, explanation);
    }

    /// Warns of a line that has no votes.
    pub fn skip(&mut self, line: usize, text: &str) {
        self.lines_of_prose += usize::from(text.split(' ').count() > MOST_WORDS_IN_A_NAME);
        let explanation = format!(
            "\"{}\" has no votes, so it was skipped as a title, a heading or a seat still to declare.",
            excerpt(text.trim_matches([' ', '\t', ',', ';', '"']), 60)
        );
        self.warn(At { line, text, seat: None }, explanation);
    }

    /// Keeps the comment, if this blank line has one.
    pub fn note_comment(&mut self, line: usize, text: &str) {
        let comments = &mut self.returns.comments;
        let comment = text.split_once('#').filter(|_| comments.len() < MOST_LISTED);
        comments.extend(comment.map(|(_, comment)| (line, comment.into())));
    }

    /// Warns of an unknown party code, the first time that it appears.
    pub fn note_party(&mut self, party: &Party, at: At) {
        let is_full = self.unknown_parties.len() > MOST_LISTED;
        if party.is_known() || is_full || !self.unknown_parties.insert(party.clone()) {
            return;
        }
        let explanation = format!(
            "\"{}\" is not a party code that we know. Its votes are counted, and it is shown as written.",
            excerpt(party.code(), 60)
        );
        if let Some(problem) = self.log(Severity::Warning, at, explanation) {
            *problem = problem.clone().about_unknown_code(party.code());
        }
    }

    /// Whether an earlier line had a party that we do not know, with this code.
    pub fn has_seen_party(&self, code: &str) -> bool {
        !self.unknown_parties.is_empty() && self.unknown_parties.contains(&Party::new(code))
    }

    /// Lists a problem, unless too many are listed already.
    fn log(&mut self, severity: Severity, at: At, explanation: String) -> Option<&mut Problem> {
        let (count, first_unlisted) = &mut self.tallies[usize::from(severity != Severity::Error)];
        *count += 1;
        if *count == MOST_LISTED + 1 {
            *first_unlisted = at.line;
        }
        if *count > MOST_LISTED {
            return None;
        }
        let Returns { role, problems, .. } = &mut self.returns;
        problems.push(Problem::new(*role, severity, at, explanation));
        problems.last_mut()
    }

    pub fn finish(self) -> Result<Returns, Unreadable> {
        let Self { mut returns, tallies, lines_of_prose, .. } = self;
        let mut problems = std::mem::take(&mut returns.problems);
        for (severity, (count, line)) in
            [Severity::Error, Severity::Warning].into_iter().zip(tallies)
        {
            if count > MOST_LISTED {
                let rest = counted(count - MOST_LISTED, &format!("more {}", severity.as_str()));
                let at = At { line, seat: None, text: "" };
                let explanation = format!(
                    "the log leaves out {rest} from here on. Check that this is the right file."
                );
                problems.push(Problem::new(returns.role, severity, at, explanation));
            }
        }
        problems.sort_by_key(Problem::line);
        let unreadable_lines = tallies[0].0 + lines_of_prose;
        if returns.is_empty() && unreadable_lines >= HOPELESS && returns.role != Role::Corrections {
            let first_error = problems.iter().find(|problem| problem.severity() == Severity::Error);
            return Err(Unreadable::nothing_read(first_error, returns.unconfirmed_parties));
        }
        returns.problems =
            problems.into_iter().map(|problem| brought_up_to_date(problem, &returns)).collect();
        Ok(returns)
    }
}

/// An error whose seat has since been sent again well no longer says that the seat is left out.
fn brought_up_to_date(problem: Problem, returns: &Returns) -> Problem {
    let seat = problem.seat.as_ref().and_then(|name| returns.seat(name));
    let is_later = |seat: &&Rc<SeatVotes>| seat.line > problem.line() && seat.has_result();
    let was_replaced = problem.severity() == Severity::Error && !returns.role.overrides();
    match seat.filter(is_later).filter(|_| was_replaced) {
        Some(seat) => problem.mended(&format!(
            "The seat was sent again on line {}, and those figures are used.",
            seat.line
        )),
        None => problem,
    }
}
