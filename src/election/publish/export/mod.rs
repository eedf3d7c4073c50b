//! A night as text, CSV or JSON, and its error log. The page and the command give the same bytes.

mod csv;
mod json;
mod json_forecast;
mod json_layout;
mod json_rows;
mod log;
mod text;

pub use self::csv::csv;
pub use json::json;
pub(crate) use log::FileLabel;
pub use log::log;
pub use text::text;
