//! Noticing two lines that have lost the line end between them, as in `…, 9771, SFLeigh, 19301, L`.

use crate::election::model::{Name, Party};
use crate::election::reading::count::read_count;
use crate::election::reading::looks::resembles_count;

/// The second seat, if one of a line's `pairs` runs on into its name. A real party's code can look
/// much the same, so the vaguer signs count only if the line `repeats_a_party`.
pub(super) fn second_seat(pairs: &[&str], repeats_a_party: bool) -> Option<Name> {
    (0..pairs.len().saturating_sub(2)).find_map(|place| {
        let cell = pairs[place];
        if read_count(cell).is_ok() || Party::known(cell).is_some() {
            return None;
        }
        let count_at = |place: usize| read_count(pairs.get(place)?).ok();
        let counts_start_again = place > 0 && count_at(place + 1) > count_at(place - 1);
        let is_line_end = |end: &str, name: &str| {
            let (spaced, end) = (end.ends_with(' '), end.trim_end());
            let in_capitals = end.bytes().all(|byte| byte.is_ascii_uppercase());
            let likely = match Party::known(end) {
                _ if read_count(end).is_ok() => return true,
                Some(_) if !spaced && name.len() > 3 => return true,
                Some(_) => in_capitals && counts_start_again,
                None => in_capitals && end.len() > 1 && !spaced && counts_start_again,
            };
            likely || (repeats_a_party && (!spaced || Party::known(end).is_some()))
        };
        let mut splits = word_starts(cell).map(|start| cell.split_at(start));
        let (_, start) =
            splits.find(|(end, name)| Party::known(name).is_none() && is_line_end(end, name))?;
        let is_more_name = |cell: &&&str| !resembles_count(cell) && Party::known(cell).is_none();
        let rest = pairs[place + 1..].iter().take_while(is_more_name);
        Some(Name::new(&rest.fold(start.to_owned(), |name, part| format!("{name}, {part}"))))
    })
}

/// Each place, after the first, where a capital is followed by a small letter.
fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let neighbours = text.char_indices().skip(1).zip(text.chars().skip(2));
    let starts =
        neighbours.filter(|((_, first), next)| first.is_uppercase() && next.is_lowercase());
    starts.map(|((start, _), _)| start)
}
