//! The brief's feed: a line for each contest.

mod cells;
mod evidence;
mod line;
mod pairs;
mod run_together;

pub(super) use evidence::Evidence;
use line::{Reading, read};
pub(super) use pairs::Order;

use super::collector::Collector;
use super::fault::Fault;
use super::lines::{Line, Lines};
use super::log::At;
use super::looks::code_ending;
use crate::election::model::{SeatVotes, excerpt};

/// Reads a line that is not blank, and hands the outcome to `collector`.
pub(super) fn enter(line: &Line, usual: Order, collector: &mut Collector) {
    let at = At { line: line.number, text: &line.text, seat: None };
    match read(line, usual) {
        Reading::NoVotes => collector.skip(line.number, &line.text),
        Reading::Broken(seat, fault) => collector.reject(At { seat: seat.as_ref(), ..at }, &fault),
        Reading::Good(seat, _) => {
            let at = At { seat: Some(&seat.name), ..at };
            seat.votes().iter().for_each(|vote| collector.note_party(&vote.party, at));
            if let Some(code) = code_ending(seat.name.written()) {
                let explanation = format!(
                    "\"{}\" is read as part of the name. If it is a party, its votes are missing.",
                    excerpt(code, 60)
                );
                collector.warn(at, explanation);
            }
            collector.accept(seat);
        }
    }
}

/// Reads one typed line.
pub(crate) fn read_line(text: &str) -> Result<SeatVotes, Fault> {
    let line = Lines::new(text.as_bytes()).find(|line| !line.is_blank());
    match line.map(|line| read(&Line { ended: true, ..line }, Order::CountFirst)) {
        Some(Reading::Good(seat, _)) => Ok(seat),
        Some(Reading::Broken(_, fault)) => Err(fault),
        Some(Reading::NoVotes) | None => Err(Fault::NothingNew),
    }
}
