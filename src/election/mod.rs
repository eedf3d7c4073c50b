//! The election desk: from a supplier's files to results, swing, predictions and a forecast.
//!
//! Each file is read into [`Returns`]. Together they are the [`Sources`] of a [`Night`], which
//! holds everything derived from them.
//!
//! ```
//! use parlour::election::{Returns, Role, Sources};
//!
//! let night = Sources::new()
//!     .with(Returns::read(Role::Results, "Gower, 60, L, 40, C")?)
//!     .with(Returns::read(Role::Previous, "Gower, 55, C, 45, L\nLeigh, 52, C, 48, L")?)
//!     .night();
//!
//! assert!(night.seats()[0].is_gain());
//! assert_eq!(night.predictions()[0].winner().map(|party| party.name()), Some("Labour Party"));
//! # Ok::<(), parlour::election::Refusal>(())
//! ```

mod basis;
mod count;
mod demo;
#[cfg_attr(not(feature = "web"), allow(unused_imports))]
pub(crate) mod desk;
pub mod export;
mod forecast;
mod formula;
mod name;
mod nearest;
mod night;
mod order;
mod outlook;
mod overrides;
mod party;
mod poll;
mod prediction;
mod problem;
mod reading;
mod returns;
mod role;
mod seat;
mod sources;
mod standing;
mod swing;

pub use demo::{Demonstration, demonstration};
pub use night::Night;
pub use outlook::{Call, Forecast, Total};
pub use party::Party;
pub use prediction::Prediction;
pub use problem::{Problem, Severity};
pub use reading::Refusal;
pub use returns::Returns;
pub use role::Role;
pub use seat::{Candidate, Seat};
pub use sources::Sources;
pub use standing::Standing;
pub use swing::Swing;
