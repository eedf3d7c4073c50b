//! The controls that the panels share.

mod alert;
mod button;
mod dialog;
mod fold;
mod icon;
mod inputs;

pub use alert::{Alert, Pinned};
pub use button::{Button, CloseButton, CopyButton, Look, aria};
pub use dialog::{ConfirmButton, Dialog, Question};
pub use fold::Fold;
pub use icon::Icon;
pub use inputs::{Choice, Field, Select, Slider, Switch};
