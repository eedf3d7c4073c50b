//! Reading a file's bytes, once or over and over.

use std::rc::{Rc, Weak};

use gloo::timers::future::TimeoutFuture;
use js_sys::Date;
use web_sys::{File, FileSystemFileHandle};
use yew::Callback;
use yew::platform::spawn_local;

use super::file_access::{self, Handed};
use crate::election::Refusal;
use crate::election::desk::{SavedDesk, SourceError};
use crate::ui::election::address_access::OpenAddress;
use crate::ui::election::worker::Unpacker;

const POLL_MILLIS: u32 = 250;
/// A file whose size and time stamp are unchanged may still differ, so it is read again anyway, at
/// no more than this many bytes a millisecond.
const REREAD_RATE: f64 = 4000.0;
/// A file that cannot be opened has probably just changed again, so it gets this many tries.
const MOST_TRIES: u32 = 8;
const UNREADABLE: &str =
    "It could not be opened. Check that it is a file rather than a folder, and try again.";

/// The bytes of a file that has just been handed over, or why there are none.
pub async fn read_whole(Handed { file, handle }: &Handed) -> Result<Rc<[u8]>, String> {
    let size = file.size() as u64;
    if !file.name().ends_with(".json") || size > SavedDesk::LARGEST_FILE {
        Refusal::check_size(size).map_err(|refusal| refusal.to_string())?;
    }
    let mut file = file.clone();
    for _ in 0..MOST_TRIES {
        if let Some(bytes) = file_access::bytes(&file).await {
            return Ok(bytes.into());
        }
        let Some(handle) = handle else { break };
        file = file_access::current(handle).await.unwrap_or(file);
    }
    Err(UNREADABLE.into())
}

/// Keeps a source being looked at, until it is dropped.
pub struct Poller {
    _alive: Rc<()>,
}

/// The last read of the file.
struct Read {
    size_and_date: (f64, f64),
    at: f64,
    bytes: Rc<[u8]>,
}

impl Poller {
    /// A poller, and the way for its task to tell when it has been dropped.
    fn new() -> (Self, Weak<()>) {
        let alive = Rc::new(());
        let wanted = Rc::downgrade(&alive);
        (Self { _alive: alive }, wanted)
    }

    /// Looks at an address as often as is polite, and tells `onwait` the time of each next look.
    pub fn of_address(
        mut address: OpenAddress,
        at_once: bool,
        onlook: Callback<Result<Rc<[u8]>, SourceError>>,
        onwait: Callback<u64>,
    ) -> Self {
        let (poller, wanted) = Self::new();
        spawn_local(async move {
            let mut wait = if at_once { 0 } else { address.wait_millis() };
            loop {
                onwait.emit(Date::now() as u64 + u64::from(wait));
                TimeoutFuture::new(wait).await;
                if wanted.strong_count() == 0 {
                    return;
                }
                let seen = address.look().await;
                if wanted.strong_count() == 0 {
                    return;
                }
                onlook.emit(seen);
                wait = address.wait_millis();
            }
        });
        poller
    }

    /// Looks at a file several times a second.
    pub fn of_file(
        handle: FileSystemFileHandle,
        mut unpacker: Unpacker,
        onlook: Callback<Result<Rc<[u8]>, SourceError>>,
    ) -> Self {
        let (poller, wanted) = Self::new();
        spawn_local(async move {
            let mut last = None;
            loop {
                TimeoutFuture::new(POLL_MILLIS).await;
                if wanted.strong_count() == 0 {
                    return;
                }
                onlook.emit(match look(&handle, &mut last).await {
                    Ok(file) => unpacker.unpack(file).await.map_err(SourceError::Other),
                    failure => failure,
                });
            }
        });
        poller
    }
}

async fn look(
    handle: &FileSystemFileHandle,
    last: &mut Option<Read>,
) -> Result<Rc<[u8]>, SourceError> {
    let file: File = file_access::current(handle).await?;
    let size_and_date = (file.size(), file.last_modified());
    let is_fresh = |read: &&Read| {
        read.size_and_date == size_and_date && Date::now() - read.at < file.size() / REREAD_RATE
    };
    if let Some(read) = last.as_ref().filter(is_fresh) {
        return Ok(read.bytes.clone());
    }
    let bytes = read_whole(&Handed { file, handle: Some(handle.clone()) })
        .await
        .map_err(SourceError::Other)?;
    *last = Some(Read { size_and_date, at: Date::now(), bytes: bytes.clone() });
    Ok(bytes)
}
