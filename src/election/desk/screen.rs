//! What the desk gives the page to draw. It is cheap to clone and to compare.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::corrections::{Change, Journal, Record, Setting, Settings};
use super::desk_file::SavedDesk;
use super::files::{Contact, LoadedFile, Slot};
use super::practice::Practice;
use super::question::{Prompt, Question};
use super::shared::Shared;
use super::state::{Desk, Message};
use super::workspace::Workspace;
use crate::election::publish::export::FileLabel;
use crate::election::publish::{Following, Freshness, Method, Report};
use crate::election::results::Night;

/// The forecast cannot be worked out in slices, so beyond this many seats it would stall the page.
const MOST_FORECAST: usize = 10_000;

/// The one night on show. Everything drawn, copied or exported comes from its [`Report`].
#[derive(Clone, PartialEq)]
pub(crate) struct OnScreen {
    pub night: Shared<Night>,
    /// The method that is wanted. The report has the one in use.
    pub method: Method,
    freshness: Option<Rc<Freshness>>,
}

impl OnScreen {
    pub fn report(&self) -> Report<'_> {
        Report { freshness: self.freshness.as_deref(), ..Report::new(&self.night, self.method) }
    }

    /// Whether this is the night as it stands, or a patch of it, and not a replay or a what-if.
    pub fn is_live(&self) -> bool {
        self.night.sources.first.is_none() && self.night.what_if.is_none()
    }

    pub fn is_too_big_to_forecast(&self) -> bool {
        self.night.whole().size() > MOST_FORECAST
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// What was stored is still being fetched.
    Starting,
    Empty,
    InUse,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Screen {
    pub phase: Phase,
    pub practice: Option<Practice>,
    pub shown: OnScreen,
    /// The night as it stands, even during a replay or a what-if. Corrections are checked against it.
    pub live: Shared<Night>,
    pub files: BTreeMap<Slot, LoadedFile>,
    pub journal: Shared<Journal>,
    pub settings: Shared<Settings>,
    /// What Undo and Redo would do, to follow those words.
    pub undo: Option<String>,
    pub redo: Option<String>,
    pub question: Option<Prompt>,
    pub messages: Vec<Message>,
    /// The names of new files that are still being written, and so cannot be shown yet.
    pub awaited: Vec<String>,
    /// The files, as the error log names them.
    pub labels: Vec<FileLabel>,
}

impl Desk {
    pub fn screen(&self) -> Screen {
        let workspace = self.current();
        let history = &workspace.history;
        let awaited = self.followers.iter().filter(|(id, it)| !it.is_busy && !self.is_placed(**id));
        let label = |(slot, file): (&Slot, &LoadedFile)| {
            let time = workspace.practice.is_none().then(|| (self.clock)(file.copy.read_at));
            Some(FileLabel { role: slot.role()?, name: file.copy.name.clone(), time })
        };
        Screen {
            phase: self.phase(),
            practice: workspace.practice,
            shown: self.on_screen(workspace.shown.clone()),
            live: workspace.night.clone(),
            files: workspace.files.clone(),
            journal: workspace.journal.clone(),
            settings: workspace.settings.clone(),
            undo: history
                .next_to_undo(&workspace.journal)
                .map(|it| history.done[it].description.clone()),
            redo: history.undone.last().map(|step| step.description.clone()),
            question: self.questions.front().map(Question::prompt),
            messages: self.messages.clone(),
            awaited: awaited.map(|(_, follower)| follower.name.clone()).collect(),
            labels: workspace.files.iter().filter_map(label).collect(),
        }
    }

    fn phase(&self) -> Phase {
        let Workspace { night, journal, files, .. } = &self.live;
        let is_counted = night.has_previous() || night.sources.files().any(|it| !it.is_empty());
        // The first files are shown only once counted, so that the desk is laid out once.
        let is_waiting = self.reading > 0 || self.live.is_counting();
        let has_records = journal.records().any(|it| it.change.is_correction());
        match self.practice {
            None if !self.has_counted => Phase::Starting,
            None if !is_counted && !has_records && (files.is_empty() || is_waiting) => Phase::Empty,
            _ => Phase::InUse,
        }
    }

    /// When the results were read, and whether they are followed. A practice night has no time.
    fn freshness(&self) -> Option<Freshness> {
        let files = &Some(self.current()).filter(|it| it.practice.is_none())?.files;
        let counted = || files.values().filter(|it| it.returns().is_some());
        let results = files.get(&Slot::Results).or(files.get(&Slot::Override));
        let troubles: Vec<String> = counted()
            .filter_map(|file| Some(format!("{} {}", file.copy.name, file.contact.trouble()?)))
            .collect();
        let following = match results.map(|file| &file.contact) {
            _ if !troubles.is_empty() => Following::Failing(troubles.join(" ")),
            Some(Contact::Unwatched | Contact::SavedCopy) => Following::Stopped,
            _ => Following::Followed,
        };
        // A later correction does not make the rest of a file any fresher.
        let typed = || self.live.journal.in_force().filter_map(|it| it.at).max();
        let read_at = results.map(LoadedFile::last_read).or_else(typed)?;
        Some(Freshness { read_at, time: (self.clock)(read_at), following })
    }

    pub(super) fn on_screen(&self, night: Shared<Night>) -> OnScreen {
        let workspace = self.current();
        let freshness = self.freshness().map(Rc::new);
        // The sample illustrates the brief, whose prediction is by average swing.
        let is_sample = workspace.practice == Some(Practice::Sample);
        let usual = if is_sample { Method::AverageSwing } else { Method::Forecast };
        let mut shown =
            OnScreen { method: workspace.settings.method.unwrap_or(usual), night, freshness };
        if shown.is_too_big_to_forecast() {
            shown.method = Method::AverageSwing;
        }
        shown
    }
}

impl Screen {
    /// The night as it stands, by the method on show.
    pub fn live_report(&self) -> Report<'_> {
        Report {
            freshness: self.shown.freshness.as_deref(),
            ..Report::new(&self.live, self.shown.method)
        }
    }

    /// The workspace on show, for a file of its own.
    pub fn saved_desk(&self) -> SavedDesk {
        let files = self.files.iter().map(|(slot, file)| (*slot, &*file.copy));
        // The command has another default, so the method is saved even if it was never chosen.
        let mut journal = Journal::clone(&self.journal);
        if self.settings.method.is_none() {
            let method = Change::Set(Setting::Method(self.shown.method));
            journal.insert(Record { at: None, ..journal.next(method, 0, 0) });
        }
        SavedDesk::new(files, &journal, self.live.is_fictional())
    }
}
