//! Seats that the supplier has sent, but that are not counted.

use super::night::{LeftOut, Night};

/// Notes each seat that has been sent but is not counted, so that it does not look merely undeclared.
pub(super) fn mark_left_out(night: &mut Night, mut seats: Vec<LeftOut>) {
    let broken = night.sources.results.broken.iter();
    let is_open = |seat: &LeftOut| {
        !night.is_supplied(&seat.name) && !night.problems.mended_lines.contains(&seat.line)
    };
    seats.extend(broken.map(|(name, &line)| LeftOut { name: name.clone(), line }).filter(is_open));
    seats.sort_by_key(|seat| seat.line);
    for seat in seats {
        match night.predicted_place(&seat.name) {
            Some(place) => night.predictions[place].broken_line = Some(seat.line),
            None if night.declared_place(&seat.name).is_none() => night.left_out.push(seat),
            None => {}
        }
    }
}
