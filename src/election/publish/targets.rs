//! What a party needs: the seats that it hopes to gain or must defend, and how far it or a coalition
//! is from a majority.

use super::entry::Entry;
use super::party_table::PartyTable;
use super::query::Choices;
use super::report::{Projection, Report};
use super::words::{joined, number, odds};
use crate::election::model::Party;
use crate::election::results::Seat;
use crate::figures::counted;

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

/// Where some parties stand together, in the whole House.
#[derive(Clone, Copy)]
pub(crate) struct Coalition<'a> {
    report: &'a Report,
    pub declared: usize,
    leading: usize,
    /// With the further seats that they are expected to win.
    total: usize,
    /// The forecast's 90% range for that.
    range: Option<(usize, usize)>,
    /// There is none unless the size of the House is known.
    pub majority: Option<Majority>,
}

/// What a coalition has to reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Majority {
    /// More than half of the members who are expected to sit.
    pub expected: usize,
    /// The same if no more members who do not sit are elected. Only this many is sure to be enough.
    sure: usize,
    /// The forecast's chance that they reach it.
    pub chance: Option<f64>,
    /// The seats that nobody has won yet.
    to_come: usize,
}

impl<'a> Coalition<'a> {
    /// The parties that are ticked, leaving out the members who do not sit.
    pub fn chosen(report: &'a Report, choices: &Choices) -> Self {
        let [members, not_sitting] = [&choices.coalition, &choices.not_sitting]
            .map(|codes| codes.iter().map(|code| Party::new(code)).collect::<Vec<_>>());
        Self::new(report, &members, &not_sitting)
    }

    /// A party that does not sit adds nothing, even if it is a member.
    pub fn new(report: &'a Report, members: &[Party], not_sitting: &[Party]) -> Self {
        let report = report.whole();
        let members: Vec<Party> =
            members.iter().filter(|party| !not_sitting.contains(party)).cloned().collect();
        let (projections, forecast) = (report.projections(), report.forecast());
        let sum = |parties: &[Party], seats: fn(&Projection) -> usize| -> usize {
            projections.iter().filter(|it| parties.contains(&it.party)).map(seats).sum()
        };
        let majority = report.house().map(|house| Majority {
            expected: house.saturating_sub(sum(not_sitting, |it| it.total)) / 2 + 1,
            sure: house.saturating_sub(sum(not_sitting, |it| it.declared)) / 2 + 1,
            chance: forecast.map(|it| it.chance_of_majority(&members, not_sitting)),
            to_come: house.saturating_sub(projections.iter().map(|it| it.declared).sum()),
        });
        Self {
            report,
            declared: sum(&members, |it| it.declared),
            leading: sum(&members, |it| it.leading),
            total: sum(&members, |it| it.total),
            range: forecast.map(|it| it.range_of(&members).into_inner()),
            majority,
        }
    }

    /// Its seats, the majority, what it still needs and its chance, as sentences.
    pub fn in_words(self) -> String {
        let status = if self.report.night.is_rerun() { "on this swing" } else { "declared" };
        let mut together = format!("Together: {} {status}", number(self.declared));
        if self.leading > 0 {
            together += &format!(", {} leading", number(self.leading));
        }
        let range = self.range.filter(|(low, high)| low != high);
        if self.total != self.declared || range.is_some() {
            together +=
                &format!(", and {} {} in all", number(self.total), self.report.method.word());
        }
        if let Some((low, high)) = range {
            together += &format!(" ({} to {})", number(low), number(high));
        }
        let target = self.majority.filter(|it| self.declared < it.expected).map(|it| {
            let verb = if it.expected == it.sure { "is" } else { "is expected to be" };
            format!("A majority {verb} {}.", number(it.expected))
        });
        let is_open =
            |it: &Majority| (self.declared + 1..=self.declared + it.to_come).contains(&it.sure);
        let chance = self.majority.filter(is_open).and_then(|it| it.chance);
        let chance = chance.map(|chance| format!("Chance of a majority: {}.", odds(chance)));
        joined([Some(together + "."), target, Some(self.need()), chance])
    }

    /// "Needs 12 more seats for a majority, of the 40 still to declare."
    pub fn need(self) -> String {
        let Some(Majority { expected, sure, to_come, .. }) = self.majority else {
            return match self.report.night.house() {
                Some(_) => "There are more seats than the House has, so no majority can be told.",
                None => "Set the size of the House to see what a majority needs.",
            }
            .into();
        };
        let (short, left) = (expected.saturating_sub(self.declared), number(to_come));
        match short {
            _ if self.declared >= sure => {
                format!("Has reached the {} needed for a majority.", number(sure))
            }
            0 => format!(
                "Has enough if those who do not sit win as expected, and is sure at {}.",
                number(sure)
            ),
            _ if to_come == 0 => format!("{} short of a majority.", counted(short, "seat")),
            _ if self.declared + to_come < sure => format!(
                "Cannot reach a majority: {} short, with {left} still to declare.",
                counted(short, "seat")
            ),
            _ => format!(
                "Needs {} for a majority, of the {left} still to declare.",
                counted(short, "more seat")
            ),
        }
    }
}
