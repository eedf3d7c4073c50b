//! What can be wrong with a line, in words that a journalist can read to the supplier.

use super::count::BadCount;
use crate::election::model::{MOST_CANDIDATES, Name, Party, excerpt};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the line has no constituency name")]
    NoName,
    #[error("{} votes are given as \"{}\", which {why}", party.possessive(), short(written))]
    Count { party: Party, written: String, why: BadCount },
    #[error("{} votes are missing", .0.possessive())]
    NoVotes(Party),
    #[error("\"{}\" is given with no party beside it", short(.0))]
    NoParty(String),
    #[error("there is a gap where a party and its votes should be")]
    Gap,
    #[error("the comma in \"{}\" could mark thousands or separate two figures, so the votes need sending without it", short(.0))]
    ThousandsComma(String),
    #[error("commas are missing between the votes and the parties in \"{}\"", short(.0))]
    MissingCommas(String),
    #[error("\"{}\" could be part of the name, or a party whose votes are missing", short(.0))]
    NameOrParty(String),
    #[error("\"{}\" is neither a seat nor a party, and counting it would spoil the shares", short(.0))]
    Total(String),
    #[error(
        "the line seems to hold votes, but not in the form \"name, votes, party, votes, party\""
    )]
    UnreadVotes,
    #[error("the line runs straight on into the result for {}, so both need sending again on lines of their own", short(.0.written()))]
    RunTogether(Name),
    #[error(
        "rows with this name appear in two places and repeat the same parties, so they may be two seats; a column of codes or regions would tell them apart"
    )]
    TwoSeatsWithOneName,
    #[error(
        "the contest has {0} seats, but the table gives only one figure for each party; the results by candidate are needed"
    )]
    SeveralSeatsByParty(usize),
    #[error("there are two figures for {}", .0.in_sentence())]
    Twice(Party),
    #[error("a quotation mark has no partner, or is in the wrong place")]
    StrayQuote,
    #[error(
        "the line holds characters that cannot be printed, so it was probably damaged on its way"
    )]
    Damaged,
    #[error("the line is far too long to be one seat's result")]
    TooLong,
    #[error("there are more than {MOST_CANDIDATES} candidates")]
    Crowded,
    #[error(
        "the row has {found} columns where the heading has {wanted}, so a comma may be missing or out of place"
    )]
    Columns { found: usize, wanted: usize },
    #[error("a faulty row next to this seat's rows may be one of its candidates")]
    BesideBadRow,
    #[error(
        "the seat has {standing} {} and the override gives {given}, so nobody can tell which is meant; give the votes of them all",
        candidates_of(party)
    )]
    WhichCandidate { party: Party, given: usize, standing: usize },
    #[error("there are no new votes here")]
    NothingNew,
    #[error("the votes add up to 0")]
    NobodyVoted,
}

fn candidates_of(party: &Party) -> String {
    if party.is_independent() {
        "independents".into()
    } else {
        format!("candidates for {}", party.in_sentence())
    }
}

fn short(text: &str) -> String {
    excerpt(text, 60)
}
