//! The overrides in force, as a file to hand to a colleague.

use crate::election::results::Night;

/// The override file's good lines and then the typed corrections, as one override file.
pub fn override_file(night: &Night) -> String {
    let warning =
        if night.is_fictional() { "# FICTIONAL: these figures are made up.\n" } else { "" };
    let lines = night.sources.overrides.iter().flat_map(|file| &file.seats);
    lines.fold(format!("\u{feff}{warning}"), |file, line| file + &line.to_line() + "\n")
}
