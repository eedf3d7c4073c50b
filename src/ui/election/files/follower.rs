//! Reading one file, and reading it again whenever it changes.

use std::time::Duration;

use gloo::timers::future::TimeoutFuture;
use js_sys::Date;
use web_sys::File;

use super::Files;
use super::shelf::{Contact, Held, Slot};
use super::source::{self, Offer};
use crate::election::Refusal;
use crate::election::desk::Watch;

const POLL_MILLIS: u32 = 250;
/// A watched file that cannot be opened has probably just changed again, so it gets more tries.
const MOST_TRIES: u32 = 8;
const UNREADABLE: &str =
    "It could not be opened. Check that it is a file rather than a folder, and try again.";

/// One state of the file on disk.
struct Version {
    size_and_date: (f64, f64),
    since: f64,
    /// Its contents, until all of them have been dealt with.
    bytes: Option<Vec<u8>>,
    /// How much of them has been.
    taken: Option<usize>,
    contact: Contact,
}

pub(super) struct Follower {
    files: Files,
    slot: Slot,
    /// Later drops have higher tickets, and take the slot from earlier ones.
    ticket: u32,
    offer: Offer,
    watch: Watch,
    version: Option<Version>,
    failed_tries: u32,
}

impl Follower {
    pub fn new(files: &Files, slot: Slot, offer: Offer) -> Self {
        Self {
            ticket: files.next_ticket(),
            files: files.clone(),
            slot,
            offer,
            watch: Watch::default(),
            version: None,
            failed_tries: 0,
        }
    }

    /// Reads the file for the first time, and says whether there is any point in watching it.
    pub async fn begin(&mut self) -> bool {
        let file = self.latest().await.unwrap_or(self.offer.file.clone());
        self.look(file).await && self.offer.handle.is_some()
    }

    pub async fn watch(mut self) {
        loop {
            TimeoutFuture::new(POLL_MILLIS).await;
            if self.files.owner(self.slot) > self.ticket {
                return;
            }
            match self.latest().await {
                Some(file) if self.look(file.clone()).await => {}
                None if self.owns_slot() => self.report(Contact::Missing),
                None => return self.files.refuse(&self.offer.file.name(), UNREADABLE),
                Some(_) => return,
            }
        }
    }

    async fn latest(&self) -> Option<File> {
        source::current(self.offer.handle.as_ref()?).await
    }

    fn owns_slot(&self) -> bool {
        self.files.owner(self.slot) == self.ticket
    }

    /// Takes whatever is new and safe. False if the file is turned away for good.
    async fn look(&mut self, file: File) -> bool {
        let outcome = self.take_from(&file).await;
        if let Some(version) = &mut self.version {
            if outcome.is_err() {
                (version.bytes, version.contact) = (None, Contact::Spoilt);
            }
            let contact = version.contact;
            self.report(contact);
        }
        match outcome {
            Err(reason) if !self.owns_slot() => {
                self.files.refuse(&file.name(), &reason);
                false
            }
            _ => true,
        }
    }

    async fn take_from(&mut self, file: &File) -> Result<(), String> {
        let size_and_date = (file.size(), file.last_modified());
        if self.version.as_ref().is_none_or(|version| version.size_and_date != size_and_date) {
            // The file's own date is trusted only at first: a network drive's clock may be wrong.
            let since = if self.version.is_none() {
                file.last_modified().min(Date::now())
            } else {
                Date::now()
            };
            let mut version = Version {
                size_and_date,
                since,
                bytes: None,
                taken: None,
                contact: Contact::Waiting,
            };
            if let Err(refusal) = Refusal::check_size(file.size() as u64) {
                self.version = Some(version);
                return Err(refusal.to_string());
            }
            version.bytes = source::bytes(file).await;
            if version.bytes.is_none() {
                self.failed_tries = self.failed_tries.saturating_add(1);
                let hopeful = self.offer.handle.is_some() && self.failed_tries < MOST_TRIES;
                return if hopeful { Ok(()) } else { Err(UNREADABLE.into()) };
            }
            self.failed_tries = 0;
            self.version = Some(version);
        }
        let Some(mut version) = self.version.take() else { return Ok(()) };
        let outcome = self.take_safe_part(&mut version).await;
        self.version = Some(version);
        outcome
    }

    async fn take_safe_part(&mut self, version: &mut Version) -> Result<(), String> {
        let Some(bytes) = &version.bytes else { return Ok(()) };
        let watched = self.offer.handle.is_some();
        let unchanged = if watched {
            Duration::from_millis((Date::now() - version.since) as u64)
        } else {
            Duration::MAX
        };
        let Some(part) = self.watch.safe_part(bytes, unchanged) else { return Ok(()) };
        if version.taken.replace(part.len()) == Some(part.len()) {
            return Ok(());
        }
        let whole = part.len() == bytes.len();
        version.contact = match (watched, whole) {
            (false, _) => Contact::Unwatched,
            (true, true) => Contact::Watching,
            (true, false) => Contact::Waiting,
        };
        let name = self.offer.file.name();
        let contents =
            self.files.read(self.slot, &name, part).await.map_err(|refusal| refusal.to_string())?;
        // An override file may be emptied on purpose. A feed never is.
        let replaces_results = |held: &Held| held.name == name && !held.contents.is_empty();
        if contents.is_empty()
            && self.slot != Slot::Override
            && self.files.shelf().get(self.slot).is_some_and(replaces_results)
        {
            if !whole {
                return Ok(());
            }
            if !watched {
                return Err(
                    "It has no results in it now, so the last good copy stays on the desk.".into(),
                );
            }
            self.files.claim(self.slot, self.ticket);
            version.contact = Contact::Spoilt;
        } else if self.files.claim(self.slot, self.ticket) {
            self.files.keep(
                self.slot,
                Held { name, contents, read_at: Date::now(), contact: version.contact },
                part,
                self.offer.handle.clone(),
            );
        }
        if whole {
            version.bytes = None;
        }
        Ok(())
    }

    fn report(&self, contact: Contact) {
        if self.owns_slot()
            && self.files.shelf().get(self.slot).is_some_and(|held| held.contact != contact)
        {
            self.files.change(&mut |shelf| {
                shelf.held[self.slot as usize].iter_mut().for_each(|held| held.contact = contact)
            });
        }
    }
}
