//! Changing the records, and taking changes back.

use super::corrections::{Change, Record, RecordId, Setting};
use super::event::{Effect, TabMemory};
use super::files::Watch;
use super::history::Step;
use super::state::{Desk, Message};
use super::workspace::Workspace;

/// How many of its own steps a tab can still undo after a reload.
const MOST_REMEMBERED: usize = 50;

/// Which workspace a change is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    OnShow,
    Live,
}

impl Desk {
    fn workspace(&mut self, target: Target) -> &mut Workspace {
        if target == Target::Live { &mut self.live } else { self.current_mut() }
    }

    /// Only the live night's records are stored for other tabs.
    fn is_stored(&self, target: Target) -> bool {
        target == Target::Live || self.practice.is_none()
    }

    pub(super) fn add_record(&mut self, target: Target, change: Change) -> Record {
        let (now, writer) = (self.now, self.writer);
        let record = self.workspace(target).journal.next(change, now, writer);
        self.insert_record(target, record.clone());
        record
    }

    pub(super) fn insert_record(&mut self, target: Target, record: Record) {
        self.effects.extend(self.is_stored(target).then(|| Effect::Store(record.clone())));
        self.workspace(target).change_journal(|journal| journal.insert(record));
    }

    pub(super) fn delete_records(&mut self, target: Target, ids: Vec<RecordId>) {
        if self.is_stored(target) {
            self.effects.extend(ids.iter().copied().map(Effect::Delete));
        }
        self.workspace(target)
            .change_journal(|journal| ids.into_iter().for_each(|id| journal.delete(id)));
    }

    pub(super) fn push_step(&mut self, step: Step) {
        self.messages.retain(|message| !matches!(message, Message::Undoable(_)));
        self.current_mut().history.push(step);
    }

    pub(super) fn correct(&mut self, change: Change) {
        let description = change.describe();
        // One click declares a seat, so the way back is offered at once.
        let message = matches!(change, Change::Confirm(_) | Change::Set(_))
            .then(|| Message::Undoable(description.clone()));
        let records = vec![self.add_record(Target::OnShow, change)];
        self.push_step(Step { description, records, files: Vec::new() });
        self.messages.extend(message);
    }

    pub(super) fn remove(&mut self, id: RecordId) {
        let Some(record) = self.current().journal.in_force().find(|it| it.id == id) else { return };
        let what = match &record.change {
            Change::Join([one, other]) | Change::Match([one, other]) => {
                format!("parting {one} and {other}")
            }
            Change::Confirm(it) => format!("withdrawing the confirmation of {}", it.seat),
            other => format!("removing {}", other.describe()),
        };
        let records = vec![self.add_record(Target::OnShow, Change::Remove(vec![id]))];
        self.push_step(Step { description: what, records, files: Vec::new() });
    }

    /// Settings are not undone, so the records that this one replaces are of no more use.
    pub(super) fn set(&mut self, target: Target, setting: Setting) {
        let is_replaced =
            |it: &&Record| matches!(&it.change, Change::Set(old) if setting.replaces(old));
        let replaced = self.workspace(target).journal.records().filter(is_replaced);
        let replaced = replaced.map(|record| record.id).collect();
        self.add_record(target, Change::Set(setting));
        self.delete_records(target, replaced);
    }

    pub(super) fn undo(&mut self) {
        let Workspace { history, journal, .. } = self.current_mut();
        let Some(place) = history.next_to_undo(journal) else { return };
        let mut step = history.done.remove(place);
        self.delete_records(Target::OnShow, step.records.iter().map(|it| it.id).collect());
        self.finish_step(&mut step, "Undone");
        self.current_mut().history.undone.push(step);
    }

    pub(super) fn redo(&mut self) {
        let Some(mut step) = self.current_mut().history.undone.pop() else { return };
        for record in step.records.clone() {
            self.insert_record(Target::OnShow, record);
        }
        self.finish_step(&mut step, "Redone");
        self.current_mut().history.done.push(step);
    }

    /// Swaps the step's files with those on the desk, which it then holds for the way back.
    fn finish_step(&mut self, step: &mut Step, how: &str) {
        for (slot, file) in &mut step.files {
            *file = self.place(*slot, file.take());
            self.live.changes.is_new_night = true;
            // What is on disk may not be the version that has come back.
            let followers = self.followers.values_mut().filter(|it| it.slot == *slot);
            followers.filter_map(|it| it.watch.as_mut()).for_each(Watch::start_again);
        }
        self.messages.retain(|message| !matches!(message, Message::Undoable(_)));
        self.effects.push(Effect::Announce(format!("{how}: {}.", step.description)));
    }

    pub(super) fn tab_memory(&self) -> TabMemory {
        let practice = self.practice.as_ref().and_then(|workspace| {
            Some((workspace.practice?, workspace.journal.records().cloned().collect()))
        });
        let done = &self.live.history.done;
        let recent = done[done.len().saturating_sub(MOST_REMEMBERED)..].iter();
        TabMemory {
            practice,
            steps: recent.filter(|step| step.files.is_empty()).cloned().collect(),
        }
    }
}
