//! The results as a plain report.

use crate::election::model::Party;
use crate::election::publish::entry::Entry;
use crate::election::publish::report::{Method, Report};
use crate::election::results::{Candidate, Night, Seat};
use crate::figures::{chance, change, count, share};

/// Each seat with its candidates, then the predictions, party totals and forecast.
pub fn text(night: &Night) -> String {
    Report::new(night, Method::AverageSwing).text()
}

impl Report<'_> {
    /// See [`text()`].
    pub fn text(self) -> String {
        let mut lines = vec![self.basis()];
        for entry in self.entries() {
            if let Some(seat) = entry.seat() {
                lines.push(heading(entry, seat));
                lines.extend(seat.candidates().map(candidate));
            } else if entry.prediction().is_some() {
                let odds = entry.call().map(|call| format!(", chance {}", chance(call.chance())));
                let (word, odds) = (self.method.word(), odds.unwrap_or_default());
                lines.push(format!("\n{} ({word}): {}{odds}", entry.name(), outcome(entry)));
                let row =
                    |(party, it): (&Party, f64)| format!("  {:<36}{:>19}", party.name(), share(it));
                lines.extend(entry.expected_shares().into_iter().map(row));
            } else {
                continue;
            }
            lines.extend(entry.cautions().iter().map(|caution| format!("  Check: {caution}")));
        }
        lines.extend(self.party_totals());
        lines.extend(self.forecast_table());
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    fn party_totals(self) -> Vec<String> {
        let expected_heading =
            if self.method == Method::Forecast { "Forecast" } else { "Predicted" };
        let heading = format!(
            "\n{:<38}{:>8}{expected_heading:>11}{:>13}{:>8}{:>15}",
            "Parties", "Declared", "Votes", "Share", "Average swing"
        );
        let (standings, projections) = (self.night.standings(), self.projections());
        let rows = standings.iter().filter_map(|row| {
            let projection = projections.iter().find(|it| it.party == row.party());
            let swing = row.average_swing().map(change).unwrap_or_default();
            (row.party().is_known() || projection.is_some()).then(|| {
                format!(
                    "  {:<36}{:>8}{:>11}{:>13}{:>8}{swing:>15}",
                    row.party().name(),
                    row.seats(),
                    projection.map_or(0, |it| it.expected()),
                    count(row.votes()),
                    share(row.share())
                )
            })
        });
        (!standings.is_empty()).then_some(heading).into_iter().chain(rows).collect()
    }

    fn forecast_table(self) -> Vec<String> {
        let Some(forecast) = self.night.forecast().filter(|it| !it.calls().is_empty()) else {
            return Vec::new();
        };
        let rows = forecast.totals().iter().map(|total| {
            let (name, seats) = (total.party().name(), total.seats());
            format!("  {name:<36}{seats:>8}  ({} to {})", total.low(), total.high())
        });
        ["\nForecast of final seats, with 90% ranges (not a result)".into()]
            .into_iter()
            .chain(rows)
            .collect()
    }
}

fn outcome(entry: Entry) -> String {
    match (entry.winner(), entry.previous_winner()) {
        (None, _) => "tie".into(),
        (Some(winner), None) => format!("{} win", winner.name()),
        (Some(winner), Some(before)) if winner == before => format!("{} hold", winner.name()),
        (Some(winner), Some(loser)) => format!("{} gain from {}", winner.name(), loser.name()),
    }
}

fn heading(entry: Entry, seat: &Seat) -> String {
    let mut heading = format!("\n{}", seat.name());
    if seat.is_incomplete() {
        heading += " (incomplete)";
    }
    heading += &match seat.now.details.seats {
        1 => format!(": {}", outcome(entry)),
        seats => {
            let elected: Vec<&str> = seat.elected().map(Party::name).collect();
            format!(" ({seats} seats): {}", elected.join(", "))
        }
    };
    if entry.lead().is_some() {
        heading += &format!(", majority {}", count(seat.majority().into()));
    }
    if let Some(turnout) = seat.now.turnout() {
        heading += &format!(", turnout {}", share(turnout));
    }
    if let Some(line) = seat.broken_resend() {
        heading += &format!(" (sent again, broken, on line {line})");
    }
    heading
}

fn candidate(one: Candidate) -> String {
    let moved = one.change().map_or(if one.is_new() { "new" } else { "" }.into(), change);
    let overridden = one.is_overridden().then(|| match one.supplied_votes() {
        Some(votes) => format!("overridden; supplied as {}", count(votes.into())),
        None => "overridden".into(),
    });
    let notes: Vec<String> = one.name().map(String::from).into_iter().chain(overridden).collect();
    let (votes, percent) = if one.has_count() {
        (count(one.votes().into()), share(one.share()))
    } else {
        Default::default()
    };
    format!("  {:<36}{votes:>11}{percent:>8}{moved:>7}  {}", one.party().name(), notes.join("; "))
}
