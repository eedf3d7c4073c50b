//! What the files say once they are put together: overrides, winners, totals, swing and predictions.

mod count;
mod night;
mod outlook;
mod overrides;
mod prediction;
mod seat;
mod sources;
mod standing;
mod swing;

pub use night::Night;
pub use outlook::{Call, Forecast, Total};
pub(crate) use overrides::overridden;
pub use prediction::Prediction;
pub use seat::{Candidate, Seat};
pub use sources::Sources;
pub use standing::Standing;
pub(crate) use standing::Tally;
pub use swing::Swing;
