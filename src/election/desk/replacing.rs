//! Changes to the live night's files that can be undone.

use super::corrections::{Change, Concern, Record, Setting};
use super::desk_file::SavedDesk;
use super::editing::Target;
use super::files::{FileCopy, LoadedFile, Origin, Slot};
use super::history::Step;
use super::question::Arrival;
use super::state::{Desk, Message};
use crate::election::publish::Method;

impl Desk {
    /// Puts a new file in its slot, and empties the slots that it is `leaving`.
    pub(super) fn accept(&mut self, arrival: Arrival, leaving: &[Slot]) {
        let (slot, new) = (arrival.slot, arrival.file.copy.clone());
        self.live.changes.from_supplier = true;
        let old = self.place_arrival(arrival);
        // Nothing is lost when a file comes again, with more at its end.
        let lost = old
            .as_ref()
            .filter(|old| old.copy.name != new.name || !new.bytes.starts_with(&old.copy.bytes));
        let description = match lost {
            _ if !leaving.is_empty() => format!("making {} the {} file", new.name, slot.key()),
            Some(old) if old.copy.name == new.name => {
                format!("replacing {} with another version", new.name)
            }
            Some(old) => format!("replacing {} with {}", old.copy.name, new.name),
            // Undoing an earlier step would otherwise throw this file away.
            None if old.is_none() && self.live.history.changes(slot) => {
                format!("loading {}", new.name)
            }
            None => return,
        };
        let mut files = self.empty_slots(leaving);
        files.push((slot, old));
        self.note_file_step(Step { description, records: Vec::new(), files });
    }

    fn place_arrival(&mut self, Arrival { slot, file, source }: Arrival) -> Option<LoadedFile> {
        if file.source.is_some() {
            self.followers.entry(source).and_modify(|it| it.is_busy = false);
        } else {
            self.release(source);
        }
        self.place(slot, Some(file))
    }

    /// Replaces the results, and sets aside whatever was meant for the old ones.
    pub(super) fn start_new_election(&mut self, arrival: Arrival, keep_old: bool) {
        let description = format!("starting a new election with {}", arrival.file.copy.name);
        let old = self.place_arrival(arrival);
        let mut files = self.empty_slots(&[Slot::Override]);
        if let Some(old) = old.as_ref().filter(|_| keep_old) {
            files.extend(self.empty_slots(&[Slot::Previous]));
            self.read(Slot::Previous, FileCopy::clone(&old.copy), Origin::Decided);
        }
        files.push((Slot::Results, old));
        let mut records = self.set_corrections_aside();
        records.extend(self.forget_choices());
        self.note_file_step(Step { description, records, files });
    }

    /// Reads a file into another slot than it came for.
    pub(super) fn load_copy(&mut self, slot: Slot, copy: FileCopy) {
        let description = format!("making {} the {} file", copy.name, slot.key());
        let files = self.empty_slots(&[slot]);
        self.read(slot, copy, Origin::Decided);
        self.note_file_step(Step { description, records: Vec::new(), files });
    }

    pub(super) fn open_desk(&mut self, name: &str, desk: &SavedDesk) {
        let files = self.empty_slots(&Slot::ALL);
        let mut records = self.set_corrections_aside();
        // Nothing of this desk's may change the figures of the saved one.
        records.extend(self.forget_choices());
        records
            .push(self.add_record(Target::Live, Change::Set(Setting::Layouts(Default::default()))));
        for saved in &desk.records {
            let new = self.live.journal.next(saved.change.clone(), self.now, self.writer);
            let record = Record { at: saved.at, ..new };
            self.insert_record(Target::Live, record.clone());
            records.push(record);
        }
        desk.files().for_each(|(slot, copy)| self.read(slot, copy, Origin::Decided));
        self.note_file_step(Step { description: format!("opening {name}"), records, files });
    }

    pub(super) fn remove_file(&mut self, slot: Slot) {
        let Some(file) = self.live.files.get(&slot) else { return };
        let description = format!("removing {}", file.copy.name);
        let files = self.empty_slots(&[slot]);
        self.note_file_step(Step { description, records: Vec::new(), files });
    }

    /// Empties the live workspace for good. The page asks first.
    pub(super) fn reset(&mut self) {
        self.empty_slots(&Slot::ALL);
        for source in self.followers.keys().copied().collect::<Vec<_>>() {
            self.release(source);
        }
        self.delete_records(Target::Live, self.live.journal.records().map(|it| it.id).collect());
        self.live.history = Default::default();
        self.live.show(None, None);
        self.questions.clear();
        self.messages.clear();
    }

    fn empty_slots(&mut self, slots: &[Slot]) -> Vec<(Slot, Option<LoadedFile>)> {
        slots.iter().map(|&slot| (slot, self.place(slot, None))).collect()
    }

    /// What was chosen belongs to one election.
    fn forget_choices(&mut self) -> Vec<Record> {
        let defaults = [
            Setting::House(None),
            Setting::Complete(false),
            Setting::Parties(Default::default()),
            Setting::Method(Method::Forecast),
            Setting::Choices(Default::default()),
            Setting::Timeline(Default::default()),
        ];
        defaults.map(|it| self.add_record(Target::Live, Change::Set(it))).into()
    }

    fn set_corrections_aside(&mut self) -> Vec<Record> {
        let ids: Vec<_> = self.live.journal.in_force().map(|record| record.id).collect();
        let removal = (!ids.is_empty()).then_some(Change::Remove(ids));
        let raised =
            Concern::ALL.into_iter().filter(|it| self.live.settings.alerts.contains_key(it));
        let changes: Vec<Change> =
            raised.map(|it| Change::Set(Setting::Alerts(it, Vec::new()))).chain(removal).collect();
        changes.into_iter().map(|change| self.add_record(Target::Live, change)).collect()
    }

    fn note_file_step(&mut self, step: Step) {
        let has_lost_a_file = step.files.iter().any(|(_, old)| old.is_some());
        self.messages.retain(|message| !matches!(message, Message::Undoable(_)));
        self.messages.extend(has_lost_a_file.then(|| Message::Undoable(step.description.clone())));
        self.live.history.push(step);
    }
}
