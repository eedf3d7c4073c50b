//! Small pieces of glue to the browser that every panel may use.

mod announce;
mod latest;
mod page;
mod persistence;
pub mod sound;
mod timer;
mod transfer;

pub use announce::announce;
pub use latest::use_latest;
pub use page::{bring_into_view, focus, new_seed, reduced_motion, worker_url};
pub use persistence::request_persistent_storage;
pub use timer::use_timeout;
pub use transfer::{copy, download, download_url};
