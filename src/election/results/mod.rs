//! What the files say once they are put together: overrides, doubts, winners, totals, swing and
//! predictions.

mod council;
mod count;
mod decisions;
mod doubt;
mod night;
mod outlook;
mod overrides;
mod prediction;
mod problems;
mod register;
mod scrutiny;
mod seat;
mod sources;
mod standing;
mod top_up;

pub(crate) use council::{Control, Council, Strength};
pub(crate) use count::count;
#[cfg(feature = "web")]
pub(crate) use decisions::LARGEST_HOUSE;
pub(crate) use decisions::{
    Confirmation, Correction, Decisions, Directive, LineMark, is_fictional,
};
pub(crate) use doubt::{Doubt, Reason};
pub use night::Night;
pub(crate) use night::{Contest, Part, Scope};
pub use outlook::{Call, Forecast, Total};
pub(crate) use outlook::{SimulatedNights, SimulatedSeat};
pub(crate) use overrides::overridden;
pub use prediction::Prediction;
pub(crate) use prediction::Room;
pub(crate) use register::Place;
pub use seat::{Candidate, Declaration, Seat, Status, Swing};
pub use sources::Sources;
pub use standing::Standing;
