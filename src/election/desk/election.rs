//! One election: its files and records, and the night that they give.
//!
//! It owns everything that was chosen for it, so nothing passes to the next. A practice night is an
//! election too, but is never stored.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::event::{Context, Effect, Message};
use super::file::{Contents, FileCopy, LoadedFile, Slot, SourceId, SyncStatus};
use super::file_state::{FileState, Source};
use super::history::{Action, History, Step};
use super::job::{Job, ReadFailure, ReadJob};
use super::journal::{Change, Journal, Record, RecordId, Setting, Settings};
use super::news::AlertKind;
use super::practice::Practice;
use super::question::Arrival;
use super::shared::Shared;
use super::store::{ElectionId, Item, Part, Write};
use crate::election::model::{Layouts, ReadOptions, Selection};
use crate::election::publish::{Method, Report};
use crate::election::results::{Night, Seat, Sources, Swing, count};

/// How many replaced files are kept.
const MOST_REPLACED: usize = 8;

pub(super) struct Election {
    pub id: ElectionId,
    pub practice: Option<Practice>,
    pub load_state: LoadState,
    /// Whether it was opened without waiting for storage, which has still not answered.
    pub is_unseen: bool,
    files: [FileState; Slot::ALL.len()],
    /// Oldest first.
    pub replaced: BTreeMap<RecordId, Replaced>,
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
    /// Whether it had files or corrections when it was last counted. Nothing is shown of the first
    /// until then, or an empty night could be seen and exported in their place.
    pub is_in_use: bool,
    /// How many files are being read. Files that arrive together are counted together.
    reading: usize,
    /// The count that is needed next, and the one that is being worked out.
    wanted: Option<Cause>,
    running: Option<Cause>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LoadState {
    /// What was stored is still being fetched.
    Loading,
    /// That is being read and counted.
    Opening,
    Open,
}

/// A file that was replaced or removed, and can be put back.
pub(super) struct Replaced {
    pub slot: Slot,
    pub copy: Shared<FileCopy>,
    /// What this tab watched it through.
    source: Option<Source>,
}

/// Why a night is counted. Where there are several reasons, the last of these stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cause {
    Replay,
    /// Another tab has changed something, and it is for that tab to blog it.
    OtherTab,
    Journalist,
    /// This tab has read the supplier's file, and so is the one to raise alerts.
    Supplier,
    /// The results are not those that were counted before, so that none of them is news.
    NewNight,
}

impl Election {
    pub fn new(id: ElectionId, load_state: LoadState) -> Self {
        let night = Shared::new(count(Sources::new()));
        Self {
            id,
            practice: None,
            load_state,
            is_unseen: false,
            files: Default::default(),
            replaced: BTreeMap::new(),
            journal: Shared::new(Journal::default()),
            history: History::default(),
            replay: None,
            what_if: None,
            settings: Shared::new(Settings::default()),
            shown: night.clone(),
            night,
            is_in_use: false,
            reading: 0,
            wanted: Some(Cause::NewNight),
            running: None,
        }
    }

    /// A practice night, whose files are asked for.
    pub fn practice(
        cx: &mut Context,
        id: ElectionId,
        practice: Practice,
        records: Vec<Record>,
    ) -> Self {
        cx.effects.push(Effect::Run(Box::new(Job::Practice(id, practice))));
        let journal: Journal = records.into_iter().collect();
        Self {
            practice: Some(practice),
            settings: Shared::new(journal.settings()),
            journal: Shared::new(journal),
            ..Self::new(id, LoadState::Loading)
        }
    }

    pub fn take_practice_files(&mut self, files: Vec<(Slot, LoadedFile)>) {
        files.into_iter().for_each(|(slot, file)| self.state_mut(slot).loaded = Some(file));
        self.stop_waiting();
    }

    /// Goes on with what has been loaded.
    pub fn stop_waiting(&mut self) {
        if self.load_state == LoadState::Loading {
            self.load_state = LoadState::Opening;
        }
    }

    pub fn state(&self, slot: Slot) -> &FileState {
        &self.files[slot as usize]
    }

    pub fn state_mut(&mut self, slot: Slot) -> &mut FileState {
        &mut self.files[slot as usize]
    }

    pub fn file(&self, slot: Slot) -> Option<&LoadedFile> {
        self.state(slot).loaded.as_ref()
    }

    pub fn files(&self) -> impl Iterator<Item = (Slot, &LoadedFile)> {
        Slot::ALL.into_iter().filter_map(|slot| Some((slot, self.file(slot)?)))
    }

    /// The sources that the page should keep looking at.
    pub fn watched(&self) -> impl Iterator<Item = SourceId> {
        self.files.iter().flat_map(FileState::watched)
    }

    /// Whether it has nothing in it, or on its way.
    pub fn is_blank(&self) -> bool {
        self.files.iter().all(|it| it.loaded.is_none() && it.incoming().is_none())
            && self.replaced.is_empty()
            && self.journal.records().next().is_none()
    }

    /// Whether the night is up to date with the files and records.
    pub fn is_counted(&self) -> bool {
        self.reading == 0 && self.wanted.is_none() && self.running.is_none()
    }

    /// The results file, or else the last one that was removed.
    pub fn latest_results(&self) -> Option<&FileCopy> {
        let removed =
            || self.replaced.values().rfind(|it| it.slot == Slot::Results).map(|it| &*it.copy);
        self.file(Slot::Results).map(|file| &*file.copy).or_else(removed)
    }

    /// The results as they were corrected, as a file for a later election to be compared with.
    pub fn as_previous(&self) -> Option<FileCopy> {
        let copy = self
            .file(Slot::Results)
            .map(|file| FileCopy { address: None, ..FileCopy::clone(&file.copy) });
        let is_as_supplied =
            self.night.seats().iter().all(|it| it.is_declared() && !it.is_overridden())
                && self.night.decisions.same_seats.is_empty()
                && self.night.decisions.confirmations.is_empty()
                && self.settings.layouts == Layouts::default();
        if is_as_supplied {
            return copy;
        }
        let table = Report::new(self.night.0.clone(), Method::AverageSwing).csv().into_bytes();
        let (stem, read_at) = copy.as_ref().map_or(("results", 0), |it| (it.stem(), it.read_at));
        Some(FileCopy::new(format!("{stem}.csv"), table, read_at))
    }

    fn store(&self, cx: &mut Context, write: Write) {
        cx.writes.extend(self.practice.is_none().then_some(write));
    }

    // Records.

    pub fn add_record(&mut self, cx: &mut Context, change: Change) -> Record {
        let record = self.journal.next(change, cx.now, cx.writer);
        self.insert_record(cx, record.clone());
        record
    }

    pub fn insert_record(&mut self, cx: &mut Context, record: Record) {
        self.store(cx, Write::put(self.id, Item::Record(record.clone())));
        self.change_journal(cx, vec![record], &[], Cause::Journalist);
    }

    fn delete_records(&mut self, cx: &mut Context, ids: &[RecordId]) {
        ids.iter().for_each(|&id| self.store(cx, Write::delete(self.id, Part::Record(id))));
        self.change_journal(cx, Vec::new(), ids, Cause::Journalist);
    }

    /// Changes the journal, and brings whatever follows from it into line.
    fn change_journal(
        &mut self,
        cx: &mut Context,
        added: Vec<Record>,
        deleted: &[RecordId],
        cause: Cause,
    ) {
        let gone = deleted.iter().filter_map(|&id| self.journal.get(id));
        if added.iter().chain(gone).any(|record| record.change.bears_on_the_count()) {
            self.want(cause);
        }
        let settings = self.journal.make_mut().change(added, deleted, &self.settings);
        if settings == *self.settings {
            return;
        }
        let old = std::mem::replace(&mut self.settings, Shared::new(settings));
        if !old.choices.has_same_patch(&self.settings.choices) {
            self.show(self.replay, self.what_if.clone());
        }
        if old.layouts != self.settings.layouts {
            let tables = self.files().filter(|(_, it)| it.contents.is_none() || it.has_columns());
            for (slot, copy) in tables.map(|(slot, it)| (slot, it.copy.clone())).collect::<Vec<_>>()
            {
                self.want(if slot == Slot::Results { Cause::NewNight } else { cause });
                self.read(cx, slot, FileCopy::clone(&copy), None);
            }
        }
    }

    /// Adds some records as one step. `is_offered` puts the way back on screen at once.
    pub fn record_step(
        &mut self,
        cx: &mut Context,
        description: String,
        changes: Vec<Change>,
        is_offered: bool,
    ) {
        let records = changes.into_iter().map(|change| self.add_record(cx, change)).collect();
        cx.offer_undo(is_offered.then_some(&description));
        self.history.push(Step { description, action: Action::Records(records) });
    }

    pub fn call_part_counts(&mut self, cx: &mut Context) {
        let calls = self.night.seats().iter().filter_map(Seat::final_count);
        let calls: Vec<_> = calls.map(Change::Confirm).collect();
        if !calls.is_empty() {
            self.record_step(cx, "saying that the counts are complete".into(), calls, true);
        }
    }

    pub fn remove_record(&mut self, cx: &mut Context, id: RecordId) {
        let Some(record) = self.journal.in_force().find(|it| it.id == id) else { return };
        self.record_step(
            cx,
            record.change.describe_removal(),
            vec![Change::Remove(vec![id])],
            false,
        );
    }

    /// This is not undone, so the records that it replaces are of no more use.
    pub fn set(&mut self, cx: &mut Context, setting: Setting) {
        let is_replaced =
            |it: &&Record| matches!(&it.change, Change::Set(old) if setting.replaces(old));
        let replaced: Vec<_> = self.journal.records().filter(is_replaced).map(|it| it.id).collect();
        self.add_record(cx, Change::Set(setting));
        self.delete_records(cx, &replaced);
    }

    // Files.

    /// Has a file read. `source` is where it has just come from, unless it is in its slot already.
    pub fn read(&mut self, cx: &mut Context, slot: Slot, copy: FileCopy, source: Option<SourceId>) {
        let layouts = self.settings.layouts.clone();
        let options = ReadOptions { selection: copy.selection.clone(), layouts };
        self.reading += 1;
        let job = ReadJob { election: self.id, slot, copy, source, options };
        cx.effects.push(Effect::Run(Box::new(Job::Read(job))));
    }

    /// Takes in a file that has been read. One that is not yet in its slot is given back.
    pub fn finish_reading(
        &mut self,
        cx: &mut Context,
        job: &ReadJob,
        outcome: Result<Contents, ReadFailure>,
    ) -> Option<Result<LoadedFile, ReadFailure>> {
        self.reading = self.reading.saturating_sub(1);
        if job.source.is_some() {
            return Some(outcome.map(|it| LoadedFile::new(job.copy.clone(), Some(it))));
        }
        // Another version may have come meanwhile.
        let file = self.state_mut(job.slot).loaded.as_mut().filter(|it| *it.copy == job.copy)?;
        match outcome {
            Ok(contents) => file.contents = Some(contents),
            Err(_) if file.contents.is_some() => {}
            Err(ReadFailure { message, .. }) => {
                self.swap(cx, job.slot, None, None);
                cx.refuse(
                    &job.copy.name,
                    &format!("{message} The saved copy has been set aside, not deleted."),
                );
            }
        }
        None
    }

    /// Puts a file in a slot or empties it, and tells storage. Gives what was there.
    fn place(
        &mut self,
        cx: &mut Context,
        slot: Slot,
        file: Option<LoadedFile>,
        source: Option<Source>,
    ) -> Option<Replaced> {
        let write = match &file {
            Some(file) => Write {
                source: source.as_ref().map(|source| source.id),
                ..Write::put(self.id, Item::File { slot, copy: FileCopy::clone(&file.copy) })
            },
            None => Write::delete(self.id, Part::File(slot)),
        };
        self.store(cx, write);
        self.place_unstored(cx, slot, file, source, Cause::Journalist)
    }

    fn place_unstored(
        &mut self,
        cx: &mut Context,
        slot: Slot,
        file: Option<LoadedFile>,
        source: Option<Source>,
        cause: Cause,
    ) -> Option<Replaced> {
        let is_new_night = slot == Slot::Results && (file.is_none() || self.file(slot).is_none());
        self.want(if is_new_night { Cause::NewNight } else { cause });
        if let Some(file) =
            file.as_ref().filter(|it| it.contents.is_none() || cause == Cause::OtherTab)
        {
            self.read(cx, slot, FileCopy::clone(&file.copy), None);
        }
        let (old, source) = self.state_mut(slot).place(file, source)?;
        Some(Replaced { slot, copy: old.copy, source })
    }

    /// The same, and keeps what was there among the replaced files.
    fn swap(
        &mut self,
        cx: &mut Context,
        slot: Slot,
        file: Option<LoadedFile>,
        source: Option<Source>,
    ) -> Option<RecordId> {
        let old = self.place(cx, slot, file, source)?;
        let id = RecordId::after(self.replaced.keys().next_back(), cx.now, cx.writer);
        self.store(
            cx,
            Write::put(self.id, Item::Replaced { id, slot, copy: FileCopy::clone(&old.copy) }),
        );
        self.replaced.insert(id, old);
        if self.replaced.len() > MOST_REPLACED
            && let Some((oldest, _)) = self.replaced.pop_first()
        {
            self.store(cx, Write::delete(self.id, Part::Replaced(oldest)));
        }
        Some(id)
    }

    /// Swaps a slot's file for a replaced one, or for none.
    fn swap_back(
        &mut self,
        cx: &mut Context,
        slot: Slot,
        id: Option<RecordId>,
    ) -> Option<RecordId> {
        let Some((id, Replaced { copy, source, .. })) =
            id.and_then(|id| self.replaced.remove_entry(&id))
        else {
            return self.swap(cx, slot, None, None);
        };
        self.store(cx, Write::delete(self.id, Part::Replaced(id)));
        self.want(Cause::NewNight);
        // What is on disk may not be the version that has come back.
        let (file, source) =
            (LoadedFile::new(FileCopy::clone(&copy), None), source.map(Source::restarted));
        self.swap(cx, slot, Some(file), source)
    }

    fn file_step(
        &mut self,
        cx: &mut Context,
        description: String,
        files: Vec<(Slot, Option<RecordId>)>,
    ) {
        let has_lost_a_file = files.iter().any(|(_, old)| old.is_some());
        cx.offer_undo(has_lost_a_file.then_some(&description));
        // Undoing an earlier step would otherwise take out a file that came after it.
        if has_lost_a_file || files.iter().any(|(slot, _)| self.history.changes(*slot)) {
            self.history.push(Step { description, action: Action::Files(files) });
        }
    }

    /// Lets in a new version of a followed file, unless the last good one is better.
    pub fn take_update(
        &mut self,
        cx: &mut Context,
        slot: Slot,
        source: SourceId,
        file: Option<LoadedFile>,
    ) {
        if let Some(file) = self.state_mut(slot).judge(slot, file, cx.now) {
            let source = self.state_mut(slot).claim(source);
            self.want(Cause::Supplier);
            self.place(cx, slot, Some(file), source);
        }
    }

    /// Puts a new file in its slot, and empties any slot that it is `leaving`.
    pub fn accept(
        &mut self,
        cx: &mut Context,
        arrival: Arrival,
        source: Option<Source>,
        leaving: Option<Slot>,
    ) {
        let (slot, new) = (arrival.slot, arrival.file.copy.clone());
        self.want(Cause::Supplier);
        let description = match self.file(slot).map(|old| old.copy.clone()) {
            _ if leaving.is_some() => format!("making {} the {} file", new.name, slot.key()),
            // Nothing is lost when a file comes again, with more at its end.
            Some(old) if old.name == new.name && new.bytes.starts_with(&old.bytes) => {
                return drop(self.place(cx, slot, Some(arrival.file), source));
            }
            Some(old) if old.name == new.name => {
                format!("replacing {} with another version", new.name)
            }
            Some(old) => format!("replacing {} with {}", old.name, new.name),
            None => format!("loading {}", new.name),
        };
        let mut files: Vec<_> =
            leaving.map(|it| (it, self.swap(cx, it, None, None))).into_iter().collect();
        files.push((slot, self.swap(cx, slot, Some(arrival.file), source)));
        self.file_step(cx, description, files);
    }

    /// Puts a copy in a slot, whatever is there, and has it read.
    pub fn load(&mut self, cx: &mut Context, description: String, slot: Slot, copy: FileCopy) {
        let old = self.swap(cx, slot, Some(LoadedFile::new(copy, None)), None);
        // Undo should reach past a file that came with a new election, to the start of it.
        if old.is_some() || self.history.changes(slot) {
            self.file_step(cx, description, vec![(slot, old)]);
        }
    }

    /// Reads the file in a slot from another sheet or other rows, and leaves it watched.
    pub fn select(&mut self, cx: &mut Context, slot: Slot, selection: Selection) {
        let Some(old) = self.file(slot).filter(|old| old.copy.selection != selection).cloned()
        else {
            return;
        };
        let copy = Shared::new(FileCopy { selection, ..FileCopy::clone(&old.copy) });
        let source = self.state(slot).followed().and_then(|id| self.state_mut(slot).claim(id));
        self.want(Cause::NewNight);
        self.place(cx, slot, Some(LoadedFile { copy, contents: None, ..old }), source);
    }

    pub fn remove_file(&mut self, cx: &mut Context, slot: Slot) {
        let Some(description) = self.file(slot).map(|it| format!("removing {}", it.copy.name))
        else {
            return;
        };
        let files = vec![(slot, self.swap(cx, slot, None, None))];
        self.file_step(cx, description, files);
    }

    pub fn put_back(&mut self, cx: &mut Context, id: RecordId) {
        let Some(Replaced { slot, copy, .. }) = self.replaced.get(&id) else { return };
        let (slot, description) = (*slot, format!("putting back {}", copy.name));
        let files = vec![(slot, self.swap_back(cx, slot, Some(id)))];
        self.file_step(cx, description, files);
    }

    /// Empties it for good.
    pub fn delete(&mut self, cx: &mut Context) {
        let records = self.journal.records().map(|record| Part::Record(record.id));
        let files = Slot::ALL
            .map(Part::File)
            .into_iter()
            .chain(self.replaced.keys().copied().map(Part::Replaced));
        records.chain(files).for_each(|part| self.store(cx, Write::delete(self.id, part)));
        // Jobs are answered in order, so one that is running must still be expected.
        let running = self.running.map(|_| Cause::Replay);
        *self = Self { reading: self.reading, running, ..Self::new(self.id, LoadState::Open) };
    }

    /// Takes in what was stored on an earlier visit, or by another tab. `None` has been deleted.
    pub fn take_stored(&mut self, cx: &mut Context, items: Vec<(Part, Option<Item>)>) {
        let (mut added, mut deleted, mut files) = (Vec::new(), Vec::new(), Vec::new());
        for stored in items {
            match stored {
                (_, Some(Item::Record(record))) => added.push(record),
                (_, Some(Item::File { slot, copy })) => files.push((slot, Some(copy))),
                (_, Some(Item::Replaced { id, slot, copy })) => {
                    self.replaced.entry(id).or_insert(Replaced {
                        slot,
                        copy: Shared::new(copy),
                        source: None,
                    });
                }
                (Part::Record(id), None) => deleted.push(id),
                (Part::File(slot), None) => files.push((slot, None)),
                (Part::Replaced(id), None) => drop(self.replaced.remove(&id)),
                (_, Some(Item::Info(_))) | (Part::Info, None) => {}
            }
        }
        // The records come first, as they say how the files are to be read.
        self.change_journal(cx, added, &deleted, Cause::OtherTab);
        files.into_iter().for_each(|(slot, copy)| self.take_stored_file(cx, slot, copy));
    }

    /// Follows another tab, and says so if that takes a file away.
    fn take_stored_file(&mut self, cx: &mut Context, slot: Slot, copy: Option<FileCopy>) {
        let old = self.file(slot).cloned();
        if copy.as_ref().map_or(old.is_none(), |copy| self.state(slot).prefers_own(copy)) {
            return;
        }
        let was_own =
            |it: &LoadedFile| !matches!(it.status, SyncStatus::SavedCopy | SyncStatus::OtherTab(_));
        let updated = old.as_ref().filter(|old| {
            !was_own(old) && copy.as_ref().is_some_and(|it| it.name == old.copy.name)
        });
        let deed = if copy.is_some() { "replaced" } else { "removed" };
        let file = copy.map(|copy| match updated {
            // The old figures stay on show until the new ones have been read.
            Some(old) => LoadedFile {
                status: old.status.clone(),
                ..LoadedFile::new(copy, old.contents.clone())
            },
            None => LoadedFile::new(copy, None),
        });
        self.place_unstored(cx, slot, file, None, Cause::OtherTab);
        if let Some(old) = old.as_ref().filter(|_| updated.is_none()) {
            self.history.forget_slot(slot);
            let notice = Message::Notice(format!("Another tab has {deed} {}.", old.copy.name));
            cx.messages.retain(|it| matches!(it, Message::Notice(_)) && *it != notice);
            cx.messages.push(notice);
        }
    }

    // Undo and Redo.

    /// The place of the last step that another tab has not already taken back.
    pub fn next_to_undo(&self) -> Option<usize> {
        let removed = std::cell::LazyCell::new(|| self.journal.removed());
        let stands = |it: &Record| self.journal.get(it.id).is_some() && !removed.contains(&it.id);
        self.history.done.iter().rposition(|step| match &step.action {
            Action::Records(records) => records.iter().any(stands),
            Action::Files(files) => {
                files.iter().flat_map(|(_, id)| id).all(|id| self.replaced.contains_key(id))
            }
            Action::Left(_) => true,
        })
    }

    /// Takes a step back, or makes it again. It is left holding the way back.
    pub fn reverse(&mut self, cx: &mut Context, step: &mut Step, is_undo: bool) {
        match &mut step.action {
            Action::Records(records) if is_undo => {
                self.delete_records(cx, &records.iter().map(|it| it.id).collect::<Vec<_>>());
            }
            Action::Records(records) => {
                records.iter().for_each(|it| self.insert_record(cx, it.clone()))
            }
            Action::Files(files) => {
                files.iter_mut().for_each(|(slot, id)| *id = self.swap_back(cx, *slot, *id));
            }
            Action::Left(_) => {}
        }
    }

    // Counting.

    fn want(&mut self, cause: Cause) {
        self.wanted = self.wanted.max(Some(cause));
    }

    /// Asks for the count that is needed, once there is nothing to wait for.
    pub fn start_counting(&mut self, cx: &mut Context) {
        if self.load_state == LoadState::Loading || self.reading > 0 || self.running.is_some() {
            return;
        }
        // An empty desk opens without waiting for the worker.
        if self.load_state == LoadState::Opening && self.is_blank() {
            (self.load_state, self.wanted) = (LoadState::Open, None);
        }
        self.running = self.wanted.take();
        let sources = match (self.running, self.replay) {
            (None, _) => return,
            (Some(Cause::Replay), None) => return self.running = None,
            (Some(Cause::Replay), Some(first)) => self.night.sources.clone().first(first),
            (Some(_), _) => self.sources(),
        };
        cx.effects.push(Effect::Run(Box::new(Job::Count(self.id, sources))));
    }

    fn sources(&self) -> Sources {
        let map = self.file(Slot::Map).and_then(LoadedFile::map);
        let files = self.files().filter_map(|(_, file)| file.returns());
        let files =
            files.map(|file| map.map_or_else(|| file.clone(), |map| map.lend_regions(file)));
        let decisions = self.journal.decisions(&self.settings, self.practice.is_some());
        let mut sources = files.fold(Sources::new().decided(decisions), Sources::with);
        sources.members = self.file(Slot::Members).and_then(LoadedFile::members).cloned();
        if let Some(LoadedFile { copy, .. }) = self.file(Slot::Results) {
            (sources.cut_short, sources.results_name) = (copy.cut_short, copy.name.clone());
        }
        sources
    }

    /// Takes in a count. Unless it was only of a replay, this gives the night before it and why it
    /// was counted again.
    pub fn finish_counting(
        &mut self,
        cx: &mut Context,
        night: Shared<Night>,
    ) -> Option<(Shared<Night>, Cause)> {
        let cause = self.running.take()?;
        if cause == Cause::Replay {
            if self.replay.is_some() {
                self.show_with_what_if(night);
            }
            return None;
        }
        let earlier = std::mem::replace(&mut self.night, night);
        self.load_state = LoadState::Open;
        self.is_in_use = self.files().next().is_some()
            || self.journal.records().any(|it| it.change.is_correction());
        self.show(self.replay, self.what_if.clone());
        if cause != Cause::OtherTab {
            self.blog(cx, &earlier, cause);
        }
        if cause == Cause::Supplier {
            self.raise_alerts(cx, &earlier);
        }
        Some((earlier, cause))
    }

    fn blog(&mut self, cx: &mut Context, earlier: &Night, cause: Cause) {
        let timeline = &self.settings.timeline;
        let afresh =
            (cause == Cause::NewNight).then(|| timeline.begin_again(&self.night)).flatten();
        if let Some(bulletin) = afresh.or_else(|| timeline.news(&self.night, earlier, cx.now)) {
            self.add_record(cx, Change::Blog(bulletin));
        }
    }

    fn raise_alerts(&mut self, cx: &mut Context, earlier: &Night) {
        for kind in AlertKind::ALL {
            let mut alerts = kind.raised(earlier, &self.night);
            if alerts.is_empty() {
                continue;
            }
            let standing = self.settings.alerts.get(&kind).map_or(&[][..], Vec::as_slice);
            let mut standing = kind.still_true(standing, &self.night);
            standing.retain(|old| alerts.iter().all(|new| new.seat != old.seat));
            alerts.extend(standing);
            self.set(cx, Setting::Alerts(kind, alerts));
        }
    }

    /// Puts the night on show as it stands, or a replay or a what-if of it.
    pub fn show(&mut self, replay: Option<usize>, what_if: Option<Swing>) {
        self.replay = replay.filter(|&reached| reached < self.night.declarations());
        self.what_if = what_if;
        match self.replay {
            Some(_) => self.want(Cause::Replay),
            None => self.show_with_what_if(self.night.clone()),
        }
    }

    fn show_with_what_if(&mut self, night: Shared<Night>) {
        let what_if = self.what_if.as_ref().map(|swing| Shared(Rc::new(night.what_if(swing))));
        self.shown = Shared(self.settings.choices.narrow(&what_if.unwrap_or(night).0));
    }
}
