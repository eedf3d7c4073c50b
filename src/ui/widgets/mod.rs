//! The controls that the panels share.

mod alert;
mod aria;
mod button;
mod choice;
mod confirm_button;
mod copy_button;
mod dialog;
mod field;
mod fold;
mod icon;
mod pinned;
mod question;
mod select;
mod slider;
mod switch;

pub use alert::Alert;
pub use aria::aria;
pub use button::{Button, CloseButton, Look};
pub use choice::Choice;
pub use confirm_button::ConfirmButton;
pub use copy_button::CopyButton;
pub use dialog::Dialog;
pub use field::Field;
pub use fold::Fold;
pub use icon::Icon;
pub use pinned::Pinned;
pub use question::Question;
pub use select::Select;
pub use slider::Slider;
pub use switch::Switch;
