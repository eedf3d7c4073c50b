//! Recognising the headings of columns.

use super::count::read_count;
use crate::election::model::fold;

// Each list is in order of preference, in lower case without spaces or punctuation.
const SEAT: &[&str] =
    &["constituencyname", "constituency", "postlabel", "seatname", "seat", "pconname"];
const ABBREVIATION: &[&str] =
    &["partyabbreviation", "partyabbrev", "partyabbr", "partycode", "mainpartyabbreviation"];
const PARTY: &[&str] = &["partyname", "party", "mainpartyname"];
const VOTES: &[&str] = &[
    "votes",
    "votescast",
    "ballotscast",
    "candidatevotecount",
    "candidatevotes",
    "votecount",
    "numberofvotes",
    "vote",
];

/// Where a table of one row per candidate keeps what we need.
#[derive(Clone, Copy)]
pub(in crate::election) struct Columns {
    pub seat: usize,
    pub party: usize,
    /// Used where a row's abbreviation is empty.
    pub party_name: usize,
    pub votes: usize,
}

impl Columns {
    pub fn find(headings: &[&str]) -> Option<Self> {
        let keys: Vec<String> = headings.iter().map(|heading| fold(heading)).collect();
        let only = |names: &[&str]| {
            let name = names.iter().find(|name| keys.iter().any(|key| key == *name))?;
            let mut places = (0..keys.len()).filter(|&place| keys[place] == *name);
            places.next().filter(|_| places.next().is_none())
        };
        let party = only(ABBREVIATION).or(only(PARTY))?;
        Some(Self {
            seat: only(SEAT)?,
            party,
            party_name: only(PARTY).unwrap_or(party),
            votes: only(VOTES)?,
        })
    }
}

pub(super) fn names_seats(heading: &str) -> bool {
    SEAT.contains(&fold(heading).as_str())
}

/// Whether these are a feed's own headings, such as `Constituency, Votes 1, Party 1, …`.
pub(super) fn is_feed_header(cells: &[&str]) -> bool {
    let heads_a_pair = |cell: &&str| {
        if read_count(cell).is_ok() {
            return false;
        }
        let key = fold(cell);
        let word = key.trim_end_matches(|c: char| c.is_ascii_digit());
        [ABBREVIATION, PARTY, VOTES, &["", "code", "count", "etc"]]
            .iter()
            .any(|names| names.contains(&word))
    };
    matches!(cells, [seat, pairs @ ..] if pairs.iter().all(heads_a_pair) && (names_seats(seat) || fold(seat) == "name"))
}
