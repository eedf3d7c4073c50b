//! A stand-in for the page: tabs that carry out the desk's effects on a shared disk and storage.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use rkyv::rancor::Error;

use super::support::seats;
use crate::election::desk::{
    Answer, Change, Desk, Effect, ElectionId, Event, Item, Key, Offer, PASTED, Reply, Request,
    Screen, Slot, SourceError, SourceId, TabMemory, TabMessage, Write,
};

/// An item's JSON, and a file's bytes.
type Stored = (String, Option<Vec<u8>>);

#[derive(Default)]
pub struct Browser {
    pub now: Cell<u64>,
    pub disk: RefCell<BTreeMap<String, Result<String, SourceError>>>,
    pub stored: RefCell<BTreeMap<String, Stored>>,
    /// How many bytes of JSON have ever been written.
    pub written: Cell<usize>,
    /// Whether storage gives no answer to a load.
    pub is_slow: Cell<bool>,
    last_number: Cell<u32>,
    /// Everything that any tab has told the others, with the number of that tab.
    told: RefCell<Vec<(u32, TabMessage)>>,
}

impl Browser {
    pub fn store(&self, Write { key, item, .. }: Write) {
        let mut stored = self.stored.borrow_mut();
        let Some(item) = item else { return drop(stored.remove(&key.to_string())) };
        let json = item.to_json(key.election);
        self.written.update(|bytes| bytes + json.len());
        stored.insert(key.to_string(), (json, item.bytes().map(Vec::from)));
    }

    fn load(&self, prefix: &str) -> Vec<(Key, Item)> {
        let stored = self.stored.borrow();
        stored.iter().filter(|(key, _)| key.starts_with(prefix)).map(|(_, it)| read(it)).collect()
    }

    fn number(&self) -> u32 {
        self.last_number.update(|number| number + 1);
        self.last_number.get()
    }
}

fn read((json, bytes): &Stored) -> (Key, Item) {
    Item::read(json, bytes.clone()).unwrap()
}

pub struct Tab {
    pub browser: Rc<Browser>,
    desk: Desk,
    number: u32,
    heard: usize,
    paths: BTreeMap<SourceId, String>,
    following: BTreeSet<SourceId>,
    memory: TabMemory,
    pub spoken: Vec<String>,
}

impl Tab {
    /// The first tab of a fresh browser.
    pub fn new() -> Self {
        let browser = Browser { now: Cell::new(1_000_000), ..Browser::default() };
        Self::open(&Rc::new(browser), TabMemory::default())
    }

    /// The same, with these files dropped on it.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let mut tab = Self::new();
        tab.drop(files);
        tab
    }

    fn open(browser: &Rc<Browser>, memory: TabMemory) -> Self {
        let (number, heard) = (browser.number(), browser.told.borrow().len());
        let desk = Desk::new(number, |millis| format!("t{millis}"));
        let (paths, following, spoken) = Default::default();
        let (browser, remembered) = (browser.clone(), memory.clone());
        let mut tab = Self { browser, desk, number, heard, paths, following, memory, spoken };
        tab.send(Event::Started(remembered));
        tab
    }

    pub fn another(&self) -> Self {
        Self::open(&self.browser, TabMemory::default())
    }

    pub fn reload(&mut self) {
        let memory = serde_json::to_string(&self.memory).unwrap();
        *self = Self::open(&self.browser, serde_json::from_str(&memory).unwrap());
    }

    /// Hears what other tabs have stored.
    pub fn catch_up(&mut self) {
        let told = self.browser.told.borrow()[self.heard..].to_vec();
        self.heard += told.len();
        for (_, message) in told.into_iter().filter({
            let own = self.number;
            move |(from, _)| *from != own
        }) {
            self.send(Event::Heard(message));
        }
    }

    pub fn send(&mut self, event: Event) {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            for effect in self.desk.update(event, self.browser.now.get()) {
                events.extend(self.perform(effect));
            }
        }
    }

    fn perform(&mut self, effect: Effect) -> Option<Event> {
        let browser = &self.browser;
        match effect {
            Effect::Store(writes) => {
                let keys = writes.iter().map(|write| write.key).collect();
                writes.into_iter().for_each(|write| browser.store(write));
                browser.told.borrow_mut().push((self.number, TabMessage::Changed(keys)));
            }
            Effect::Load(_) if browser.is_slow.get() => return Some(Event::LoadingIsSlow),
            Effect::Load(election) => {
                let prefix = election.map_or(Key::LIST.into(), ElectionId::prefix);
                return Some(Event::Loaded(election, browser.load(&prefix)));
            }
            Effect::Fetch(keys) => {
                let fetch = |key: Key| {
                    (key, browser.stored.borrow().get(&key.to_string()).map(|it| read(it).1))
                };
                return Some(Event::Fetched(keys.into_iter().map(fetch).collect()));
            }
            Effect::Tell(message) => browser.told.borrow_mut().push((self.number, message)),
            Effect::LookNow(source) => return Some(self.look(source)),
            Effect::Remember(memory) => self.memory = memory,
            Effect::Run(job) => return Some(Event::Done(at_once(job.run(worker)))),
            Effect::Follow(source) => drop(self.following.insert(source)),
            Effect::Release(source) => drop(self.following.remove(&source)),
            Effect::Announce(text) => self.spoken.push(text),
        }
        None
    }

    pub fn write(&self, name: &str, text: &str) {
        self.browser.disk.borrow_mut().insert(name.into(), Ok(text.into()));
    }

    /// Drops files that were written long ago.
    pub fn drop(&mut self, files: &[(&str, &str)]) {
        self.drop_on(None, files);
    }

    pub fn drop_on(&mut self, slot: Option<Slot>, files: &[(&str, &str)]) {
        let offer = |&(name, text): &(&str, &str)| {
            let source = SourceId(self.browser.number());
            self.write(name, text);
            self.paths.insert(source, name.into());
            let (name, bytes) = (name.into(), text.as_bytes().into());
            Offer { source, name, bytes, age_ms: Some(60_000), address: None }
        };
        let offers = files.iter().map(offer).collect();
        self.send(Event::Offer(offers, slot));
    }

    /// Lets time pass, looking at each followed file four times a second.
    pub fn wait(&mut self, millis: u64) {
        for _ in 0..millis / 250 {
            self.browser.now.update(|now| now + 250);
            for source in self.following.clone() {
                self.send(self.look(source));
            }
        }
    }

    fn look(&self, source: SourceId) -> Event {
        let seen = self.browser.disk.borrow()[&self.paths[&source]].clone();
        Event::Looked(source, seen.map(|text| text.as_bytes().into()))
    }

    /// Follows an address that serves the file `name`, which starts as `text`.
    pub fn follow(&mut self, name: &str, text: &str) {
        let source = SourceId(self.browser.number());
        self.write(name, text);
        self.paths.insert(source, name.into());
        let address = Some(format!("https://example.org/{name}?signature=secret"));
        let (name, bytes) = (name.into(), text.as_bytes().into());
        let offer = Offer { source, name, bytes, age_ms: Some(u64::MAX), address };
        self.send(Event::Offer(vec![offer], Some(Slot::Results)));
    }

    /// Has the address serve `text` at its next look, this many seconds from now.
    pub fn serve(&mut self, name: &str, seconds: u64, text: &str) {
        self.write(name, text);
        self.browser.now.update(|now| now + 1000 * seconds - 250);
        self.wait(250);
    }

    pub fn paste(&mut self, slot: Slot, text: &str) {
        let (source, bytes) = (SourceId(self.browser.number()), text.as_bytes().into());
        let offer = Offer { source, name: PASTED.into(), bytes, age_ms: None, address: None };
        self.send(Event::Offer(vec![offer], Some(slot)));
    }

    /// Rewrites a file, and waits until it has settled.
    pub fn supply(&mut self, name: &str, text: &str) {
        self.write(name, text);
        self.wait(5000);
    }

    pub fn correct(&mut self, line: &str) {
        self.send(Event::Correct(Change::line(line)));
    }

    pub fn join(&mut self, one: &str, other: &str) {
        self.send(Event::Correct(
            crate::election::desk::join(&self.screen().live, one, other).unwrap(),
        ));
    }

    pub fn answer(&mut self, answer: Answer) {
        let offered = self.screen().question.unwrap().answers;
        assert!(answer == Answer::LeaveOut || offered.iter().any(|(_, it)| *it == answer));
        self.send(Event::Answer(answer));
    }

    pub fn screen(&self) -> Screen {
        self.desk.screen()
    }

    pub fn to_publish(&self) -> Option<Screen> {
        self.desk.to_publish()
    }

    /// "Gower: L 9, C 5" for each seat on show.
    pub fn seats(&self) -> Vec<String> {
        seats(&self.screen().shown.night)
    }

    /// The titles in the live blog, newest first.
    pub fn blog(&self) -> Vec<String> {
        let screen = self.screen();
        screen
            .settings
            .timeline
            .posts(screen.shown.report())
            .map(|post| post.title().into())
            .collect()
    }

    /// The name of each election, the newest first.
    pub fn elections(&self) -> Vec<String> {
        self.screen().elections.iter().map(|(_, info)| info.title().into()).collect()
    }

    pub fn question(&self) -> String {
        self.screen().question.map(|prompt| prompt.title).unwrap_or_default()
    }

    /// "results feed.csv" for each file.
    pub fn files(&self) -> Vec<String> {
        self.screen()
            .files
            .iter()
            .map(|(slot, it)| format!("{} {}", slot.key(), it.copy.name))
            .collect()
    }

    /// "Vanished Gower" for each alert on show.
    pub fn alerts(&self) -> Vec<String> {
        let screen = self.screen();
        let alerts = screen.settings.alerts.iter().flat_map(|(concern, alerts)| {
            concern
                .still_true(alerts, &screen.live)
                .into_iter()
                .map(move |it| format!("{concern:?} {}", it.seat))
        });
        alerts.collect()
    }
}

/// Two seats, each with a part count.
pub const COUNTING: &str = "Constituency,Party,Votes,Polls reporting\n\
    Gower,Con,50,2/9\nGower,Lab,40,2/9\nBath,LD,20,1/9\nBath,Con,10,1/9\n";

/// A feed of made-up seats, each won by Labour with this many votes.
pub fn feed(seats: usize, votes: usize) -> String {
    (0..seats).map(|seat| format!("Seat {seat}, {votes}, L, 400, C\n")).collect()
}

/// Answers as the worker does, with the request and the reply each crossing as bytes.
async fn worker(request: Request) -> Option<Reply> {
    let request = rkyv::to_bytes::<Error>(&request).unwrap();
    let reply = rkyv::from_bytes::<Request, Error>(&request).unwrap().answer();
    Some(rkyv::from_bytes::<Reply, Error>(&rkyv::to_bytes::<Error>(&reply).unwrap()).unwrap())
}

fn at_once<T>(work: impl Future<Output = Option<T>>) -> T {
    pollster::block_on(work).expect("this worker never crashes")
}

/// The text of the file that "Save the desk" gives.
pub fn saved_desk(screen: &Screen) -> String {
    at_once(screen.saved_desk(worker)).to_json()
}
