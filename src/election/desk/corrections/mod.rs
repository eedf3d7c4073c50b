//! What the journalist has typed and chosen: each change a record, and the records a journal.

mod form;
mod journal;
mod listing;
mod matching;
mod preview;
mod record;
mod save_v1;
mod settings;

pub(crate) use form::Form;
pub(crate) use journal::Journal;
pub(crate) use listing::Listed;
pub(crate) use matching::{join, likely_match, loose_seats, warning_against_joining};
pub(crate) use preview::Preview;
pub(crate) use record::{Change, Record, RecordId};
pub(crate) use save_v1::SaveV1;
pub(crate) use settings::{Alert, Concern, Setting, Settings};
