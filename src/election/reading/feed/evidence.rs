//! How well a file's opening lines read as a feed.

use super::line::{Reading, read};
use super::pairs::Order;
use crate::election::model::SeatVotes;
use crate::election::reading::lines::Line;

/// Counts of the lines that read well.
#[derive(Default)]
pub(in crate::election::reading) struct Evidence {
    lines: usize,
    count_first: usize,
    code_first: usize,
    pub with_known_party: usize,
    /// With a known party and at least one other.
    pub with_rivals: usize,
    /// With at least two known parties.
    pub with_known_rivals: usize,
    /// With one candidate, in the same seat as the line before but for another party.
    continuing_a_seat: usize,
}

impl Evidence {
    pub fn of(sample: &[Line]) -> Self {
        let mut evidence = Self { lines: sample.len(), ..Self::default() };
        let mut last: Option<SeatVotes> = None;
        for line in sample {
            let Reading::Good(seat, order) = read(line, Order::CountFirst) else { continue };
            let known = seat.votes().iter().filter(|vote| vote.party.is_known()).count();
            evidence.count_first += usize::from(order == Order::CountFirst);
            evidence.code_first += usize::from(order == Order::CodeFirst);
            evidence.with_known_party += usize::from(known > 0);
            evidence.with_rivals += usize::from(known > 0 && seat.votes().len() > 1);
            evidence.with_known_rivals += usize::from(known > 1);
            if let (Some(last), [only]) = (&last, seat.votes()) {
                let continues = last.name == seat.name && !last.has(&only.party);
                evidence.continuing_a_seat += usize::from(continues && last.votes().len() == 1);
            }
            last = Some(seat);
        }
        evidence
    }

    pub fn usual_order(&self) -> Order {
        if self.code_first > self.count_first { Order::CodeFirst } else { Order::CountFirst }
    }

    /// Whether `count` is at least half of the lines.
    pub fn is_most(&self, count: usize) -> bool {
        count > 0 && 2 * count >= self.lines
    }

    pub fn is_plainly_a_feed(&self) -> bool {
        self.is_most(self.with_known_rivals)
    }

    pub fn has_no_good_lines(&self) -> bool {
        self.count_first + self.code_first == 0
    }

    pub fn has_rivals_below_a_heading(&self) -> bool {
        self.with_rivals > 0 && 2 * self.with_rivals + 1 >= self.lines
    }

    /// Whether this is really a table of candidates, in which each line would replace the last.
    pub fn is_one_candidate_a_line(&self) -> bool {
        self.continuing_a_seat > self.with_rivals
    }
}
