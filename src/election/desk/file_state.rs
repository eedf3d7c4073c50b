//! The state of one slot: its file, the source that keeps that up to date, and any new file that is
//! on its way in.

use std::rc::Rc;

use super::file::{
    FileCopy, LoadedFile, Offer, Slot, SourceError, SourceId, SyncStatus, is_same_name,
};
use super::mismatch::Mismatch;
use super::watch::{Superseded, Version, Watch};
use crate::election::model::Selection;

/// After this many milliseconds with no answer, no other tab is watching a file.
const PATIENCE: u64 = 3000;

#[derive(Default)]
pub(super) struct FileState {
    pub loaded: Option<LoadedFile>,
    /// What this tab watches that file through.
    followed: Option<Source>,
    incoming: Option<Source>,
    /// Since when no other tab has said that it is watching the file.
    unanswered_since: Option<u64>,
}

#[derive(Clone)]
pub(super) struct Source {
    pub id: SourceId,
    name: String,
    address: Option<String>,
    /// `None` if it can be read only once.
    watch: Option<Watch>,
    superseded: Superseded,
    stage: Stage,
}

#[derive(Clone)]
enum Stage {
    Idle,
    /// A version of it is being read or asked about, so that the next must wait.
    Busy,
    /// This version was not let in.
    HeldBack(LoadedFile),
}

impl Source {
    /// The same source, ready to give whatever it holds as a new version.
    pub fn restarted(mut self) -> Self {
        self.stage = Stage::Idle;
        self.watch.iter_mut().for_each(Watch::start_again);
        self
    }

    fn status(&self) -> SyncStatus {
        match &self.watch {
            Some(watch) if watch.is_behind() => SyncStatus::Waiting,
            Some(_) => SyncStatus::Watching,
            None => SyncStatus::Unwatched,
        }
    }
}

impl FileState {
    pub fn followed(&self) -> Option<SourceId> {
        self.followed.as_ref().map(|source| source.id)
    }

    pub fn incoming(&self) -> Option<SourceId> {
        self.incoming.as_ref().map(|source| source.id)
    }

    /// The sources that the page should keep looking at.
    pub fn watched(&self) -> impl Iterator<Item = SourceId> {
        let sources = self.followed.iter().chain(&self.incoming);
        sources.filter(|source| source.watch.is_some()).map(|source| source.id)
    }

    /// The name of a new file that is still being written, and so cannot be shown yet.
    pub fn awaited(&self) -> Option<&str> {
        let incoming = self.incoming.as_ref().filter(|it| matches!(it.stage, Stage::Idle));
        incoming.map(|source| source.name.as_str())
    }

    fn source(&mut self, id: SourceId) -> Option<&mut Source> {
        self.followed.iter_mut().chain(&mut self.incoming).find(|source| source.id == id)
    }

    fn set_status(&mut self, status: SyncStatus) {
        if let Some(file) = &mut self.loaded {
            file.status = status;
        }
    }

    /// Starts a new file on its way in, in place of any other. Gives a version to read, unless
    /// the file is still being written.
    pub fn offer(&mut self, offer: Offer, now: u64) -> Option<FileCopy> {
        let Offer { source: id, name, bytes, age_ms, address } = offer;
        let watch = age_ms.map(|age| Watch::new(bytes.clone(), now.saturating_sub(age)));
        let superseded = Superseded::default();
        self.incoming = Some(Source { id, name, address, watch, superseded, stage: Stage::Idle });
        self.look(id, bytes, now)
    }

    /// Takes in what a source holds `now`, and gives any new version that is safe to read.
    pub fn look(&mut self, id: SourceId, bytes: Rc<[u8]>, now: u64) -> Option<FileCopy> {
        let (is_followed, old) = (self.followed() == Some(id), self.loaded.clone());
        let source = self.source(id).filter(|it| !matches!(it.stage, Stage::Busy))?;
        let version = match &mut source.watch {
            Some(watch) => {
                if source.superseded.has_stayed(now) {
                    watch.start_again();
                }
                watch.was_feed = is_followed && old.as_ref().is_some_and(LoadedFile::is_feed);
                let (was_behind, version) = (watch.is_behind(), watch.look(&bytes, now));
                if was_behind && version.is_none() && !watch.is_behind() {
                    source.superseded.interrupt(now);
                }
                version
            }
            None => Some(Version { bytes, cut_short: false }),
        };
        let Some(Version { bytes, cut_short }) = version else {
            let status = source.status();
            if is_followed && old.is_some_and(|it| it.status.failure().is_none()) {
                self.note_unchanged(status, now);
            }
            return None;
        };
        source.stage = Stage::Busy;
        let old = old.filter(|old| is_same_name(&old.copy.name, &source.name));
        let selection = old.map(|old| old.copy.selection.clone()).unwrap_or_default();
        Some(FileCopy {
            cut_short,
            // A saved desk's copy has its columns by number, and those may have moved since.
            selection: Selection { columns: None, ..selection },
            address: source.address.clone(),
            ..FileCopy::new(source.name.clone(), bytes, now)
        })
    }

    /// Notes the time of a good read of an address. A file on disk is read too often for that.
    fn note_unchanged(&mut self, status: SyncStatus, now: u64) {
        let Some(file) = &mut self.loaded else { return };
        if status == SyncStatus::Watching && file.copy.address.is_some() {
            file.last_read = now;
        }
        file.status = status;
    }

    /// Takes in that a source cannot be read. If it was a new one, it is dropped, and this gives
    /// its name.
    pub fn lose(&mut self, id: SourceId, why: &SourceError) -> Option<String> {
        let source = self.source(id).filter(|it| !matches!(it.stage, Stage::Busy))?;
        *source = source.clone().restarted();
        if self.followed() == Some(id) {
            self.set_status(SyncStatus::Lost(why.clone()));
        }
        self.incoming.take_if(|source| source.id == id).map(|source| source.name)
    }

    /// Judges a new version of the followed file, which is `None` if it could not be read. Gives it
    /// back to be used, unless the last good one is better or the same.
    pub fn judge(&mut self, slot: Slot, new: Option<LoadedFile>, now: u64) -> Option<LoadedFile> {
        let (source, old) = (self.followed.as_mut()?, self.loaded.as_mut()?);
        source.stage = Stage::Idle;
        // Another sheet has been chosen since this version was read, so it must be read again.
        if old.contents.is_none() {
            *source = source.clone().restarted();
            return None;
        }
        let is_empty = |file: &LoadedFile| file.returns().is_some_and(|it| it.is_empty());
        // An override file may be emptied on purpose, but then it has no lines to complain of.
        let is_clean =
            |file: &LoadedFile| file.returns().is_some_and(|it| it.problems().is_empty());
        let is_usable = |new: &LoadedFile| {
            !is_empty(new) || is_empty(old) || slot == Slot::Override && is_clean(new)
        };
        let Some(new) = new.filter(is_usable) else {
            old.status = SyncStatus::Unreadable;
            return None;
        };
        let mismatch = Mismatch::between(old, &new).or_else(|| {
            source.address.as_ref()?;
            let is_back = source.superseded.is_back(old.returns()?, new.returns()?, now);
            is_back.then_some(Mismatch::EarlierVersion)
        });
        if let Some(mismatch) = mismatch {
            (old.status, source.stage) =
                (SyncStatus::HeldBack(mismatch.to_string()), Stage::HeldBack(new));
            None
        } else if (&old.copy.bytes, old.copy.cut_short) == (&new.copy.bytes, new.copy.cut_short) {
            let status = source.status();
            self.note_unchanged(status, now);
            None
        } else {
            Some(new)
        }
    }

    /// The version of the followed file that was not let in. No other is read until it is used or
    /// left out.
    pub fn take_held_back(&mut self) -> Option<(LoadedFile, SourceId)> {
        let source = self.followed.as_mut()?;
        let Stage::HeldBack(file) = source.stage.clone() else { return None };
        source.stage = Stage::Busy;
        Some((file, source.id))
    }

    /// Drops a new file. One that is already on the desk goes on being watched.
    pub fn leave_out(&mut self, id: SourceId) {
        self.incoming.take_if(|source| source.id == id);
        if let Some(source) = self.followed.take_if(|source| source.id == id) {
            self.followed = Some(source.restarted());
        }
    }

    /// Forgets whatever was being read or asked about, as the election leaves the desk.
    pub fn pause(&mut self) {
        self.incoming = None;
        self.followed = self.followed.take().map(Source::restarted);
    }

    /// The source that a file has come from, to go with it into its slot.
    pub fn claim(&mut self, id: SourceId) -> Option<Source> {
        let source = self.incoming.take_if(|source| source.id == id);
        let source = source.or_else(|| self.followed.clone().filter(|source| source.id == id))?;
        Some(Source { stage: Stage::Idle, ..source })
    }

    /// Puts a file in the slot, or empties it. Gives what was there, and what that was watched through.
    pub fn place(
        &mut self,
        mut file: Option<LoadedFile>,
        source: Option<Source>,
    ) -> Option<(LoadedFile, Option<Source>)> {
        if let Some((file, source)) = file.as_mut().zip(source.as_ref()) {
            file.status = source.status();
            if self.followed() == Some(source.id) {
                file.next_try = self.loaded.as_ref().and_then(|old| old.next_try);
            }
        }
        let old_source =
            std::mem::replace(&mut self.followed, source.filter(|it| it.watch.is_some()));
        Some((std::mem::replace(&mut self.loaded, file)?, old_source))
    }

    /// Whether this tab has the same copy as another has stored, or watches that file itself.
    pub fn prefers_own(&self, copy: &FileCopy) -> bool {
        self.loaded.as_ref().is_some_and(|own| {
            let is_watching = self.followed.is_some() && own.status.failure().is_none();
            *own.copy == *copy || is_watching && own.copy.name == copy.name
        })
    }

    /// Whether to ask who is watching the file. It notices when nobody has answered.
    pub fn needs_watcher(&mut self, now: u64) -> bool {
        let is_anothers =
            |it: &LoadedFile| matches!(it.status, SyncStatus::SavedCopy | SyncStatus::OtherTab(_));
        if !self.loaded.as_ref().is_some_and(is_anothers) {
            return false;
        }
        if now.saturating_sub(*self.unanswered_since.get_or_insert(now)) >= PATIENCE {
            self.set_status(SyncStatus::SavedCopy);
        }
        true
    }

    /// Takes in that another tab is watching the file. That says nothing of this tab's copy unless
    /// they have the same `version`, which they may not if storage is full.
    pub fn hear_watcher(&mut self, version: u64, read_at: u64, failure: Option<String>) {
        let is_a_copy =
            |it: &&mut LoadedFile| self.followed.is_none() && it.copy.read_at == version;
        if let Some(file) = self.loaded.as_mut().filter(is_a_copy) {
            (file.status, file.last_read) = (SyncStatus::OtherTab(failure), read_at);
            self.unanswered_since = None;
        }
    }
}
