//! Small pieces of glue to the browser that every panel may use.

mod announce;
mod frame;
mod page;
pub mod sound;
mod timer;
mod transfer;

pub use announce::announce;
pub use frame::{after_paint, use_deferred};
pub use page::{engine_url, focus, new_seed, reduced_motion};
pub use timer::use_timeout;
pub use transfer::{copy, download};
