//! The bar that runs across the House: where each party's seats lie, and the scores beneath it.

use std::fmt;

use super::labels::signed;
use super::party_table::{PartyRow, PartyTable};
use super::projection::Projection;
use super::report::Report;
use crate::election::model::Colour;
use crate::figures::count;

/// Smaller parties than these would be too thin to see.
const MOST_PARTIES: usize = 40;

/// Every length is a fraction of the bar's.
pub(crate) struct SeatBar<'a> {
    pub stretches: Vec<Stretch<'a>>,
    /// Where half of the House is.
    pub winning_post: Option<f64>,
}

/// A party's declared seats, or the further ones that it is expected to win.
pub(crate) struct Stretch<'a> {
    pub projection: Projection<'a>,
    pub is_declared: bool,
    pub seats: usize,
    pub start: f64,
    pub length: f64,
}

/// A party in the bar's key, or all the smaller ones together.
pub(crate) struct Score {
    pub label: String,
    pub colour: Colour,
    pub declared: usize,
    /// "declared", unless even those seats are a what-if's.
    pub status: &'static str,
    /// "411 forecast" and "range 390–430", as far as they add anything. At the end, "net +48".
    pub notes: Vec<String>,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.label, count(self.declared as u64), self.status)?;
        self.notes.iter().try_for_each(|part| write!(f, ", {part}"))
    }
}

impl<'a> Report<'a> {
    /// The `most` largest parties, any other with a large share of the vote, and then the rest.
    pub fn scores(self, most: usize) -> Vec<Score> {
        let status = if self.night.is_rerun() { "on this swing" } else { "declared" };
        let is_over = !self.night.has_outlook();
        let score = |label: &str, colour, rows: &[PartyRow], range: Option<String>| {
            let declared = rows.iter().map(|row| row.projection.declared).sum();
            let total: usize = rows.iter().map(|row| row.projection.total).sum();
            let net: i64 = rows.iter().map(|row| row.standing.net()).sum();
            let notes = [
                (total != declared || range.is_some())
                    .then(|| format!("{} {}", count(total as u64), self.method.word())),
                range.map(|range| format!("range {range}")),
                (is_over && net != 0).then(|| format!("net {}", signed(net))),
            ];
            let notes = notes.into_iter().flatten().collect();
            Score { label: label.into(), colour, declared, status, notes }
        };
        let PartyTable { rows, others, .. } = self.party_table(most);
        let rows = rows.into_iter().filter(|row| row.projection.total > 0 || row.has_large_share());
        let own = rows.map(|row| {
            let party = row.projection.party;
            score(&party.label(), party.colour(), &[row], row.projection.range_in_brief())
        });
        let has_others = others.iter().any(|row| row.projection.total > 0);
        own.chain(has_others.then(|| score("Others", Colour::GREY, &others, None))).collect()
    }

    /// A patch has no majority to win, and nor has a House of unknown size.
    pub(super) fn has_winning_post(self) -> bool {
        self.night.part.is_none() && self.night.house().is_some()
    }

    /// The leader grows from the left and the runner-up from the right, with the rest between.
    pub fn seat_bar(self) -> SeatBar<'a> {
        let night = self.night;
        let span = night.house().unwrap_or(0).max(night.size()).max(1) as f64;
        let mut stretches = Vec::new();
        let (mut left, mut right) = (0.0, 1.0);
        for (rank, projection) in self.projections().into_iter().take(MOST_PARTIES).enumerate() {
            for (is_declared, seats) in
                [(true, projection.declared), (false, projection.expected())]
            {
                let length = seats as f64 / span;
                let start = if rank == 1 { right - length } else { left };
                if rank == 1 {
                    right -= length;
                } else {
                    left += length;
                }
                if seats > 0 {
                    stretches.push(Stretch { projection, is_declared, seats, start, length });
                }
            }
        }
        let winning_post = night
            .house()
            .filter(|_| self.has_winning_post())
            .map(|house| house as f64 / 2.0 / span);
        SeatBar { stretches, winning_post }
    }
}
