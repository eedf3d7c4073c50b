//! Turning what the register holds about a seat into its result.

use super::entering::Entering;
use super::night::LeftOut;
use super::overrides::shortfall;
use super::seat::Seat;
use crate::election::model::{Role, Severity};
use crate::election::reading::Fault;

impl Entering {
    /// The seat with this number, as yet without doubts. It is left out if nobody voted, and
    /// `None` if its only line was an override that could not be used.
    pub fn seat(&mut self, number: usize) -> Option<Result<Seat, LeftOut>> {
        let Self { register, problems, successors, .. } = self;
        let registered = &register.seats[number];
        let (supplied, overridden) = (registered.supplied.clone(), registered.overridden.clone());
        let now = overridden.as_ref().map(|it| &it.result).or(supplied.as_ref()).cloned()?;
        let role = overridden.as_ref().map_or(Role::Results, |it| it.role());
        if !now.has_result() {
            let why =
                format!("{}. This seat is left out until that is corrected.", Fault::NobodyVoted);
            problems.log(Severity::Error, role, &now, why);
            return Some(Err(LeftOut { name: now.name.clone(), line: now.line }));
        }
        let last_time = registered.before.map(|place| &register.last_time()[place]);
        let before = last_time.map(|before| successors.rename(before, Some(&now)));
        let shortfall = supplied.is_none().then(|| shortfall(&now, before.as_deref())).flatten();
        if let Some(shortfall) = &shortfall {
            let cause = problems.likely_cause(&now.name, register);
            let why = format!(
                "this seat is only in the overrides and {shortfall}, so it is marked incomplete. {cause}"
            );
            problems.log(Severity::Warning, role, &now, why);
        }
        let broken_resend =
            supplied.as_deref().and_then(|it| register.broken_line(&it.name, Some(it)));
        let (incomplete, doubts) = (shortfall.is_some(), Vec::new());
        Some(Ok(Seat {
            number,
            now,
            before,
            supplied,
            overridden,
            broken_resend,
            incomplete,
            doubts,
        }))
    }
}
