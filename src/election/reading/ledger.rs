//! Where each line ends up: among the seats, or in the log.

use std::rc::Rc;

use super::fault::Fault;
use super::feed::Reading;
use super::lines::Line;
use super::looks::code_ending;
use crate::election::model::{
    Name, Party, PartyNumbers, Place, Problem, Returns, Role, SeatVotes, Severity, excerpt,
};
use crate::figures::counted;

/// Problems of one severity beyond this many are counted in one last entry, to bound memory.
const MOST_LISTED: usize = 100_000;

pub(super) struct Ledger {
    returns: Returns,
    parties: PartyNumbers,
    errors: Tally,
    warnings: Tally,
}

#[derive(Default)]
struct Tally {
    count: usize,
    first_unlisted: usize,
}

impl Ledger {
    pub fn new(role: Role) -> Self {
        Self {
            returns: Returns::empty(role),
            parties: PartyNumbers::new(),
            errors: Tally::default(),
            warnings: Tally::default(),
        }
    }

    /// Enters a line of a feed.
    pub fn enter(&mut self, line: &Line, reading: Reading) {
        match reading {
            Reading::NoVotes => self.skip(line.number, &line.text),
            Reading::Broken(seat, fault) => {
                self.drop_line(line.number, &line.text, seat.as_ref(), &fault)
            }
            Reading::Good(seat_votes, _) => {
                for vote in seat_votes.votes() {
                    self.note_party(&vote.party, line.number, &line.text, &seat_votes.name);
                }
                if let Some(code) = code_ending(seat_votes.name.written()) {
                    let explain = || {
                        format!(
                            "\"{}\" is read as part of the name. If it is a party, its votes are missing.",
                            excerpt(code, 60)
                        )
                    };
                    self.log(
                        Severity::Warning,
                        line.number,
                        &line.text,
                        Some(&seat_votes.name),
                        &explain,
                    );
                }
                self.accept(seat_votes);
            }
        }
    }

    pub fn accept(&mut self, mut seat_votes: SeatVotes) {
        let Returns { role, seats, index, .. } = &mut self.returns;
        let place = *index.entry(seat_votes.name.clone()).or_insert(seats.len());
        let Some(earlier) = seats.get(place).filter(|_| !role.overrides()).cloned() else {
            self.returns.broken.remove(&seat_votes.name);
            return self.returns.seats.push(Rc::new(seat_votes));
        };
        if seat_votes.total() == 0 && earlier.total() > 0 {
            return self.drop_line(
                seat_votes.line,
                &seat_votes.text,
                Some(&seat_votes.name),
                &Fault::NobodyVoted,
            );
        }
        if !seat_votes.same_figures(&earlier) {
            let explain = || {
                format!(
                    "this seat was sent before, on line {}, with different figures. The new ones are used.",
                    earlier.line
                )
            };
            self.log(
                Severity::Warning,
                seat_votes.line,
                &seat_votes.text,
                Some(&seat_votes.name),
                &explain,
            );
        }
        self.returns.broken.remove(&seat_votes.name);
        seat_votes.name = earlier.name.clone();
        self.returns.seats[place] = Rc::new(seat_votes);
    }

    pub fn note_comment(&mut self, line: &Line) {
        let comments = &mut self.returns.comments;
        if let Some((_, comment)) =
            line.text.split_once('#').filter(|_| comments.len() < MOST_LISTED)
        {
            comments.push((line.number, comment.into()));
        }
    }

    pub fn skip(&mut self, line: usize, text: &str) {
        let explain = || {
            format!(
                "\"{}\" has no votes, so it was skipped as a title, a heading or a seat still to declare.",
                excerpt(text.trim(), 60)
            )
        };
        self.log(Severity::Warning, line, text, None, &explain);
    }

    /// Warns of an unknown party, the first time that it appears.
    pub fn note_party(&mut self, party: &Party, line: usize, text: &str, seat: &Name) {
        if self.parties.number(party).is_some() || self.warnings.count > MOST_LISTED {
            return;
        }
        self.parties.add(party);
        let explain = || {
            format!(
                "\"{}\" is not a party code that we know. Its votes are counted, and it is shown as written.",
                excerpt(party.code(), 60)
            )
        };
        if let Some(problem) = self.log(Severity::Warning, line, text, Some(seat), &explain) {
            *problem = problem.clone().about_unknown_code(party.code());
        }
    }

    fn drop_line(&mut self, line: usize, text: &str, seat: Option<&Name>, fault: &Fault) {
        let role = self.returns.role;
        let earlier =
            seat.and_then(|seat| self.returns.seat(seat)).map(|seat_votes| seat_votes.line);
        let consequence = match earlier {
            Some(earlier) if !role.overrides() => {
                &format!("The figures from line {earlier} stand until this line is corrected.")
            }
            _ => role.consequence(),
        };
        let problem = self.log(Severity::Error, line, text, seat, &|| format!("{fault}."));
        let listed =
            problem.map(|problem| *problem = problem.with_consequence(consequence)).is_some();
        if let Some(seat) = seat.filter(|_| listed || earlier.is_some()) {
            self.returns.broken.insert(seat.clone(), line);
        }
    }

    /// Logs a bad row of a table, which costs its whole seat.
    pub fn drop_row(&mut self, line: usize, text: &str, seat: Option<&Name>, fault: &Fault) {
        if seat.is_some() {
            return self.drop_line(line, text, seat, fault);
        }
        let explain = || {
            format!(
                "{fault}. Any seat next to it that it might belong to is left out until it is corrected."
            )
        };
        self.log(Severity::Error, line, text, None, &explain);
    }

    /// Leaves out a seat of a table, and says so unless one of its own rows already has.
    pub fn withhold(&mut self, seat_votes: &SeatVotes, faulty_pairs: &str) {
        self.returns.drafts.push((seat_votes.name.clone(), seat_votes.to_line() + faulty_pairs));
        if !self.returns.broken.contains_key(&seat_votes.name) {
            self.drop_line(
                seat_votes.line,
                &seat_votes.text,
                Some(&seat_votes.name),
                &Fault::BesideBadRow,
            );
        }
    }

    fn log(
        &mut self,
        severity: Severity,
        line: usize,
        text: &str,
        seat: Option<&Name>,
        explain: &dyn Fn() -> String,
    ) -> Option<&mut Problem> {
        let tally = if severity == Severity::Error { &mut self.errors } else { &mut self.warnings };
        tally.count += 1;
        if tally.count == MOST_LISTED + 1 {
            tally.first_unlisted = line;
        }
        if tally.count > MOST_LISTED {
            return None;
        }
        let place = Place { role: self.returns.role, line, seat, text };
        self.returns.problems.push(Problem::new(severity, place, explain()));
        self.returns.problems.last_mut()
    }

    pub fn close(self) -> Returns {
        let Self { mut returns, errors, warnings, .. } = self;
        for (severity, tally) in [(Severity::Error, errors), (Severity::Warning, warnings)] {
            if tally.count > MOST_LISTED {
                let rest =
                    counted(tally.count - MOST_LISTED, &format!("more {}", severity.as_str()));
                let place =
                    Place { role: returns.role, line: tally.first_unlisted, seat: None, text: "" };
                let explanation = format!(
                    "the log leaves out {rest} from here on. Check that this is the right file."
                );
                returns.problems.push(Problem::new(severity, place, explanation));
            }
        }
        returns.problems.sort_by_key(Problem::line);
        returns
    }
}
