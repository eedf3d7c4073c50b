//! Keeping the saved copies of the files in step with this tab, and with the others.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::FileSystemFileHandle;
use yew::Callback;
use yew::platform::spawn_local;

use super::archive::{self, Found, Unavailable};
use super::records::storage;
use crate::election::desk::{Event, FileCopy, Slot};
use crate::ui::browser::{new_seed, request_persistent_storage};
use crate::ui::notices::Notice;

/// The desk opens after this long even if the database has not. Copies that come later are used.
const PATIENCE_MILLIS: u32 = 800;

type Stored = Option<(FileCopy, Option<FileSystemFileHandle>)>;

pub struct Copies {
    slots: RefCell<BTreeMap<Slot, SlotState>>,
    /// Whether the last attempt to load a copy failed, with nothing stored since.
    is_unreachable: Cell<bool>,
    send: Callback<Event>,
    notify: Callback<Notice>,
    redraw: Callback<()>,
}

#[derive(Default)]
struct SlotState {
    /// How many times this tab has changed the slot. Whatever began before a change is out of date.
    changes: u32,
    /// The slot's stamp when this tab last wrote or loaded it.
    stamp: Option<String>,
    /// What storage has refused so far.
    unsaved: Option<Stored>,
}

/// A tab changes this key after it stores a copy, since IndexedDB tells other tabs nothing.
fn stamp_key(slot: Slot) -> String {
    format!("parlour.election.stamp.{}", slot.key())
}

fn stamp(slot: Slot) -> Option<String> {
    storage()?.get_item(&stamp_key(slot)).ok()?
}

impl Copies {
    pub fn new(send: Callback<Event>, notify: Callback<Notice>, redraw: Callback<()>) -> Rc<Self> {
        Rc::new(Self {
            slots: RefCell::default(),
            is_unreachable: Cell::new(false),
            send,
            notify,
            redraw,
        })
    }

    fn with<T>(&self, slot: Slot, use_state: impl FnOnce(&mut SlotState) -> T) -> T {
        use_state(self.slots.borrow_mut().entry(slot).or_default())
    }

    pub fn is_failing(&self) -> bool {
        self.is_unreachable.get() || self.slots.borrow().values().any(|it| it.unsaved.is_some())
    }

    pub fn store(self: &Rc<Self>, slot: Slot, file: Stored) {
        let this = self.clone();
        let change = self.with(slot, |state| {
            state.changes += 1;
            state.changes
        });
        spawn_local(async move {
            let outcome = match &file {
                Some((copy, handle)) => archive::save(slot, copy, handle.as_ref()).await,
                None => archive::remove(slot).await,
            };
            let was_failing = this.is_failing();
            if outcome.is_ok() {
                this.is_unreachable.set(false);
                let _ = storage().map(|it| it.set_item(&stamp_key(slot), &new_seed().to_string()));
                this.with(slot, |state| state.stamp = stamp(slot));
                file.iter().for_each(|_| request_persistent_storage());
            }
            if this.with(slot, |state| state.changes == change) {
                this.with(slot, |state| state.unsaved = outcome.err().map(|Unavailable| file));
            }
            if this.is_failing() != was_failing {
                this.redraw.emit(());
            }
        });
    }

    pub fn retry(self: &Rc<Self>) {
        for slot in Slot::ALL {
            if let Some(file) = self.with(slot, |state| state.unsaved.clone()) {
                self.store(slot, file);
            }
        }
    }

    pub fn set_aside(&self, slot: Slot) {
        // If it cannot be moved it stays where it is, and is reported again next time.
        spawn_local(async move { drop(archive::set_aside(slot).await) });
    }

    /// Loads every saved copy.
    pub fn restore(self: &Rc<Self>) {
        let (this, send) = (self.clone(), self.send.clone());
        let impatience = Timeout::new(PATIENCE_MILLIS, move || send.emit(Event::Restored));
        spawn_local(async move {
            for slot in Slot::ALL {
                this.with(slot, |state| state.stamp = stamp(slot));
                this.load(slot, 0).await;
            }
            drop(impatience);
            this.send.emit(Event::Restored);
        });
    }

    /// Loads the copies that another tab has changed.
    pub fn catch_up(self: &Rc<Self>) {
        for slot in Slot::ALL {
            let (this, latest) = (self.clone(), stamp(slot));
            let (known, changes) = self
                .with(slot, |it| (std::mem::replace(&mut it.stamp, latest.clone()), it.changes));
            if known != latest {
                spawn_local(async move { this.load(slot, changes).await });
            }
        }
    }

    /// Reports the slot's copy, unless this tab has by then made more than `changes` to it.
    async fn load(&self, slot: Slot, changes: u32) {
        let found = archive::load(slot).await;
        if self.with(slot, |state| state.changes != changes) {
            return;
        }
        let cause = match found {
            Ok(Found::Nothing) => return self.send.emit(Event::CopyLoaded(slot, None)),
            Ok(Found::Copy(copy)) => return self.send.emit(Event::CopyLoaded(slot, Some(copy))),
            Ok(Found::Newer) => "comes from a newer version of Parlour",
            Ok(Found::Damaged) => "is damaged and could not be opened",
            Err(Unavailable) => {
                self.is_unreachable.set(true);
                return self.redraw.emit(());
            }
        };
        self.set_aside(slot);
        self.notify.emit(Notice::new(format!(
            "The saved copy of your election's {} file {cause}. It has been set aside, not deleted. \
             Drop the file again.",
            slot.key()
        )));
    }
}
