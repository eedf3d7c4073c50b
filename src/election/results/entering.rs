//! Entering each line of the results and the overrides in the register, under its own seat.

use std::rc::Rc;

use super::decisions::Decisions;
use super::directive::LineMark;
use super::overrides::{Override, overridden, settles_tie};
use super::problems::Problems;
use super::register::Register;
use super::sources::Sources;
use super::successors::Successors;
use crate::election::model::{Parties, Returns, Role, SeatVotes, Severity};

pub(super) struct Entering {
    pub register: Register,
    pub problems: Problems,
    pub successors: Successors,
    overrides: [Rc<Returns>; 2],
}

impl Entering {
    pub fn new(sources: &Sources, decisions: &Decisions) -> Self {
        let Sources { results, overrides, previous, .. } = sources;
        let parties = Parties::new(&decisions.parties, &sources.oldest_first());
        let previous = previous.as_ref().map(|file| parties.apply(file));
        Self {
            register: Register::new(parties.apply(results), previous, &decisions.same_seats),
            problems: Problems::default(),
            successors: Successors::default(),
            overrides: overrides.each_ref().map(|file| parties.apply(file)),
        }
    }

    /// Enters the supplier's seat at `place`. Of two that are joined, the later line stands.
    pub fn result(&mut self, place: usize) -> Option<()> {
        let seat = self.register.results.seats.get(place)?.clone();
        self.successors.note(&seat);
        let number = self.register.enter_supplied(&seat);
        let supplied = &mut self.register.seats[number].supplied;
        let Some(other) = supplied.replace(seat.clone()) else { return Some(()) };
        let mut both = [other, seat];
        both.sort_by_key(|seat| (seat.has_result(), seat.line));
        let [dropped, used] = both;
        if !used.same_figures(&dropped) {
            let why = format!(
                "this seat is also on line {}, as {}, with different figures. These ones are used.",
                dropped.line, dropped.name
            );
            self.problems.log(Severity::Warning, Role::Results, &used, why);
        }
        *supplied = Some(used);
        Some(())
    }

    /// Applies the override line at `place`, counting the file's and then the typed ones.
    pub fn override_line(&mut self, place: usize, decisions: &Decisions) -> Option<()> {
        let [file, typed] = &self.overrides;
        let (role, line) = match file.seats.get(place) {
            Some(line) => (file.role, line.clone()),
            None => (typed.role, typed.seats.get(place - file.seats.len())?.clone()),
        };
        self.successors.note(&line);
        if let Err(why) = self.apply(role, &line, decisions.mark(role, line.line)) {
            self.problems.log(
                Severity::Error,
                role,
                &line,
                format!("{why}. {}", role.consequence()),
            );
        }
        Some(())
    }

    fn apply(
        &mut self,
        role: Role,
        line: &Rc<SeatVotes>,
        mark: Option<LineMark>,
    ) -> Result<(), String> {
        let number = self.register.enter_override(line).ok_or(
            "several seats have this name, so add its region in brackets to say which is meant",
        )?;
        let seat = &mut self.register.seats[number];
        let nobody = line.with_votes([]);
        let current = seat.overridden.as_ref().map(|it| &it.result).or(seat.supplied.as_ref());
        let current = current.map_or(&nobody, Rc::as_ref);
        let result = overridden(current, line, mark);
        if mark == Some(LineMark::Lot) && !result.as_ref().is_ok_and(|it| settles_tie(current, it))
        {
            self.problems.lapsed_lots.push((role, line.line));
            let why = "this lot settled a tie that the seat no longer has, so it is not used.";
            self.problems.log(Severity::Warning, role, line, why.into());
            return Ok(());
        }
        let result = Rc::new(result.map_err(|fault| fault.to_string())?);
        let mut lines =
            seat.overridden.take().map_or_else(Vec::new, |it| Rc::unwrap_or_clone(it).lines);
        lines.push((role, line.clone()));
        seat.overridden = Some(Rc::new(Override { lines, result }));
        Ok(())
    }

    pub fn finish(mut self, decisions: &Decisions) -> (Register, Problems) {
        for file in [&self.register.results].into_iter().chain(&self.overrides) {
            self.problems.note_mended(file, &self.register, &decisions.mended);
        }
        (self.register, self.problems)
    }
}
