//! The ways to give the desk results other than as a file: by address, or by pasting.

mod address;
mod paste;
mod slot_choice;

pub use address::AddressButton;
pub use paste::PasteButton;
