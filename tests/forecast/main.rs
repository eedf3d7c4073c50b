//! The election forecast, and the demonstration night.

mod accuracy;
mod demonstration;
mod elections;
mod judge;
mod landslides;
mod properties;
mod real_nights;
mod rules;
