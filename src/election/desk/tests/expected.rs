//! An independent account of which corrections two tabs should have.

use std::collections::BTreeMap;

use super::browser::Tab;
use crate::election::desk::journal::RecordId;
use crate::election::desk::{Change, Event};

/// What should be in force, worked out from what was done and not from the desk's records.
#[derive(Default)]
pub struct Expected {
    corrections: BTreeMap<RecordId, Change>,
    /// How many removals of each correction stand.
    pub removals: BTreeMap<RecordId, usize>,
    /// For each tab, its steps and its undone ones: a correction added (true) or removed (false).
    done: [Vec<(RecordId, bool)>; 2],
    pub undone: [Vec<(RecordId, bool, Change)>; 2],
}

impl Expected {
    pub fn in_force(&self) -> Vec<(RecordId, Change)> {
        let stands = |id| self.removals.get(id).is_none_or(|&removals| removals == 0);
        self.corrections
            .iter()
            .filter(|(id, _)| stands(*id))
            .map(|(id, it)| (*id, it.clone()))
            .collect()
    }

    pub fn add(&mut self, who: usize, tab: &mut Tab, change: Change) {
        tab.send(Event::Correct(change.clone()));
        let id = tab.screen().journal.in_force().next_back().unwrap().id;
        assert!(self.corrections.insert(id, change).is_none());
        self.step(who, id, true);
    }

    pub fn step(&mut self, who: usize, id: RecordId, is_addition: bool) {
        self.done[who].push((id, is_addition));
        self.undone[who].clear();
    }

    pub fn undo(&mut self, who: usize) {
        let in_force = self.in_force();
        let stands =
            |&(id, added): &(RecordId, bool)| !added || in_force.iter().any(|it| it.0 == id);
        let Some(place) = self.done[who].iter().rposition(stands) else { return };
        let (id, added) = self.done[who].remove(place);
        let change = if added {
            self.corrections.remove(&id).unwrap()
        } else {
            *self.removals.entry(id).or_default() -= 1;
            Change::Remove(vec![id])
        };
        self.undone[who].push((id, added, change));
    }

    pub fn redo(&mut self, who: usize) {
        let Some((id, added, change)) = self.undone[who].pop() else { return };
        if added {
            self.corrections.insert(id, change);
        } else {
            *self.removals.entry(id).or_default() += 1;
        }
        self.done[who].push((id, added));
    }
}
