//! The desk's own rules. Those of the public interface are in `tests/election`.

mod addresses;
mod browser;
mod columns;
mod corrections;
mod doubts;
mod elections;
mod expected;
mod files;
mod following;
mod form;
mod identity;
mod kinds;
mod listing;
mod pasting;
mod properties;
mod publishing;
mod random_nights;
mod saving;
#[path = "../../../../tests/election/scraps.rs"]
mod scraps;
mod story;
#[expect(dead_code, reason = "shared with the tests of the public interface")]
#[path = "../../../../tests/election/support.rs"]
mod support;
mod tabs;
mod truth;

use crate::election;
