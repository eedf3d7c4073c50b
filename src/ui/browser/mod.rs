//! Small pieces of glue to the browser that every panel may use.

mod announce;
mod page;
pub mod sound;
mod timer;
mod transfer;

pub use announce::announce;
pub use page::{engine_url, focus, reduced_motion, system_seed};
pub use timer::use_timeout;
pub use transfer::{copy, download};
