//! Offering the desk the files that are picked or dropped, and looking again at those it follows.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use gloo::utils::document;
use js_sys::Date;
use wasm_bindgen::JsCast;
use web_sys::{FileSystemFileHandle, HtmlElement, HtmlInputElement};
use yew::Callback;
use yew::platform::spawn_local;

use super::archive;
use super::file_access::{self, Handed};
use super::polling::{Poller, read_whole};
use crate::election::desk::{Event, Offer, Slot, SourceId};

/// The id of the plain file input, for browsers with no better picker.
pub const PICKER: &str = "election-picker";

pub struct Sources {
    last_id: Cell<u32>,
    /// They outlast their following, since Undo can bring a file back.
    handles: RefCell<BTreeMap<SourceId, FileSystemFileHandle>>,
    pollers: RefCell<BTreeMap<SourceId, Poller>>,
    /// The slot that the plain file input was opened for.
    picking: Cell<Option<Slot>>,
    send: Callback<Event>,
}

impl Sources {
    pub fn new(send: Callback<Event>) -> Rc<Self> {
        let (last_id, handles, pollers, picking) = Default::default();
        Rc::new(Self { last_id, handles, pollers, picking, send })
    }

    pub fn handle(&self, source: Option<SourceId>) -> Option<FileSystemFileHandle> {
        self.handles.borrow().get(&source?).cloned()
    }

    pub fn follow(&self, source: SourceId) {
        if let Some(handle) = self.handle(Some(source)) {
            let onlook = self.send.reform(move |seen| Event::Looked(source, seen));
            self.pollers.borrow_mut().insert(source, Poller::start(handle, onlook));
        }
    }

    pub fn release(&self, source: SourceId) {
        self.pollers.borrow_mut().remove(&source);
    }

    pub async fn offer(&self, files: Vec<Handed>, aimed_at: Option<Slot>) {
        let aimed_at = aimed_at.filter(|_| files.len() == 1);
        let (mut offers, mut failures) = (Vec::new(), Vec::new());
        for handed in files {
            let name = handed.file.name();
            let bytes = match read_whole(&handed).await {
                Ok(bytes) => bytes,
                Err(why) => {
                    failures.push(Event::Unopened { name, why });
                    continue;
                }
            };
            self.last_id.update(|id| id + 1);
            let source = SourceId(self.last_id.get());
            // The file's own date is trusted only here: a network drive's clock may be wrong.
            let age = (Date::now() - handed.file.last_modified()) as u64;
            let watchable = handed.handle.is_some().then_some(age);
            self.handles.borrow_mut().extend(handed.handle.map(|handle| (source, handle)));
            offers.push(Offer { source, name, bytes, watchable, address: None });
        }
        if !offers.is_empty() {
            self.send.emit(Event::Offer(offers, aimed_at));
        }
        failures.into_iter().for_each(|failure| self.send.emit(failure));
    }

    pub fn pick(self: &Rc<Self>, slot: Option<Slot>) {
        let this = self.clone();
        spawn_local(async move {
            if let Some(files) = file_access::picked(slot.is_none()).await {
                return this.offer(files, slot).await;
            }
            this.picking.set(slot);
            if let Some(input) = document().get_element_by_id(PICKER) {
                input.unchecked_into::<HtmlElement>().click();
            }
        });
    }

    pub fn take_from_input(self: &Rc<Self>, input: &HtmlInputElement) {
        let Some(list) = input.files() else { return };
        let files = (0..list.length()).filter_map(|place| list.get(place));
        let files = files.map(|file| Handed { file, handle: None }).collect();
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        let this = self.clone();
        spawn_local(async move { this.offer(files, this.picking.take()).await });
    }

    /// Goes back to the file behind a saved copy, or failing that asks for it.
    pub fn resume(self: &Rc<Self>, slot: Slot) {
        let this = self.clone();
        spawn_local(async move {
            match file_access::reopened(archive::handle(slot).await.unwrap_or_default()).await {
                Some(file) => this.offer(vec![file], Some(slot)).await,
                None => this.pick(Some(slot)),
            }
        });
    }
}
