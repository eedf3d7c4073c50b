//! A night as text, CSV or JSON, and its error log. The page and the command give the same bytes.

mod csv;
mod json;
mod log;
mod text;

pub use self::csv::csv;
pub use json::json;
pub use log::log;
pub use text::text;
