//! The bar that runs across the House: where each party's seats lie, and the scores beneath it.

use std::fmt;

use super::projection::Projection;
use super::report::Report;
use crate::election::model::Colour;
use crate::figures::count;

/// Smaller parties than these would be too thin to see.
const MOST_PARTIES: usize = 40;

/// Every length is a fraction of the bar's.
pub(crate) struct SeatBar<'a> {
    pub stretches: Vec<Stretch<'a>>,
    /// Where half of the House is. A patch has no majority to win.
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
    /// "411 forecast" and "range 390–430", or as much of that as adds anything.
    pub outlook: Vec<String>,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.label, count(self.declared as u64), self.status)?;
        self.outlook.iter().try_for_each(|part| write!(f, ", {part}"))
    }
}

impl<'a> Report<'a> {
    /// The `most` largest parties, any other with a large share of the vote, and then the rest.
    pub fn scores(self, most: usize) -> Vec<Score> {
        let status = if self.night.is_rerun() { "on this swing" } else { "declared" };
        let score = |label: &str, colour, declared, total: usize, range: Option<String>| {
            let total = (total != declared || range.is_some())
                .then(|| format!("{} {}", count(total as u64), self.method.word()));
            let outlook = total.into_iter().chain(range.map(|it| format!("range {it}"))).collect();
            Score { label: label.into(), colour, declared, status, outlook }
        };
        let table = self.party_table(most);
        let rows =
            table.rows.iter().filter(|row| row.projection.total > 0 || row.has_large_share());
        let own = rows.map(|row| row.projection).map(|it| {
            score(&it.party.label(), it.party.colour(), it.declared, it.total, it.range_in_brief())
        });
        let others = || table.others.iter().map(|row| row.projection);
        let (declared, total) =
            (others().map(|it| it.declared).sum(), others().map(|it| it.total).sum());
        own.chain((total > 0).then(|| score("Others", Colour::GREY, declared, total, None)))
            .collect()
    }

    /// The leader grows from the left and the runner-up from the right, with the rest between.
    pub fn seat_bar(self) -> SeatBar<'a> {
        let night = self.night;
        let span = night.house().max(night.size()).max(1) as f64;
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
        let winning_post = night.part.is_none().then(|| night.house() as f64 / 2.0 / span);
        SeatBar { stretches, winning_post }
    }
}
