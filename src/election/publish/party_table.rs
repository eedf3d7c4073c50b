//! The parties worth a row of their own, and the rest added together.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::basis::Method;
use super::councils::{Controlled, net};
use super::report::{Projection, Report};
use super::words::{number, signed};
use crate::election::model::ElectionKind;
use crate::election::results::Standing;
use crate::figures::{change, count, share};

/// A party with this percentage of the vote has its own row, however few seats it has. With less,
/// and no seat, it is on the fringe.
const NOTABLE_SHARE: f64 = 1.0;

pub(crate) struct PartyTable<'a> {
    /// By expected seats, then by votes.
    pub rows: Vec<PartyRow<'a>>,
    pub others: Vec<PartyRow<'a>>,
    /// Those that have something to say on this night.
    pub columns: Vec<PartyColumn>,
}

/// One party's figures.
#[derive(Clone)]
pub(crate) struct PartyRow<'a> {
    pub standing: &'a Standing,
    pub projection: Projection,
    pub controlled: Controlled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PartyColumn {
    Seats,
    /// The seats, where they are on councils.
    Councillors,
    Councils,
    Leading,
    Total(Method),
    Gains,
    Losses,
    Net,
    Votes,
    /// The votes, where the count had transfers.
    FirstPreferences,
    Share,
    Change,
    AverageSwing,
}

impl<'a> PartyTable<'a> {
    /// The `most` largest parties have rows. So does any other with a notable share of the vote, or
    /// with a seat in the House and more votes than one of those.
    pub fn new(report: &'a Report, most: usize) -> Self {
        let mut fewest_votes = u64::MAX;
        Self::choosing(report, |rank, row| {
            let votes = row.standing.votes();
            if rank < most {
                fewest_votes = fewest_votes.min(votes);
            }
            let is_in_house = row.standing.seats() > 0 && report.night.kind().has_house();
            let outpolls_a_row = is_in_house && votes > fewest_votes;
            rank < most || row.standing.share() >= NOTABLE_SHARE || outpolls_a_row
        })
    }

    /// `has_row` is asked about each party in turn, with its rank from 0.
    pub(super) fn choosing(
        report: &'a Report,
        mut has_row: impl FnMut(usize, &PartyRow) -> bool,
    ) -> Self {
        let projections: HashMap<_, _> =
            report.projections().iter().map(|it| (&it.party, it)).collect();
        let row = |standing: &'a Standing| {
            let projection = projections.get(standing.party()).copied().cloned();
            let projection = projection.unwrap_or_else(|| Projection::of_nothing(standing.party()));
            PartyRow { standing, projection, controlled: Controlled::by(report, standing.party()) }
        };
        let mut all: Vec<PartyRow> = report.night.standings().iter().map(row).collect();
        all.sort_by_key(|row| Reverse((report.strength(&row.projection), row.standing.votes())));
        let mut table = Self { rows: Vec::new(), others: Vec::new(), columns: columns(report) };
        for (rank, row) in all.into_iter().enumerate() {
            if has_row(rank, &row) { &mut table.rows } else { &mut table.others }.push(row);
        }
        table.name_a_lone_other()
    }

    /// The same with the fringe parties among the others, even if there is room for them.
    pub fn without_fringe(mut self) -> Self {
        let is_fringe = |row: &mut PartyRow| {
            row.projection.total + row.projection.leading == 0
                && row.standing.share() < NOTABLE_SHARE
        };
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

fn columns(report: &Report) -> Vec<PartyColumn> {
    use PartyColumn::*;
    let (night, counts) = (&report.night, report.counts());
    let has_holders = night.declared().any(|seat| seat.previous_winner().is_some());
    let has_members = night.councils().iter().any(|council| council.before.is_some());
    let has_changes = night.standings().iter().any(|it| it.change().is_some());
    let is_wanted = |column: &PartyColumn| match column {
        Seats | Councillors => true,
        Councils => {
            night.councils().len() > 1 && night.councils().iter().any(|it| it.control.is_some())
        }
        Leading => counts.leading > 0,
        Total(_) => report.has_outlook(),
        Votes | FirstPreferences | Share => counts.declared > 0,
        Gains | Losses => !has_members && has_holders,
        Net => has_holders || night.standings().iter().any(|it| it.net() != 0),
        Change => has_changes,
        AverageSwing => has_changes && night.kind().has_house(),
    };
    let votes = if report.has_transfers() { FirstPreferences } else { Votes };
    let total = Total(report.method);
    let all = match night.kind() {
        ElectionKind::Councils => {
            vec![Councils, Councillors, Net, Leading, Share, Change, Gains, Losses, votes]
        }
        _ => vec![Seats, Leading, total, Share, Change, Net, Gains, Losses, votes, AverageSwing],
    };
    all.into_iter().filter(is_wanted).collect()
}

impl PartyColumn {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Seats => "Seats",
            Self::Councillors => "Councillors",
            Self::Councils => "Councils",
            Self::Leading => "Leading",
            Self::Total(Method::Forecast) => "Forecast total",
            Self::Total(Method::AverageSwing) => "Predicted total",
            Self::Gains => "Gains",
            Self::Losses => "Losses",
            Self::Net => "Net",
            Self::Votes => "Votes",
            Self::FirstPreferences => "First preferences",
            Self::Share => "Share",
            Self::Change => "Change",
            Self::AverageSwing => "Average swing",
        }
    }

    /// The figure for one party, or for several together where figures can be added.
    pub fn cell(self, rows: &[PartyRow]) -> String {
        let standings = || rows.iter().map(|row| row.standing);
        let sum = |of: fn(&Standing) -> usize| number(standings().map(of).sum());
        match (self, rows) {
            (Self::Seats | Self::Councillors, _) => sum(Standing::seats),
            (Self::Councils, _) => {
                let controlled = || rows.iter().map(|row| row.controlled);
                number(controlled().map(|it| it.councils).sum())
                    + &net(controlled().map(|it| it.net).sum())
            }
            (Self::Leading, _) => sum(Standing::leads),
            (Self::Total(_), _) => number(rows.iter().map(|row| row.projection.total).sum()),
            (Self::Gains, _) => sum(Standing::gains),
            (Self::Losses, _) => sum(Standing::losses),
            (Self::Net, _) => signed(standings().map(Standing::net).sum()),
            (Self::Votes | Self::FirstPreferences, _) => {
                count(standings().map(Standing::votes).sum())
            }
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
