//! Carrying out the desk's loads and writes, and keeping each write until it has been saved.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::FileSystemFileHandle;
use yew::Callback;
use yew::platform::spawn_local;

use super::database::{Database, ELECTIONS, Unavailable, field, from_value, to_value};
use super::migration::{Migration, unreadable};
use crate::election::desk::{ElectionId, Event, Item, Key, Part, SourceId, Write};
use crate::ui::browser::request_persistent_storage;
use crate::ui::notices::Notice;

/// The desk opens after this long even if the database has not. What comes later is still used.
const PATIENCE_MILLIS: u32 = 800;
/// A write that has had no answer for this many seconds has hung.
const LONGEST_WRITE: u32 = 5;
const RETRY_SECONDS: u32 = 3;

/// What is not being saved.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Failing {
    pub files: bool,
    pub records: bool,
}

/// How storage reaches the desk and the page.
pub struct Outputs {
    pub send: Callback<Event>,
    pub notify: Callback<Notice>,
    pub onfailing: Callback<Failing>,
    pub onsaved: Callback<Vec<Key>>,
}

pub struct Storage {
    connection: RefCell<DatabaseState>,
    /// Loads that wait for the database to open.
    waiting: RefCell<Vec<Option<ElectionId>>>,
    unsaved: RefCell<BTreeMap<Key, Unsaved>>,
    /// What an earlier release stored, for as long as there is no room to move it.
    unmoved: RefCell<Vec<Item>>,
    seconds: Cell<u32>,
    outputs: Outputs,
}

enum DatabaseState {
    Opening,
    Open(Rc<Database>),
    Refused,
    /// It was refused, and is being tried again.
    Reopening,
}

struct Unsaved {
    /// `None` deletes. A later write to the same key is another `Rc`.
    value: Rc<Option<JsValue>>,
    /// The second since which this key has been unsaved.
    since: u32,
    is_sent: bool,
    was_refused: bool,
}

fn is_file(key: &Key) -> bool {
    matches!(key.part, Part::File(_) | Part::Replaced(_))
}

impl Storage {
    pub fn new(outputs: Outputs) -> Rc<Self> {
        let (waiting, unsaved, unmoved, seconds) = Default::default();
        Rc::new(Self {
            connection: RefCell::new(DatabaseState::Opening),
            waiting,
            unsaved,
            unmoved,
            seconds,
            outputs,
        })
    }

    fn database(&self) -> Option<Rc<Database>> {
        if let DatabaseState::Open(database) = &*self.connection.borrow() {
            Some(database.clone())
        } else {
            None
        }
    }

    /// Opens the database, and first moves into it whatever an earlier release stored.
    pub fn open(self: &Rc<Self>, migration: Option<Migration>) {
        if migration.is_none() {
            self.connection.replace(DatabaseState::Reopening);
        }
        let (this, send) = (self.clone(), self.outputs.send.clone());
        let impatience = Timeout::new(PATIENCE_MILLIS, move || send.emit(Event::LoadingIsSlow));
        spawn_local(async move {
            let database = Database::open().await.ok().map(Rc::new);
            if let Some(migration) = migration {
                this.unmoved
                    .replace(migration.run(database.as_deref(), &this.outputs.notify).await);
            }
            drop(impatience);
            this.connection.replace(database.map_or(DatabaseState::Refused, DatabaseState::Open));
            this.waiting.take().into_iter().for_each(|election| this.load(election));
            this.send_writes();
        });
    }

    /// Answers with [`Event::Loaded`]. An empty answer would let the desk overwrite what it cannot
    /// see, so a database that is out of reach gives none.
    pub fn load(self: &Rc<Self>, election: Option<ElectionId>) {
        if matches!(*self.connection.borrow(), DatabaseState::Opening | DatabaseState::Reopening) {
            return self.waiting.borrow_mut().push(election);
        }
        let (this, send) = (self.clone(), self.outputs.send.clone());
        let impatience = Timeout::new(PATIENCE_MILLIS, move || send.emit(Event::LoadingIsSlow));
        spawn_local(async move {
            let prefix = election.map_or(Key::LIST.into(), ElectionId::prefix);
            let unmoved =
                this.unmoved.borrow().clone().into_iter().map(|it| (it.key(ElectionId::FIRST), it));
            let mut items: BTreeMap<Key, Item> =
                unmoved.filter(|(key, _)| key.to_string().starts_with(&prefix)).collect();
            match async { this.database().ok_or(Unavailable)?.starting_with(&prefix).await }.await {
                Ok(values) => items.extend(values.iter().filter_map(|value| this.read(value))),
                Err(Unavailable) if !items.is_empty() => {}
                Err(Unavailable) => {
                    this.connection.replace(DatabaseState::Refused);
                    this.waiting.borrow_mut().push(election);
                    this.report();
                    return this.outputs.send.emit(Event::LoadingIsSlow);
                }
            }
            drop(impatience);
            items.retain(|key, _| !this.unsaved.borrow().contains_key(key));
            this.outputs.send.emit(Event::Loaded(election, items.into_iter().collect()));
        });
    }

    /// Answers with [`Event::Fetched`], leaving out whatever this tab is about to overwrite.
    pub fn fetch(self: &Rc<Self>, keys: Vec<Key>) {
        let (this, Some(database)) = (self.clone(), self.database()) else { return };
        spawn_local(async move {
            let Ok(values) = database.get(ELECTIONS, keys.iter().map(Key::to_string)).await else {
                return;
            };
            let stored = keys
                .into_iter()
                .zip(values)
                .filter(|(key, _)| !this.unsaved.borrow().contains_key(key));
            let items = stored.filter_map(|(key, value)| match value {
                Some(value) => Some((key, Some(this.read(&value)?.1))),
                None => Some((key, None)),
            });
            this.outputs.send.emit(Event::Fetched(items.collect()));
        });
    }

    fn read(&self, value: &JsValue) -> Option<(Key, Item)> {
        from_value(value).map_err(|text| self.outputs.notify.emit(unreadable(text))).ok()
    }

    /// Whatever is stored as the way back to a file on disk.
    pub async fn handle(&self, key: Key) -> Option<JsValue> {
        let values = self.database()?.get(ELECTIONS, [key.to_string()].into_iter()).await.ok()?;
        field(values.first()?.as_ref()?, "handle")
    }

    pub fn write(
        self: &Rc<Self>,
        writes: Vec<Write>,
        handle: impl Fn(SourceId) -> Option<FileSystemFileHandle>,
    ) {
        if writes.iter().any(|write| write.item.is_some()) {
            request_persistent_storage();
        }
        for Write { key, item, source } in writes {
            let value =
                Rc::new(item.map(|it| to_value(key.election, &it, source.and_then(&handle))));
            let mut unsaved = self.unsaved.borrow_mut();
            let (since, was_refused) = unsaved
                .get(&key)
                .map_or((self.seconds.get(), false), |it| (it.since, it.was_refused));
            unsaved.insert(key, Unsaved { value, since, was_refused, is_sent: false });
        }
        self.send_writes();
    }

    /// Records and files go apart, so that a file for which there is no room holds up no correction.
    /// A deletion goes in one transaction with what replaces it, so a full disk loses nothing.
    fn send_writes(self: &Rc<Self>) {
        for of_files in [false, true] {
            let Some(database) = self.database() else { break };
            let mut batch = Vec::new();
            for (key, unsaved) in self.unsaved.borrow_mut().iter_mut() {
                if is_file(key) == of_files && !std::mem::replace(&mut unsaved.is_sent, true) {
                    batch.push((*key, unsaved.value.clone()));
                }
            }
            if batch.is_empty() {
                continue;
            }
            let puts: Vec<_> = batch
                .iter()
                .map(|(key, value)| (ELECTIONS, key.to_string(), Option::clone(value)))
                .collect();
            let this = self.clone();
            match database.write(&puts) {
                Ok(writing) => {
                    spawn_local(async move { this.finish_writing(batch, writing.await) })
                }
                Err(Unavailable) => {
                    self.connection.replace(DatabaseState::Refused);
                    self.finish_writing(batch, false);
                }
            }
        }
        self.report();
    }

    fn finish_writing(&self, batch: Vec<(Key, Rc<Option<JsValue>>)>, is_saved: bool) {
        for (key, value) in &batch {
            let mut all = self.unsaved.borrow_mut();
            let Some(unsaved) = all.get_mut(key) else { continue };
            match (is_saved, Rc::ptr_eq(&unsaved.value, value)) {
                (true, true) => drop(all.remove(key)),
                (true, false) => (unsaved.since, unsaved.was_refused) = (self.seconds.get(), false),
                (false, true) => (unsaved.is_sent, unsaved.was_refused) = (false, true),
                (false, false) => {}
            }
        }
        if is_saved {
            self.outputs.onsaved.emit(batch.into_iter().map(|(key, _)| key).collect());
        }
        self.report();
    }

    /// To be called once a second.
    pub fn tick(self: &Rc<Self>) {
        self.seconds.update(|seconds| seconds + 1);
        if self.seconds.get().is_multiple_of(RETRY_SECONDS) {
            let is_refused = matches!(*self.connection.borrow(), DatabaseState::Refused);
            if is_refused { self.open(None) } else { self.send_writes() }
        }
        self.report();
    }

    fn report(&self) {
        let is_refused =
            matches!(*self.connection.borrow(), DatabaseState::Refused | DatabaseState::Reopening);
        let mut failing = Failing { files: is_refused, records: false };
        for (key, unsaved) in self.unsaved.borrow().iter() {
            if is_refused
                || unsaved.was_refused
                || self.seconds.get() - unsaved.since > LONGEST_WRITE
            {
                *if is_file(key) { &mut failing.files } else { &mut failing.records } = true;
            }
        }
        self.outputs.onfailing.emit(failing);
    }
}
