//! Fetching the file at an address: no cookies, no referrer, and a limit on size and time.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::{Date, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, ReadableStreamDefaultReader, ReadableStreamReadResult, ReferrerPolicy,
    RequestCache, RequestCredentials, RequestInit, RequestMode, Response,
};

use crate::election::Refusal;
use crate::election::desk::{Address, FetchFailure};

const TIME_LIMIT_MILLIS: u32 = 30_000;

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
        let response = window().fetch_with_str_and_init(address.as_str(), &self.settings);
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
pub async fn fetch(address: &Address, is_confirming: bool) -> Result<Rc<[u8]>, FetchFailure> {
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
pub async fn fetch_for_the_first_time(address: &Address) -> Result<Rc<[u8]>, FetchFailure> {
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
