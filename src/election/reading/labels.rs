//! What a cell's words mean: a name, a total, a write-in, a mark, a stage or a share counted.

use super::lines::{SPREADSHEET_ERRORS, is_space};
use super::numbers::{has_digit, read_count};
use crate::election::model::{Name, Pending, Stage, fold, unguarded};

/// The most characters kept of a name.
const LONGEST_NAME: usize = 200;

/// Labels of the valid votes. Every list here is in lower case without spaces or punctuation.
#[rustfmt::skip]
pub(super) const VALID_VOTES: &[&str] = &[
    "validvotes", "totalvalidvotes", "validvotescast", "totalvalid", "validpoll", "formalvotes",
    "exprimes", "gultige", "gultigestimmen",
];

pub(super) const TOTAL_WORDS: &[&str] = &["total", "totals", "subtotal"];
/// Labels of a sum that may be the valid votes, or may include spoilt papers.
pub(super) const ALL_VOTES: &[&str] = &["totalvotes", "totalvotescast", "total", "totals"];

/// Labels of other figures that are nobody's votes.
#[rustfmt::skip]
const STATISTICS: &[&str] = &[
    "grandtotal", "subtotal", "ballotscast", "votescast", "turnout", "electorate", "electors",
    "registeredvoters", "registeredelectors", "majority", "swing", "quota", "straightparty", "sum",
    "average", "allparties", "allcandidates", "timescast", "gesamt", "insgesamt", "summe", "totaal",
    "cyfanswm", "inscrits", "votants", "wahlberechtigte", "wahler", "wahlende",
];

/// How papers that count for nobody are described, before any "votes", "ballots" or "papers".
#[rustfmt::skip]
const UNCOUNTED: &[&str] = &[
    "under", "over", "blank", "blanks", "spoilt", "spoiled", "rejected", "invalid", "void",
    "informal", "exhausted", "nontransferable", "abstentions", "blancs", "nuls", "declined",
    "rejetes", "ungultige",
];

/// Words that are in no person's name.
#[rustfmt::skip]
const LABEL_WORDS: &[&str] = &[
    "total", "totals", "ballot", "ballots", "vote", "votes", "voted", "voters", "papers", "turnout",
    "electorate", "electors", "undervotes", "overvotes", "undervote", "overvote", "counted",
    "registered", "reporting", "bulletins", "suffrages", "electeurs", "stimmen",
];

/// With those, these make up labels such as "Total number of ballot papers issued".
#[rustfmt::skip]
const LINKING_WORDS: &[&str] = &[
    "number", "of", "all", "cast", "polled", "issued", "verified", "eligible", "valid", "postal",
    "times", "poll", "nombre", "de", "des", "valides", "exprimes", "inscrits",
];

/// What may stand beside "write-in" in a label that names nobody.
#[rustfmt::skip]
const WRITE_IN_WORDS: [&str; 27] = [
    "write", "in", "ins", "writein", "writeins", "scatter", "scattered", "scattering", "misc",
    "miscellaneous", "other", "others", "all", "not", "assigned", "unassigned", "unresolved",
    "unqualified", "uncertified", "qualified", "rejected", "total", "totals", "votes", "vote",
    "candidate", "candidates",
];

/// A cell's words, without footnotes or anything that cannot be printed.
pub(super) fn cleaned(cell: &str) -> String {
    let cell = without_footnotes(cell);
    if cell.is_empty() || SPREADSHEET_ERRORS.contains(&cell) {
        return String::new();
    }
    if is_clean(cell) {
        return cell.into();
    }
    let text = unguarded(cell);
    let text = text.strip_prefix('“').and_then(|text| text.strip_suffix('”')).unwrap_or(&text);
    let words: Vec<&str> = text.trim_matches(is_space).split_whitespace().collect();
    let is_printable = |c: &char| !c.is_control() && *c != '\u{fffd}';
    words.join(" ").chars().filter(is_printable).take(LONGEST_NAME).collect()
}

/// Whether a cell is plain words with single spaces between them, as nearly every cell is.
fn is_clean(cell: &str) -> bool {
    let is_plain = |byte: &u8| byte.is_ascii_graphic() && *byte != b'\'';
    let mut words = cell.as_bytes().split(|&byte| byte == b' ');
    cell.len() <= LONGEST_NAME && words.all(|word| !word.is_empty() && word.iter().all(is_plain))
}

/// A cell without the `[3]`, `[a]` or `[note 1]` that a web page puts after it.
pub(super) fn without_footnotes(mut cell: &str) -> &str {
    while let Some((start, note)) = cell.strip_suffix(']').and_then(|it| it.rsplit_once('[')) {
        let is_note = note.len() <= 3 || has_digit(note) || note.ends_with(" needed");
        if !is_note {
            break;
        }
        cell = start.trim_end_matches(is_space);
    }
    cell
}

/// Whether a cell is empty, or has a dash or "n/a" for "there is nothing here".
pub(super) fn is_blank(cell: &str) -> bool {
    let is_dash = |c| matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | '﹣' | '－');
    let is_word = || ["na", "dns", "didnotstand", "nocandidate"].contains(&fold(cell).as_str());
    let cell = without_footnotes(cell);
    cell.chars().all(is_dash) || (cell.starts_with(char::is_alphabetic) && is_word())
}

/// A code, a region or a party, unless the cell is empty or only stands in for one.
pub(super) fn optional_name(text: &str) -> Option<Name> {
    let name = Name::new(text);
    let is_stand_in =
        ["", "null", "nan", "none"].contains(&name.key()) || text.eq_ignore_ascii_case("n/a");
    (!is_stand_in).then_some(name)
}

/// Whether a cell has the look of a code: one word, with a digit in it.
pub(super) fn resembles_id(cell: &str) -> bool {
    has_digit(cell) && !cell.contains(' ')
}

/// What a figure is, where it is nobody's votes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum NotVotes {
    ValidVotes,
    AllVotes,
    /// Spoilt, blank or rejected papers.
    Uncounted,
    Statistic,
}

/// What this labels, if it is a sum or a figure of another kind.
pub(super) fn not_votes(text: &str) -> Option<NotVotes> {
    let key = fold(without_footnotes(text));
    let endings = ["ballotpapers", "ballots", "ballot", "papers", "votes", "vote"];
    let kind = endings.iter().find_map(|ending| key.strip_suffix(ending)).unwrap_or(&key);
    let is_listed = |word: String| {
        [LABEL_WORDS, UNCOUNTED, LINKING_WORDS].iter().any(|list| list.contains(&word.as_str()))
    };
    let is_phrase =
        || words(text).all(is_listed) && words(text).count() > 1 && has_word(text, LABEL_WORDS);
    match key.as_str() {
        key if VALID_VOTES.contains(&key) => Some(NotVotes::ValidVotes),
        key if ALL_VOTES.contains(&key) => Some(NotVotes::AllVotes),
        key if STATISTICS.contains(&key) => Some(NotVotes::Statistic),
        _ if UNCOUNTED.contains(&kind) => Some(NotVotes::Uncounted),
        _ if !is_phrase() => None,
        _ if has_word(text, UNCOUNTED) => Some(NotVotes::Uncounted),
        _ => Some(NotVotes::Statistic),
    }
}

/// Whether this names a sum of several places, as "Wales total" and "All wards" do.
pub(super) fn names_a_total(text: &str) -> bool {
    #[rustfmt::skip]
    const EVERYWHERE: [&str; 14] = [
        "all", "allseats", "allconstituencies", "allwards", "allprecincts", "allcounties",
        "alldistricts", "cumulative", "overall", "nationwide", "national", "unitedkingdom", "uk",
        "greatbritain",
    ];
    // Blank and Over may be places.
    has_word(text, TOTAL_WORDS)
        || not_votes(text).is_some_and(|kind| kind != NotVotes::Uncounted)
        || EVERYWHERE.contains(&fold(text).as_str())
}

/// The same as [`not_votes`], but more readily, for a row that has no party.
pub(super) fn not_a_person(name: &str) -> Option<NotVotes> {
    let kind = if has_word(name, UNCOUNTED) { NotVotes::Uncounted } else { NotVotes::Statistic };
    let is_label = has_word(name, LABEL_WORDS) && !is_write_ins(name);
    not_votes(name).or(is_label.then_some(kind))
}

/// Whether this stands for write-ins or others together, and names nobody.
pub(super) fn is_write_ins(name: &str) -> bool {
    let key = fold(name);
    ["writein", "scatter", "misc", "other"].iter().any(|part| key.contains(part))
        && words(name).all(|word| WRITE_IN_WORDS.contains(&word.as_str()))
}

/// Whether this is a line such as "Labour gain from Conservative", which ends a pasted result.
pub(super) fn is_outcome(text: &str) -> bool {
    text.ends_with(" hold") || text.contains(" gain from ") || text.ends_with(" win (new seat)")
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(fold)
}

pub(super) fn has_word(text: &str, wanted: &[&str]) -> bool {
    words(text).any(|word| wanted.contains(&word.as_str()))
}

/// A cell without its last word, if that is one of these: `500 Elected`, or `Mill (continued)`.
pub(super) fn without_ending<'a>(cell: &'a str, endings: &[&str]) -> &'a str {
    let parts = cell.trim_end_matches([')', '.']).rsplit_once([' ', '(']);
    let is_denied =
        has_word(cell, &["not", "previously", "formerly"]) || fold(cell).contains("nonelected");
    let parts = parts.filter(|(_, last)| has_word(last, endings) && !is_denied);
    parts.map_or(cell, |(start, _)| start.trim_end_matches([' ', ',', '-', '–']))
}

/// Whether this is only a figure with its label, such as `Turnout 31%` or `(2 seats)`.
pub(super) fn is_remark(cell: &str) -> bool {
    let is_label = |word: String| word == "seats" || LABEL_WORDS.contains(&word.as_str());
    has_digit(cell) && words(cell).next().is_some_and(is_label)
}

/// Whether a cell stands for the one above it.
pub(super) fn is_ditto(cell: &str) -> bool {
    matches!(cell, "〃" | "''" | "do." | "ditto" | "Ditto")
}

/// The number in a name that ends "(2 seats)" or "(Vote for 2)". "(3 councillors)" may be the whole
/// ward's, in a year when one is elected.
pub(super) fn seats_in_name(name: &str) -> Option<u32> {
    let (_, note) = name.strip_suffix(')')?.rsplit_once('(')?;
    match note.to_lowercase().split(' ').collect::<Vec<_>>()[..] {
        [number, "seats" | "vacancies"] | ["vote", "for", number] => read_count(number).ok(),
        _ => None,
    }
}

/// Whether a flag is set, or a candidate is marked as elected.
pub(super) fn is_yes(cell: &str) -> bool {
    #[rustfmt::skip]
    const YES: [&str; 21] = [
        "true", "t", "y", "1", "x", "w", "won", "win", "winner", "reelected", "returned", "oui",
        "vrai", "elu", "elue", "ja", "wahr", "gewahlt", "si", "sim", "unopposed",
    ];
    let key = fold(cell);
    let says_so =
        YES.contains(&key.as_str()) || key.starts_with("elected") || key.starts_with("yes");
    matches!(cell, "*" | "1.0")
        || cell.starts_with(['✓', '✔', '☑', '✅'])
        || (says_so && cell != "-1")
}

/// Whether a cell plainly says that a candidate was not elected.
pub(super) fn is_no(cell: &str) -> bool {
    #[rustfmt::skip]
    const NO: [&str; 14] = [
        "false", "f", "no", "n", "0", "non", "nein", "lost", "loser", "defeated", "notelected",
        "excluded", "eliminated", "runoff",
    ];
    NO.contains(&fold(cell).as_str())
}

/// Whether a cell that should hold votes says that there was no poll.
pub(super) fn says_unopposed(cell: &str) -> bool {
    has_word(cell, &["unopposed", "uncontested", "acclaimed"]) && !has_digit(cell)
}

/// Whether a status says that the count is not over.
pub(super) fn says_counting(cell: &str) -> bool {
    #[rustfmt::skip]
    const WORDS: [&str; 16] = [
        "leading", "trailing", "counting", "progress", "partial", "incomplete", "pending", "running",
        "preliminary", "provisional", "interim", "undeclared", "uncalled", "awaited", "ongoing",
        "underway",
    ];
    has_word(cell, &WORDS) || cell.starts_with("held") || fold(cell).starts_with("notdeclared")
}

/// The same for a column of statuses, where a recount is one that is still going on.
pub(super) fn says_undecided(cell: &str) -> bool {
    const WORDS: &[&str] = &[
        "recount",
        "close",
        "estimate",
        "estimated",
        "projected",
        "projection",
        "runoff",
        "tbc",
        "live",
        "awaiting",
    ];
    #[rustfmt::skip]
    const OVER: &[&str] = &[
        "after", "declared", "final", "complete", "elected", "won", "certified", "official", "gain",
        "hold",
    ];
    let is_over = || has_word(cell, OVER);
    stage(cell) == Some(Stage::Preliminary) || (has_word(cell, WORDS) && !is_over())
}

/// Whether a status says that the poll itself was called off.
pub(super) fn says_cancelled(cell: &str) -> bool {
    has_word(cell, &["cancelled", "canceled", "postponed", "void", "countermanded"])
        && !has_word(cell, &["declared", "elected", "nomination"])
}

/// Whether a table's title says that its counts are not over.
pub(super) fn is_early_title(title: &str) -> bool {
    let pieces: Vec<&str> = title.split([' ', ',', ';', ':', '(', '\t']).collect();
    let from = |at: usize| progress(&pieces[at..pieces.len().min(at + 3)].join(" "));
    let counts_votes = has_word(title, &["reporting", "reported", "counted"])
        && !has_word(title, &["seats", "constituencies", "wards", "turnout"]);
    let is_early =
        has_word(title, &["partial", "preliminary", "provisional", "unofficial", "interim"]);
    let is_of_something_else = ["turnoutfigures", "turnoutis", "interimreturning"]
        .iter()
        .any(|it| fold(title).contains(it));
    (is_early && !is_of_something_else)
        || (counts_votes && (0..pieces.len()).filter_map(from).any(|it| it.is_incomplete()))
}

/// Whether a title or a heading says that the votes are only first preferences.
pub(super) fn says_first_preferences(text: &str) -> bool {
    ["firstpref", "1stpref"].iter().any(|it| fold(text).contains(it))
}

/// Whether a status says that the row is a guess, as in our own exports.
pub(super) fn says_predicted(cell: &str) -> bool {
    has_word(cell, &["predicted", "forecast", "projected"]) || cell.contains("what-if")
}

pub(super) fn stage(cell: &str) -> Option<Stage> {
    let key = fold(cell);
    let has = |words: &[&str]| words.iter().any(|word| key.contains(word));
    let is_denied = key.starts_with("un") || key.starts_with("no");
    let stage = if has(&["certifi", "judici", "recount"]) {
        Some(Stage::Certified)
    } else {
        has(&["valid", "offici", "final", "confirmed", "complete", "declared"])
            .then_some(Stage::Validated)
    };
    let is_early = has(&["prelim", "provis", "initial", "electionnight"]) || says_counting(cell);
    if is_early || (is_denied && stage.is_some()) { Some(Stage::Preliminary) } else { stage }
}

/// How much has been counted, from `2/140`, `2 of 140` or `45%`.
pub(super) fn progress(cell: &str) -> Option<Pending> {
    let Some((reporting, rest)) = cell.split_once('/').or_else(|| cell.split_once(" of ")) else {
        return percentage(cell.split_once('%')?.0).map(Pending::Percentage);
    };
    let number = |text: &str| read_count(text.split_whitespace().next()?).ok();
    Some(Pending::Parts { reporting: number(reporting)?, total: number(rest)? })
}

/// A number from 0 to 100, such as `45,5` or `>95`.
pub(super) fn percentage(cell: &str) -> Option<f64> {
    let number = cell.trim_matches([' ', '\u{a0}', '%', '<', '>', '~']).replace(',', ".");
    number.parse().ok().filter(|share| (0.0..=100.0).contains(share))
}
