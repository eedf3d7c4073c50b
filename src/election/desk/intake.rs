//! Taking in the files that the journalist hands over.

use super::desk_file::SavedDesk;
use super::event::Effect;
use super::files::{
    Contact, Contents, FileCopy, Follower, LoadedFile, Offer, Origin, ReadFailure, ReadJob, Slot,
    SourceId, Watch, guess_slots,
};
use super::question::{Arrival, Question};
use super::shared::Shared;
use super::state::Desk;
use crate::election::results::is_fictional;

const FICTIONAL: &str = "It is marked FICTIONAL, so it came from the sample or the demonstration. \
    Made-up figures are kept out of the real night.";

impl Desk {
    /// Sends each file to the slot that it was aimed at or that its name gives, or else asks.
    pub(super) fn offer(&mut self, offers: Vec<Offer>, aimed_at: Option<Slot>) {
        self.messages.clear();
        let aimed_at = aimed_at.filter(|_| offers.len() == 1);
        let mut tables = Vec::new();
        for offer in offers {
            let name = offer.name.to_ascii_lowercase();
            if SavedDesk::is_one(&offer.bytes) {
                self.offer_desk(offer);
            } else if name.ends_with("hexjson") || name.ends_with("json") && aimed_at.is_none() {
                self.start(Slot::Map, offer);
            } else {
                tables.push(offer);
            }
        }
        let names: Vec<&str> = tables.iter().map(|offer| offer.name.as_str()).collect();
        let files = self.live.files.iter();
        let loaded: Vec<_> = files.map(|(slot, file)| (*slot, file.copy.name.as_str())).collect();
        match aimed_at.map(|slot| vec![slot]).or_else(|| guess_slots(&names, &loaded)) {
            Some(slots) => {
                slots.into_iter().zip(tables).for_each(|(slot, it)| self.start(slot, it))
            }
            None => self.questions.extend(tables.into_iter().map(Question::WhichSlot)),
        }
    }

    /// Starts a file on its way to a slot, in place of any other that is on its way there.
    pub(super) fn start(&mut self, slot: Slot, offer: Offer) {
        let rivals =
            self.followers.iter().filter(|(id, it)| it.slot == slot && !self.is_placed(**id));
        for rival in rivals.map(|(id, _)| *id).collect::<Vec<_>>() {
            self.release(rival);
        }
        let Offer { source, name, bytes, watchable, address } = offer;
        let watch = watchable.map(|age| Watch::new(bytes.clone(), self.now.saturating_sub(age)));
        let follower = Follower {
            slot,
            name,
            address,
            is_busy: watch.is_none(),
            watch,
            superseded: Default::default(),
        };
        self.followers.insert(source, follower.clone());
        if watchable.is_some() {
            self.effects.push(Effect::Follow(source));
            self.looked(source, Ok(bytes));
        } else {
            let copy = FileCopy {
                address: follower.address,
                ..FileCopy::new(follower.name, bytes, self.now)
            };
            self.read(slot, copy, Origin::Source(source));
        }
    }

    /// Deals with a file that has been read, or could not be.
    pub(super) fn finish_reading(&mut self, job: ReadJob, outcome: Result<Contents, ReadFailure>) {
        self.reading = self.reading.saturating_sub(1);
        let file = outcome.map(|contents| LoadedFile {
            copy: Shared::new(job.copy.clone()),
            contents,
            contact: Contact::SavedCopy,
            source: None,
            checked_at: None,
            next_try: None,
        });
        match (job.origin, file) {
            (Origin::Source(source), file) => self.arrive(source, job, file),
            (Origin::Storage, Ok(_)) if self.prefers_own(job.slot, &job.copy) => {}
            (Origin::Storage, Ok(file)) => self.take_copy(job.slot, Some(file)),
            (Origin::Storage, Err(failure)) => self.set_copy_aside(&job, &failure),
            (Origin::Decided, Ok(mut file)) => {
                // Reading a file again with other columns leaves it watched.
                if let Some(old) =
                    self.live.files.get(&job.slot).filter(|it| it.copy.bytes == job.copy.bytes)
                {
                    (file.contact, file.source) = (old.contact.clone(), old.source);
                }
                self.place(job.slot, Some(file));
            }
            (Origin::Again, Ok(file)) => self.replace_contents(job.slot, file),
            (Origin::Again, Err(_)) => {}
            (Origin::Decided, Err(failure)) => self.refuse(&job.copy.name, &failure.message),
        }
    }

    fn arrive(&mut self, source: SourceId, job: ReadJob, file: Result<LoadedFile, ReadFailure>) {
        let is_update = self.is_placed(source);
        let Some(follower) = self.followers.get_mut(&source) else { return };
        let file = file.and_then(|mut file| {
            file.source = follower.watch.is_some().then_some(source);
            file.contact = match &follower.watch {
                Some(watch) if watch.is_behind() => Contact::Waiting,
                Some(_) => Contact::Watching,
                None => Contact::Unwatched,
            };
            let refusal = ReadFailure { message: FICTIONAL.into(), needs_columns: false };
            if file.returns().is_some_and(|it| is_fictional(it)) { Err(refusal) } else { Ok(file) }
        });
        follower.is_busy = !is_update;
        let slot = job.slot;
        match file {
            Ok(file) if is_update => self.take_update(Arrival { slot, file, source }),
            Ok(file) => self.check_arrival(Arrival { slot, file, source }),
            Err(_) if is_update => {
                self.held_back.remove(&slot);
                self.set_contact(slot, Contact::Spoilt);
            }
            Err(ReadFailure { message, needs_columns: true }) => {
                self.questions
                    .push_back(Question::WhichColumns { job: Shared::new(job), why: message });
            }
            Err(failure) => {
                self.refuse(&job.copy.name, &failure.message);
                self.release(source);
            }
        }
    }

    fn offer_desk(&mut self, offer: Offer) {
        let is_in_use =
            !self.live.files.is_empty() || self.live.journal.in_force().next().is_some();
        match SavedDesk::read(&offer.bytes) {
            Err(why) => self.refuse(&offer.name, &why.to_string()),
            Ok(desk) if desk.fictional => self.refuse(&offer.name, FICTIONAL),
            Ok(desk) if is_in_use => {
                self.questions.push_back(Question::OpenDesk { name: offer.name, desk })
            }
            Ok(desk) => self.open_desk(&offer.name, &desk),
        }
    }
}
