//! The results as a plain report.

use crate::election::model::Party;
use crate::election::results::{Night, Seat};
use crate::figures::{change, count, share};

/// Each seat with its candidates, then the predictions, party totals and forecast.
pub fn text(night: &Night) -> String {
    let mut lines = vec![night.basis()];
    for seat in night.seats() {
        lines.push(heading(seat));
        lines.extend(candidates(seat));
    }
    for prediction in night.predictions() {
        let outcome = outcome(prediction.winner(), prediction.before.winner());
        lines.push(format!("\n{} (predicted): {outcome}", prediction.name()));
        let row = |(party, percent): (&Party, f64)| {
            format!("  {:<36}{:>19}", party.name(), share(percent))
        };
        lines.extend(prediction.shares().map(row));
    }
    if !night.standings().is_empty() {
        lines.push(format!(
            "\n{:<38}{:>8}{:>11}{:>13}{:>8}{:>15}",
            "Parties", "Declared", "Predicted", "Votes", "Share", "Average swing"
        ));
    }
    for row in night
        .standings()
        .iter()
        .filter(|row| row.party().is_known() || row.seats() + row.predicted() > 0)
    {
        let swing = row.average_swing().map(change).unwrap_or_default();
        lines.push(format!(
            "  {:<36}{:>8}{:>11}{:>13}{:>8}{swing:>15}",
            row.party().name(),
            row.seats(),
            row.predicted(),
            count(row.votes()),
            share(row.share())
        ));
    }
    if let Some(forecast) = night.forecast().filter(|forecast| !forecast.calls().is_empty()) {
        lines.push("\nForecast of final seats, with 90% ranges (not a result)".into());
        lines.extend(forecast.totals().iter().map(|total| {
            format!(
                "  {:<36}{:>8}  ({} to {})",
                total.party().name(),
                total.seats(),
                total.low(),
                total.high()
            )
        }));
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn outcome(winner: Option<&Party>, before: Option<&Party>) -> String {
    match (winner, before) {
        (None, _) => "tie".into(),
        (Some(winner), None) => format!("{} win", winner.name()),
        (Some(winner), Some(before)) if winner == before => format!("{} hold", winner.name()),
        (Some(winner), Some(loser)) => format!("{} gain from {}", winner.name(), loser.name()),
    }
}

fn heading(seat: &Seat) -> String {
    let outcome = outcome(seat.winner(), seat.previous_winner());
    let incomplete = if seat.is_incomplete() { " (incomplete)" } else { "" };
    let flag = seat
        .broken_resend()
        .map(|line| format!(" (sent again, broken, on line {line})"))
        .unwrap_or_default();
    format!(
        "\n{}{incomplete}: {outcome}, majority {}{flag}",
        seat.name(),
        count(seat.majority().into())
    )
}

fn candidates(seat: &Seat) -> impl Iterator<Item = String> {
    seat.candidates().map(|candidate| {
        let moved =
            candidate.change().map_or(if seat.is_matched() { "new" } else { "" }.into(), change);
        let note = match candidate.supplied_votes() {
            _ if !candidate.is_overridden() => String::new(),
            Some(votes) => format!("overridden; supplied as {}", count(votes.into())),
            None => "overridden".into(),
        };
        format!(
            "  {:<36}{:>11}{:>8}{moved:>7}  {note}",
            candidate.party().name(),
            count(candidate.votes().into()),
            share(candidate.share())
        )
    })
}
