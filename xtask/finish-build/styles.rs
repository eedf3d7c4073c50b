//! Joins the sheets in `styles`, so that a new one needs no mention anywhere else.

use crate::files::Files;

/// The sheets that the others build on, in order.
const FIRST: [&str; 3] = ["tokens", "base", "controls"];

/// After [`FIRST`] the order is by name, so `dice.css` comes before `dice-table.css`.
pub fn join(files: &Files) -> Vec<u8> {
    let mut sheets: Vec<(&str, &[u8])> =
        files.iter().filter_map(|(path, css)| Some((path.strip_suffix(".css")?, css))).collect();
    sheets.sort_by_key(|&(name, _)| {
        (FIRST.iter().position(|&first| first == name).unwrap_or(FIRST.len()), name)
    });
    sheets.iter().map(|&(_, css)| css).collect::<Vec<_>>().join(&b'\n')
}
