//! A night as text, CSV or JSON, and its error log. The page and the command give the same bytes.

mod csv;
mod json;
mod log;
mod overrides;
mod text;

pub use self::csv::csv;
pub use json::json;
pub use log::log;
pub use overrides::overrides;
pub use text::text;

/// `text`, marked if need be so that a spreadsheet does not run it as a formula.
pub(super) fn spreadsheet_text(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{text}")
}
