//! Version 1 of the save, which held everything under one key, and its step to records.

use serde::{Deserialize, Serialize};

use super::record::{Change, Record, RecordId};
use super::settings::{Alert, Concern, Setting};
use crate::election::publish::Method;

/// It stood for "not set".
const DEFAULT_HOUSE: usize = 650;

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
    concern: Concern,
    seat: String,
    line: String,
}

impl SaveV1 {
    /// The same save always gives the same records, so two tabs can upgrade it at once. Lines that
    /// were removed or undone are set aside, from where they can be put back.
    pub fn into_records(self) -> Vec<Record> {
        let id = |place: usize| RecordId { order: place as u64, writer: 0 };
        let mut changes = Vec::new();
        let mut removed = Vec::new();
        for edit in &self.live.undone {
            if let Edit::Add(line) = edit {
                removed.push(id(changes.len()));
                changes.push(Change::line(line));
            }
        }
        for edit in &self.live.edits {
            let (Edit::Add(line) | Edit::Remove(line)) = edit;
            let change = Change::line(line);
            removed.extend(changes.iter().rposition(|earlier| *earlier == change).map(id));
            changes.extend(matches!(edit, Edit::Add(_)).then_some(change));
        }
        changes.extend((!removed.is_empty()).then_some(Change::Remove(removed)));
        changes.extend(self.live.same_seats.into_iter().map(Change::Match));

        let method = if self.forecast { Method::Forecast } else { Method::AverageSwing };
        let mut settings = vec![Setting::Method(method)];
        settings.extend((self.house != DEFAULT_HOUSE).then_some(Setting::House(Some(self.house))));
        for concern in Concern::ALL {
            let saved = self.alerts.iter().filter(|alert| alert.concern == concern);
            let alerts: Vec<Alert> =
                saved.map(|it| Alert { seat: it.seat.clone(), line: it.line.clone() }).collect();
            settings.extend((!alerts.is_empty()).then_some(Setting::Alerts(concern, alerts)));
        }
        changes.extend(settings.into_iter().map(Change::Set));
        let record = |(place, change)| Record { id: id(place), at: None, change };
        changes.into_iter().enumerate().map(record).collect()
    }
}
