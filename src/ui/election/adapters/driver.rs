//! Running the desk: giving it each event, and handing each effect to its adapter.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use js_sys::Date;
use yew::Callback;
use yew::platform::spawn_local;

use super::jobs::{Jobs, Progress};
use super::migration::Migration;
use super::sources::Sources;
use super::storage::{self, Failing, Storage};
use super::tabs::{Channel, Memory};
use crate::election::desk::{Desk, Effect, Event, Key, Part, Screen, Slot, TabMessage};
use crate::ui::browser::{announce, new_seed};
use crate::ui::election::actions::Actions;
use crate::ui::election::times::time_and_date;
use crate::ui::notices::Notice;

/// How the driver reaches the page.
pub struct Outputs {
    pub redraw: Callback<()>,
    pub notify: Callback<Notice>,
    pub onprogress: Callback<Option<Progress>>,
    pub onfailing: Callback<Failing>,
}

pub struct Driver {
    desk: RefCell<Desk>,
    screen: RefCell<Screen>,
    /// A hidden panel says nothing aloud.
    pub is_active: Cell<bool>,
    send: Callback<Event>,
    redraw: Callback<()>,
    pub sources: Rc<Sources>,
    storage: Rc<Storage>,
    jobs: Rc<Jobs>,
    memory: Memory,
    tell: Callback<TabMessage>,
}

impl Driver {
    pub fn new(Outputs { redraw, notify, onprogress, onfailing }: Outputs) -> Rc<Self> {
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
                sources: Sources::new(send.clone()),
                storage: Storage::new(storage::Outputs {
                    send: send.clone(),
                    notify,
                    onfailing,
                    onsaved,
                }),
                jobs: Jobs::new(send.clone(), onprogress),
                memory: Memory::default(),
                tell,
                send,
                redraw,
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
        let (picking, resuming) = (self.sources.clone(), self.clone());
        let (following, pasting) = (self.sources.clone(), self.sources.clone());
        Actions {
            send: self.send.clone(),
            pick: Callback::from(move |slot| picking.pick(slot)),
            resume: Callback::from(move |slot| spawn_local(resuming.clone().resume(slot))),
            follow: Callback::from(move |(address, slot)| following.offer_address(address, slot)),
            paste: Callback::from(move |(text, slot): (String, _)| pasting.offer_text(&text, slot)),
        }
    }

    async fn resume(self: Rc<Self>, slot: Slot) {
        let key = Key { election: self.screen.borrow().election, part: Part::File(slot) };
        self.sources.resume(slot, self.storage.handle(key).await.unwrap_or_default()).await;
    }

    fn handle(&self, event: Event) {
        let effects = self.desk.borrow_mut().update(event, Date::now() as u64);
        effects.into_iter().for_each(|effect| self.perform(effect));
        let screen = self.desk.borrow().screen();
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
