//! One night's files and records, and the night that they give.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::corrections::{Journal, Settings};
use super::files::{LoadedFile, Slot};
use super::history::History;
use super::practice::Practice;
use super::shared::Shared;
use crate::election::results::{Count, Night, Sources, Swing};

/// How many steps of a count are taken before the page gets a turn. Any real night needs fewer.
const STEPS_AT_ONCE: usize = 12;

/// The live night is one workspace and a practice night another, so they cannot mix.
pub(super) struct Workspace {
    pub practice: Option<Practice>,
    pub files: BTreeMap<Slot, LoadedFile>,
    pub journal: Shared<Journal>,
    pub history: History,
    /// How many declarations a replay has reached.
    pub replay: Option<usize>,
    pub what_if: Option<Swing>,

    // The rest is derived.
    pub settings: Shared<Settings>,
    /// The night as it stands.
    pub night: Shared<Night>,
    /// The same, or a replay or a what-if of it, narrowed to the patch.
    pub shown: Shared<Night>,
    /// The journal as it was last counted.
    pub counted_text: Option<String>,
    pub changes: FileChanges,
    count: Option<Count>,
    replay_count: Option<Count>,
}

/// How the files have changed since the night was last counted.
#[derive(Clone, Copy, Default)]
pub(super) struct FileChanges {
    /// Whether any has changed since the count began.
    pub need_counting: bool,
    /// Whether the results are not the night that was counted before, so that none of it is news.
    pub is_new_night: bool,
    /// Whether this tab has read the supplier's file, and so is the one to raise alerts.
    pub from_supplier: bool,
}

impl Workspace {
    pub fn new(practice: Option<Practice>) -> Self {
        let night = Shared::new(Sources::new().night());
        Self {
            practice,
            files: practice.into_iter().flat_map(Practice::files).collect(),
            journal: Shared::new(Journal::default()),
            history: History::default(),
            replay: None,
            what_if: None,
            settings: Shared::new(Settings::default()),
            shown: night.clone(),
            night,
            counted_text: None,
            changes: FileChanges { need_counting: true, is_new_night: true, from_supplier: false },
            count: None,
            replay_count: None,
        }
    }

    /// Changes the journal, and brings the settings into line with it.
    pub fn change_journal(&mut self, change: impl FnOnce(&mut Journal)) {
        change(self.journal.make_mut());
        let settings = self.journal.settings();
        if settings != *self.settings {
            let is_same_patch = settings.choices.has_same_patch(&self.settings.choices);
            self.settings = Shared::new(settings);
            if !is_same_patch {
                self.show(self.replay, self.what_if.clone());
            }
        }
    }

    /// Starts a count if the files have changed, or the journal has in a way that bears on it.
    pub fn count_if_changed(&mut self) {
        let text = self.journal.to_text(self.practice.is_some());
        if !self.changes.need_counting && self.counted_text.as_ref() == Some(&text) {
            return;
        }
        let map = self.files.get(&Slot::Map).and_then(LoadedFile::map);
        let files = self.files.values().filter_map(LoadedFile::returns);
        let files =
            files.map(|file| map.map_or_else(|| file.clone(), |map| map.lend_regions(file)));
        let mut sources = files.fold(Sources::new(), Sources::with).with(Journal::read_text(&text));
        sources.cut_short = self.files.get(&Slot::Results).is_some_and(|it| it.copy.cut_short);
        (self.count, self.counted_text) = (Some(Count::new(sources)), Some(text));
        self.changes.need_counting = false;
    }

    pub fn is_counting(&self) -> bool {
        self.count.is_some() || self.replay_count.is_some()
    }

    /// Goes on counting. If that gives a new night, this gives the one before it.
    pub fn keep_counting(&mut self) -> Option<Shared<Night>> {
        let earlier = advance(&mut self.count).map(|it| std::mem::replace(&mut self.night, it));
        if earlier.is_some() {
            self.show(self.replay, self.what_if.clone());
        }
        if let Some(replayed) = advance(&mut self.replay_count) {
            self.show_with_what_if(replayed);
        }
        earlier
    }

    /// Puts the night on show as it stands, or a replay or a what-if of it.
    pub fn show(&mut self, replay: Option<usize>, what_if: Option<Swing>) {
        self.replay = replay.filter(|&reached| reached < self.night.declarations());
        self.what_if = what_if;
        let sources = &self.night.sources;
        self.replay_count = self.replay.map(|first| Count::new(sources.clone().first(first)));
        if self.replay.is_none() {
            self.show_with_what_if(self.night.clone());
        }
    }

    fn show_with_what_if(&mut self, night: Shared<Night>) {
        let what_if = self.what_if.as_ref().map(|swing| Shared(Rc::new(night.what_if(swing))));
        self.shown = Shared(self.settings.choices.narrow(&what_if.unwrap_or(night).0));
    }
}

fn advance(count: &mut Option<Count>) -> Option<Shared<Night>> {
    let finished = count.take_if(|count| !(0..STEPS_AT_ONCE).all(|_| count.step()))?;
    Some(Shared::new(finished.finish()))
}
