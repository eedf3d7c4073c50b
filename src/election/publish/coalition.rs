//! How far a party, or a group of them, is from a majority.

use super::choices::Choices;
use super::projection::Projection;
use super::report::Report;
use super::standfirst::odds;
use crate::election::model::Party;
use crate::figures::{count, counted};

/// Where some parties stand together, in the whole House.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Coalition {
    pub declared: usize,
    /// With the further seats that they are expected to win.
    pub total: usize,
    /// The forecast's 90% range for that.
    pub range: Option<(usize, usize)>,
    /// More than half of the members who are expected to sit.
    pub majority: usize,
    /// The same if no more members who do not sit are elected. Only this many is sure to be enough.
    pub sure_majority: usize,
    /// The forecast's chance that they reach a majority, while there are seats to come.
    pub chance: Option<f64>,
    /// The seats that nobody has won yet.
    pub to_come: usize,
}

impl Report<'_> {
    /// The parties that are ticked, leaving out the members who do not sit.
    pub fn chosen_coalition(self, choices: &Choices) -> Coalition {
        let [members, not_sitting] = [&choices.coalition, &choices.not_sitting]
            .map(|codes| codes.iter().map(|code| Party::new(code)).collect::<Vec<_>>());
        self.coalition(&members, &not_sitting)
    }

    /// A party that does not sit adds nothing, even if it is a member.
    pub fn coalition(self, members: &[Party], not_sitting: &[Party]) -> Coalition {
        let whole = self.whole();
        let members: Vec<Party> =
            members.iter().filter(|party| !not_sitting.contains(party)).cloned().collect();
        let projections = whole.projections();
        let sum = |parties: &[Party], seats: fn(&Projection) -> usize| -> usize {
            projections.iter().filter(|it| parties.contains(it.party)).map(seats).sum()
        };
        let house = whole.night.house().unwrap_or(whole.night.size());
        let won: usize = projections.iter().map(|it| it.declared).sum();
        let forecast = whole.forecast();
        Coalition {
            declared: sum(&members, |it| it.declared),
            total: sum(&members, |it| it.total),
            range: forecast.map(|it| it.range_of(&members).into_inner()),
            majority: house.saturating_sub(sum(not_sitting, |it| it.total)) / 2 + 1,
            sure_majority: house.saturating_sub(sum(not_sitting, |it| it.declared)) / 2 + 1,
            chance: forecast.map(|it| it.chance_of_majority(&members, not_sitting)),
            to_come: house.saturating_sub(won),
        }
    }
}

impl Coalition {
    /// Its seats, the majority, what it still needs and its chance, as sentences.
    pub fn in_words(self, report: Report) -> String {
        let status = if report.night.is_rerun() { "on this swing" } else { "declared" };
        let [declared, total, majority] =
            [self.declared, self.total, self.majority].map(|it| count(it as u64));
        let range = self.range.filter(|(low, high)| low != high);
        let range =
            range.map(|(low, high)| format!(" ({} to {})", count(low as u64), count(high as u64)));
        let outlook = (self.total != self.declared || range.is_some()).then(|| {
            format!(", and {total} {} in all{}", report.method.word(), range.unwrap_or_default())
        });
        let is_open =
            (self.declared + 1..=self.declared + self.to_come).contains(&self.sure_majority);
        let chance = self.chance.filter(|_| is_open);
        let verb = if self.majority == self.sure_majority { "is" } else { "is expected to be" };
        let sentences = [
            Some(format!("Together: {declared} {status}{}.", outlook.unwrap_or_default())),
            (self.declared < self.majority).then(|| format!("A majority {verb} {majority}.")),
            Some(self.need()),
            chance.map(|chance| format!("Chance of a majority: {}.", odds(chance))),
        ];
        sentences.into_iter().flatten().collect::<Vec<String>>().join(" ")
    }

    /// "Needs 12 more seats for a majority, of the 40 still to declare."
    pub fn need(self) -> String {
        let (short, to_come) = (self.majority.saturating_sub(self.declared), self.to_come);
        let [sure, left] = [self.sure_majority, to_come].map(|seats| count(seats as u64));
        match short {
            _ if self.declared >= self.sure_majority => {
                format!("Has reached the {sure} needed for a majority.")
            }
            0 => format!(
                "Has enough if those who do not sit win as expected, and is sure at {sure}."
            ),
            _ if to_come == 0 => format!("{} short of a majority.", counted(short, "seat")),
            _ if self.declared + to_come < self.sure_majority => format!(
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
