//! Keeping a spreadsheet from running a name as a formula.

const OPENINGS: [char; 4] = ['=', '+', '-', '@'];
/// A spreadsheet may split a row at these, whatever the file's own separator and quotes.
const OTHER_SEPARATORS: [char; 2] = [';', '\t'];

/// `text`, with an apostrophe wherever a formula could start.
pub(crate) fn guarded(text: &str) -> String {
    let guard = |(padding, rest): (&str, &str)| {
        format!("{padding}{}{rest}", if rest.starts_with(OPENINGS) { "'" } else { "" })
    };
    possible_cells(text).map(guard).collect()
}

/// The text as it was before it was [`guarded`].
pub(crate) fn unguarded(text: &str) -> String {
    let parts = possible_cells(text).flat_map(|(padding, rest)| {
        let formula = rest.strip_prefix('\'').filter(|rest| rest.starts_with(OPENINGS));
        [padding, formula.unwrap_or(rest)]
    });
    parts.collect()
}

/// Each cell that a spreadsheet might see in `text`: its leading spaces and quotes, then the rest.
fn possible_cells(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split_inclusive(OTHER_SEPARATORS)
        .map(|cell| cell.split_at(cell.len() - cell.trim_start_matches([' ', '"']).len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_guarded_wherever_a_cell_could_start_and_reads_back() {
        for (text, safe) in [
            ("=1+1", "'=1+1"),
            ("Gower;=1+1", "Gower;'=1+1"),
            ("Gower; \"@A1\t-2", "Gower; \"'@A1\t'-2"),
            ("Stoke-on-Trent; 1+1", "Stoke-on-Trent; 1+1"),
        ] {
            assert_eq!((guarded(text), unguarded(safe)), (safe.into(), text.into()));
        }
    }
}
