//! Guessing from its name what a file is for.

use super::file::Slot;

/// What pasted results are called, in place of a file's name.
pub(crate) const PASTED: &str = "Pasted text";
/// A number outside these, such as `2130`, is more likely to be a time of day.
const YEARS: std::ops::RangeInclusive<u32> = 1800..=2059;

/// The slot for each file in one drop, given the files already `loaded`, or `None` if their names
/// leave any doubt.
pub(crate) fn guess_slots(dropped: &[&str], loaded: &[(Slot, &str)]) -> Option<Vec<Slot>> {
    let stated = |name: &str| {
        let again = loaded.iter().find(|(_, loaded)| is_same_name(loaded, name));
        again.map(|(slot, _)| *slot).or_else(|| named_in(name))
    };
    let unstated: Vec<&str> = dropped.iter().copied().filter(|it| stated(it).is_none()).collect();
    let tonight = loaded.iter().find(|(slot, _)| *slot == Slot::Results).map(|(_, name)| *name);
    let inferred = |name: &str| match (unstated.as_slice(), tonight) {
        ([_], None) => Some(Slot::Results),
        ([_], Some(tonight)) if year(name)? < year(tonight)? => Some(Slot::Previous),
        ([_], Some(tonight)) => (year(name) > year(tonight)).then_some(Slot::Results),
        ([a, b], _) if year(name)? < year(a)?.max(year(b)?) => Some(Slot::Previous),
        ([_, _], _) => Some(Slot::Results),
        _ => None,
    };
    let mut slots = Vec::new();
    for name in dropped {
        let slot = stated(name).or_else(|| inferred(name))?;
        if slots.contains(&slot) {
            return None;
        }
        slots.push(slot);
    }
    Some(slots)
}

/// Whether these are one name, but for the " (1)" that a browser adds to a second download.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    without_copy_number(one) == without_copy_number(other)
}

fn without_copy_number(file: &str) -> (&str, &str) {
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let numbered = stem.strip_suffix(')').and_then(|stem| stem.rsplit_once('('));
    let is_copy_number = |digits: &str| digits.parse::<u8>().is_ok();
    let plain = numbered.filter(|(_, digits)| is_copy_number(digits)).map(|(plain, _)| plain);
    (plain.unwrap_or(stem).trim_end(), extension)
}

fn named_in(file: &str) -> Option<Slot> {
    let file = file.to_ascii_lowercase();
    if file.contains("overrid") || file.contains("correction") {
        Some(Slot::Override)
    } else if file.contains("prev") && !file.contains("preview") {
        Some(Slot::Previous)
    } else {
        None
    }
}

pub(crate) fn year(file: &str) -> Option<u32> {
    let numbers = file.split(|c: char| !c.is_ascii_digit()).filter(|digits| digits.len() == 4);
    numbers.filter_map(|digits| digits.parse().ok()).find(|year| YEARS.contains(year))
}
