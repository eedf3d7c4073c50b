//! Keeping the shelf and its saved copies in step.

use js_sys::Date;
use web_sys::FileSystemFileHandle;
use yew::platform::spawn_local;

use super::Files;
use super::archive::{self, Found, Unavailable};
use super::shelf::{Contact, Held, Slot};
use crate::ui::election::notes::{Action, Concern};
use crate::ui::notices::Notice;

const NOT_SAVING: &str = "The election desk is not saving its files: this browser's storage is full or blocked. \
    Everything still works, but you will have to drop them again after a reload.";

impl Files {
    /// Puts a file on the shelf, and saves a copy.
    pub(super) fn keep(
        &self,
        slot: Slot,
        held: Held,
        bytes: &[u8],
        handle: Option<FileSystemFileHandle>,
    ) {
        self.change(&mut |shelf| shelf.held[slot as usize] = Some(held.clone()));
        let (files, bytes) = (self.clone(), bytes.to_vec());
        spawn_local(async move {
            files.saved(
                slot,
                archive::save(slot, &held.name, held.read_at, &bytes, handle.as_ref()).await,
            );
        });
    }

    pub fn remove(&self, slot: Slot) {
        self.claim(slot, self.next_ticket());
        if slot == Slot::Results {
            self.0.note.emit(Action::Dismiss(Concern::Vanished));
        }
        self.change(&mut |shelf| shelf.held[slot as usize] = None);
        let files = self.clone();
        spawn_local(async move { files.saved(slot, archive::remove(slot).await) });
    }

    fn saved(&self, slot: Slot, outcome: Result<(), Unavailable>) {
        if outcome.is_ok() {
            let at = Date::now() as u64;
            self.0.copies[slot as usize].set(at);
            self.0.note.emit(Action::Copied(slot, at));
        } else if !self.0.warned.replace(true) {
            self.0.notify.emit(Notice::new(NOT_SAVING));
        }
    }

    /// Fetches every saved copy at first, and later those that another tab has changed.
    pub(super) async fn restore(self, copies: [u64; Slot::ALL.len()]) {
        let first = self.shelf().restoring;
        for slot in Slot::ALL {
            let changed = self.0.copies[slot as usize].replace(copies[slot as usize])
                != copies[slot as usize];
            let own =
                |held: &Held| !matches!(held.contact, Contact::SavedCopy | Contact::Unwatched);
            if (first || changed)
                && !self.shelf().get(slot).is_some_and(own)
                && self.restore_one(slot).await.is_err()
            {
                self.saved(slot, Err(Unavailable));
            }
        }
        if first {
            self.change(&mut |shelf| shelf.restoring = false);
        }
    }

    async fn restore_one(&self, slot: Slot) -> Result<(), Unavailable> {
        let owner = self.owner(slot);
        let held = match archive::load(slot).await? {
            Found::Nothing => None,
            Found::Newer => {
                return self.set_aside(slot, "comes from a newer version of Parlour").await;
            }
            Found::Damaged => return self.set_aside(slot, DAMAGED).await,
            Found::Copy(copy) => match self.read(slot, &copy.name, &copy.bytes).await {
                Ok(contents) => Some(Held {
                    name: copy.name,
                    contents,
                    read_at: copy.read_at,
                    contact: Contact::SavedCopy,
                }),
                Err(_) => return self.set_aside(slot, DAMAGED).await,
            },
        };
        // A file dropped meanwhile is newer than any copy.
        if self.owner(slot) != owner {
            return Ok(());
        }
        let displaced = |old: &&Held| {
            old.contact == Contact::Unwatched
                || held.as_ref().is_none_or(|new| new.name != old.name)
        };
        if let Some(old) = self.shelf().get(slot).filter(displaced) {
            let deed = if held.is_some() { "replaced" } else { "removed" };
            self.0.notify.emit(Notice::new(format!(
                "Another tab has {deed} {} on the election desk.",
                old.name
            )));
        }
        self.change(&mut |shelf| shelf.held[slot as usize].clone_from(&held));
        Ok(())
    }

    async fn set_aside(&self, slot: Slot, cause: &str) -> Result<(), Unavailable> {
        archive::set_aside(slot).await?;
        let text = format!(
            "The saved copy of your election's {} file {cause}. It has been set aside, not deleted. Drop the file again.",
            slot.key()
        );
        self.0.notify.emit(Notice::new(text));
        Ok(())
    }
}

const DAMAGED: &str = "is damaged and could not be opened";
