//! Joins the sheets in `styles`, so that a new one needs no mention anywhere else.

use crate::files::Files;

/// Their order does not matter: each sheet names the cascade layer that it is in.
pub fn join(files: &Files) -> Vec<u8> {
    let sheets = files.iter().filter(|(path, _)| path.ends_with(".css"));
    sheets.map(|(_, css)| css).collect::<Vec<_>>().join(&b'\n')
}
