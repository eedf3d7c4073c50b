//! What the desk gives the page to draw. It is cheap to clone and to compare.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::desk_file::SavedDesk;
use super::election::{Election, LoadState};
use super::event::Message;
use super::file::{FileCopy, LoadedFile, Slot, SyncStatus};
use super::job::{FileToRead, Reply, Request};
use super::journal::{Change, Journal, Record, RecordId, Setting, Settings};
use super::practice::Practice;
use super::question::Prompt;
use super::shared::Shared;
use super::store::{ElectionId, ElectionInfo};
use crate::election::model::{Layouts, ReadOptions};
use crate::election::publish::site::Site;
use crate::election::publish::{FileLabel, Following, Freshness, Method, Report};
use crate::election::results::Night;

/// The one night on show. Everything drawn, copied or exported comes from its [`Report`].
#[derive(Clone, PartialEq)]
pub(crate) struct OnScreen {
    pub night: Shared<Night>,
    /// The method that is wanted. The report has the one in use.
    pub method: Method,
    report: Rc<Report>,
}

impl OnScreen {
    /// One of the election's nights. `clock` writes a time as the journalist's clock shows it.
    pub(super) fn of(election: &Election, night: Shared<Night>, clock: fn(u64) -> String) -> Self {
        // The sample illustrates the brief, whose prediction is by average swing.
        let is_sample = election.practice == Some(Practice::Sample);
        let usual = if is_sample { Method::AverageSwing } else { Method::Forecast };
        let method = election.settings.method.unwrap_or(usual);
        let report = Report::new(night.0.clone(), method).dated(freshness(election, clock));
        Self { night, method, report: Rc::new(report) }
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Whether this is the night as it stands, or a patch of it, and not a replay or a what-if.
    pub fn is_live(&self) -> bool {
        self.night.sources.first.is_none() && self.night.what_if.is_none()
    }
}

/// When the results were read, and whether they are followed. A practice night has no time.
fn freshness(election: &Election, clock: fn(u64) -> String) -> Option<Freshness> {
    if election.practice.is_some() {
        return None;
    }
    let results = election.file(Slot::Results).or(election.file(Slot::Override));
    let failures: Vec<String> = (election.files())
        .filter(|(slot, _)| *slot != Slot::Map)
        .filter_map(|(_, file)| Some(format!("{} {}", file.copy.name, file.status.failure()?)))
        .collect();
    let following = match results.map(|file| &file.status) {
        _ if !failures.is_empty() => Following::Failing(failures.join(" ")),
        Some(SyncStatus::Unwatched | SyncStatus::SavedCopy) => Following::Stopped,
        _ => Following::Followed,
    };
    // A later correction does not make the rest of a file any fresher.
    let typed = || election.journal.in_force().filter_map(|it| it.at).max();
    let read_at = results.map(|file| file.last_read).or_else(typed)?;
    Some(Freshness { read_at, time: clock(read_at), following })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// What was stored is still being fetched.
    Starting,
    Empty,
    InUse,
}

/// What Undo and Redo would do, to follow those words.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Undoable {
    pub undo: Option<String>,
    pub redo: Option<String>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Screen {
    pub phase: Phase,
    /// The election on the desk, even during practice.
    pub election: ElectionId,
    /// Every stored election, the newest first.
    pub elections: Vec<(ElectionId, ElectionInfo)>,
    pub practice: Option<Practice>,
    pub shown: OnScreen,
    /// The night as it stands, even during a replay or a what-if. Corrections are checked against it.
    pub live: Shared<Night>,
    pub files: BTreeMap<Slot, LoadedFile>,
    /// The files that can be put back, the last to be replaced first.
    pub replaced: Vec<(RecordId, Slot, Shared<FileCopy>)>,
    pub journal: Shared<Journal>,
    pub settings: Shared<Settings>,
    pub undoable: Undoable,
    pub question: Option<Prompt>,
    pub messages: Vec<Message>,
    /// The names of new files that are still being written, and so cannot be shown yet.
    pub awaited: Vec<String>,
    /// The files, as the error log names them.
    pub labels: Vec<FileLabel>,
}

impl Screen {
    /// The screen of an election, as yet without what belongs to the whole desk.
    pub(super) fn of(election: &Election, clock: fn(u64) -> String) -> Self {
        let Election { history, journal, night, practice, .. } = election;
        let label = |(slot, file): (Slot, &LoadedFile)| {
            let time = practice.is_none().then(|| clock(file.copy.read_at));
            Some(FileLabel { role: slot.role()?, name: file.copy.name.clone(), time })
        };
        let phase = match election.load_state {
            LoadState::Loading | LoadState::Opening => Phase::Starting,
            LoadState::Open if election.is_in_use => Phase::InUse,
            LoadState::Open => Phase::Empty,
        };
        Self {
            phase,
            election: election.id,
            elections: Vec::new(),
            practice: *practice,
            shown: OnScreen::of(election, election.shown.clone(), clock),
            live: night.clone(),
            files: election.files().map(|(slot, file)| (slot, file.clone())).collect(),
            replaced: election
                .replaced
                .iter()
                .rev()
                .map(|(id, it)| (*id, it.slot, it.copy.clone()))
                .collect(),
            journal: journal.clone(),
            settings: election.settings.clone(),
            undoable: Undoable {
                undo: election.next_to_undo().map(|it| history.done[it].description.clone()),
                redo: history.undone.last().map(|step| step.description.clone()),
            },
            question: None,
            messages: Vec::new(),
            awaited: Vec::new(),
            labels: election.files().filter_map(label).collect(),
        }
    }

    /// What the list of elections says of the one on the desk, once it has anything in it.
    pub fn info(&self) -> Option<&ElectionInfo> {
        self.elections.iter().find(|(id, _)| *id == self.election).map(|(_, info)| info)
    }

    /// The night as it stands, by the method on show.
    pub fn live_report(&self) -> Report {
        Report::new(self.live.0.clone(), self.shown.method)
            .dated(self.shown.report.freshness.clone())
    }

    /// The readers' site of the night as it stands, whatever is on show.
    pub fn site(&self) -> Site {
        Site {
            night: self.live.0.clone(),
            method: self.shown.method,
            timeline: self.settings.timeline.clone(),
            choices: self.settings.choices.clone(),
            settings: self.settings.site.clone(),
            map: self.files.get(&Slot::Map).and_then(LoadedFile::map).map(|map| map.0.clone()),
            read_at: self.shown.report.freshness.as_ref().map(|it| it.read_at),
        }
    }

    /// Whether the results are being kept up to date.
    pub fn is_followed(&self) -> bool {
        self.shown.report.freshness.as_ref().is_some_and(|it| it.following == Following::Followed)
    }

    /// The election on show, for a file of its own.
    /// `ask` puts a request to the worker, and without its reply there is nothing safe to save.
    pub async fn saved_desk(
        &self,
        ask: impl AsyncFn(Request) -> Option<Reply>,
    ) -> Option<SavedDesk> {
        let mut files = Vec::new();
        for (&slot, file) in &self.files {
            files.push((slot, saved_copy(file, &self.settings.layouts, &ask).await?));
        }
        // The command has another default, so the method is saved even if it was never chosen.
        // What suggested the kind may be among the parts of a file that are left out.
        let (mut journal, kind) = (Journal::clone(&self.journal), self.live.kind());
        let unchosen = [
            self.settings.method.is_none().then_some(Setting::Method(self.shown.method)),
            (self.settings.kind.is_none() && !kind.has_house()).then_some(Setting::Kind(kind)),
        ];
        for setting in unchosen.into_iter().flatten() {
            let record = Record { at: None, ..journal.next(Change::Set(setting), 0, 0) };
            journal.change(vec![record], &[], &self.settings);
        }
        let name = self.info().filter(|_| self.practice.is_none()).map(|it| it.name.clone());
        Some(SavedDesk::new(
            name.unwrap_or_default(),
            files.into_iter(),
            &journal,
            self.live.is_fictional(),
        ))
    }
}

/// As much of a file as the night needs.
async fn saved_copy(
    file: &LoadedFile,
    layouts: &Layouts,
    ask: impl AsyncFn(Request) -> Option<Reply>,
) -> Option<FileCopy> {
    let copy = FileCopy::clone(&file.copy);
    Some(match file.returns() {
        // The demonstration never was text.
        Some(returns) if copy.bytes.is_empty() => {
            FileCopy { bytes: returns.to_feed().into_bytes().into(), ..copy }
        }
        Some(returns) => {
            let options =
                ReadOptions { selection: copy.selection.clone(), layouts: layouts.clone() };
            let file = FileToRead { role: returns.role, bytes: copy.bytes.to_vec(), options };
            let Reply::Reduced(reduced) = ask(Request::Reduce(file)).await? else { return None };
            let (bytes, selection) = reduced.ok()?;
            FileCopy { bytes: bytes.into(), selection, ..copy }
        }
        // A table that is still being read would be saved whole.
        None => file.contents.as_ref().map(|_| copy)?,
    })
}
