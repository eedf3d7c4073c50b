//! Following an address: asking it for its file again and again, with no cookies, no referrer, and
//! a limit on size and time.

use std::cell::RefCell;
use std::rc::Rc;
use std::str::FromStr;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::{Date, Uint8Array, decode_uri_component};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, ReadableStreamDefaultReader, ReadableStreamReadResult, ReferrerPolicy,
    RequestCache, RequestCredentials, RequestInit, RequestMode, Response, Url,
};

use super::worker::Unpacker;
use crate::election::Refusal;
use crate::election::desk::{FetchFailure, Polling, SourceError, file_behind};

/// The hosts that may be reached without `https`. The content security policy lists the same ones.
const THIS_COMPUTER: [&str; 2] = ["localhost", "127.0.0.1"];
const TIME_LIMIT_MILLIS: u32 = 30_000;

/// An address that the desk may fetch.
#[derive(Clone)]
pub struct Address(Url);

/// Why some text is not such an address.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum BadAddress {
    #[error("Enter the file's full address, starting with https://")]
    NotAnAddress,
    #[error("Only a secure address can be followed. Try it with https:// at the start.")]
    NotSecure,
    #[error("The desk never sends a name or a password. Use an address that needs none.")]
    HasPassword,
}

impl Address {
    pub fn href(&self) -> String {
        self.0.href()
    }

    /// The file's name, or the host's if the address does not end in one.
    pub fn file_name(&self) -> String {
        let path = self.0.pathname();
        let name = path.rsplit('/').next().filter(|name| name.contains('.'));
        name.map_or(self.0.host(), |name| {
            decode_uri_component(name).map_or(name.into(), String::from)
        })
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let parse = |text: &str| Url::new(text).or(Err(BadAddress::NotAnAddress));
        let typed = parse(text)?;
        let url = file_behind(&typed.href()).map_or(Ok(typed), |file| parse(&file))?;
        match url.protocol().as_str() {
            _ if !(url.username() + &url.password()).is_empty() => Err(BadAddress::HasPassword),
            "https:" => Ok(Self(url)),
            "http:" if THIS_COMPUTER.contains(&url.hostname().as_str()) => Ok(Self(url)),
            "http:" => Err(BadAddress::NotSecure),
            _ => Err(BadAddress::NotAnAddress),
        }
    }
}

/// An address that has given a file.
#[derive(Clone)]
pub struct OpenAddress {
    pub address: Address,
    /// Its first answer, unpacked if that was a workbook.
    pub bytes: Rc<[u8]>,
    /// Shared between clones, so that "Try now" does not forget how long the host has been down.
    polling: Rc<RefCell<Polling>>,
    unpacker: Unpacker,
}

impl OpenAddress {
    /// Fetches the address for the first time. A failure is a sentence or two.
    pub async fn open(address: Address) -> Result<Self, String> {
        let file = fetch_for_the_first_time(&address).await.map_err(|why| why.to_string())?;
        let polling = Polling::start(file.clone()).map_err(|why| why.to_string())?;
        let polling = Rc::new(RefCell::new(polling));
        let mut unpacker = Unpacker::default();
        Ok(Self { bytes: unpacker.unpack(file).await?, address, polling, unpacker })
    }

    /// How long to wait before the next look.
    pub fn wait_millis(&self) -> u32 {
        1000 * self.polling.borrow().wait
    }

    pub async fn look(&mut self) -> Result<Rc<[u8]>, SourceError> {
        let is_confirming = self.polling.borrow().is_confirming();
        let answer = fetch(&self.address, is_confirming).await;
        let judged = self.polling.borrow_mut().judge(answer);
        let file = judged.map_err(|why| SourceError::Other(why.to_string()))?;
        self.unpacker.unpack(file).await.map_err(SourceError::Other)
    }
}

/// A request's settings, and its time limit. Dropping it ends the request.
struct Attempt {
    settings: RequestInit,
    controller: AbortController,
    _time_limit: Timeout,
}

impl Attempt {
    fn new() -> Result<Self, FetchFailure> {
        let controller = AbortController::new().map_err(|_| FetchFailure::Unreachable)?;
        let settings = RequestInit::new();
        settings.set_credentials(RequestCredentials::Omit);
        settings.set_referrer_policy(ReferrerPolicy::NoReferrer);
        // The browser then makes the request conditional. Setting those headers ourselves would
        // need a CORS preflight, which few hosts answer.
        settings.set_cache(RequestCache::NoCache);
        settings.set_signal(Some(&controller.signal()));
        let on_timeout = controller.clone();
        let time_limit = Timeout::new(TIME_LIMIT_MILLIS, move || on_timeout.abort());
        Ok(Self { settings, controller, _time_limit: time_limit })
    }

    async fn send(&self, address: &Address) -> Result<Response, FetchFailure> {
        let response = window().fetch_with_str_and_init(&address.href(), &self.settings);
        let response = JsFuture::from(response).await.map_err(|_| FetchFailure::Unreachable)?;
        Ok(response.unchecked_into())
    }

    async fn body(&self, response: &Response) -> Result<Vec<u8>, FetchFailure> {
        let check_size = |bytes| Refusal::check_size(bytes).map_err(|_| FetchFailure::TooLarge);
        check_size(header(response, "Content-Length").and_then(|it| it.parse().ok()).unwrap_or(0))?;
        let mut bytes = Vec::new();
        let Some(stream) = response.body() else { return Ok(bytes) };
        let reader: ReadableStreamDefaultReader = stream.get_reader().unchecked_into();
        loop {
            let Ok(read) = JsFuture::from(reader.read()).await else {
                let timed_out = self.controller.signal().aborted();
                return Err(if timed_out { FetchFailure::TooSlow } else { FetchFailure::CutShort });
            };
            let chunk = read.unchecked_into::<ReadableStreamReadResult>().get_value();
            let Ok(chunk) = chunk.dyn_into::<Uint8Array>() else { return Ok(bytes) };
            check_size(bytes.len() as u64 + u64::from(chunk.length()))?;
            bytes.extend(chunk.to_vec());
        }
    }
}

impl Drop for Attempt {
    fn drop(&mut self) {
        self.controller.abort();
    }
}

/// `Last-Modified` is in whole seconds, so a conditional request can miss the end of a half-written
/// file. A request that `is_confirming` a change is therefore unconditional.
async fn fetch(address: &Address, is_confirming: bool) -> Result<Rc<[u8]>, FetchFailure> {
    let attempt = Attempt::new()?;
    if is_confirming {
        attempt.settings.set_cache(RequestCache::Reload);
    }
    let response = attempt.send(address).await?;
    if !response.ok() {
        let retry_after = header(&response, "Retry-After").and_then(|it| seconds_until(&it));
        return Err(FetchFailure::Status { status: response.status(), retry_after });
    }
    Ok(attempt.body(&response).await?.into())
}

/// The same, for an address that has not worked yet. A browser does not say whether a host was
/// silent or refused to let us read, so this asks again with a no-cors request.
async fn fetch_for_the_first_time(address: &Address) -> Result<Rc<[u8]>, FetchFailure> {
    let outcome = fetch(address, false).await;
    if outcome != Err(FetchFailure::Unreachable) {
        return outcome;
    }
    let attempt = Attempt::new()?;
    attempt.settings.set_mode(RequestMode::NoCors);
    attempt.settings.set_method("HEAD");
    attempt.send(address).await?;
    Err(FetchFailure::NotAllowed)
}

fn header(response: &Response, name: &str) -> Option<String> {
    response.headers().get(name).ok().flatten()
}

/// `Retry-After` is a number of seconds or a date.
fn seconds_until(retry_after: &str) -> Option<u32> {
    let by_date = || Some((Date::parse(retry_after) - Date::now()) / 1000.0).filter(|it| *it > 0.0);
    retry_after.trim().parse().ok().or_else(|| by_date().map(|seconds| seconds.ceil() as u32))
}
