//! The error log, as a message for the supplier.

use crate::election::model::{Problem, Severity};
use crate::election::results::Night;
use crate::figures::counted;

/// Errors first, then warnings, then unknown party codes. Empty if all is well.
pub fn log(night: &Night) -> String {
    let mut log = String::new();
    let mut section = |noun: &str, effect: &str, belongs: &dyn Fn(&Problem) -> bool| {
        let problems: Vec<&Problem> = night.problems().filter(|problem| belongs(problem)).collect();
        if !problems.is_empty() {
            log += &format!("{} ({effect})\n\n", counted(problems.len(), noun));
        }
        for problem in problems {
            log += &format!("{}. {problem}\n    {}\n\n", problem.role().title(), problem.text());
        }
    };
    section("error", "not used until corrected", &|problem| problem.severity() == Severity::Error);
    section("warning", "no votes lost", &|problem| {
        problem.severity() == Severity::Warning && !problem.is_unknown_party()
    });
    section("unknown party code", "no votes lost", &Problem::is_unknown_party);
    for note in night.notes() {
        log += &format!("Warning: {note}\n\n");
    }
    log.pop();
    if log.is_empty() { log } else { format!("Election error log. {}\n\n{log}", night.basis()) }
}
