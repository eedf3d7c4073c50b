//! Giving the page a turn during long work.

use gloo::timers::future::TimeoutFuture;
use js_sys::Date;

/// The longest that work goes on before the page gets a turn. An ordinary night needs only one slice.
const SLICE_MILLIS: f64 = 40.0;

/// Cuts long work into slices.
pub struct Pace(f64);

impl Pace {
    pub fn start() -> Self {
        Self(Date::now())
    }

    pub fn is_due(&self) -> bool {
        Date::now() - self.0 > SLICE_MILLIS
    }

    pub async fn rest(&mut self) {
        TimeoutFuture::new(0).await;
        *self = Self::start();
    }
}
