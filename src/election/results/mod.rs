//! What the files say once they are put together: overrides, doubts, winners, totals, swing and
//! predictions.

mod candidate;
mod count;
mod decisions;
mod declaring;
mod directive;
mod doubt;
mod doubting;
mod entering;
mod forecast_totals;
mod joined_names;
mod left_out;
mod likeness;
mod night;
mod notes;
mod outlook;
mod overrides;
mod part;
mod prediction;
mod problems;
mod register;
mod seat;
mod simulated_nights;
mod sources;
mod standing;
mod successors;
mod swing;
mod tally;
mod what_if;

pub use candidate::Candidate;
pub(crate) use count::Count;
#[cfg(feature = "web")]
pub(crate) use decisions::LARGEST_HOUSE;
pub(crate) use decisions::is_fictional;
pub(crate) use directive::{Confirmation, Directive, LineMark};
pub(crate) use doubt::Doubt;
pub use forecast_totals::Total;
pub(crate) use likeness::Spelling;
pub use night::Night;
pub(crate) use night::{LeftOut, Part};
pub use outlook::{Call, Forecast};
pub(crate) use overrides::overridden;
pub use prediction::Prediction;
pub use seat::Seat;
pub(crate) use simulated_nights::{SimulatedNights, SimulatedSeat};
pub use sources::Sources;
pub use standing::Standing;
pub use swing::Swing;
