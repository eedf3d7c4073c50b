//! The controls that the panels share.

mod alert;
mod button;
mod dialog;
mod fold;
mod inputs;

pub use alert::{Alert, Pinned};
pub use button::{Button, CloseButton, CopyButton, Icon, Look, aria};
pub use dialog::{ConfirmButton, Dialog, Question};
pub use fold::Fold;
pub use inputs::{Choice, Field, Select, Slider, Switch};
