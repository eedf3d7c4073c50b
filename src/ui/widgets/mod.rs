//! The few controls that the panels share.

mod button;
mod choice;
mod copy_button;
mod field;
mod fold;
mod icon;
mod later;
mod markup;
mod question;
mod replay_row;
mod reset_button;
mod select;
mod slider;
mod switch;

pub use button::{Button, Look, button, close_button, plain_button};
pub use choice::Choice;
pub use copy_button::CopyButton;
pub use field::Field;
pub use fold::Fold;
pub use icon::Icon;
pub use later::{later, later_unless};
pub use markup::{alert, aria, muted, span, text};
pub use question::link_question;
pub use replay_row::replay_row;
pub use reset_button::ResetButton;
pub use select::select;
pub use slider::slider;
pub use switch::Switch;
