//! Keeping up with a watched file, and with the copies that other tabs store.

use std::rc::Rc;

use super::event::Effect;
use super::files::{
    Contact, FileCopy, LoadedFile, Misgiving, Origin, ReadFailure, ReadJob, Slot, SourceId,
    Trouble, is_same_name,
};
use super::placing::misgiving;
use super::question::Arrival;
use super::state::{Desk, Message};
use super::tabs::{TabMessage, Watched};

impl Desk {
    /// Takes in a look at a source, and has any new version that is safe read.
    pub(super) fn looked(&mut self, source: SourceId, seen: Result<Rc<[u8]>, Trouble>) {
        let is_placed = self.is_placed(source);
        let Some(follower) = self.followers.get_mut(&source).filter(|it| !it.is_busy) else {
            return;
        };
        let (slot, name) = (follower.slot, follower.name.clone());
        let Some(watch) = &mut follower.watch else { return };
        let bytes = match seen {
            Ok(bytes) => bytes,
            Err(trouble) if is_placed => {
                watch.start_again();
                return self.set_contact(slot, Contact::Lost(trouble));
            }
            Err(trouble) => {
                let why = Contact::Lost(trouble).trouble().unwrap_or_default();
                self.refuse(&name, &format!("It {why}"));
                return self.release(source);
            }
        };
        if follower.superseded.has_stayed(self.now) {
            watch.start_again();
        }
        let (version, is_behind) = (watch.look(&bytes, self.now), watch.is_behind());
        if let Some(version) = version {
            follower.is_busy = true;
            let old = self.live.files.get(&slot).filter(|old| is_same_name(&old.copy.name, &name));
            let copy = FileCopy {
                cut_short: version.cut_short,
                selection: old.map(|old| old.copy.selection.clone()).unwrap_or_default(),
                address: follower.address.clone(),
                ..FileCopy::new(name, version.bytes, self.now)
            };
            self.read(slot, copy, Origin::Source(source));
        } else if is_placed && self.live.files[&slot].contact.trouble().is_none() {
            self.set_contact(slot, if is_behind { Contact::Waiting } else { Contact::Watching });
            if !is_behind {
                self.note_unchanged(slot);
            }
        }
    }

    /// Notes the time of a good read of an address. A file on disk is read too often for that.
    fn note_unchanged(&mut self, slot: Slot) {
        if let Some(file) = self.live.files.get_mut(&slot).filter(|it| it.copy.address.is_some()) {
            file.checked_at = Some(self.now);
        }
    }

    /// Lets in a new version of a watched file, unless the last good one is better.
    pub(super) fn take_update(&mut self, arrival: Arrival) {
        let (slot, new) = (arrival.slot, &arrival.file);
        let Some(old) = self.live.files.get(&slot) else { return };
        let is_empty = |file: &LoadedFile| file.returns().is_some_and(|it| it.is_empty());
        self.held_back.remove(&slot);
        // An override file may be emptied on purpose, but then it has no lines to complain of.
        let is_clean = new.returns().is_some_and(|it| it.problems().is_empty());
        let follower = self.followers.get_mut(&arrival.source).filter(|it| it.address.is_some());
        let is_back = follower
            .zip(old.returns().zip(new.returns()))
            .is_some_and(|(it, (old, new))| it.superseded.is_back(old, new, self.now));
        if !(slot == Slot::Override && is_clean) && is_empty(new) && !is_empty(old) {
            self.set_contact(slot, Contact::Spoilt);
        } else if let Some(misgiving) =
            misgiving(old, new).or(is_back.then_some(Misgiving::EarlierVersion))
        {
            self.set_contact(slot, Contact::HeldBack(misgiving.describe()));
            self.held_back.insert(slot, arrival);
        } else if (&old.copy.bytes, old.copy.cut_short) == (&new.copy.bytes, new.copy.cut_short) {
            self.set_contact(slot, arrival.file.contact);
            self.note_unchanged(slot);
        } else {
            self.live.changes.from_supplier = true;
            self.place(slot, Some(arrival.file));
        }
    }

    /// Has a stored copy read, unless this tab has something fresher.
    pub(super) fn copy_loaded(&mut self, slot: Slot, copy: Option<FileCopy>) {
        match copy {
            Some(copy) if self.prefers_own(slot, &copy) => {}
            Some(copy) => self.read(slot, copy, Origin::Storage),
            None => self.take_copy(slot, None),
        }
    }

    pub(super) fn prefers_own(&self, slot: Slot, copy: &FileCopy) -> bool {
        self.live.files.get(&slot).is_some_and(|own| {
            let is_watching = own.source.is_some() && own.contact.trouble().is_none();
            *own.copy == *copy || is_watching && own.copy.name == copy.name
        })
    }

    /// Follows another tab, and says so if that takes a file away.
    pub(super) fn take_copy(&mut self, slot: Slot, mut file: Option<LoadedFile>) {
        if let Some((new, old)) = file.as_mut().zip(self.live.files.get(&slot))
            && matches!(old.contact, Contact::OtherTab(_))
            && old.copy.name == new.copy.name
        {
            new.contact = old.contact.clone();
        }
        let (new_name, is_removal) = (file.as_ref().map(|it| it.copy.name.clone()), file.is_none());
        if is_removal && !self.live.files.contains_key(&slot) {
            return;
        }
        let Some(old) = self.place_unstored(slot, file) else { return };
        if !matches!(old.contact, Contact::SavedCopy | Contact::OtherTab(_))
            || Some(&old.copy.name) != new_name.as_ref()
        {
            let deed = if is_removal { "removed" } else { "replaced" };
            self.live.history.forget_slot(slot);
            let notice = Message::Notice(format!("Another tab has {deed} {}.", old.copy.name));
            self.messages.retain(|it| matches!(it, Message::Notice(_)) && *it != notice);
            self.messages.push(notice);
        }
    }

    /// Asks who is watching the files that this tab is not, and notices when nobody is any more.
    pub(super) fn ask_other_tabs(&mut self) {
        let mut is_asking = false;
        for (slot, file) in &mut self.live.files {
            if matches!(file.contact, Contact::SavedCopy | Contact::OtherTab(_)) {
                is_asking = true;
                let since = *self.unanswered_since.entry(*slot).or_insert(self.now);
                if self.now.saturating_sub(since) >= TabMessage::PATIENCE {
                    file.contact = Contact::SavedCopy;
                }
            }
        }
        self.effects.extend(is_asking.then_some(Effect::Tell(TabMessage::WhoIsWatching)));
    }

    pub(super) fn hear(&mut self, message: TabMessage) {
        match message {
            TabMessage::WhoIsWatching => {
                let watched = self.live.files.iter().filter(|(_, file)| file.source.is_some());
                self.effects.extend(watched.map(|(&slot, file)| {
                    let (name, problem) = (file.copy.name.clone(), file.contact.trouble());
                    Effect::Tell(TabMessage::Watching(Watched {
                        slot,
                        name,
                        read_at: file.last_read(),
                        problem,
                    }))
                }));
            }
            TabMessage::Watching(Watched { slot, name, read_at, problem }) => {
                let file = self.live.files.get_mut(&slot);
                if let Some(file) = file.filter(|it| it.source.is_none() && it.copy.name == name) {
                    (file.contact, file.checked_at) = (Contact::OtherTab(problem), Some(read_at));
                    self.unanswered_since.remove(&slot);
                }
            }
        }
    }

    pub(super) fn set_copy_aside(&mut self, job: &ReadJob, failure: &ReadFailure) {
        self.effects.push(Effect::SetCopyAside(job.slot));
        let why = format!("{} The saved copy has been set aside, not deleted.", failure.message);
        self.refuse(&job.copy.name, &why);
    }
}
