//! The desk, and the reducer that changes it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::mem::{replace, take};
use std::rc::Rc;

use super::desk_file::SavedDesk;
use super::election::{Cause, Election, LoadState};
use super::event::{Context, Effect, Event, Message, TabMessage};
use super::file::{
    Contents, FileCopy, LoadedFile, Offer, PASTED, Slot, SourceError, SourceId, SyncStatus,
    guess_slots,
};
use super::history::{Action, Step, TabMemory};
use super::job::{Outcome, ReadFailure, ReadJob};
use super::journal::{Change, Record, Setting};
use super::mismatch::Mismatch;
use super::news::spoken;
use super::pasting::Paste;
use super::practice::Practice;
use super::question::{Answer, Arrival, Question};
use super::screen::{OnScreen, Screen};
use super::shared::Shared;
use super::store::{ElectionId, ElectionInfo, Item, Key, Part, Write};
use crate::election::model::{Columns, LayoutId, Layouts, Members, Selection};
use crate::election::publish::Headline;
use crate::election::reading;
use crate::election::results::{Night, is_fictional};
use crate::figures::counted;

const FICTIONAL: &str = "It is marked FICTIONAL, so it came from the sample or the demonstration. \
    Made-up figures are kept out of the real night.";
const LONGEST_NAME: usize = 80;

pub(crate) struct Desk {
    /// The election on the desk, whose files are followed.
    live: Election,
    /// The fictional night that is on show instead, in this tab alone.
    practice: Option<Election>,
    /// The others that this tab has had open, which keep their sources and their Undo.
    others: BTreeMap<ElectionId, Election>,
    /// Every stored election.
    listed: BTreeMap<ElectionId, ElectionInfo>,
    /// The election whose results become the previous file, once they have been counted.
    lender: Option<ElectionId>,
    /// The first is on screen.
    questions: VecDeque<Question>,
    /// Files that wait to learn which election the results that came with them belong to.
    deferred: Vec<(Slot, Offer)>,
    /// The last id that this tab made for an election.
    last_id: ElectionId,
    /// Writes a time as the journalist's clock shows it.
    clock: fn(u64) -> String,
    cx: Context,
}

impl Desk {
    /// A desk that is waiting for [`Event::Started`]. `writer` should be random.
    pub fn new(writer: u32, clock: fn(u64) -> String) -> Self {
        Self {
            live: Election::new(ElectionId::FIRST, LoadState::Loading),
            practice: None,
            others: BTreeMap::new(),
            listed: BTreeMap::new(),
            lender: None,
            questions: VecDeque::new(),
            deferred: Vec::new(),
            last_id: ElectionId::FIRST,
            clock,
            cx: Context { now: 0, writer, effects: vec![], writes: vec![], messages: vec![] },
        }
    }

    /// Takes in an event that happened `now`, in milliseconds since 1970, and gives what the page
    /// must do about it.
    pub fn update(&mut self, event: Event, now: u64) -> Vec<Effect> {
        self.cx.now = now;
        // These come many times a second, and never touch the tab's memory.
        let is_routine = matches!(
            event,
            Event::Looked(..)
                | Event::NextTry(..)
                | Event::Tick
                | Event::Heard(_)
                | Event::Replay(_)
                | Event::WhatIf(_)
        );
        let watched: BTreeSet<SourceId> = self.live.watched().collect();
        self.apply(event);
        self.borrow_previous();
        self.start_deferred();
        self.list_live();
        let lender = self.lender.and_then(|id| self.others.get_mut(&id));
        for election in self.practice.iter_mut().chain([&mut self.live]).chain(lender) {
            election.start_counting(&mut self.cx);
        }

        let wanted: BTreeSet<SourceId> = self.live.watched().collect();
        let writes = take(&mut self.cx.writes);
        let mut effects = Vec::from_iter((!writes.is_empty()).then_some(Effect::Store(writes)));
        effects.extend(watched.difference(&wanted).copied().map(Effect::Release));
        effects.extend(wanted.difference(&watched).copied().map(Effect::Follow));
        effects.extend((!is_routine).then(|| Effect::Remember(self.tab_memory())));
        effects.append(&mut self.cx.effects);
        effects
    }

    pub fn screen(&self) -> Screen {
        let election = self.on_show();
        let awaited = Slot::ALL.into_iter().filter_map(|slot| self.live.state(slot).awaited());
        let mut elections: Vec<_> = self.listed.clone().into_iter().collect();
        elections.sort_by_key(|(_, info)| std::cmp::Reverse(info.started_at));
        Screen {
            election: self.live.id,
            elections,
            question: self.questions.front().map(Question::prompt),
            messages: self.cx.messages.clone(),
            awaited: awaited.map(String::from).collect(),
            ..Screen::of(election, self.clock)
        }
    }

    /// The screen of the real election, even during practice, if that has anything for readers.
    /// Results that are taken off the desk are not taken off the site.
    pub fn to_publish(&self) -> Option<Screen> {
        let live = &self.live;
        let is_removed = live.file(Slot::Results).is_none() && live.latest_results().is_some();
        (live.is_in_use && live.is_counted() && !is_removed).then(|| Screen::of(live, self.clock))
    }

    fn on_show(&self) -> &Election {
        self.practice.as_ref().unwrap_or(&self.live)
    }

    fn apply(&mut self, event: Event) {
        if matches!(event, Event::Correct(_)) && self.practice.is_none() {
            self.leave_if_unseen();
        }
        let (on_show, cx) = (self.practice.as_mut().unwrap_or(&mut self.live), &mut self.cx);
        match event {
            Event::Correct(change) => {
                // One click declares a seat, so the way back is offered at once.
                let is_offered = matches!(change, Change::Confirm(_));
                on_show.record_step(cx, change.describe(), vec![change], is_offered);
            }
            Event::Remove(id) => on_show.remove_record(cx, id),
            Event::Set(setting) => {
                let is_method = matches!(setting, Setting::Method(_));
                if matches!(setting, Setting::Kind(_)) {
                    on_show.show(None, None);
                }
                on_show.set(cx, setting);
                if is_method {
                    self.announce_headline(None);
                }
            }
            Event::Complete => on_show.call_part_counts(cx),
            Event::Undo => self.reverse(true),
            Event::Redo => self.reverse(false),
            Event::Replay(reached) => on_show.show(reached, on_show.what_if.clone()),
            Event::WhatIf(swing) => on_show.show(on_show.replay, swing),
            Event::Practise(practice) => self.practise(practice),

            Event::Offer(offers, slot) => self.offer(offers, slot),
            Event::Answer(answer) => self.answer(answer),
            Event::ChooseColumns { slot, columns, selection } => {
                self.choose_columns(slot, columns, selection)
            }
            Event::UseAnyway(slot) => self.use_anyway(slot),
            Event::TryNow(slot) => {
                cx.effects.extend(self.live.state(slot).followed().map(Effect::LookNow))
            }
            Event::RemoveFile(slot) => self.live.remove_file(cx, slot),
            Event::PutBack(id) => self.live.put_back(cx, id),
            Event::DismissMessages => cx.messages.clear(),

            Event::StartElection => self.start_election("starting another election".into()),
            Event::OpenElection(id) => self.open(id),
            Event::RenameElection(name) => {
                let name = name.trim().chars().take(LONGEST_NAME).collect();
                self.store_info(ElectionInfo { name, ..self.live_info() });
            }
            Event::UseAsPrevious(id) if id == self.live.id => {}
            Event::UseAsPrevious(id) => {
                let lender = self.take_election(id);
                self.others.insert(id, lender);
                self.lender = Some(id);
            }
            Event::Reset => self.reset(),

            Event::Started(memory) => self.start(memory),
            Event::Loaded(election, items) => self.finish_loading(election, items),
            Event::LoadingIsSlow => {
                self.live.is_unseen |= self.live.load_state == LoadState::Loading;
                self.live.stop_waiting();
            }
            Event::Fetched(items) => self.take_stored(items),
            Event::Unopened { name, why } => cx.refuse(&name, &why),
            Event::Looked(source, seen) => self.look(source, &seen),
            Event::NextTry(source, at) => {
                for slot in Slot::ALL {
                    let state = self.live.state_mut(slot);
                    let is_followed = state.followed() == Some(source);
                    state
                        .loaded
                        .iter_mut()
                        .filter(|_| is_followed)
                        .for_each(|it| it.next_try = Some(at));
                }
            }
            Event::Done(outcome) => match outcome {
                Outcome::Read(job, contents) => self.finish_reading(*job, contents),
                Outcome::Practice(id, files) => {
                    if let Some((election, _)) = self.election(id) {
                        election.take_practice_files(files);
                    }
                }
                Outcome::Counted(id, night) => self.finish_counting(id, night),
            },
            Event::Tick => {
                if Slot::ALL
                    .map(|slot| self.live.state_mut(slot).needs_watcher(cx.now))
                    .contains(&true)
                {
                    cx.effects.push(Effect::Tell(TabMessage::WhoIsWatching(self.live.id)));
                }
            }
            Event::Heard(message) => self.hear(message),
        }
    }

    /// Any election that this tab has open.
    fn election(&mut self, id: ElectionId) -> Option<(&mut Election, &mut Context)> {
        let mut open =
            [&mut self.live].into_iter().chain(&mut self.practice).chain(self.others.values_mut());
        Some((open.find(|election| election.id == id)?, &mut self.cx))
    }

    fn reverse(&mut self, is_undo: bool) {
        let election = self.practice.as_mut().unwrap_or(&mut self.live);
        let step = match is_undo {
            true => election.next_to_undo().map(|place| election.history.done.remove(place)),
            false => election.history.undone.pop(),
        };
        let Some(mut step) = step else { return };
        election.reverse(&mut self.cx, &mut step, is_undo);
        if let Action::Left(id) = &mut step.action {
            self.open(replace(id, self.live.id));
        }
        self.cx.offer_undo(None);
        let done = if is_undo { "Undone" } else { "Redone" };
        self.cx.effects.push(Effect::Announce(format!("{done}: {}.", step.description)));
        let history = &mut self.practice.as_mut().unwrap_or(&mut self.live).history;
        if is_undo { history.undone.push(step) } else { history.done.push(step) }
    }

    // Counting, and telling the journalist what is new.

    fn finish_counting(&mut self, id: ElectionId, night: Shared<Night>) {
        let counted =
            self.election(id).and_then(|(election, cx)| election.finish_counting(cx, night));
        if let Some((earlier, cause)) = counted.filter(|_| self.on_show().id == id) {
            let shown = OnScreen::of(self.on_show(), self.on_show().night.clone(), self.clock);
            let earlier = (cause != Cause::NewNight).then_some(&*earlier);
            self.cx.effects.extend(
                spoken(&shown.report().undated(), earlier).into_iter().map(Effect::Announce),
            );
        }
    }

    /// Reads out the headline, after `lead` or else after what the figures are.
    fn announce_headline(&mut self, lead: Option<&str>) {
        let shown = OnScreen::of(self.on_show(), self.on_show().shown.clone(), self.clock);
        let report = shown.report();
        let lead = lead.map_or_else(|| report.basis(), String::from);
        self.cx.effects.push(Effect::Announce(format!("{lead} {}.", Headline::new(report).title)));
    }

    // Elections.

    fn new_id(&mut self) -> ElectionId {
        let by_time = self.cx.now.saturating_mul(1000) + u64::from(self.cx.writer % 1000);
        self.last_id = ElectionId(by_time.max(self.last_id.0 + 1000));
        self.last_id
    }

    /// Until the list is known the desk has a new election, so that nothing stored is overwritten.
    fn start(&mut self, TabMemory { election, practice, steps }: TabMemory) {
        self.live.id = election.unwrap_or_else(|| self.new_id());
        self.live.history.done = steps;
        self.practice = practice.map(|(it, records)| {
            let id = self.new_id();
            Election::practice(&mut self.cx, id, it, records)
        });
        self.cx.effects.push(Effect::Load(None));
    }

    fn finish_loading(&mut self, election: Option<ElectionId>, items: Vec<(Key, Item)>) {
        self.take_stored(items.into_iter().map(|(key, item)| (key, Some(item))).collect());
        if let Some(id) = election {
            if let Some((election, _)) = self.election(id) {
                election.is_unseen = false;
                election.stop_waiting();
            }
            return;
        }
        let is_known =
            self.listed.contains_key(&self.live.id) || !self.live.history.done.is_empty();
        let latest = self.listed.iter().max_by_key(|(_, info)| info.opened_at);
        let latest = latest.map_or(ElectionId::FIRST, |(id, _)| *id);
        if !is_known && self.live.is_blank() && latest != self.live.id {
            self.live = Election::new(latest, LoadState::Loading);
        }
        self.cx.effects.push(Effect::Load(Some(self.live.id)));
    }

    fn take_stored(&mut self, items: Vec<(Key, Option<Item>)>) {
        let mut by_election: BTreeMap<ElectionId, Vec<_>> = BTreeMap::new();
        for (Key { election, part }, item) in items {
            match (part, item) {
                (_, Some(Item::Info(info))) => drop(self.listed.insert(election, info)),
                (Part::Info, None) => drop(self.listed.remove(&election)),
                stored => by_election.entry(election).or_default().push(stored),
            }
        }
        for (id, items) in by_election {
            // What happens to an election that is not on the desk is no news.
            let messages = (id != self.live.id).then(|| self.cx.messages.clone());
            if let Some((election, cx)) = self.election(id) {
                election.take_stored(cx, items);
            }
            if let Some(messages) = messages {
                self.cx.messages = messages;
            }
        }
    }

    fn hear(&mut self, message: TabMessage) {
        match message {
            TabMessage::Changed(mut keys) => {
                keys.retain(|key| key.part == Part::Info || self.election(key.election).is_some());
                self.cx.effects.extend((!keys.is_empty()).then_some(Effect::Fetch(keys)));
            }
            TabMessage::WhoIsWatching(election) if election == self.live.id => {
                let watched = self
                    .live
                    .files()
                    .filter(|(slot, _)| self.live.state(*slot).followed().is_some());
                self.cx.effects.extend(watched.map(|(slot, file)| {
                    let (read_at, problem) = (file.last_read, file.status.failure());
                    let version = file.copy.read_at;
                    Effect::Tell(TabMessage::Watching { election, slot, version, read_at, problem })
                }));
            }
            TabMessage::Watching { election, slot, version, read_at, problem }
                if election == self.live.id =>
            {
                self.live.state_mut(slot).hear_watcher(version, read_at, problem);
            }
            TabMessage::WhoIsWatching(_) | TabMessage::Watching { .. } => {}
        }
    }

    /// An election that is not on the desk, which is loaded if this tab has not had it open.
    fn take_election(&mut self, id: ElectionId) -> Election {
        self.others.remove(&id).unwrap_or_else(|| {
            self.cx.effects.push(Effect::Load(Some(id)));
            Election::new(id, LoadState::Loading)
        })
    }

    fn open(&mut self, id: ElectionId) {
        if id != self.live.id {
            let election = self.take_election(id);
            self.switch_to(election);
        }
        self.practice = None;
    }

    fn switch_to(&mut self, election: Election) {
        let mut old = replace(&mut self.live, election);
        Slot::ALL.into_iter().for_each(|slot| old.state_mut(slot).pause());
        old.show(None, None);
        if !old.is_unseen {
            let is_empty = old.is_blank() && old.load_state == LoadState::Open;
            if is_empty && self.listed.remove(&old.id).is_some() {
                self.cx.writes.push(Write::delete(old.id, Part::Info));
            }
            self.others.insert(old.id, old);
        }
        self.questions.retain(|question| matches!(question, Question::WhichSlot(_)));
        self.cx.messages.clear();
        (self.practice, self.lender) = (None, None);
        self.store_info(ElectionInfo { opened_at: self.after_every_opening(), ..self.live_info() });
    }

    /// While storage is slow, an election that looks empty may not be. New work goes to another.
    fn leave_if_unseen(&mut self) {
        if self.live.is_unseen {
            let id = self.new_id();
            self.switch_to(Election::new(id, LoadState::Opening));
        }
    }

    /// Puts a new, empty election on the desk. Undo goes back to the old one.
    fn start_election(&mut self, description: String) {
        let (old, new) = (self.live.id, self.new_id());
        self.switch_to(Election::new(new, LoadState::Opening));
        self.cx.offer_undo(Some(&description));
        self.live.history.push(Step { description, action: Action::Left(old) });
    }

    /// The time, unless the clock has gone back.
    fn after_every_opening(&self) -> u64 {
        self.listed.values().map(|info| info.opened_at + 1).fold(self.cx.now, u64::max)
    }

    fn live_info(&self) -> ElectionInfo {
        self.listed.get(&self.live.id).cloned().unwrap_or_else(|| {
            let now = self.after_every_opening();
            ElectionInfo { name: String::new(), started_at: now, opened_at: now }
        })
    }

    fn store_info(&mut self, info: ElectionInfo) {
        self.listed.insert(self.live.id, info.clone());
        self.cx.writes.push(Write::put(self.live.id, Item::Info(info)));
    }

    /// Lists the election once something is stored for it, and names it after its first results.
    fn list_live(&mut self) {
        if !self.cx.writes.iter().any(|it| it.key.election == self.live.id && it.item.is_some()) {
            return;
        }
        let mut info = self.live_info();
        if let Some(results) = self.live.file(Slot::Results).filter(|_| info.name.is_empty()) {
            info.name = results.copy.stem().into();
        }
        if self.listed.get(&self.live.id) != Some(&info) {
            self.store_info(info);
        }
    }

    fn borrow_previous(&mut self) {
        let lender = self.lender.and_then(|id| self.others.get(&id));
        let Some(lender) = lender.filter(|it| it.load_state == LoadState::Open && it.is_counted())
        else {
            return;
        };
        let name = self.listed.get(&lender.id).map_or("That election", ElectionInfo::title);
        match lender.as_previous() {
            Some(copy) => self.live.load(
                &mut self.cx,
                format!("making {name} the previous election"),
                Slot::Previous,
                copy,
            ),
            None => self
                .cx
                .messages
                .push(Message::Refusal(format!("{name} has no results to compare with."))),
        }
        self.lender = None;
    }

    fn reset(&mut self) {
        let id = self.live.id;
        self.live.delete(&mut self.cx);
        self.cx.writes.push(Write::delete(id, Part::Info));
        self.listed.remove(&id);
        self.questions.clear();
        self.deferred.clear();
        self.cx.messages.clear();
    }

    fn practise(&mut self, practice: Option<Practice>) {
        if practice == self.on_show().practice {
            return;
        }
        self.cx.messages.clear();
        self.live.show(None, None);
        self.practice = practice.map(|it| {
            let id = self.new_id();
            Election::practice(&mut self.cx, id, it, Vec::new())
        });
        match &mut self.practice {
            Some(night) if practice == Some(Practice::Demonstration) => night.replay = Some(1),
            Some(_) => {}
            None => self.announce_headline(Some("Back to live.")),
        }
    }

    fn tab_memory(&self) -> TabMemory {
        let practice = self.practice.as_ref().and_then(|night| {
            let records =
                night.journal.records().filter(|it| !matches!(it.change, Change::Blog(_)));
            Some((night.practice?, records.cloned().collect()))
        });
        TabMemory {
            election: Some(self.live.id),
            practice,
            steps: self.live.history.recent().into(),
        }
    }

    // Files that the journalist hands over.

    /// Sends each file to the slot that it was aimed at or that its name gives, or else asks.
    fn offer(&mut self, offers: Vec<Offer>, aimed_at: Option<Slot>) {
        self.practice = None;
        self.cx.messages.clear();
        let aimed_at = aimed_at.filter(|_| offers.len() == 1);
        let mut tables = Vec::new();
        for offer in offers {
            let name = offer.name.to_ascii_lowercase();
            if SavedDesk::is_one(&offer.bytes) {
                self.offer_desk(offer);
            } else if name.ends_with("hexjson") || name.ends_with("json") && aimed_at.is_none() {
                self.deferred.push((Slot::Map, offer));
            } else if Members::is_one(&offer.bytes) {
                self.deferred.push((Slot::Members, offer));
            } else {
                tables.push(offer);
            }
        }
        let names: Vec<&str> = tables.iter().map(|offer| offer.name.as_str()).collect();
        let loaded: Vec<_> =
            self.live.files().map(|(slot, it)| (slot, it.copy.name.as_str())).collect();
        match aimed_at.map(|slot| vec![slot]).or_else(|| guess_slots(&names, &loaded)) {
            Some(slots) => self.deferred.extend(slots.into_iter().zip(tables)),
            None => self.questions.extend(tables.into_iter().map(Question::WhichSlot)),
        }
    }

    /// Starts files on their way to their slots, the results first. While those may yet start
    /// another election the rest wait, so that they go with them.
    fn start_deferred(&mut self) {
        if !self.deferred.is_empty() {
            self.leave_if_unseen();
        }
        self.deferred.sort_by_key(|(slot, _)| *slot);
        for (slot, offer) in take(&mut self.deferred) {
            let is_undecided = self.live.state(Slot::Results).incoming().is_some()
                && self.live.latest_results().is_some();
            let source = offer.source;
            let must_wait = slot != Slot::Results && (is_undecided || self.lender.is_some());
            if must_wait || self.live.load_state == LoadState::Loading {
                self.deferred.push((slot, offer));
            } else if let Some(copy) = self.live.state_mut(slot).offer(offer, self.cx.now) {
                self.live.read(&mut self.cx, slot, copy, Some(source));
            }
        }
    }

    fn look(&mut self, source: SourceId, seen: &Result<Rc<[u8]>, SourceError>) {
        for slot in Slot::ALL {
            let state = self.live.state_mut(slot);
            match seen {
                Ok(bytes) => {
                    if let Some(copy) = state.look(source, bytes.clone(), self.cx.now) {
                        self.live.read(&mut self.cx, slot, copy, Some(source));
                    }
                }
                Err(why) => {
                    if let Some(name) = state.lose(source, why) {
                        self.cx.refuse(&name, &format!("It {why}"));
                    }
                }
            }
        }
    }

    fn finish_reading(&mut self, job: ReadJob, contents: Result<Contents, ReadFailure>) {
        let is_asked = job.election == self.live.id && self.ask_how_to_read(&job, &contents);
        let file =
            self.election(job.election).and_then(|(it, cx)| it.finish_reading(cx, &job, contents));
        let Some((file, source)) = file.zip(job.source).filter(|_| job.election == self.live.id)
        else {
            return;
        };
        let is_made_up = |file: &LoadedFile| file.returns().is_some_and(|it| is_fictional(it));
        let file = match file {
            Ok(file) if is_made_up(&file) => {
                Err(ReadFailure { message: FICTIONAL.into(), question: None })
            }
            other => other,
        };
        let (slot, state) = (job.slot, self.live.state_mut(job.slot));
        match file {
            _ if state.followed() == Some(source) => {
                self.live.take_update(&mut self.cx, slot, source, file.ok())
            }
            _ if is_asked || state.incoming() != Some(source) => {}
            Ok(file) => self.arrive(Arrival { slot, file, source }),
            Err(failure) => {
                state.leave_out(source);
                self.cx.refuse(&job.copy.name, &failure.message);
            }
        }
    }

    /// Asks for a file's sheet, election or columns, if reading it has raised a question that is
    /// new, and says whether it did. A followed file's other seats go on updating meanwhile.
    fn ask_how_to_read(&mut self, job: &ReadJob, read: &Result<Contents, ReadFailure>) -> bool {
        let state = self.live.state(job.slot);
        let old = state.loaded.as_ref();
        let is_update = job.source.is_some() && job.source == state.followed();
        let is_wanted = match job.source {
            Some(source) => is_update || state.incoming() == Some(source),
            None => old.is_some_and(|old| old.contents.is_none() && *old.copy == job.copy),
        };
        let old = old.filter(|_| is_update);
        let (why, is_new) = match read {
            Err(ReadFailure { message, question: Some(question) }) => {
                // A server's error in place of a table is no reason to choose columns.
                let is_grown_table = |old: &LoadedFile| {
                    old.has_columns() && 2 * job.copy.bytes.len() > old.copy.bytes.len()
                };
                let is_new = |old: &LoadedFile| {
                    old.status != SyncStatus::Unreadable
                        && (*question != reading::Question::Columns || is_grown_table(old))
                };
                (message.clone(), old.is_none_or(is_new))
            }
            Ok(Contents::Returns(returns))
                if job.source.is_some() && !returns.unconfirmed_parties.is_empty() =>
            {
                let asked =
                    old.and_then(LoadedFile::returns).map_or(&[][..], |it| &it.unconfirmed_parties);
                let is_new =
                    returns.unconfirmed_parties.iter().any(|heading| !asked.contains(heading));
                ("It has a column that may not be a party.".into(), is_new)
            }
            _ => return false,
        };
        let question = Question::WhichColumns { job: Shared::new(job.clone()), why };
        let is_same = |it: &&mut Question| matches!(it, Question::WhichColumns { job: open, .. } if (open.slot, open.source) == (job.slot, job.source));
        match self.questions.iter_mut().find(is_same) {
            // The answer is for the latest version.
            Some(open) => *open = question,
            None if is_wanted && is_new => self.ask(question),
            None => return false,
        }
        true
    }

    /// A file is seen all the way in before the next one's slot is asked about.
    fn ask(&mut self, question: Question) {
        let later = self.questions.iter().position(|it| matches!(it, Question::WhichSlot(_)));
        self.questions.insert(later.unwrap_or(self.questions.len()), question);
    }

    /// Lets a new file in, unless it is already in another slot or is a suspect replacement.
    fn arrive(&mut self, arrival: Arrival) {
        let (slot, new) = (arrival.slot, arrival.file.clone());
        let old = self.live.file(slot).filter(|_| new.copy.name == PASTED);
        if let Some(paste) = old.and_then(|old| Paste::of(&new, old, &self.live.night)) {
            self.live.state_mut(slot).leave_out(arrival.source);
            return self.add_paste(slot, paste);
        }
        let has_seats = new.returns().is_some_and(|it| !it.is_empty());
        let is_same = |(other, it): &(Slot, &LoadedFile)| {
            *other != slot && has_seats && it.copy.bytes == new.copy.bytes
        };
        let other = self.live.files().find(is_same).map(|(other, _)| other);
        let suspect = match self.live.file(slot) {
            Some(old) => Mismatch::between(old, &new).map(|it| (it, old.copy.name.clone())),
            // What was decided about results that have been removed may not be meant for these.
            None => (self.live.latest_results())
                .filter(|old| slot == Slot::Results && !new.copy.bytes.starts_with(&old.bytes))
                .map(|old| (Mismatch::AnotherElection, old.name.clone())),
        };
        match (other, suspect) {
            (Some(other), _) => self.ask(Question::AlreadyLoaded { arrival, other }),
            (None, Some((mismatch, old_name))) => {
                let is_removed = self.live.file(slot).is_none();
                self.ask(Question::Suspect { arrival, mismatch, old_name, is_removed });
            }
            (None, None) => self.accept(arrival, None),
        }
    }

    fn add_paste(&mut self, slot: Slot, paste: Paste) {
        match paste {
            Paste::Extends(copy) => self.live.load(&mut self.cx, "the paste".into(), slot, copy),
            Paste::Corrects { changes, refusals } => {
                let refusal =
                    |why| Message::Refusal(format!("Part of the pasted text was not used. {why}"));
                self.cx.messages.extend(refusals.into_iter().map(refusal));
                if !changes.is_empty() {
                    let description = format!("pasting {}", counted(changes.len(), "correction"));
                    self.live.record_step(&mut self.cx, description, changes, true);
                }
            }
        }
    }

    fn accept(&mut self, arrival: Arrival, leaving: Option<Slot>) {
        let source = self.live.state_mut(arrival.slot).claim(arrival.source);
        self.live.accept(&mut self.cx, arrival, source, leaving);
    }

    fn use_anyway(&mut self, slot: Slot) {
        let Some((file, source)) = self.live.state_mut(slot).take_held_back() else { return };
        let mismatch = self.live.file(slot).and_then(|old| Mismatch::between(old, &file));
        let arrival = Arrival { slot, file, source };
        if mismatch == Some(Mismatch::AnotherElection) {
            self.arrive(arrival)
        } else {
            self.accept(arrival, None)
        }
    }

    fn answer(&mut self, answer: Answer) {
        let Some(question) = self.questions.pop_front() else { return };
        match (question, answer) {
            (Question::WhichSlot(offer), Answer::UseAs(slot)) => self.deferred.push((slot, offer)),
            (Question::OpenDesk { name, desk }, Answer::Accept) => {
                self.start_election(format!("opening {name}"));
                self.open_desk(&desk);
            }
            (Question::WhichSlot(_) | Question::OpenDesk { .. }, _) => {}
            (Question::WhichColumns { job, .. }, _) => {
                job.source.into_iter().for_each(|it| self.live.state_mut(job.slot).leave_out(it));
            }
            (Question::AlreadyLoaded { arrival, other }, Answer::Move) => {
                self.accept(arrival, Some(other))
            }
            (Question::AlreadyLoaded { arrival, .. } | Question::Suspect { arrival, .. }, _) => {
                match answer {
                    Answer::Accept | Answer::Move => self.accept(arrival, None),
                    Answer::NewElection { keep_old } => self.start_election_with(arrival, keep_old),
                    Answer::UseAs(slot) => {
                        self.live.state_mut(arrival.slot).leave_out(arrival.source);
                        let copy = FileCopy::clone(&arrival.file.copy);
                        self.live.load(
                            &mut self.cx,
                            format!("making {} the {} file", copy.name, slot.key()),
                            slot,
                            copy,
                        );
                    }
                    Answer::LeaveOut => self.live.state_mut(arrival.slot).leave_out(arrival.source),
                }
            }
        }
    }

    fn start_election_with(&mut self, arrival: Arrival, keep_old: bool) {
        let source = self.live.state_mut(arrival.slot).claim(arrival.source);
        let (old, layouts) = (self.live.id, self.live.settings.layouts.clone());
        let description = format!("starting a new election with {}", arrival.file.copy.name);
        self.start_election(description.clone());
        // The new file was read by these, and they say nothing of any one election.
        if layouts != Layouts::default() {
            self.live.set(&mut self.cx, Setting::Layouts(layouts));
        }
        self.live.accept(&mut self.cx, arrival, source, None);
        self.cx.offer_undo(Some(&description));
        self.lender = keep_old.then_some(old);
    }

    fn choose_columns(
        &mut self,
        slot: Slot,
        columns: Option<(LayoutId, Columns)>,
        selection: Selection,
    ) {
        if let Some((layout, columns)) = columns {
            let mut layouts = self.live.settings.layouts.clone();
            layouts.remember(layout, columns);
            self.live.set(&mut self.cx, Setting::Layouts(layouts));
        }
        if let Some(Question::WhichColumns { job, .. }) = self.questions.front() {
            let (copy, source) = (FileCopy { selection, ..job.copy.clone() }, job.source);
            self.questions.pop_front();
            if source.is_some() {
                self.live.read(&mut self.cx, slot, copy, source);
            } else {
                // It was a stored copy, which was set aside until this was answered.
                self.cx.messages.clear();
                self.live.load(&mut self.cx, format!("loading {}", copy.name), slot, copy);
            }
        } else {
            self.live.select(&mut self.cx, slot, selection);
        }
    }

    fn offer_desk(&mut self, offer: Offer) {
        match SavedDesk::read(&offer.bytes) {
            Err(why) => self.cx.refuse(&offer.name, &why.to_string()),
            Ok(desk) if desk.fictional => self.cx.refuse(&offer.name, FICTIONAL),
            Ok(desk) if self.live.is_blank() => self.open_desk(&desk),
            Ok(desk) => self.questions.push_back(Question::OpenDesk { name: offer.name, desk }),
        }
    }

    /// Fills an empty election from a desk file.
    fn open_desk(&mut self, desk: &SavedDesk) {
        self.leave_if_unseen();
        let name = desk.name.chars().take(LONGEST_NAME).collect();
        self.store_info(ElectionInfo { name, ..self.live_info() });
        for saved in &desk.records {
            let new = self.live.journal.next(saved.change.clone(), self.cx.now, self.cx.writer);
            self.live.insert_record(&mut self.cx, Record { at: saved.at, ..new });
        }
        for (slot, copy) in desk.files() {
            self.live.load(&mut self.cx, format!("loading {}", copy.name), slot, copy);
        }
    }
}
