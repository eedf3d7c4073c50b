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

// Each folder uses only those above it.
pub(crate) mod model;

pub(crate) mod reading;

pub(crate) mod results;

mod forecast;

#[cfg_attr(not(feature = "web"), allow(unused_imports))]
pub(crate) mod publish;

#[cfg_attr(not(feature = "web"), allow(unused_imports))]
pub(crate) mod desk;

#[cfg(feature = "tools")]
pub use forecast::Settings as ForecastSettings;
pub use model::{Party, Problem, Returns, Role, Severity};
pub use publish::{FileLabel, Method, Report};
pub use reading::Refusal;
#[cfg(fuzzing)]
pub use reading::fuzz;
pub use results::{
    Call, Candidate, Declaration, Forecast, Night, Prediction, Seat, Sources, Standing, Status,
    Swing, Total,
};
