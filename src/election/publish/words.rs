//! Small pieces of wording that sentences, exports and graphics share.

use unicode_bidi::BidiClass::{AL, AN, BN, NSM, R};
use unicode_bidi::bidi_class;
use unicode_bidi::format_chars::{ALM, FSI, LRE, LRI, LRO, PDF, PDI, RLE, RLI, RLM, RLO};

use crate::election::results::{Night, Swing};
use crate::figures::decimal;

/// The ways in which this is not the real night as it stands: "Fictional", "Replay", "What if".
pub(super) fn caveats(night: &Night) -> Vec<&'static str> {
    let caveats = [
        (night.is_fictional(), "Fictional"),
        (night.sources.first.is_some(), "Replay"),
        (night.what_if.is_some(), "What if"),
    ];
    caveats.into_iter().filter_map(|(applies, caveat)| applies.then_some(caveat)).collect()
}

/// "What if the swing were 4.0 points from…?", if this is a what-if.
pub(super) fn what_if(night: &Night) -> Option<String> {
    night.what_if.as_ref().map(|swing| format!("What if the swing were {swing}?"))
}

impl Swing {
    /// "4.5 points from Con to Lab".
    pub(crate) fn in_brief(&self) -> String {
        let (from, to) = (self.from().label(), self.to().label());
        format!("{} points from {from} to {to}", decimal(self.points()))
    }
}

/// Those of `parts` that there are, with spaces between them.
pub(super) fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A number of seats, with its thousands marked.
pub(super) fn number(seats: usize) -> String {
    crate::figures::count(seats as u64)
}

/// A change in seats: "+3", "-2" or "0".
pub(crate) fn signed(seats: i64) -> String {
    if seats > 0 { format!("+{seats}") } else { seats.to_string() }
}

/// A chance from the forecast, which is 1 only when the declared seats settle it.
pub(super) fn odds(probability: f64) -> String {
    match probability {
        ..0.005 => "under 1%".into(),
        1.0.. => "certain".into(),
        _ => crate::figures::chance(probability),
    }
}

/// Words as a file's name: "lab-hold-gower".
pub(crate) fn file_stem(text: &str) -> String {
    const LONGEST: usize = 80;
    let text = text.to_lowercase();
    let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    words.collect::<Vec<&str>>().join("-").chars().take(LONGEST).collect()
}

/// The text with each right-to-left name in it isolated, so that it cannot reorder the figures and
/// words beside it. Characters that override the direction are dropped. Whatever is published goes
/// through this whole, so that no name can be missed.
pub(super) fn isolate_names(text: &str) -> String {
    let is_right_to_left = |letter| matches!(bidi_class(letter), R | AL | AN);
    // A name's words are joined by these, and a comma, a bracket or a figure ends it.
    let is_within_name = |letter| {
        is_right_to_left(letter)
            || matches!(bidi_class(letter), NSM | BN)
            || " -'\"’".contains(letter)
    };
    if text.is_ascii() {
        return text.into();
    }
    let text = text.replace(is_bidi_control, "");
    let (mut isolated, mut rest) = (String::new(), text.as_str());
    while let Some(start) = rest.find(is_right_to_left) {
        let (before, after) = rest.split_at(start);
        let end = after.find(|letter| !is_within_name(letter)).unwrap_or(after.len());
        let name = after[..end].trim_end_matches([' ', '-', '"']);
        isolated += &format!("{before}{FSI}{name}{PDI}");
        rest = &after[name.len()..];
    }
    isolated + rest
}

/// Whether this invisible character sets the direction of the text that follows it.
pub(super) fn is_bidi_control(letter: char) -> bool {
    [ALM, RLM, LRE, RLE, LRO, RLO, PDF, LRI, RLI, FSI, PDI].contains(&letter)
}
