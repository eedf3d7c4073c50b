//! This tab's own changes to an election, for Undo and Redo.

use serde::{Deserialize, Serialize};

use super::file::Slot;
use super::journal::{Record, RecordId};
use super::practice::Practice;
use super::store::ElectionId;

const MOST_STEPS: usize = 1000;
/// How many steps can still be undone after a reload.
const MOST_REMEMBERED: usize = 50;

/// One thing that the journalist did.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    /// What it was, to follow "Undo".
    pub description: String,
    pub action: Action,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Action {
    /// It added these records.
    Records(Vec<Record>),
    /// It changed these slots, each of which had this replaced file in it, or none.
    Files(Vec<(Slot, Option<RecordId>)>),
    /// It left this election.
    Left(ElectionId),
}

impl Step {
    fn changes(&self, slot: Slot) -> bool {
        matches!(&self.action, Action::Files(files) if files.iter().any(|(it, _)| *it == slot))
    }
}

/// What belongs to one tab, and outlasts a reload of it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TabMemory {
    pub(super) election: Option<ElectionId>,
    pub(super) practice: Option<(Practice, Vec<Record>)>,
    /// Its own changes to that election.
    pub(super) steps: Vec<Step>,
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
    }

    /// The steps to remember through a reload.
    pub fn recent(&self) -> &[Step] {
        &self.done[self.done.len().saturating_sub(MOST_REMEMBERED)..]
    }

    /// Whether Undo or Redo could change this slot.
    pub fn changes(&self, slot: Slot) -> bool {
        self.done.iter().chain(&self.undone).any(|step| step.changes(slot))
    }

    /// Forgets the steps that would take out what another tab has put in this slot.
    pub fn forget_slot(&mut self, slot: Slot) {
        for steps in [&mut self.done, &mut self.undone] {
            steps.retain(|step| !step.changes(slot));
        }
    }
}
