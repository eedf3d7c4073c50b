//! This tab's own changes, for Undo and Redo.

use serde::{Deserialize, Serialize};

use super::corrections::{Journal, Record};
use super::files::{LoadedFile, Slot};

const MOST_STEPS: usize = 1000;
/// Each holds a whole file in memory.
const MOST_STEPS_WITH_FILES: usize = 8;

/// One thing that the journalist did.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    /// What it was, to follow "Undo".
    pub description: String,
    /// The records that it added.
    pub records: Vec<Record>,
    /// What goes back in each slot that it changed.
    #[serde(skip)]
    pub files: Vec<(Slot, Option<LoadedFile>)>,
}

#[derive(Default)]
pub(super) struct History {
    pub done: Vec<Step>,
    pub undone: Vec<Step>,
}

impl History {
    pub fn push(&mut self, step: Step) {
        self.done.push(step);
        self.undone.clear();
        self.done.drain(..self.done.len().saturating_sub(MOST_STEPS));
        let has_files = |step: &Step| !step.files.is_empty();
        if self.done.iter().filter(|step| has_files(step)).count() > MOST_STEPS_WITH_FILES
            && let Some(oldest) = self.done.iter().position(has_files)
        {
            self.done.remove(oldest);
        }
    }

    /// The place of the last step that another tab has not already taken back.
    pub fn next_to_undo(&self, journal: &Journal) -> Option<usize> {
        let removed = journal.removed();
        let stands = |it: &Record| journal.get(it.id).is_some() && !removed.contains(&it.id);
        self.done.iter().rposition(|step| !step.files.is_empty() || step.records.iter().any(stands))
    }

    /// Whether Undo or Redo could change this slot.
    pub fn changes(&self, slot: Slot) -> bool {
        let mut files = self.done.iter().chain(&self.undone).flat_map(|step| &step.files);
        files.any(|(changed, _)| *changed == slot)
    }

    /// Forgets the steps that would overwrite what another tab has put in this slot.
    pub fn forget_slot(&mut self, slot: Slot) {
        for steps in [&mut self.done, &mut self.undone] {
            steps.retain(|step| step.files.iter().all(|(changed, _)| *changed != slot));
        }
    }
}
