//! What earlier releases stored, and the step from each version to the next.

use serde::{Deserialize, Serialize};

use super::file::{FileCopy, Slot};
use super::history::{Action, Step, TabMemory};
use super::journal::{Change, Record, RecordId, Setting};
use super::news::{Alert, AlertKind};
use super::practice::Practice;
use super::store::{ElectionId, ElectionInfo, Item};
use crate::election::publish::Method;
use crate::election::results::{Confirmation, Correction, LineMark};

/// It stood for "not set".
const DEFAULT_HOUSE: usize = 650;

/// Version 1, which held everything but the files under one key.
#[derive(Serialize, Deserialize)]
pub(crate) struct SaveV1 {
    live: Corrections,
    house: usize,
    forecast: bool,
    alerts: Vec<SavedAlert>,
}

#[derive(Serialize, Deserialize)]
struct Corrections {
    edits: Vec<Edit>,
    undone: Vec<Edit>,
    same_seats: Vec<[String; 2]>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Edit {
    Add(String),
    Remove(String),
}

#[derive(Serialize, Deserialize)]
struct SavedAlert {
    concern: AlertKind,
    seat: String,
    line: String,
}

impl SaveV1 {
    /// The same save always gives the same records, so two tabs can upgrade it at once. Lines that
    /// were removed or undone are set aside, from where they can be put back.
    pub fn into_records(self) -> Vec<RecordV2> {
        let id = |place: usize| RecordId { order: place as u64, writer: 0 };
        let mut changes = Vec::new();
        let mut removed = Vec::new();
        for edit in &self.live.undone {
            if let Edit::Add(line) = edit {
                removed.push(id(changes.len()));
                changes.push(ChangeV2::line(line));
            }
        }
        for edit in &self.live.edits {
            let (Edit::Add(line) | Edit::Remove(line)) = edit;
            let change = ChangeV2::line(line);
            removed.extend(changes.iter().rposition(|earlier| *earlier == change).map(id));
            changes.extend(matches!(edit, Edit::Add(_)).then_some(change));
        }
        changes.extend((!removed.is_empty()).then_some(ChangeV2::Remove(removed)));
        changes.extend(self.live.same_seats.into_iter().map(ChangeV2::Match));

        let method = if self.forecast { Method::Forecast } else { Method::AverageSwing };
        let mut settings = vec![Setting::Method(method)];
        settings.extend((self.house != DEFAULT_HOUSE).then_some(Setting::House(Some(self.house))));
        for concern in AlertKind::ALL {
            let saved = self.alerts.iter().filter(|alert| alert.concern == concern);
            let alerts: Vec<Alert> = saved
                .map(|it| Alert {
                    seat: it.seat.clone(),
                    line: it.line.clone(),
                    is_misleading: false,
                })
                .collect();
            settings.extend((!alerts.is_empty()).then_some(Setting::Alerts(concern, alerts)));
        }
        changes.extend(settings.into_iter().map(ChangeV2::Set));
        let record = |(place, change)| RecordV2 { id: id(place), at: None, change };
        changes.into_iter().enumerate().map(record).collect()
    }
}

/// Version 2 of a record, which held a correction as a line of text.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecordV2 {
    id: RecordId,
    at: Option<u64>,
    change: ChangeV2,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ChangeV2 {
    Correct {
        line: String,
        mark: Option<LineMark>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        mends: Option<String>,
    },
    Join([String; 2]),
    Match([String; 2]),
    Confirm(Confirmation),
    Remove(Vec<RecordId>),
    Set(Setting),
}

impl ChangeV2 {
    fn line(line: &str) -> Self {
        Self::Correct { line: line.into(), mark: None, mends: None }
    }
}

impl RecordV2 {
    pub fn upgrade(self) -> Record {
        let change = match self.change {
            ChangeV2::Correct { line, mark, mends } => match Change::line(line) {
                Change::Correct(figures) => Change::Correct(Correction { mark, mends, ..figures }),
                unreadable => unreadable,
            },
            ChangeV2::Join(names) => Change::Join(names),
            ChangeV2::Match(names) => Change::Match(names),
            ChangeV2::Confirm(confirmation) => Change::Confirm(confirmation),
            ChangeV2::Remove(ids) => Change::Remove(ids),
            ChangeV2::Set(setting) => Change::Set(setting),
        };
        Record { id: self.id, at: self.at, change }
    }
}

pub(super) fn upgrade_all(records: Vec<RecordV2>) -> Vec<Record> {
    records.into_iter().map(RecordV2::upgrade).collect()
}

/// Versions 1 and 2 had one election, which becomes [`ElectionId::FIRST`].
pub(crate) fn first_election(records: Vec<RecordV2>, files: Vec<(Slot, FileCopy)>) -> Vec<Item> {
    let records = upgrade_all(records);
    let times = records.iter().filter_map(|it| it.at).chain(files.iter().map(|(_, it)| it.read_at));
    let started_at = times.min().unwrap_or_default();
    let results = files.iter().find(|(slot, _)| *slot == Slot::Results);
    let name = results.map(|(_, copy)| copy.stem().into()).unwrap_or_default();
    let mut items: Vec<Item> = records.into_iter().map(Item::Record).collect();
    items.extend(files.into_iter().map(|(slot, copy)| Item::File { slot, copy }));
    let info = Item::Info(ElectionInfo { name, started_at, opened_at: started_at });
    items.extend((!items.is_empty()).then_some(info));
    items
}

/// Version 2 of a tab's memory.
#[derive(Deserialize)]
pub(crate) struct TabMemoryV2 {
    practice: Option<(Practice, Vec<RecordV2>)>,
    steps: Vec<StepV2>,
}

#[derive(Deserialize)]
struct StepV2 {
    description: String,
    records: Vec<RecordV2>,
}

impl TabMemoryV2 {
    pub fn upgrade(self) -> TabMemory {
        let step = |StepV2 { description, records }| Step {
            description,
            action: Action::Records(upgrade_all(records)),
        };
        TabMemory {
            election: Some(ElectionId::FIRST),
            practice: self.practice.map(|(practice, records)| (practice, upgrade_all(records))),
            steps: self.steps.into_iter().map(step).collect(),
        }
    }
}
