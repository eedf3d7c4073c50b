//! The fruit machine: four slots, four colours, and money in whole pence.
//!
//! A [`Machine`] applies the rules to whatever [`Slots`] it is given. [`Reels`] draw those slots
//! from a seed. A [`Sitting`] joins the two and keeps the log from which it can be replayed.
//!
//! ```
//! use parlour::fruit::{Machine, Outcome, Settings, Slots};
//! use parlour::fruit::Colour::{Black, Green, White};
//!
//! let mut machine = Machine::new(Settings::default());
//! let entry = machine.play(Slots::new([Green, Green, Black, White]))?;
//! assert_eq!(entry.play().map(|play| play.outcome()), Some(Outcome::Adjacent));
//! assert_eq!(machine.cash().to_string(), "£46");
//! # Ok::<(), parlour::fruit::Refusal>(())
//! ```

pub(crate) mod holds;
mod machine;
mod money;
mod settings;
mod sitting;
mod slots;

pub use machine::{Entry, Machine, Play, Player, Refusal};
pub use money::{AmountError, Money};
pub use settings::{Setting, Settings, SettingsError};
pub use sitting::Sitting;
#[cfg(feature = "web")]
pub(crate) use sitting::{BankBreakCounter, BestBreaks};
pub use slots::{Colour, Expectation, Outcome, Reels, Slots};
