//! The live blog: a record of declarations, corrections and retractions, in their order of arrival.

mod post;
mod timeline;

pub(super) use post::record_swing;
pub(crate) use post::{Mark, Post};
pub(crate) use timeline::{Bulletin, Timeline};
