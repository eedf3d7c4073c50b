//! The forecast: who is likely to win each undeclared seat, and each party's final total.
//!
//! It starts from uniform swing. Each party's change is then regressed on a seat's region, on how
//! it voted last time and on who is standing, and the declarations decide how much those matter
//! tonight. The rest of the night is simulated from what the regressions do and do not know.
//! `docs/forecast.md` gives the method and its limits.

// Each file uses only those above it.
mod settings;

mod regression;

mod input;

mod ballot;

mod seat_features;

mod evidence;

mod simulation;

mod party_trend;

mod model;

#[cfg(test)]
mod tests;

#[cfg(feature = "tools")]
pub use settings::Settings;
