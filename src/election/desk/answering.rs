//! Asking about a new file where something looks wrong, and acting on the answer.

use super::corrections::Setting;
use super::editing::Target;
use super::files::{FileCopy, Misgiving, Origin, PASTED, Slot, SourceId};
use super::history::Step;
use super::pasting::Paste;
use super::placing::misgiving;
use super::question::{Answer, Arrival, Question};
use super::state::{Desk, Message};
use crate::election::model::{Columns, LayoutId, Selection};
use crate::figures::counted;

impl Desk {
    /// Lets a new file in, unless it is already in another slot or is a suspect replacement.
    pub(super) fn check_arrival(&mut self, arrival: Arrival) {
        let old = self.live.files.get(&arrival.slot).filter(|_| arrival.file.copy.name == PASTED);
        match old.map_or(Paste::Replaces, |old| Paste::of(&arrival.file, old, &self.live.night)) {
            Paste::Replaces => {}
            Paste::Extends(copy) => {
                self.release(arrival.source);
                let files = vec![(arrival.slot, self.live.files.get(&arrival.slot).cloned())];
                self.push_step(Step {
                    description: "the paste".into(),
                    records: Vec::new(),
                    files,
                });
                return self.read(arrival.slot, copy, Origin::Decided);
            }
            Paste::Corrects { changes, refusals } => {
                self.release(arrival.source);
                self.messages.extend(refusals.into_iter().map(|why| {
                    Message::Refusal(format!("Part of the pasted text was not used. {why}"))
                }));
                let description = format!("pasting {}", counted(changes.len(), "correction"));
                let records: Vec<_> =
                    changes.into_iter().map(|it| self.add_record(Target::Live, it)).collect();
                if !records.is_empty() {
                    self.push_step(Step {
                        description: description.clone(),
                        records,
                        files: Vec::new(),
                    });
                    self.messages.push(Message::Undoable(description));
                }
                return;
            }
        }
        let has_seats = arrival.file.returns().is_some_and(|it| !it.is_empty());
        let mut others = self.live.files.iter().filter(|(slot, _)| **slot != arrival.slot);
        match others.find(|(_, it)| has_seats && it.copy.bytes == arrival.file.copy.bytes) {
            Some((&other, _)) => {
                self.questions.push_back(Question::AlreadyLoaded { arrival, other })
            }
            None => self.check_replacement(arrival),
        }
    }

    fn check_replacement(&mut self, arrival: Arrival) {
        let old = self.live.files.get(&arrival.slot);
        match old.and_then(|old| Some((misgiving(old, &arrival.file)?, old.copy.name.clone()))) {
            Some((misgiving, old_name)) => {
                self.questions.push_back(Question::Suspect { arrival, misgiving, old_name });
            }
            None => self.accept(arrival, &[]),
        }
    }

    pub(super) fn use_anyway(&mut self, slot: Slot) {
        let Some(arrival) = self.held_back.remove(&slot) else { return };
        let old = self.live.files.get(&slot);
        if old.and_then(|old| misgiving(old, &arrival.file)) == Some(Misgiving::AnotherElection) {
            self.followers.entry(arrival.source).and_modify(|it| it.is_busy = true);
            self.held_back.insert(slot, arrival.clone());
            self.check_replacement(arrival);
        } else {
            self.accept(arrival, &[]);
        }
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        let Some(question) = self.questions.pop_front() else { return };
        match (question, answer) {
            (Question::WhichSlot(offer), Answer::UseAs(slot)) => self.start(slot, offer),
            (Question::OpenDesk { name, desk }, Answer::Accept) => self.open_desk(&name, &desk),
            (Question::WhichSlot(_) | Question::OpenDesk { .. }, _) => {}
            (Question::WhichColumns { job, .. }, _) => {
                if let Origin::Source(source) = job.origin {
                    self.leave_out(source);
                }
            }
            (Question::AlreadyLoaded { arrival, other }, Answer::Move) => {
                self.accept(arrival, &[other])
            }
            (Question::AlreadyLoaded { arrival, .. } | Question::Suspect { arrival, .. }, _) => {
                match answer {
                    Answer::Accept | Answer::Move => self.accept(arrival, &[]),
                    Answer::NewElection { keep_old } => self.start_new_election(arrival, keep_old),
                    Answer::UseAs(slot) => {
                        self.leave_out(arrival.source);
                        self.load_copy(slot, FileCopy::clone(&arrival.file.copy));
                    }
                    Answer::LeaveOut => self.leave_out(arrival.source),
                }
            }
        }
    }

    /// Drops a new file. One that is already on the desk goes on being watched.
    fn leave_out(&mut self, source: SourceId) {
        if self.is_placed(source) {
            self.followers.entry(source).and_modify(|it| it.is_busy = false);
        } else {
            self.release(source);
        }
    }

    pub(super) fn choose_columns(
        &mut self,
        slot: Slot,
        columns: Option<(LayoutId, Columns)>,
        selection: Selection,
    ) {
        if let Some((layout, columns)) = columns {
            let mut layouts = self.live.settings.layouts.clone();
            layouts.remember(layout, columns);
            self.set(Target::Live, Setting::Layouts(layouts));
        }
        if let Some(Question::WhichColumns { job, .. }) = self.questions.front() {
            let (copy, origin) = (FileCopy { selection, ..job.copy.clone() }, job.origin);
            self.questions.pop_front();
            self.read(slot, copy, origin);
        } else if let Some(file) = self.live.files.get(&slot) {
            self.read(slot, FileCopy { selection, ..FileCopy::clone(&file.copy) }, Origin::Decided);
        }
    }
}
