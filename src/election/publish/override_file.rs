//! The overrides in force, as a file to hand to a colleague.

use crate::election::model::{CouncilEdits, PartyEdits};
use crate::election::results::{Directive, Night};

/// The override file's good lines and then the typed corrections, as one override file. Comments
/// carry the rest of what was decided, so that with the same results it gives the same night.
pub(crate) fn override_file(night: &Night) -> String {
    let decisions = &night.decisions;
    let joins = decisions.same_seats.iter().map(|names| names.each_ref().map(ToString::to_string));
    let has_edits = decisions.parties != PartyEdits::default();
    let has_councils = decisions.councils != CouncilEdits::default();
    let directives = (decisions.fictional.then_some(Directive::Fictional).into_iter())
        .chain(decisions.kind.map(Directive::Kind))
        .chain(has_councils.then(|| Directive::Councils(decisions.councils.clone())))
        .chain(decisions.house.map(Directive::House))
        .chain(has_edits.then(|| Directive::Parties(decisions.parties.clone())))
        .chain(decisions.mended.iter().cloned().map(Directive::Mended))
        .chain(joins.map(Directive::SameSeat))
        .chain(decisions.confirmations.iter().cloned().map(Directive::Confirmed));
    let mut lines: Vec<String> = directives.map(|directive| directive.to_string()).collect();
    for file in &night.sources.overrides {
        for seat in file.seats.iter().filter(|seat| !night.is_lapsed_lot(file.role, seat.line)) {
            let mark = decisions.mark(file.role, seat.line);
            lines.extend(mark.map(|mark| Directive::NextLine(mark).to_string()));
            lines.push(seat.to_line());
        }
    }
    lines.iter().fold("\u{feff}".into(), |file, line| file + line + "\n")
}
