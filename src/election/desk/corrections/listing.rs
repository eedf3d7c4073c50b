//! The corrections as the journalist sees them listed.

use super::journal::Journal;
use super::record::{Change, Record};
use crate::election::model::{Name, Role};
use crate::election::publish::Report;
use crate::election::reading::read_line;
use crate::election::results::{LineMark, Night};

/// One correction in a list.
#[derive(Clone, PartialEq)]
pub(crate) struct Listed {
    pub record: Record,
    pub text: String,
    /// What is special about it, in a word or three.
    pub note: Option<&'static str>,
}

impl Listed {
    pub fn new(record: &Record, night: &Night) -> Self {
        let (text, note) = match &record.change {
            Change::Correct { line, mark, .. } => {
                let note = mark.map(|mark| match mark {
                    LineMark::Removal => "0 removes a candidate",
                    LineMark::Lot if has_lapsed(line, night) => "Lot, no longer tied",
                    LineMark::Lot => "Won by lot",
                });
                (line.clone(), note)
            }
            Change::Join([one, other]) | Change::Match([one, other]) => {
                (format!("{one} is the same seat as {other}."), None)
            }
            Change::Confirm(it) => (format!("{}: {}", it.seat, it.figures), Some("Confirmed")),
            other => (other.describe(), None),
        };
        Self { record: record.clone(), text, note }
    }
}

fn has_lapsed(line: &str, night: &Night) -> bool {
    let mut typed = night.sources.overrides[1].seats.iter().filter(|it| *it.text == *line);
    typed.all(|it| night.is_lapsed_lot(Role::Corrections, it.line))
}

impl Journal {
    /// The corrections in force on the seat at this place in `report`, oldest first.
    pub fn about_seat(&self, report: Report, place: usize) -> Vec<&Record> {
        let is_about = |record: &&Record| {
            let name = match &record.change {
                Change::Correct { line, .. } => read_line(line).ok().map(|seat| seat.name),
                Change::Join([name, _]) | Change::Match([name, _]) => Some(Name::new(name)),
                Change::Confirm(confirmation) => Some(Name::new(&confirmation.seat)),
                Change::Remove(_) | Change::Set(_) => None,
            };
            name.is_some_and(|name| report.place_of(&name) == Some(place))
        };
        self.in_force().filter(is_about).collect()
    }

    /// The change that takes back every figure typed for this seat, if any was.
    pub fn withdraw_figures(&self, report: Report, place: usize) -> Option<Change> {
        let records = self.about_seat(report, place).into_iter();
        let figures = records.filter(|record| matches!(record.change, Change::Correct { .. }));
        let ids: Vec<_> = figures.map(|record| record.id).collect();
        (!ids.is_empty()).then_some(Change::Remove(ids))
    }

    /// The corrections that were removed or set aside and have not been put back, oldest first.
    pub fn set_aside(&self) -> Vec<&Record> {
        let removed = self.removed();
        let corrections: Vec<&Record> =
            self.records().filter(|it| it.change.is_correction()).collect();
        let is_aside = |&(place, record): &(usize, &&Record)| {
            let mut later = corrections[place + 1..].iter();
            removed.contains(&record.id) && later.all(|other| other.change != record.change)
        };
        corrections.iter().enumerate().filter(is_aside).map(|(_, record)| *record).collect()
    }
}
