//! Between the desk and the browser: files, storage, other tabs and timers become events, and the
//! desk's effects are carried out.

mod database;
mod file_access;
mod folder;
mod jobs;
mod migration;
mod site;
mod sources;
mod storage;
mod tabs;

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::timers::callback::Interval;
use js_sys::Date;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::actions::Actions;
use super::address_access::OpenAddress;
use super::exports::Export;
use crate::election::desk::{
    Desk, Effect, Event, Key, Outcome, Part, Phase, Screen, Slot, SyncStatus, TabMessage,
};
use crate::ui::browser::{announce, new_seed};
use crate::ui::election::parts::time_and_date;
use crate::ui::notices::{Notice, use_notice_while, use_notify};
use crate::ui::store::use_store;
use jobs::Jobs;
use migration::Migration;
use site::SiteWriter;
use sources::FileSources;
use storage::{Failing, Storage};
use tabs::{Channel, Memory};

pub use folder::ChosenFolder;
pub use jobs::JobStatus;
pub(crate) use migration::UpgradedSave;
pub use site::{Publishing, SiteCommand, Stage};
pub use sources::PICKER;

const NOT_SAVING_FILES: &str = "The election desk is not saving its files: this browser's storage is \
    full, blocked or not answering. Everything still works, but you will have to drop them again after a reload.";
const NOT_SAVING_RECORDS: &str = "The election desk is not saving your corrections: this browser's \
    storage is full, blocked or not answering. Use Save the desk to keep them.";

/// The desk as of this render, and the ways to reach it.
pub struct DeskHandle {
    pub screen: Screen,
    pub actions: Actions,
    pub progress: Option<JobStatus>,
    /// `None` until a folder has been chosen for the readers' site.
    pub publishing: Option<Publishing>,
    /// Whether files are being dragged over the page.
    pub is_hovering: bool,
    /// For the plain file input, whose id is [`PICKER`].
    pub onpicked: Callback<web_sys::Event>,
}

/// Only the `active` panel takes dropped files.
#[hook]
pub fn use_desk(active: bool) -> DeskHandle {
    let (redraw, notify) = (use_force_update(), use_notify());
    let (progress, is_hovering) = (use_state_eq(|| None), use_state_eq(|| false));
    let (failing, publishing) = (use_state_eq(Failing::default), use_state_eq(|| None));
    let driver = use_memo((), |()| {
        let (progress, failing) = (progress.setter(), failing.setter());
        Driver::new(Outputs {
            redraw: Callback::from(move |()| redraw.force_update()),
            notify,
            onprogress: progress.into(),
            onfailing: failing.into(),
            onpublishing: publishing.setter().into(),
        })
    });
    let driver = (*driver).clone();
    let actions = use_memo((), |()| driver.actions());

    let upgraded = use_store(UpgradedSave::default);
    use_effect_with((), {
        let driver = driver.clone();
        move |()| {
            driver.start(Migration {
                records: upgraded.records.clone(),
                onmoved: upgraded.dispatcher(),
            });
            let ticks = Interval::new(1000, move || driver.tick());
            move || drop(ticks)
        }
    });
    use_effect_with(active, {
        let (driver, is_hovering) = (driver.clone(), is_hovering.setter());
        move |&active| {
            driver.is_active.set(active);
            let onhover = Callback::from(move |hovering| is_hovering.set(hovering));
            let listeners = active.then(|| driver.sources.listen_for_drops(&onhover));
            move || drop(listeners)
        }
    });
    use_notice_while(failing.files, NOT_SAVING_FILES);
    use_notice_while(failing.records, NOT_SAVING_RECORDS);

    let sources = driver.sources.clone();
    DeskHandle {
        screen: driver.screen(),
        actions: (*actions).clone(),
        progress: (*progress).clone(),
        publishing: (*publishing).clone(),
        is_hovering: *is_hovering,
        onpicked: Callback::from(move |event: web_sys::Event| {
            sources.take_from_input(&event.target_unchecked_into())
        }),
    }
}

/// How the driver reaches the page.
struct Outputs {
    pub redraw: Callback<()>,
    pub notify: Callback<Notice>,
    pub onprogress: Callback<Option<JobStatus>>,
    pub onfailing: Callback<Failing>,
    pub onpublishing: Callback<Option<Publishing>>,
}

struct Driver {
    desk: RefCell<Desk>,
    screen: RefCell<Screen>,
    /// A hidden panel says nothing aloud.
    pub is_active: Cell<bool>,
    send: Callback<Event>,
    redraw: Callback<()>,
    notify: Callback<Notice>,
    pub sources: Rc<FileSources>,
    storage: Rc<Storage>,
    jobs: Rc<Jobs>,
    site: Rc<SiteWriter>,
    memory: Memory,
    tell: Callback<TabMessage>,
}

impl Driver {
    pub fn new(
        Outputs { redraw, notify, onprogress, onfailing, onpublishing }: Outputs,
    ) -> Rc<Self> {
        let desk = Desk::new(new_seed() as u32, time_and_date);
        Rc::new_cyclic(|driver: &Weak<Self>| {
            let driver = driver.clone();
            let send = Callback::from(move |event| {
                if let Some(driver) = driver.upgrade() {
                    driver.handle(event);
                }
            });
            let channel = Channel::open(send.reform(Event::Heard));
            let tell =
                Callback::from(move |message| channel.iter().for_each(|it| it.tell(&message)));
            let onsaved = tell.reform(TabMessage::Changed);
            Self {
                screen: RefCell::new(desk.screen()),
                desk: RefCell::new(desk),
                is_active: Cell::new(true),
                sources: FileSources::new(send.clone()),
                storage: Storage::new(storage::Outputs {
                    send: send.clone(),
                    notify: notify.clone(),
                    onfailing,
                    onsaved,
                }),
                jobs: Jobs::new(send.clone(), onprogress),
                site: SiteWriter::new(onpublishing),
                memory: Memory::default(),
                tell,
                send,
                redraw,
                notify,
            }
        })
    }

    pub fn start(&self, migration: Migration) {
        self.storage.open(Some(migration));
        self.handle(Event::Started(Memory::recall()));
    }

    /// To be called once a second.
    pub fn tick(&self) {
        self.storage.tick();
        self.handle(Event::Tick);
    }

    pub fn screen(&self) -> Screen {
        self.screen.borrow().clone()
    }

    pub fn actions(self: &Rc<Self>) -> Actions {
        let (picking, resuming, exporting) = (self.sources.clone(), self.clone(), self.clone());
        let (following, pasting) = (self.sources.clone(), self.sources.clone());
        let (taking, writer, drawing) = (self.sources.clone(), self.clone(), self.clone());
        Actions {
            take: Callback::from(move |(open, slot): (OpenAddress, _)| {
                taking.offer_once(open.address.file_name(), open.bytes, slot)
            }),
            publish: Callback::from(move |command| spawn_local(writer.clone().publish(command))),
            site: Some(Callback::from(move |()| drawing.screen.borrow().site())),
            send: self.send.clone(),
            pick: Callback::from(move |slot| picking.pick(slot)),
            resume: Callback::from(move |slot| spawn_local(resuming.clone().resume(slot))),
            follow: Callback::from(move |(address, slot)| following.offer_address(address, slot)),
            paste: Callback::from(move |(text, slot): (String, _)| pasting.offer_text(&text, slot)),
            export: Callback::from(move |export| spawn_local(exporting.clone().export(export))),
        }
    }

    async fn export(self: Rc<Self>, export: Export) {
        export.save(&self.screen()).await.unwrap_or_else(|notice| self.notify.emit(notice));
    }

    /// A reload stops the watching too, and without that the site would stand still.
    async fn publish(self: Rc<Self>, command: SiteCommand) {
        self.site.clone().obey(command).await;
        let Screen { election, files, .. } = self.screen.borrow().clone();
        for (&slot, file) in files.iter().filter(|_| command == SiteCommand::Resume) {
            let is_live = matches!(slot, Slot::Results | Slot::Override | Slot::Lists);
            if is_live
                && file.status == SyncStatus::SavedCopy
                && let Some(handle) =
                    self.storage.handle(Key { election, part: Part::File(slot) }).await
                && handle.is_object()
            {
                self.sources.resume(slot, handle).await;
            }
        }
    }

    async fn resume(self: Rc<Self>, slot: Slot) {
        let key = Key { election: self.screen.borrow().election, part: Part::File(slot) };
        self.sources.resume(slot, self.storage.handle(key).await.unwrap_or_default()).await;
    }

    fn handle(&self, event: Event) {
        let is_reading = matches!(event, Event::Done(Outcome::Read(..)));
        let effects = self.desk.borrow_mut().update(event, Date::now() as u64);
        // A file that has been read is shown once it has been counted.
        let is_halfway = matches!(effects.last(), Some(Effect::Run(_)));
        effects.into_iter().for_each(|effect| self.perform(effect));
        if is_reading && is_halfway {
            return;
        }
        let screen = self.desk.borrow().screen();
        if screen.phase != Phase::Starting {
            self.site.follow(screen.election);
        }
        self.site.update(|| self.desk.borrow().to_publish());
        if *self.screen.borrow() != screen {
            self.screen.replace(screen);
            self.redraw.emit(());
        }
    }

    fn perform(&self, effect: Effect) {
        match effect {
            Effect::Store(writes) => {
                self.storage.write(writes, |source| self.sources.handle(source))
            }
            Effect::Load(election) => self.storage.load(election),
            Effect::Fetch(keys) => self.storage.fetch(keys),
            Effect::Remember(memory) => self.memory.remember(memory),
            Effect::Run(job) => self.jobs.push(*job),
            Effect::Follow(source) => self.sources.follow(source, false),
            Effect::LookNow(source) => self.sources.follow(source, true),
            Effect::Release(source) => self.sources.release(source),
            Effect::Tell(message) => self.tell.emit(message),
            Effect::Announce(text) if self.is_active.get() => announce(&text),
            Effect::Announce(_) => {}
        }
    }
}
