//! Editing parties.

mod button;
mod editor;
mod form;

pub use button::PartiesButton;
