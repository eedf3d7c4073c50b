//! The results as a plain report.

use crate::election::model::Party;
use crate::election::publish::entry::Entry;
use crate::election::publish::headline::totals_against_calls;
use crate::election::publish::lists::seats_in_brief;
use crate::election::publish::report::{Projection, Report};
use crate::election::publish::words::{capitalised, isolate_names};
use crate::election::results::{Candidate, Seat, Status};
use crate::figures::{chance, change, count, share};

pub(super) fn write(report: &Report) -> String {
    let mut lines = vec![report.basis()];
    let councils = report.night.councils().iter();
    lines
        .extend(councils.map(|council| format!("\n{}\n  {}", council.title(), council.in_words())));
    for entry in report.entries() {
        let odds = entry.call().map(|call| format!(", chance {}", chance(call.chance())));
        let (word, odds) = (report.method.word(), odds.unwrap_or_default());
        let expected = match entry.expected_list_seats() {
            Some(_) => entry.expected_outcome(),
            None => entry.prediction().map(|_| outcome(entry.favourite(), entry) + &odds),
        };
        if let Some(seat) = entry.seat() {
            lines.push(heading(entry, seat));
            lines.extend(seat.candidates().map(|one| candidate(seat, one)));
            lines.extend(entry.last_seat().map(|sentence| format!("  {sentence}")));
            lines.extend(
                expected.map(|it| format!("  {} from other seats: {it}", capitalised(word))),
            );
        } else if let Some(expected) = expected {
            lines.push(format!("\n{} ({word}): {expected}", entry.name()));
            let row =
                |(party, it): (&Party, f64)| format!("  {:<36}{:>19}", party.name(), share(it));
            lines.extend(entry.expected_shares().into_iter().map(row));
        } else {
            continue;
        }
        lines.extend(entry.cautions().iter().map(|caution| format!("  Check: {caution}")));
    }
    lines.extend(party_totals(report));
    lines.extend(forecast_table(report));
    lines.extend(totals_against_calls(report).map(|both| format!("\n{both}")));
    isolate_names(&lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect::<String>())
}

fn party_totals(report: &Report) -> Vec<String> {
    let leads =
        |cell: &str| if report.counts().leading > 0 { format!("{cell:>9}") } else { String::new() };
    let votes = if report.has_transfers() { "First prefs" } else { "Votes" };
    let heading = format!(
        "\n{:<38}{:>8}{}{:>11}{votes:>13}{:>8}{:>15}",
        "Parties",
        "Declared",
        leads("Leading"),
        capitalised(report.method.word()),
        "Share",
        "Average swing"
    );
    let (standings, projections) = (report.night.standings(), report.projections());
    let rows = standings.iter().filter_map(|standing| {
        let projection = projections.iter().find(|it| it.party == *standing.party());
        let swing = standing.average_swing().map(change).unwrap_or_default();
        (standing.party().is_known() || projection.is_some()).then(|| {
            format!(
                "  {:<36}{:>8}{}{:>11}{:>13}{:>8}{swing:>15}",
                standing.party().name(),
                standing.seats(),
                leads(&standing.leads().to_string()),
                projection.map_or(0, Projection::expected),
                count(standing.votes()),
                share(standing.share())
            )
        })
    });
    (!standings.is_empty()).then_some(heading).into_iter().chain(rows).collect()
}

fn forecast_table(report: &Report) -> Vec<String> {
    let Some(forecast) = report.night.forecast().filter(|it| !it.calls().is_empty()) else {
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

fn outcome(winner: Option<&Party>, entry: Entry) -> String {
    match (winner, entry.previous_winner()) {
        (None, _) => "tie".into(),
        (Some(winner), None) => format!("{} win", winner.name()),
        (Some(winner), Some(before)) if winner == before => format!("{} hold", winner.name()),
        (Some(winner), Some(loser)) => format!("{} gain from {}", winner.name(), loser.name()),
    }
}

fn heading(entry: Entry, seat: &Seat) -> String {
    let details = &seat.now.details;
    let mut heading = format!("\n{}", seat.name());
    if seat.is_incomplete() {
        heading += " (incomplete)";
    }
    if details.seats > 1 {
        heading += &format!(" ({} seats)", details.seats);
    }
    let ahead = seat.now.ahead().map(|vote| &vote.party);
    let ahead = match seat.now.is_list() {
        true => seats_in_brief(ahead),
        false => ahead.map(Party::name).collect::<Vec<_>>().join(", "),
    };
    let why = seat.why_leading().unwrap_or_default();
    heading += &match seat.status() {
        Status::Held => " (held): no winner until its figures are checked".into(),
        Status::Leading if ahead.is_empty() => format!(" (leading): level, {why}"),
        Status::Leading => format!(" (leading): {ahead} ahead, {why}"),
        Status::Declared(_) if details.seats > 1 => format!(": {ahead}"),
        Status::Declared(declaration) => format!(": {}", outcome(declaration.winner(), entry)),
    };
    if seat.is_declared() {
        if details.has_transfers {
            heading += ", after transfers";
        } else if entry.is_won_by_lot() {
            heading += ", by lot";
        } else if entry.lead().is_some() {
            heading += &format!(", majority {}", count(seat.majority().into()));
        }
        if let Some(turnout) = seat.now.turnout() {
            heading += &format!(", turnout {}", share(turnout));
        }
    }
    if let Some(line) = seat.broken_resend() {
        heading += &format!(" (sent again, broken, on line {line})");
    }
    heading
}

fn candidate(seat: &Seat, one: Candidate) -> String {
    let moved = one.change().map_or(if one.is_new() { "new" } else { "" }.into(), change);
    let overridden = one.is_overridden().then(|| match one.supplied_votes() {
        Some(votes) => format!("overridden; supplied as {}", count(votes.into())),
        None => "overridden".into(),
    });
    let elected = (seat.now.details.has_transfers && one.is_elected()).then(|| "elected".into());
    let notes: Vec<String> =
        [one.name().map(String::from), elected, overridden].into_iter().flatten().collect();
    let (votes, percent) = if one.has_count() {
        (count(one.votes().into()), share(one.share()))
    } else {
        Default::default()
    };
    format!("  {:<36}{votes:>11}{percent:>8}{moved:>7}  {}", one.party().name(), notes.join("; "))
}
