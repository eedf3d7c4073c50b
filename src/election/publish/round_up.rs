//! The night so far, or a patch's, in a few paragraphs.

use std::cmp::Reverse;

use super::blog::record_swing;
use super::entry::Entry;
use super::freshness::Freshness;
use super::headline::Headline;
use super::party_table::{PartyRow, PartyTable};
use super::report::Report;
use super::words::{isolate_names, joined, number, signed};
use crate::election::results::Seat;
use crate::figures::{counted, listed, share};

const MOST_PARTIES: usize = 6;
/// A party with no seat is mentioned if it has this percentage of the vote.
const NOTABLE_SHARE: f64 = 5.0;
/// Gains from one party by another are counted, and not named, beyond this many.
const MOST_NAMED: usize = 20;
const MOST_KINDS_OF_GAIN: usize = 30;

/// The headline, the parties' seats and shares, the gains and the records, ready to paste.
pub(crate) fn round_up(report: &Report) -> String {
    let caveats: String = report.caveats().iter().map(|caveat| format!("[{caveat}] ")).collect();
    let Headline { title, standfirst, .. } = Headline::new(report);
    let time = report.freshness.as_ref().map(Freshness::sentence);
    let mut paragraphs = vec![
        caveats + &title,
        joined([Some(report.progress() + "."), Some(standfirst)]),
        seats_and_shares(report),
        gains(report),
        records(report),
        joined([Some(report.basis_around(None)), time]),
    ];
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    isolate_names(&paragraphs.join("\n\n"))
}

fn seats_and_shares(report: &Report) -> String {
    let is_notable = |PartyRow { standing, .. }: &PartyRow| {
        standing.seats() + standing.leads() > 0 || standing.share() >= NOTABLE_SHARE
    };
    let votes = if report.has_transfers() { "first preferences" } else { "the vote" };
    let score = |PartyRow { standing, .. }: PartyRow| {
        let (seats, leads) = (standing.seats(), standing.leads());
        joined([
            Some(standing.party().label().into()),
            Some(if report.counts().leading > 0 {
                format!("{} won", number(seats))
            } else {
                counted(seats, "seat")
            }),
            (standing.net() != 0).then(|| format!("({})", signed(standing.net()))),
            (standing.votes() > 0).then(|| format!("on {} of {votes}", share(standing.share()))),
        ]) + &(leads > 0).then(|| format!(", {} leading", number(leads))).unwrap_or_default()
    };
    let rows = PartyTable::new(report, MOST_PARTIES).rows.into_iter();
    let scores: Vec<String> = rows.filter(is_notable).map(score).collect();
    let is_over =
        report.is_all_declared() && report.size().is_none_or(|it| it <= report.counts().declared);
    match scores.as_slice() {
        [] => String::new(),
        _ => format!("{}{}.", if is_over { "" } else { "So far: " }, scores.join("; ")),
    }
}

/// "Lab gain Ash and Cedar from Con.", with a sentence for each pair of parties.
pub(super) fn gains(report: &Report) -> String {
    let mut kinds: Vec<(_, Vec<String>)> = Vec::new();
    for seat in report.night.declared().filter(|seat| seat.is_gain()) {
        let Some(parties) = seat.winner().zip(seat.previous_winner()) else { continue };
        let doubt = if seat.doubts().is_empty() { "" } else { " (in doubt)" };
        let name = format!("{}{doubt}", seat.name());
        match kinds.iter_mut().find(|(others, _)| *others == parties) {
            Some((_, names)) => names.push(name),
            None => kinds.push((parties, vec![name])),
        }
    }
    kinds.sort_by_key(|(_, names)| Reverse(names.len()));
    let unlisted = kinds.split_off(kinds.len().min(MOST_KINDS_OF_GAIN));
    let unlisted: usize = unlisted.iter().map(|(_, names)| names.len()).sum();
    let sentences = kinds.iter().map(|((winner, loser), names)| {
        let (winner, loser) = (winner.label(), loser.label());
        let seats = counted(names.len(), "seat");
        // Seats' own names have commas and "and" in them.
        let is_plain = names.iter().all(|it| !it.contains(',') && !it.contains(" and "));
        Some(match names.len() {
            few if few == 1 || (few == 2 && is_plain) => {
                format!("{winner} gain {} from {loser}.", listed(names))
            }
            ..=MOST_NAMED => format!("{winner} gain {seats} from {loser}: {}.", names.join("; ")),
            _ => format!("{winner} gain {seats} from {loser}."),
        })
    });
    joined(sentences.chain([(unlisted > 0).then(|| format!("Other gains: {}.", number(unlisted)))]))
}

fn records(report: &Report) -> String {
    let sound = || report.entries().filter(|entry| entry.seat().is_some_and(Seat::is_evidence));
    let swings = sound().filter_map(|entry| Some((entry.name(), record_swing(entry.seat()?)?)));
    let biggest = swings.max_by(|a, b| a.1.points().total_cmp(&b.1.points()));
    let closest = sound().filter_map(|entry: Entry| Some((entry.majority()?, entry)));
    let closest =
        closest.min_by_key(|(majority, entry)| (*majority, !entry.is_won_by_lot(), entry.name()));
    joined([
        biggest.map(|(seat, swing)| {
            format!("Biggest swing between parties: {seat}, {}.", swing.in_brief())
        }),
        closest.map(|(majority, entry)| {
            let margin = if entry.is_won_by_lot() {
                "lot".into()
            } else {
                counted(majority as usize, "vote")
            };
            format!("Closest result: {}, by {margin}.", entry.name())
        }),
    ])
}
