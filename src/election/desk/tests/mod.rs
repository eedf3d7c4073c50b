//! The desk's own rules. Those of the public interface are in `tests/election`.

mod corrections;
mod following;
mod listing;
mod properties;
#[path = "../../../../tests/election/scraps.rs"]
mod scraps;
mod story;
#[expect(dead_code, reason = "shared with the tests of the public interface")]
#[path = "../../../../tests/election/support.rs"]
mod support;

use crate::election;
