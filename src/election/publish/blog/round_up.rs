//! The night so far, or a patch's, in a few paragraphs.

use super::marks::record_swing;
use crate::election::publish::entry::Entry;
use crate::election::publish::labels::signed;
use crate::election::publish::party_table::PartyRow;
use crate::election::publish::report::Report;
use crate::election::publish::sentence::listed;
use crate::election::results::Seat;
use crate::figures::{count, counted, share};

const MOST_PARTIES: usize = 6;
/// A party with no seat is mentioned if it has this percentage of the vote.
const NOTABLE_SHARE: f64 = 5.0;
/// Gains from one party by another are counted, and not named, beyond this many.
const MOST_NAMED: usize = 20;
const MOST_KINDS_OF_GAIN: usize = 30;

impl Report<'_> {
    /// The headline, the parties' seats and shares, the gains and the records, ready to paste.
    pub fn round_up(self) -> String {
        let caveats: String = self.caveats().iter().map(|caveat| format!("[{caveat}] ")).collect();
        let paragraphs = [
            Some(caveats + &self.headline()),
            Some(format!("{}. {}", self.progress(), self.standfirst().join(" ")).trim_end().into()),
            self.seats_and_shares(),
            self.gains(),
            self.records(),
            paragraph(self.basis_sentences(None), " "),
            self.freshness.map(|it| it.sentence()),
        ];
        paragraphs.into_iter().flatten().collect::<Vec<String>>().join("\n\n")
    }

    fn seats_and_shares(self) -> Option<String> {
        let rows = self.party_table(MOST_PARTIES).rows;
        let is_notable =
            |row: &&PartyRow| row.standing.seats() > 0 || row.standing.share() >= NOTABLE_SHARE;
        let scores = rows.iter().filter(is_notable).map(|row| {
            let standing = row.standing;
            let net = (standing.net() != 0).then(|| format!(" ({})", signed(standing.net())));
            format!(
                "{} {}{} on {} of the vote",
                standing.party().label(),
                counted(standing.seats(), "seat"),
                net.unwrap_or_default(),
                share(standing.share())
            )
        });
        let label = if !self.night.has_outlook() { "" } else { "So far: " };
        paragraph(scores.collect(), "; ").map(|scores| format!("{label}{scores}."))
    }

    /// "Lab gain Ash and Cedar from Con.", with a sentence for each pair of parties.
    pub(in crate::election::publish) fn gains(self) -> Option<String> {
        let mut kinds: Vec<([&_; 2], Vec<String>)> = Vec::new();
        for seat in self.night.seats().iter().filter(|seat| seat.is_gain()) {
            let parties = [seat.winner()?, seat.previous_winner()?];
            let doubt = if seat.doubts().is_empty() { "" } else { " (in doubt)" };
            let name = format!("{}{doubt}", seat.name());
            match kinds.iter_mut().find(|(others, _)| *others == parties) {
                Some((_, names)) => names.push(name),
                None => kinds.push((parties, vec![name])),
            }
        }
        kinds.sort_by_key(|(_, names)| std::cmp::Reverse(names.len()));
        let unlisted = kinds.split_off(kinds.len().min(MOST_KINDS_OF_GAIN));
        let unlisted: usize = unlisted.iter().map(|(_, names)| names.len()).sum();
        let sentences = kinds.iter().map(|([winner, loser], names)| {
            let (winner, loser) = (winner.label(), loser.label());
            let seats = counted(names.len(), "seat");
            // Seats' own names have commas and "and" in them.
            let is_plain = names.iter().all(|it| !it.contains(',') && !it.contains(" and "));
            match names.len() {
                few if few == 1 || (few == 2 && is_plain) => {
                    format!("{winner} gain {} from {loser}.", listed(names))
                }
                ..=MOST_NAMED => {
                    format!("{winner} gain {seats} from {loser}: {}.", names.join("; "))
                }
                _ => format!("{winner} gain {seats} from {loser}."),
            }
        });
        let rest = (unlisted > 0).then(|| format!("Other gains: {}.", count(unlisted as u64)));
        paragraph(sentences.chain(rest).collect(), " ")
    }

    fn records(self) -> Option<String> {
        let sound = || self.entries().filter(|entry| entry.seat().is_some_and(Seat::is_evidence));
        let swings = sound().filter_map(|entry| Some((entry.name(), record_swing(entry.seat()?)?)));
        let biggest = swings.max_by(|a, b| a.1.points().total_cmp(&b.1.points()));
        let closest =
            sound().filter_map(|entry: Entry| Some((entry.majority()?, entry.name()))).min();
        let sentences = [
            biggest.map(|(seat, swing)| {
                format!("Biggest swing between parties: {seat}, {}.", swing.in_brief())
            }),
            closest.map(|(majority, seat)| {
                format!("Closest result: {seat}, by {}.", counted(majority as usize, "vote"))
            }),
        ];
        paragraph(sentences.into_iter().flatten().collect(), " ")
    }
}

fn paragraph(parts: Vec<String>, separator: &str) -> Option<String> {
    (!parts.is_empty()).then(|| parts.join(separator))
}
