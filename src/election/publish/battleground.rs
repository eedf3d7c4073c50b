//! The seats that a party hopes to gain, and those that it has to defend.

use super::entry::Entry;
use super::report::Report;
use crate::election::model::Party;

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

impl<'a> Report<'a> {
    /// The `most` largest parties that can be said to have targets.
    pub fn contenders(self, most: usize) -> Vec<Party> {
        let parties =
            self.party_table(most).rows.into_iter().map(|row| row.standing.party().clone());
        parties.filter(|it| it.can_win() && !it.is_independent() && !it.is_speaker()).collect()
    }

    /// The seats where the party stood and lost last time, the nearest miss first.
    pub fn targets(self, party: &Party) -> Vec<Battle<'a>> {
        self.battles(party, false)
    }

    /// The seats that the party won last time, the most vulnerable first.
    pub fn defences(self, party: &Party) -> Vec<Battle<'a>> {
        self.battles(party, true)
    }

    fn battles(self, party: &Party, is_defending: bool) -> Vec<Battle<'a>> {
        let battle = |entry: Entry<'a>| {
            let before = entry.before().filter(|it| it.is_comparable() && it.has(party))?;
            let holder = before.holder().filter(|holder| (*holder == party) == is_defending)?;
            let (rival, gap) = if is_defending {
                (&before.runner_up()?.party, before.share(before.majority()))
            } else {
                (holder, before.share_of(holder) - before.share_of(party))
            };
            let fate = match entry.seat().and_then(|seat| seat.winner()) {
                Some(winner) if winner == party => Fate::Won,
                Some(_) => Fate::Lost,
                None => Fate::ToCome,
            };
            Some(Battle { entry, rival, swing_needed: gap / 2.0, fate })
        };
        let mut battles: Vec<Battle> = self.entries().filter_map(battle).collect();
        battles.sort_by(|a, b| a.swing_needed.total_cmp(&b.swing_needed));
        battles
    }
}
