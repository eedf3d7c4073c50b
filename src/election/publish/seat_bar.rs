//! The bar that runs across the House: where each party's seats lie, and the scores beneath it.

use std::fmt;

use super::party_table::{PartyRow, PartyTable};
use super::report::{Projection, Report};
use super::shade::{Fill, Shade};
use super::words::{number, signed};
use crate::election::model::Colour;

/// Smaller parties than these would be too thin to see.
const MOST_PARTIES: usize = 40;
/// A party with this percentage of the vote always has a score, however few seats it has.
const LARGE_SHARE: f64 = 10.0;

/// Every length is a fraction of the bar's.
pub(crate) struct SeatBar {
    pub stretches: Vec<Stretch>,
    /// Where half of the House is, and its label: "326 for a majority".
    pub winning_post: Option<(f64, String)>,
}

/// Some seats side by side: a party's wins, its leads or its further expected seats, or the held.
pub(crate) struct Stretch {
    pub shade: Shade,
    /// "Labour Party: 12 declared".
    pub title: String,
    pub start: f64,
    pub length: f64,
}

/// A party in the bar's key, or all the smaller ones together.
pub(crate) struct Score {
    pub label: String,
    pub colour: Colour,
    pub declared: usize,
    /// "declared", or "won" beside leads, unless even those seats are a what-if's.
    pub status: &'static str,
    /// "30 leading", "411 forecast" and "range 390–430", as far as they add anything. At the end,
    /// "net +48".
    pub notes: Vec<String>,
}

impl SeatBar {
    /// The leader grows from the left and the runner-up from the right, with the rest between.
    pub fn new(report: &Report) -> Self {
        let counts = report.counts();
        let span = report.night.house().unwrap_or(0).max(counts.all()).max(1);
        let parties = &report.projections()[..report.projections().len().min(MOST_PARTIES)];
        let further = |it: &Projection| it.expected().saturating_sub(it.leading);
        // A leading or held seat is also expected to go to someone, and must not be drawn twice.
        let room = span.saturating_sub(counts.declared + counts.leading + counts.held);
        let squeeze =
            (room as f64 / parties.iter().map(further).sum::<usize>().max(1) as f64).min(1.0);

        let (mut stretches, mut left, mut right) = (Vec::new(), 0.0, 1.0);
        for (rank, projection) in parties.iter().enumerate() {
            let kinds = [
                (Fill::Solid, projection.declared, 1.0, "declared"),
                (Fill::Leading, projection.leading, 1.0, "leading"),
                (Fill::Hollow, further(projection), squeeze, report.method.word()),
            ];
            for (fill, seats, scale, status) in kinds {
                let length = seats as f64 * scale / span as f64;
                let start = if rank == 1 { right - length } else { left };
                if rank == 1 {
                    right -= length;
                } else {
                    left += length;
                }
                let shade = Shade::new(projection.party.colour(), fill);
                let title = format!("{}: {} {status}", projection.party.name(), number(seats));
                stretches.push(Stretch { shade, title, start, length });
            }
        }
        let title = format!("{} held for checking", number(counts.held));
        let length = counts.held as f64 / span as f64;
        stretches.push(Stretch { shade: Shade::HELD, title, start: left, length });
        stretches.retain(|stretch| stretch.length > 0.0);

        let post = |house: usize| (0.5, format!("{} for a majority", number(house / 2 + 1)));
        Self { stretches, winning_post: report.house().map(post) }
    }
}

impl Score {
    /// The `most` largest parties, any other with a large share of the vote, and then the rest.
    pub fn all(report: &Report, most: usize) -> Vec<Self> {
        let has_seats = |row: &PartyRow| row.projection.total + row.projection.leading > 0;
        let is_large = |row: &PartyRow| row.standing.share() >= LARGE_SHARE;
        let table = PartyTable::choosing(report, |rank, row| rank < most || is_large(row));
        let own = table.rows.iter().filter(|row| has_seats(row) || is_large(row)).map(|row| {
            let (party, range) = (&row.projection.party, row.projection.range_in_brief());
            Self::new(report, &party.label(), party.colour(), std::slice::from_ref(row), range)
        });
        let others = (table.others.iter().any(has_seats))
            .then(|| Self::new(report, "Others", Colour::GREY, &table.others, None));
        own.chain(others).collect()
    }

    fn new(
        report: &Report,
        label: &str,
        colour: Colour,
        rows: &[PartyRow],
        range: Option<String>,
    ) -> Self {
        let sum = |of: fn(&Projection) -> usize| rows.iter().map(|row| of(&row.projection)).sum();
        let [declared, leading, total]: [usize; 3] =
            [sum(|it| it.declared), sum(|it| it.leading), sum(|it| it.total)];
        let net: i64 = rows.iter().map(|row| row.standing.net()).sum();
        let notes = [
            (leading > 0).then(|| format!("{} leading", number(leading))),
            (total != declared || range.is_some())
                .then(|| format!("{} {}", number(total), report.method.word())),
            range.map(|range| format!("range {range}")),
            (!report.has_outlook() && net != 0).then(|| format!("net {}", signed(net))),
        ];
        let status = match report.counts().leading {
            _ if report.night.is_rerun() => "on this swing",
            0 => "declared",
            _ => "won",
        };
        Self {
            label: label.into(),
            colour,
            declared,
            status,
            notes: notes.into_iter().flatten().collect(),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.label, number(self.declared), self.status)?;
        self.notes.iter().try_for_each(|part| write!(f, ", {part}"))
    }
}
