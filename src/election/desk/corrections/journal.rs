//! A workspace's records, from every tab, in order.

use std::collections::{BTreeMap, HashSet};

use super::record::{Change, Record, RecordId};
use super::settings::Settings;
use crate::election::model::{PartyEdits, Returns, Role};
use crate::election::results::Directive;

/// Tabs only ever add and delete whole records, so none can overwrite another's work.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Journal(BTreeMap<RecordId, Record>);

impl FromIterator<Record> for Journal {
    fn from_iter<I: IntoIterator<Item = Record>>(records: I) -> Self {
        Self(records.into_iter().map(|record| (record.id, record)).collect())
    }
}

impl Journal {
    /// Oldest first.
    pub fn records(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.0.values()
    }

    pub fn get(&self, id: RecordId) -> Option<&Record> {
        self.0.get(&id)
    }

    /// A new record that applies after all of these.
    pub fn next(&self, change: Change, now: u64, writer: u32) -> Record {
        let after_last = self.0.keys().next_back().map_or(0, |last| last.order.saturating_add(1));
        Record { id: RecordId { order: now.max(after_last), writer }, at: Some(now), change }
    }

    pub fn insert(&mut self, record: Record) {
        self.0.insert(record.id, record);
    }

    pub fn delete(&mut self, id: RecordId) {
        self.0.remove(&id);
    }

    /// The records that another has removed.
    pub fn removed(&self) -> HashSet<RecordId> {
        let removals = self.records().filter_map(|record| match &record.change {
            Change::Remove(ids) => Some(ids),
            _ => None,
        });
        removals.flatten().copied().collect()
    }

    /// The corrections that apply, oldest first.
    pub fn in_force(&self) -> impl DoubleEndedIterator<Item = &Record> {
        let removed = self.removed();
        self.records().filter(move |it| it.change.is_correction() && !removed.contains(&it.id))
    }

    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        for record in self.records() {
            if let Change::Set(setting) = &record.change {
                settings.apply(setting.clone());
            }
        }
        settings
    }

    /// Everything here that bears on the figures, as the text of an override file.
    pub fn to_text(&self, is_fictional: bool) -> String {
        let Settings { house, complete, parties, .. } = self.settings();
        let general = [
            is_fictional.then_some(Directive::Fictional),
            complete.then_some(Directive::Complete),
            house.map(Directive::House),
            (parties != PartyEdits::default()).then_some(Directive::Parties(parties)),
        ];
        let mut text: String = general.iter().flatten().map(|it| format!("{it}\n")).collect();
        for record in self.in_force() {
            let lines = match record.change.clone() {
                Change::Correct { line, mark, mends } => {
                    let directives = mends
                        .map(Directive::Mended)
                        .into_iter()
                        .chain(mark.map(Directive::NextLine));
                    directives.map(|it| it.to_string()).chain([line]).collect()
                }
                Change::Join(names) => vec![Directive::SameSeat(names).to_string()],
                Change::Match(names) => vec![Directive::Match(names).to_string()],
                Change::Confirm(confirmation) => {
                    vec![Directive::Confirmed(confirmation).to_string()]
                }
                Change::Remove(_) | Change::Set(_) => Vec::new(),
            };
            text.extend(lines.into_iter().map(|line| line + "\n"));
        }
        text
    }

    /// Reads what [`Self::to_text`] wrote.
    pub fn read_text(text: &str) -> Returns {
        Returns::read(Role::Corrections, text).unwrap_or_else(|_| Returns::empty(Role::Corrections))
    }
}
