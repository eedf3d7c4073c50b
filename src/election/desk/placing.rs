//! Putting a file in its slot, with everything that follows from that.

use super::event::Effect;
use super::files::{
    Contact, FileCopy, Follower, LoadedFile, Misgiving, Origin, PASTED, Slot, Watch, is_same_name,
};
use super::state::Desk;

impl Desk {
    /// Puts a file in a slot or empties it, tells storage, and gives what was there.
    pub(super) fn place(&mut self, slot: Slot, file: Option<LoadedFile>) -> Option<LoadedFile> {
        let stored = file.as_ref().map(|file| (FileCopy::clone(&file.copy), file.source));
        self.effects.push(Effect::StoreCopy(slot, stored));
        self.place_unstored(slot, file)
    }

    /// The same, for a file that came from storage.
    pub(super) fn place_unstored(
        &mut self,
        slot: Slot,
        file: Option<LoadedFile>,
    ) -> Option<LoadedFile> {
        let old = self.live.files.remove(&slot);
        let source = file.as_ref().and_then(|file| file.source);
        if let Some(old_source) =
            old.as_ref().and_then(|old| old.source).filter(|it| Some(*it) != source)
        {
            self.release(old_source);
        }
        self.held_back.remove(&slot);
        let changes = &mut self.live.changes;
        changes.need_counting = true;
        if slot == Slot::Results {
            let both = old.as_ref().zip(file.as_ref());
            changes.is_new_night |= both
                .is_none_or(|(old, new)| misgiving(old, new) == Some(Misgiving::AnotherElection));
        }
        if let Some(mut file) = file {
            self.follow_again(slot, &mut file);
            self.live.files.insert(slot, file);
        }
        old
    }

    /// Goes back to watching a file that Undo has brought back.
    fn follow_again(&mut self, slot: Slot, file: &mut LoadedFile) {
        let Some(source) = file.source.filter(|it| !self.followers.contains_key(it)) else {
            return;
        };
        let FileCopy { name, address, bytes, read_at, .. } = FileCopy::clone(&file.copy);
        let watch = Some(Watch::new(bytes, read_at));
        self.followers.insert(
            source,
            Follower { slot, name, address, watch, is_busy: false, superseded: Default::default() },
        );
        self.effects.push(Effect::Follow(source));
        file.contact = Contact::Watching;
    }

    /// Has every table read again, after a choice of columns here or in another tab.
    pub(super) fn read_tables_again(&mut self) {
        for (slot, file) in self.live.files.clone() {
            if file.has_columns() {
                self.read(slot, FileCopy::clone(&file.copy), Origin::Again);
            }
        }
    }

    /// Takes a new reading of a file, unless another version has come meanwhile.
    pub(super) fn replace_contents(&mut self, slot: Slot, read: LoadedFile) {
        if let Some(file) = self.live.files.get_mut(&slot).filter(|it| *it.copy == *read.copy) {
            file.contents = read.contents;
            self.live.changes.need_counting = true;
            self.live.changes.is_new_night |= slot == Slot::Results;
        }
    }

    pub(super) fn set_contact(&mut self, slot: Slot, contact: Contact) {
        if let Some(file) = self.live.files.get_mut(&slot) {
            file.contact = contact;
        }
    }
}

/// What is suspect about `new` taking the place of `old`.
pub(super) fn misgiving(old: &LoadedFile, new: &LoadedFile) -> Option<Misgiving> {
    let (was, is) = (&old.copy, &new.copy);
    let is_same_file =
        is_same_name(&was.name, &is.name) && was.address == is.address && is.name != PASTED;
    let has_lost_its_end = is_same_file
        && is.cut_short
        && is.bytes.len() < was.bytes.len()
        && was.bytes.starts_with(&is.bytes);
    Misgiving::about(old.returns()?, new.returns()?, is_same_file)
        .or(has_lost_its_end.then_some(Misgiving::StopsInASeat))
}
