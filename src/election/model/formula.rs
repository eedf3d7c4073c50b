//! Keeping a spreadsheet from running a name as a formula.

const OPENINGS: [char; 4] = ['=', '+', '-', '@'];

/// `text`, after an apostrophe if it needs one.
pub(crate) fn guarded(text: &str) -> String {
    let guard = if text.starts_with(OPENINGS) { "'" } else { "" };
    format!("{guard}{text}")
}

/// The text as it was before it was [`guarded`].
pub(crate) fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| rest.starts_with(OPENINGS)).unwrap_or(text)
}
