//! The live blog: a record of declarations, corrections and retractions, in their order of arrival.

mod post;
mod timeline;

pub(crate) use post::{Mark, Post};
pub(super) use post::{record_swing, result_in_brief};
pub(crate) use timeline::{Bulletin, Timeline};
