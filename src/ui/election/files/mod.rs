//! The journalist's files: taking them in, watching them, and keeping copies.

mod archive;
mod copies;
mod follower;
mod intake;
mod shelf;
mod source;

use std::cell::{Cell, RefCell};
use std::error::Error;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::notes::{Action, Notes};
use super::pace::Pace;
use super::shared::Shared;
use crate::election::desk::{HexMap, Reader};
use crate::ui::notices::{Notice, use_notify};
use crate::ui::store::Store;
pub use intake::picker;
use shelf::Contents;
pub use shelf::{Contact, Held, Shelf, Slot};

const WORTH_A_PROGRESS_BAR: usize = 1024 * 1024;

/// The shelf of files, which tasks that outlive a render can also reach.
#[derive(Clone)]
pub struct Files(Rc<Inner>);

struct Inner {
    shelf: RefCell<Rc<Shelf>>,
    tickets: Cell<u32>,
    /// The ticket of the drop that fills each slot.
    owners: [Cell<u32>; Slot::ALL.len()],
    /// The saved copies that this tab has written or fetched. See [`Notes::copies`].
    copies: [Cell<u64>; Slot::ALL.len()],
    /// The slot that the plain file input was opened for.
    picking: Cell<Option<Slot>>,
    /// Whether the journalist knows that copies are not being saved.
    warned: Cell<bool>,
    redraw: UseForceUpdateHandle,
    note: Callback<Action>,
    notify: Callback<Notice>,
}

#[hook]
pub fn use_files(notes: &Store<Notes>, active: bool) -> Files {
    let (redraw, notify) = (use_force_update(), use_notify());
    let files = Files(use_memo((), |()| Inner {
        shelf: RefCell::new(Rc::new(Shelf { restoring: true, ..Shelf::default() })),
        tickets: Cell::default(),
        owners: Default::default(),
        copies: Default::default(),
        picking: Cell::default(),
        warned: Cell::default(),
        note: notes.callback(|action| action),
        redraw,
        notify,
    }));
    use_memo(active, |&active| active.then(|| files.listen()));
    use_memo(notes.copies, |&copies| spawn_local(files.clone().restore(copies)));
    files
}

impl Files {
    pub fn shelf(&self) -> Rc<Shelf> {
        self.0.shelf.borrow().clone()
    }

    /// A callback that does something with the files.
    pub fn callback(&self, action: impl Fn(&Self) + 'static) -> Callback<()> {
        let files = self.clone();
        Callback::from(move |()| action(&files))
    }

    pub fn dismiss_refusals(&self) {
        self.change(&mut |shelf| shelf.refusals.clear());
    }

    fn change(&self, change: &mut dyn FnMut(&mut Shelf)) {
        change(Rc::make_mut(&mut self.0.shelf.borrow_mut()));
        self.0.redraw.force_update();
    }

    fn refuse(&self, name: &str, reason: &str) {
        self.change(&mut |shelf| shelf.refusals.push(format!("{name} was not loaded. {reason}")));
    }

    fn next_ticket(&self) -> u32 {
        self.0.tickets.update(|ticket| ticket + 1);
        self.0.tickets.get()
    }

    fn owner(&self, slot: Slot) -> u32 {
        self.0.owners[slot as usize].get()
    }

    /// Takes the slot, unless a later drop already has.
    fn claim(&self, slot: Slot, ticket: u32) -> bool {
        self.0.owners[slot as usize].update(|owner| owner.max(ticket));
        self.owner(slot) == ticket
    }

    /// Reads a file, showing progress if it takes more than a moment.
    async fn read(&self, slot: Slot, name: &str, bytes: &[u8]) -> Result<Contents, Box<dyn Error>> {
        let Some(role) = slot.role() else {
            return Ok(Contents::Map(Shared::new(HexMap::read(bytes)?)));
        };
        let (mut reader, mut pace) =
            (Reader::new(role, bytes, &Default::default())?, Pace::start());
        while let Some(done) = reader.step() {
            if pace.is_due() {
                if bytes.len() > WORTH_A_PROGRESS_BAR {
                    self.change(&mut |shelf| shelf.progress = Some((name.into(), done)));
                }
                pace.rest().await;
            }
        }
        if self.shelf().progress.is_some() {
            self.change(&mut |shelf| shelf.progress = None);
        }
        Ok(Contents::Returns(Shared::new(reader.finish()?)))
    }
}
