//! A sheet of the contests still to declare, for reporters to fill in. It reads as an override file.

use super::csv::to_csv;
use crate::election::model::{ElectionKind, Party, SeatVotes, Vote, guarded};
use crate::election::publish::entry::Entry;
use crate::election::results::Night;

/// A row for each candidate, or else for each of last time's parties. Any contest that has neither
/// has one row, to be copied for each candidate.
pub(crate) fn reporters_sheet(night: &Night) -> String {
    let (contest, region) = match night.kind() {
        ElectionKind::Councils => ("Ward", "Council"),
        _ => ("Constituency", "Region"),
    };
    let headings = [contest, region, "Seats", "Candidate", "Party", "Votes", "Given by"];
    let awaited = Entry::all(night).filter(|entry| entry.seat().is_none() && entry.is_in_house());
    let rows = awaited.flat_map(|entry| {
        let seats = entry.ballot_paper().or(entry.before()).map_or(1, |it| it.details.seats);
        let row = move |name: &str, party: &str| {
            let region = entry.region().unwrap_or_default();
            [entry.name(), region, &seats.to_string(), name, party, "", ""].map(guarded)
        };
        let standing = entry.ballot_paper().map(SeatVotes::votes).filter(|it| !it.is_empty());
        let candidates = standing.or(entry.before().map(SeatVotes::votes)).unwrap_or_default();
        let candidate = |vote: &Vote| {
            let name = vote.name.as_deref().filter(|_| standing.is_some());
            row(name.unwrap_or_default(), readable(&vote.party))
        };
        let rows: Vec<_> = candidates.iter().map(candidate).collect();
        if rows.is_empty() { vec![row("", "")] } else { rows }
    });
    let fiction =
        night.is_fictional().then(|| ["# FICTIONAL", "", "", "", "", "", ""].map(String::from));
    to_csv([headings.map(String::from)].into_iter().chain(fiction).chain(rows))
}

/// The party's name, unless only its code would be read back as that party.
fn readable(party: &Party) -> &str {
    if Party::new(party.name()) == *party { party.name() } else { party.code() }
}
