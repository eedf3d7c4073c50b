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

mod amount;
mod bank_break;
#[cfg_attr(not(feature = "web"), allow(unused_imports))]
pub(crate) mod holds;
mod ledger;
mod machine;
mod money;
mod odds;
mod play;
mod reels;
mod settings;
mod sitting;
mod slots;

pub use amount::AmountError;
#[cfg(feature = "web")]
pub(crate) use bank_break::{BankWatch, BestBreaks};
pub use ledger::Entry;
pub use machine::{Machine, Player, Refusal};
pub use money::Money;
pub use odds::Expectation;
pub use play::Play;
pub use reels::Reels;
pub use settings::{Setting, Settings, SettingsError};
pub use sitting::Sitting;
pub use slots::{Colour, Outcome, Slots};
