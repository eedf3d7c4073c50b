//! Times on the journalist's clock, as the browser writes them.

use js_sys::{Date, JSON};

const LOCALE: &str = "en-GB";

/// "23:14:05, 12 December 2019".
pub fn time_and_date(at: u64) -> String {
    let day = written(at, r#"{"dateStyle": "long"}"#);
    format!("{}, {day}", time_of_day(at))
}

/// The time of day, with the date unless it is today.
pub fn clock(at: u64) -> String {
    let is_today = date(at).to_date_string() == Date::new_0().to_date_string();
    if is_today { time_of_day(at) } else { time_and_date(at) }
}

/// "23:14".
pub fn hour_and_minute(at: u64) -> String {
    written(at, r#"{"timeStyle": "short"}"#)
}

fn time_of_day(at: u64) -> String {
    date(at).to_locale_time_string(LOCALE).into()
}

/// `options` are those of `Intl.DateTimeFormat`.
fn written(at: u64, options: &str) -> String {
    date(at).to_locale_string(LOCALE, &JSON::parse(options).unwrap_or_default()).into()
}

fn date(at: u64) -> Date {
    Date::new(&(at as f64).into())
}
