//! The seats that a party hopes to gain, and those that it has to defend.

use super::entry::Entry;
use super::party_table::PartyTable;
use super::report::Report;
use crate::election::model::Party;
use crate::election::results::Seat;

/// A seat in a party's list of targets or defences.
#[derive(Clone, Copy)]
pub(crate) struct Battle<'a> {
    pub entry: Entry<'a>,
    /// Who won a target last time, or came second in a defence.
    pub rival: &'a Party,
    /// The swing between the two that would turn the seat: half of last time's gap, in points.
    pub swing_needed: f64,
    pub fate: Fate,
}

/// How a seat has gone for a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Won,
    Lost,
    /// It has not declared, or is tied.
    ToCome,
}

/// The largest parties that can be said to have targets: the first `most`, and any other of note.
pub(crate) fn contenders(report: &Report, most: usize) -> Vec<Party> {
    let parties = PartyTable::new(report, most).rows.into_iter().map(|row| row.projection.party);
    parties.filter(|it| it.can_win() && !it.is_independent() && !it.is_speaker()).collect()
}

impl<'a> Battle<'a> {
    /// The seats where the party stood and lost last time, the nearest miss first.
    pub fn targets(report: &'a Report, party: &Party) -> Vec<Self> {
        Self::all(report, party, false)
    }

    /// The seats that the party won last time, the most vulnerable first.
    pub fn defences(report: &'a Report, party: &Party) -> Vec<Self> {
        Self::all(report, party, true)
    }

    fn all(report: &'a Report, party: &Party, is_defending: bool) -> Vec<Self> {
        let battle = |entry: Entry<'a>| {
            let before = entry.before().filter(|it| it.is_comparable() && it.has(party))?;
            let holder = before.holder().filter(|holder| (*holder == party) == is_defending)?;
            let (rival, gap) = if is_defending {
                (&before.runner_up()?.party, before.share(before.majority()))
            } else {
                (holder, before.share_of(holder) - before.share_of(party))
            };
            let fate = match entry.seat().and_then(Seat::winner) {
                Some(winner) if winner == party => Fate::Won,
                Some(_) => Fate::Lost,
                None => Fate::ToCome,
            };
            Some(Self { entry, rival, swing_needed: gap / 2.0, fate })
        };
        let mut battles: Vec<Self> =
            report.entries().filter(|entry| entry.is_in_house()).filter_map(battle).collect();
        battles.sort_by(|a, b| a.swing_needed.total_cmp(&b.swing_needed));
        battles
    }
}
