//! Telling a party's heading from a statistic's, in a table with a column for each party.

use super::headings::heading_key;
use crate::election::model::{Party, is_letter};
use crate::election::reading::count::has_digit;
use crate::election::reading::looks::is_not_votes;

/// A heading that holds any of these is not a party's.
#[rustfmt::skip]
const STATISTICS: [&str; 27] = [
    "electorate", "electors", "valid", "turnout", "majorit", "total", "ballot", "share", "percent",
    "change", "swing", "margin", "population", "registered", "postal", "voters", "spoil", "reject",
    "winner", "number", "position", "previous", "lasttime", "seats", "vacanc", "polling", "reporting",
];

/// Nor is one that has any of these as a word.
#[rustfmt::skip]
const STATISTIC_WORDS: [&str; 16] = [
    "id", "no", "code", "year", "date", "time", "rank", "order", "row", "maj", "pct", "lead",
    "cast", "count", "polled", "candidates",
];

/// The party that a heading such as "Con", "Lab votes" or "UUP (as UCUNF)" plainly stands for.
pub(super) fn recognised_party(heading: &str) -> Option<Party> {
    let recognised =
        |name: &str| Some(Party::new(name)).filter(|party| party.usual_look().is_some());
    if heading.contains(['%', '+', '±']) {
        return None;
    }
    recognised(without_votes(heading)).or_else(|| {
        let (start, _) = heading.split_once('(')?;
        recognised(start).filter(|_| !is_statistic(heading))
    })
}

/// The party whose votes a column holds, given that it holds a party's.
pub(super) fn party_of_heading(heading: &str) -> Party {
    recognised_party(heading).unwrap_or_else(|| Party::new(without_votes(heading)))
}

/// Whether a column of counts with this heading is something other than a party's votes.
pub(super) fn is_statistic(heading: &str) -> bool {
    let key = heading_key(heading);
    let is_statistic_word = |word: &str| {
        let is_year = word.len() == 4 && has_digit(word) && !word.contains(is_letter);
        is_year || STATISTIC_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
    };
    !without_votes(heading).contains(is_letter)
        || heading.contains(['+', '±'])
        || is_not_votes(heading)
        || STATISTICS.iter().any(|part| key.contains(part))
        || heading.split(|c: char| !c.is_alphanumeric()).any(is_statistic_word)
}

/// Whether a heading that we do not recognise at least has the look of a party's.
pub(super) fn resembles_party(heading: &str) -> bool {
    let name = without_votes(heading);
    name.len() < heading.len() || name.chars().count() <= 5 || heading_key(name).contains("party")
}

/// "Lab votes" and "votes_lab" without the word for votes.
fn without_votes(heading: &str) -> &str {
    let is_gap = |c: char| matches!(c, ' ' | '_' | ':' | '(' | ')');
    let is_votes = |word: &str| ["votes", "vote"].iter().any(|w| w.eq_ignore_ascii_case(word));
    let trimmed = heading.trim_end_matches(')');
    match (trimmed.rsplit_once(is_gap), trimmed.split_once(is_gap)) {
        (Some((name, last)), _) if is_votes(last) => name.trim_matches(is_gap),
        (_, Some((first, name))) if is_votes(first) => name.trim_matches(is_gap),
        _ if is_votes(heading) => "",
        _ => heading,
    }
}
