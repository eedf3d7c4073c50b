//! The parties worth a row of their own, and the rest added together.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::labels::signed;
use super::projection::Projection;
use super::report::{Method, Report};
use crate::election::results::Standing;
use crate::figures::{change, count, share};

/// A party with this percentage of the vote always has its own row, however few seats it has.
const SHARE_ALWAYS_SHOWN: f64 = 10.0;
/// With less than this, and no seat, a party is on the fringe.
const FRINGE_SHARE: f64 = 1.0;

pub(crate) struct PartyTable<'a> {
    /// By expected seats, then by votes.
    pub rows: Vec<PartyRow<'a>>,
    pub others: Vec<PartyRow<'a>>,
    /// Those that have something to say on this night.
    pub columns: Vec<PartyColumn>,
}

#[derive(Clone, Copy)]
pub(crate) struct PartyRow<'a> {
    pub standing: &'a Standing,
    pub projection: Projection<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PartyColumn {
    Seats,
    Total(Method),
    Gains,
    Losses,
    Net,
    Votes,
    Share,
    Change,
    AverageSwing,
}

impl<'a> Report<'a> {
    /// The `most` largest parties have rows, and so does any other with a large share of the vote.
    pub fn party_table(self, most: usize) -> PartyTable<'a> {
        let projections: HashMap<_, _> =
            self.projections().into_iter().map(|it| (it.party, it)).collect();
        let row = |standing: &'a Standing| {
            let party = standing.party();
            let none = Projection { party, declared: 0, total: 0, range: None };
            let projection = projections.get(party).copied().unwrap_or(none);
            PartyRow { standing, projection }
        };
        let mut all: Vec<PartyRow> = self.night.standings().iter().map(row).collect();
        all.sort_by_key(|row| Reverse((row.projection.total, row.standing.votes())));
        let mut table =
            PartyTable { rows: Vec::new(), others: Vec::new(), columns: self.columns() };
        for (rank, row) in all.into_iter().enumerate() {
            let is_shown = rank < most || row.has_large_share();
            if is_shown { &mut table.rows } else { &mut table.others }.push(row);
        }
        table.name_a_lone_other()
    }

    fn columns(self) -> Vec<PartyColumn> {
        use PartyColumn::*;
        let is_compared = self.night.seats().iter().any(|seat| seat.is_matched());
        let is_wanted = |column: &PartyColumn| match column {
            Seats | Votes | Share => true,
            Total(_) => self.night.has_outlook(),
            Gains | Losses | Net | Change | AverageSwing => is_compared,
        };
        let all =
            [Seats, Total(self.method), Share, Change, Net, Gains, Losses, Votes, AverageSwing];
        all.into_iter().filter(is_wanted).collect()
    }
}

impl PartyTable<'_> {
    /// The same with the fringe parties among the others, even if there is room for them.
    pub fn without_fringe(mut self) -> Self {
        let is_fringe =
            |row: &mut PartyRow| row.projection.total == 0 && row.standing.share() < FRINGE_SHARE;
        self.others.extend(self.rows.extract_if(.., is_fringe));
        self.name_a_lone_other()
    }

    /// One party alone is never called "others".
    fn name_a_lone_other(mut self) -> Self {
        if self.others.len() == 1 {
            self.rows.append(&mut self.others);
        }
        self
    }
}

impl PartyRow<'_> {
    pub fn has_large_share(self) -> bool {
        self.standing.share() >= SHARE_ALWAYS_SHOWN
    }
}

impl PartyColumn {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Seats => "Seats",
            Self::Total(Method::Forecast) => "Forecast total",
            Self::Total(Method::AverageSwing) => "Predicted total",
            Self::Gains => "Gains",
            Self::Losses => "Losses",
            Self::Net => "Net",
            Self::Votes => "Votes",
            Self::Share => "Share",
            Self::Change => "Change",
            Self::AverageSwing => "Average swing",
        }
    }

    /// The figure for one party, or for several together where figures can be added.
    pub fn cell(self, rows: &[PartyRow]) -> String {
        let standings = || rows.iter().map(|row| row.standing);
        let sum = |of: fn(&Standing) -> usize| count(standings().map(of).sum::<usize>() as u64);
        match (self, rows) {
            (Self::Seats, _) => sum(Standing::seats),
            (Self::Total(_), _) => count(rows.iter().map(|row| row.projection.total as u64).sum()),
            (Self::Gains, _) => sum(Standing::gains),
            (Self::Losses, _) => sum(Standing::losses),
            (Self::Net, _) => signed(standings().map(Standing::net).sum()),
            (Self::Votes, _) => count(standings().map(Standing::votes).sum()),
            (Self::Share, _) => share(standings().map(Standing::share).sum()),
            (Self::Change, _) => {
                let changes = standings().filter_map(Standing::change);
                changes.reduce(|sum, points| sum + points).map(change).unwrap_or_default()
            }
            (Self::AverageSwing, [row]) => {
                row.standing.average_swing().map(change).unwrap_or_default()
            }
            (Self::AverageSwing, _) => String::new(),
        }
    }
}
