//! What a report's figures rest on: how undeclared seats are called, and when the results were read.

use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::election::results::{Forecast, Night};

/// How undeclared seats are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Last time's shares plus each party's average swing.
    #[default]
    #[serde(rename = "swing")]
    AverageSwing,
    /// The forecast.
    Forecast,
}

impl Method {
    /// What an undeclared seat is said to be.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::AverageSwing => "predicted",
            Self::Forecast => "forecast",
        }
    }

    /// The night's forecast, if that is the method.
    pub(super) fn forecast(self, night: &Night) -> Option<&Forecast> {
        (self == Self::Forecast).then(|| night.forecast()).flatten()
    }
}

/// The start of the year 10000, in milliseconds since 1970. No later time can be written.
const LATEST_TIME: u64 = 253_402_300_800_000;

/// Milliseconds since 1970 in RFC 3339: "2019-12-12T23:14:05Z".
pub(super) fn timestamp(at: u64) -> Option<String> {
    let time = (at < LATEST_TIME).then(|| Duration::from_millis(at))?;
    Some(humantime::format_rfc3339_seconds(UNIX_EPOCH + time).to_string())
}

/// The age of the figures. Whatever is published gives this time, and never the present one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Freshness {
    /// Milliseconds since 1970.
    pub read_at: u64,
    /// The same moment on the journalist's clock: "23:14:05, 12 December 2019".
    pub time: String,
    pub following: Following,
}

/// Whether the figures are kept up to date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Following {
    Followed,
    /// Nothing is watching the file, as after a reload or a paste.
    Stopped,
    /// It is watched, and cannot be used. This says why: "results.csv cannot be found."
    Failing(String),
}

impl Freshness {
    /// The time for scripts.
    pub fn timestamp(&self) -> Option<String> {
        timestamp(self.read_at)
    }

    /// "As at 23:14:05, 12 December 2019".
    pub fn as_at(&self) -> String {
        format!("As at {}", self.time)
    }

    /// Why the figures may be out of date, for the newsroom. It may name a file.
    pub fn stale(&self) -> Option<String> {
        let read = format!("These figures are as read at {}", self.time);
        match &self.following {
            Following::Followed => None,
            Following::Stopped => Some(format!("{read}, and are no longer followed.")),
            Following::Failing(why) => Some(format!("{read}: {why}")),
        }
    }

    /// That, or else only the time.
    pub fn in_full(&self) -> String {
        self.stale().unwrap_or_else(|| self.sentence())
    }

    /// Why they may be out of date in a few words, for readers. It never names a file.
    pub fn warning(&self) -> Option<&'static str> {
        match self.following {
            Following::Followed => None,
            Following::Stopped => Some("No longer followed"),
            Following::Failing(_) => Some("Not updating"),
        }
    }

    /// The time and any warning, to end whatever is copied for readers.
    pub fn sentence(&self) -> String {
        let warning = self.warning().map(|warning| format!(" {warning}."));
        format!("{}.{}", self.as_at(), warning.unwrap_or_default())
    }
}
