//! The problems found in one file.

use crate::election::model::{Name, Place, Problem, Role, Severity};
use crate::figures::counted;

/// Problems of one severity beyond this many are counted in one last entry, to bound memory.
pub(super) const MOST_LISTED: usize = 100_000;

/// A line of the file.
#[derive(Clone, Copy)]
pub(super) struct At<'a> {
    pub line: usize,
    pub text: &'a str,
    pub seat: Option<&'a Name>,
}

pub(super) struct Log {
    role: Role,
    problems: Vec<Problem>,
    errors: Tally,
    warnings: Tally,
}

#[derive(Default)]
struct Tally {
    count: usize,
    first_unlisted_line: usize,
}

impl Log {
    pub fn new(role: Role) -> Self {
        Self { role, problems: Vec::new(), errors: Tally::default(), warnings: Tally::default() }
    }

    pub fn errors(&self) -> usize {
        self.errors.count
    }

    /// Lists a problem, unless too many are listed already.
    pub fn add(&mut self, severity: Severity, at: At, explanation: String) -> Option<&mut Problem> {
        let tally = if severity == Severity::Error { &mut self.errors } else { &mut self.warnings };
        tally.count += 1;
        if tally.count == MOST_LISTED + 1 {
            tally.first_unlisted_line = at.line;
        }
        if tally.count > MOST_LISTED {
            return None;
        }
        let place = Place { role: self.role, line: at.line, seat: at.seat, text: at.text };
        self.problems.push(Problem::new(severity, place, explanation));
        self.problems.last_mut()
    }

    /// The problems in line order.
    pub fn finish(self) -> Vec<Problem> {
        let Self { role, mut problems, errors, warnings } = self;
        for (severity, tally) in [(Severity::Error, errors), (Severity::Warning, warnings)] {
            if tally.count > MOST_LISTED {
                let rest =
                    counted(tally.count - MOST_LISTED, &format!("more {}", severity.as_str()));
                let place = Place { role, line: tally.first_unlisted_line, seat: None, text: "" };
                let explanation = format!(
                    "the log leaves out {rest} from here on. Check that this is the right file."
                );
                problems.push(Problem::new(severity, place, explanation));
            }
        }
        problems.sort_by_key(Problem::line);
        problems
    }
}
