//! A panel's state: a reducer that is saved after every action and shared between tabs.

mod hook;
mod model;
mod saved_model;
mod storage_key;
mod versions;

pub use hook::{Store, use_store};
pub use model::Model;
#[cfg(any(test, fuzzing))]
pub use model::{from_json, to_json};
pub use versions::{FirstSave, Save};
