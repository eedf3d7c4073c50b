//! Results in the fewest words, with the party labels that readers know.

use super::entry::Entry;
use super::report::{Method, Report};
use crate::election::results::Swing;
use crate::figures::{count, counted, decimal};

impl Report<'_> {
    /// "200 of 650 declared".
    pub fn progress(self) -> String {
        let night = self.night;
        let seats = match night.seats_declared() {
            declared if !self.knows_its_size() => counted(declared, "seat"),
            declared => format!(
                "{} of {}",
                count(declared as u64),
                count(night.house().unwrap_or(0) as u64)
            ),
        };
        let verb = if night.is_rerun() { "run again" } else { "declared" };
        let place =
            night.part.as_ref().map(|part| format!(" in {}", part.name())).unwrap_or_default();
        format!("{seats} {verb}{place}")
    }

    fn knows_its_size(self) -> bool {
        let is_whole = self.night.part.is_none();
        self.night.whole().house().is_some() && (is_whole || self.knows_every_seat())
    }

    /// Whether every seat in the House has a result or a prediction, so that a patch's size is known.
    pub(super) fn knows_every_seat(self) -> bool {
        let whole = self.night.whole();
        whole.house().is_some_and(|house| whole.size() + whole.left_out().len() >= house)
            && whole.seats_unpredicted() == 0
    }

    /// A title with the patch before it: "Wales: Seats by winner".
    pub(super) fn titled(self, title: &str) -> String {
        self.patch_title().map_or_else(|| title.into(), |patch| format!("{patch}: {title}"))
    }

    /// The ways in which this is not the real night as it stands: "Fictional", "Replay", "What if".
    pub fn caveats(self) -> Vec<&'static str> {
        let night = self.night;
        let caveats = [
            (night.is_fictional(), "Fictional"),
            (night.sources.first.is_some(), "Replay"),
            (night.what_if.is_some(), "What if"),
        ];
        caveats.into_iter().filter_map(|(applies, caveat)| applies.then_some(caveat)).collect()
    }
}

impl Entry<'_> {
    /// "Lab gain from Con", "Con hold", "Lib Dem win" or "Tie".
    pub fn outcome(self) -> String {
        self.outcome_in("")
    }

    /// The same, saying so if it is no sound result: "Forecast: Con hold", "In doubt: Lab win".
    pub fn qualified_outcome(self) -> String {
        let qualification = match self.prediction() {
            Some(_) => self.report.method.word(),
            None if self.report.night.is_rerun() => "what if",
            None if !self.doubts().is_empty() => "in doubt",
            None => return self.outcome(),
        };
        format!("{}: {}", capitalised(qualification), self.outcome())
    }

    /// What average swing predicts, where the forecast leads: "Con hold by 4.2 points".
    pub fn by_average_swing(self) -> Option<String> {
        let entry = Report::new(self.report.night, Method::AverageSwing)
            .entry(self.call().map(|_| self.place())?)?;
        let lead =
            entry.winner().and(entry.lead()).map(|lead| format!(" by {} points", decimal(lead)));
        Some(entry.outcome() + &lead.unwrap_or_default())
    }

    /// The outcome with the seat's name: "Lab gain Gower from Con".
    pub fn title(self) -> String {
        match self.winner() {
            Some(_) => self.outcome_in(&format!(" {}", self.name())),
            None => format!("{} in {}", self.outcome(), self.name()),
        }
    }

    fn outcome_in(self, place: &str) -> String {
        let Some(winner) = self.winner() else {
            let is_left_out = self.seat().is_none() && self.prediction().is_none();
            return if is_left_out { "No result" } else { "Tie" }.into();
        };
        let mut winners = vec![winner.label()];
        for party in self.seat().into_iter().flat_map(|seat| seat.elected()) {
            if !winners.contains(&party.label()) {
                winners.push(party.label());
            }
        }
        let winners = winners.join(" and ");
        match self.previous_winner() {
            Some(loser) if self.is_gain() => {
                format!("{winners} gain{place} from {}", loser.label())
            }
            Some(_) => format!("{winners} hold{place}"),
            None => format!("{winners} win{place}"),
        }
    }

    /// The majority in votes, if the seat has a declared winner, a runner-up and every count.
    pub fn majority(self) -> Option<u32> {
        let seat = self.seat().filter(|seat| seat.winner().is_some())?;
        (seat.now.runner_up().is_some() && self.lead().is_some()).then(|| seat.majority())
    }
}

impl Swing {
    /// "4.5 points from Con to Lab".
    pub(crate) fn in_brief(&self) -> String {
        let (from, to) = (self.from().label(), self.to().label());
        format!("{} points from {from} to {to}", decimal(self.points()))
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A change in seats: "+3", "-2" or "0".
pub(crate) fn signed(seats: i64) -> String {
    if seats > 0 { format!("+{seats}") } else { seats.to_string() }
}

/// Words as a file's name: "lab-hold-gower".
pub(crate) fn file_stem(text: &str) -> String {
    const LONGEST: usize = 80;
    let text = text.to_lowercase();
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    words.collect::<Vec<&str>>().join("-").chars().take(LONGEST).collect()
}
