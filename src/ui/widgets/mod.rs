//! The few controls that the panels share.

mod button;
mod choice;
mod copy_button;
mod field;
mod fold;
mod icon;
mod question;
mod reset_button;
mod switch;

pub use button::{Button, Look};
pub use choice::Choice;
pub use copy_button::CopyButton;
pub use field::Field;
pub use fold::Fold;
pub use icon::Icon;
pub use question::link_question;
pub use reset_button::ResetButton;
pub use switch::Switch;
