//! Running the desk: giving it each event, and handing each effect to its adapter.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use js_sys::Date;
use yew::Callback;

use super::channel::Channel;
use super::copies::Copies;
use super::reading::{Progress, ReadQueue};
use super::records::Records;
use super::sources::Sources;
use super::tab::Tab;
use crate::election::desk::{Desk, Effect, Event, Record, Screen};
use crate::ui::browser::{announce, new_seed};
use crate::ui::election::actions::Actions;
use crate::ui::election::parts::time_and_date;
use crate::ui::notices::Notice;

/// How the driver reaches the page.
pub struct Outputs {
    pub redraw: Callback<()>,
    pub notify: Callback<Notice>,
    pub progress: Callback<Option<Progress>>,
}

pub struct Driver {
    desk: RefCell<Desk>,
    screen: RefCell<Screen>,
    /// A hidden panel says nothing aloud.
    is_active: Cell<bool>,
    send: Callback<Event>,
    redraw: Callback<()>,
    pub sources: Rc<Sources>,
    pub copies: Rc<Copies>,
    pub records: Records,
    reading: Rc<ReadQueue>,
    tab: Tab,
    channel: Option<Channel>,
}

impl Driver {
    pub fn new(Outputs { redraw, notify, progress }: Outputs) -> Rc<Self> {
        let mut desk = Desk::new(new_seed() as u32, time_and_date);
        let tab = Tab::default();
        if let Some(memory) = tab.recall() {
            // Practice has no effects that matter before the page is drawn.
            desk.update(Event::Resumed(memory), Date::now() as u64);
        }
        Rc::new_cyclic(|driver: &Weak<Self>| {
            let driver = driver.clone();
            let send = Callback::from(move |event| {
                if let Some(driver) = driver.upgrade() {
                    driver.handle(event);
                }
            });
            Self {
                screen: RefCell::new(desk.screen()),
                desk: RefCell::new(desk),
                is_active: Cell::new(true),
                sources: Sources::new(send.clone()),
                copies: Copies::new(send.clone(), notify.clone(), redraw.clone()),
                records: Records::new(notify),
                reading: ReadQueue::new(send.clone(), progress),
                tab,
                channel: Channel::open(send.reform(Event::Heard)),
                send,
                redraw,
            }
        })
    }

    pub fn screen(&self) -> Screen {
        self.screen.borrow().clone()
    }

    pub fn actions(&self) -> Actions {
        let (picking, resuming) = (self.sources.clone(), self.sources.clone());
        let (following, pasting) = (self.sources.clone(), self.sources.clone());
        Actions {
            send: self.send.clone(),
            pick: Callback::from(move |slot| picking.pick(slot)),
            resume: Callback::from(move |slot| resuming.resume(slot)),
            follow: Callback::from(move |(address, slot)| following.offer_address(address, slot)),
            paste: Callback::from(move |(text, slot): (String, _)| pasting.offer_text(&text, slot)),
        }
    }

    pub fn set_active(&self, is_active: bool) {
        self.is_active.set(is_active);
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
            Effect::Store(record) => self.records.store(record),
            Effect::Delete(id) => self.records.delete(id),
            Effect::StoreCopy(slot, file) => {
                let with_handle = |(copy, source)| (copy, self.sources.handle(source));
                self.copies.store(slot, file.map(with_handle));
            }
            Effect::SetCopyAside(slot) => self.copies.set_aside(slot),
            Effect::Remember(memory) => self.tab.remember(memory),
            Effect::Read(job) => self.reading.push(job),
            Effect::Follow(source) => self.sources.follow(source, false),
            Effect::LookNow(source) => self.sources.follow(source, true),
            Effect::Tell(message) => self.channel.iter().for_each(|it| it.tell(&message)),
            Effect::Release(source) => self.sources.release(source),
            Effect::CountLater => {
                let send = self.send.clone();
                Timeout::new(0, move || send.emit(Event::KeepCounting)).forget();
            }
            Effect::Announce(text) if self.is_active.get() => announce(&text),
            Effect::Announce(_) => {}
        }
    }

    /// Stores the records of an upgraded save, and says whether storage took them all.
    pub fn adopt(&self, records: &[Record]) -> bool {
        records.iter().for_each(|record| self.records.store(record.clone()));
        self.handle(Event::RecordsLoaded(self.records.load()));
        !self.records.is_failing()
    }

    /// Takes up whatever other tabs have stored.
    pub fn catch_up(&self) {
        self.handle(Event::RecordsLoaded(self.records.load()));
        self.copies.catch_up();
    }

    pub fn tick(&self) {
        self.handle(Event::Tick);
    }

    pub fn retry_saving(&self) {
        self.copies.retry();
        if self.records.is_failing() {
            self.records.retry();
            self.redraw.emit(());
        }
    }
}
