//! The live blog: a record of declarations, corrections and retractions, in their order of arrival.

mod post;
mod timeline;

pub(super) use post::{Defeat, defeated, record_swing, result_in_brief, who};
pub(crate) use post::{Mark, Post};
pub(crate) use timeline::{Bulletin, Timeline};
