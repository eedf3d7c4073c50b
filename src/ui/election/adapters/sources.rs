//! Offering the desk the files that are picked, dropped, pasted or fetched,
//! and looking again at those it follows.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use js_sys::Date;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DragEvent, Element, FileSystemFileHandle, HtmlElement, HtmlInputElement};
use yew::platform::spawn_local;
use yew::{Callback, TargetCast};

use super::file_access::{self, Handed, Poller, read_whole};
use crate::election::desk::{Event, Offer, PASTED, Slot, SourceId};
use crate::ui::election::address_access::OpenAddress;
use crate::ui::election::worker::Unpacker;

/// The id of the plain file input, for browsers with no better picker.
pub const PICKER: &str = "election-picker";

/// A source that can be read again.
#[derive(Clone)]
enum Watchable {
    File(FileSystemFileHandle, Unpacker),
    Address(OpenAddress),
}

pub struct FileSources {
    last_id: Cell<u32>,
    /// They outlast their following, since Undo can bring a file back.
    watchable: RefCell<BTreeMap<SourceId, Watchable>>,
    pollers: RefCell<BTreeMap<SourceId, Poller>>,
    /// The slot that the plain file input was opened for.
    picking: Cell<Option<Slot>>,
    send: Callback<Event>,
}

impl FileSources {
    pub fn new(send: Callback<Event>) -> Rc<Self> {
        let (last_id, watchable, pollers, picking) = Default::default();
        Rc::new(Self { last_id, watchable, pollers, picking, send })
    }

    pub fn handle(&self, source: SourceId) -> Option<FileSystemFileHandle> {
        match self.watchable.borrow().get(&source)? {
            Watchable::File(handle, _) => Some(handle.clone()),
            Watchable::Address(_) => None,
        }
    }

    pub fn follow(&self, source: SourceId, at_once: bool) {
        let Some(watchable) = self.watchable.borrow().get(&source).cloned() else { return };
        let onlook = self.send.reform(move |seen| Event::Looked(source, seen));
        let poller = match watchable {
            Watchable::File(handle, unpacker) => Poller::of_file(handle, unpacker, onlook),
            Watchable::Address(address) => {
                let onwait = self.send.reform(move |at| Event::NextTry(source, at));
                Poller::of_address(address, at_once, onlook, onwait)
            }
        };
        self.pollers.borrow_mut().insert(source, poller);
    }

    fn new_source(&self, watchable: Option<Watchable>) -> SourceId {
        self.last_id.update(|id| id + 1);
        let source = SourceId(self.last_id.get());
        self.watchable.borrow_mut().extend(watchable.map(|watchable| (source, watchable)));
        source
    }

    pub fn offer_address(&self, open: OpenAddress, slot: Slot) {
        let (name, bytes) = (open.address.file_name(), open.bytes.clone());
        let address = Some(open.address.href());
        let source = self.new_source(Some(Watchable::Address(open)));
        // The first answer is taken to be whole, since there is nothing better to show.
        let offer = Offer { source, name, bytes, age_ms: Some(u64::MAX), address };
        self.send.emit(Event::Offer(vec![offer], Some(slot)));
    }

    pub fn offer_text(&self, text: &str, slot: Slot) {
        self.offer_once(PASTED.into(), format!("{text}\n").into_bytes().into(), slot);
    }

    /// Offers something that cannot be read again.
    pub fn offer_once(&self, name: String, bytes: Rc<[u8]>, slot: Slot) {
        let offer =
            Offer { source: self.new_source(None), name, bytes, age_ms: None, address: None };
        self.send.emit(Event::Offer(vec![offer], Some(slot)));
    }

    pub fn release(&self, source: SourceId) {
        self.pollers.borrow_mut().remove(&source);
        if let Some(Watchable::File(_, unpacker)) = self.watchable.borrow_mut().get_mut(&source) {
            *unpacker = Unpacker::default();
        }
    }

    pub async fn offer(&self, files: Vec<Handed>, aimed_at: Option<Slot>) {
        let aimed_at = aimed_at.filter(|_| files.len() == 1);
        let (mut offers, mut failures) = (Vec::new(), Vec::new());
        for handed in files {
            let name = handed.file.name();
            let mut unpacker = Unpacker::default();
            let read = async { unpacker.unpack(read_whole(&handed).await?).await };
            let bytes = match read.await {
                Ok(bytes) => bytes,
                Err(why) => {
                    failures.push(Event::Unopened { name, why });
                    continue;
                }
            };
            // The file's own date is trusted only here: a network drive's clock may be wrong.
            let age = (Date::now() - handed.file.last_modified()) as u64;
            let age_ms = handed.handle.is_some().then_some(age);
            let source =
                self.new_source(handed.handle.map(|handle| Watchable::File(handle, unpacker)));
            offers.push(Offer { source, name, bytes, age_ms, address: None });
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
    pub async fn resume(self: &Rc<Self>, slot: Slot, handle: JsValue) {
        match file_access::reopened(handle).await {
            Some(file) => self.offer(vec![file], Some(slot)).await,
            None => self.pick(Some(slot)),
        }
    }

    /// Listens on the whole window, since a drop that misses would replace the page with the file.
    pub fn listen_for_drops(self: &Rc<Self>, onhover: &Callback<bool>) -> [EventListener; 4] {
        ["dragenter", "dragover", "dragleave", "drop"].map(|kind| {
            let (sources, onhover) = (self.clone(), onhover.clone());
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&window(), kind, options, move |event| {
                let event: &DragEvent = event.unchecked_ref();
                let transfer = event.data_transfer();
                let Some(transfer) = transfer.filter(|it| it.types().includes(&"Files".into(), 0))
                else {
                    return;
                };
                event.prevent_default();
                if kind == "drop" {
                    let (sources, slot) = (sources.clone(), slot_under(event));
                    let files = file_access::dropped(&transfer);
                    spawn_local(async move { sources.offer(files.await, slot).await });
                }
                onhover.emit(
                    kind != "drop" && (kind != "dragleave" || event.related_target().is_some()),
                );
            })
        })
    }
}

fn slot_under(event: &DragEvent) -> Option<Slot> {
    let target = event.target_dyn_into::<Element>()?.closest("[data-slot]").ok()??;
    let key = target.get_attribute("data-slot")?;
    Slot::ALL.into_iter().find(|slot| slot.key() == key)
}
