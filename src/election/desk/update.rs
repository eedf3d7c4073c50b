//! The reducer.

use super::corrections::{Change, Record, Setting};
use super::editing::Target;
use super::event::{Effect, Event};
use super::practice::Practice;
use super::state::Desk;
use super::workspace::Workspace;

impl Desk {
    /// Takes in an event that happened `now`, in milliseconds since 1970, and gives what the page
    /// must do about it.
    pub fn update(&mut self, event: Event, now: u64) -> Vec<Effect> {
        self.now = now;
        // These come many times a second, and touch neither the records nor the tab's memory.
        let is_routine = matches!(
            event,
            Event::Looked(..)
                | Event::NextTry(..)
                | Event::Tick
                | Event::Heard(_)
                | Event::KeepCounting
                | Event::Replay(_)
                | Event::WhatIf(_)
        );
        let (was_practising, method_was_set) =
            (self.practice.is_some(), matches!(event, Event::Set(Setting::Method(_))));
        let settings = self.live.settings.clone();
        self.apply(event);
        if self.live.settings.layouts != settings.layouts {
            self.read_tables_again();
        }
        self.count(!is_routine);
        if !is_routine {
            self.effects.push(Effect::Remember(self.tab_memory()));
        }
        if method_was_set || was_practising && self.practice.is_none() {
            let shown = self.on_screen(self.current().shown.clone());
            let lead = if method_was_set { shown.report().basis() } else { "Back to live.".into() };
            self.effects.push(Effect::Announce(format!("{lead} {}.", shown.report().headline())));
        }
        std::mem::take(&mut self.effects)
    }

    fn apply(&mut self, event: Event) {
        match event {
            Event::Correct(change) => self.correct(change),
            Event::Remove(id) => self.remove(id),
            Event::Set(setting) => self.set(Target::OnShow, setting),
            Event::Complete(is_complete) => {
                self.correct(Change::Set(Setting::Complete(is_complete)))
            }
            Event::Undo => self.undo(),
            Event::Redo => self.redo(),
            Event::Replay(reached) => {
                let what_if = self.current().what_if.clone();
                self.current_mut().show(reached, what_if);
            }
            Event::WhatIf(swing) => {
                let replay = self.current().replay;
                self.current_mut().show(replay, swing);
            }
            Event::Practise(practice) => {
                self.practise(practice, Vec::new());
                if practice == Some(Practice::Demonstration) {
                    self.current_mut().replay = Some(1);
                }
            }

            Event::Offer(offers, slot) => {
                self.practice = None;
                self.offer(offers, slot);
            }
            Event::Answer(answer) => self.answer(answer),
            Event::ChooseColumns { slot, columns, selection } => {
                self.choose_columns(slot, columns, selection)
            }
            Event::UseAnyway(slot) => self.use_anyway(slot),
            Event::TryNow(slot) => {
                let source = self.live.files.get(&slot).and_then(|file| file.source);
                self.effects.extend(source.map(Effect::LookNow));
            }
            Event::NextTry(source, at) => {
                let files = self.live.files.values_mut().filter(|it| it.source == Some(source));
                files.for_each(|file| file.next_try = Some(at));
            }
            Event::Tick => self.ask_other_tabs(),
            Event::Heard(message) => self.hear(message),
            Event::RemoveFile(slot) => self.remove_file(slot),
            Event::DismissMessages => self.messages.clear(),
            Event::Reset => self.reset(),

            Event::Unopened { name, why } => self.refuse(&name, &why),
            Event::Looked(source, seen) => self.looked(source, seen),
            Event::Read(job, outcome) => self.finish_reading(*job, outcome),
            Event::RecordsLoaded(records) => {
                let stored = records.into_iter().collect();
                if stored != *self.live.journal {
                    self.live.change_journal(|journal| *journal = stored);
                }
            }
            Event::CopyLoaded(slot, copy) => self.copy_loaded(slot, copy),
            Event::Restored => self.is_restoring = false,
            Event::Resumed(memory) => {
                self.live.history.done = memory.steps;
                let (practice, records) = memory.practice.unzip();
                self.practise(practice, records.unwrap_or_default());
            }
            Event::KeepCounting => {}
        }
    }

    fn practise(&mut self, practice: Option<Practice>, records: Vec<Record>) {
        if practice == self.current().practice {
            return;
        }
        self.messages.clear();
        self.live.show(None, None);
        self.practice = practice.map(|practice| {
            let mut workspace = Workspace::new(Some(practice));
            workspace.change_journal(|journal| *journal = records.into_iter().collect());
            workspace
        });
    }
}
