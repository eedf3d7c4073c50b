//! What can be wrong with a line, in words that a journalist can read to the supplier.

use super::labels::{NotVotes, not_votes};
use super::numbers::{BadCount, read_count};
use crate::election::model::{MOST_CANDIDATES, Name, Party, Vote, excerpt};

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
    #[error(
        "a party has more than one candidate here, so this may elect several people or be two contests; a column of seats, of who was elected or of codes would say which"
    )]
    SeatsUnknown,
    #[error(
        "its parts have different candidates, so they may be separate contests; if so, give the column that tells them apart the role of region"
    )]
    DifferentCandidates,
    #[error(
        "it has the same name and candidates in another region, so those may be parts of one contest; if so, give the column of regions the role of part"
    )]
    SameCandidates,
    #[error(
        "its rows give different numbers of seats, which may be seats won and not seats to fill"
    )]
    SeatsDiffer,
    #[error("its code is also given to {}, so their rows may be one seat or two", short(.0.written()))]
    SharedCode(Name),
    #[error("the one row for {} on line {} may belong to another seat; check its name and code", short(.0.written()), .1)]
    LoneRow(Name, usize),
    #[error(
        "the column \"{0}\" has the most votes, but may not be a party; say whether it is under Columns, or with --columns \"party-votes={0}\" or \"unused={0}\""
    )]
    MayNotBeAParty(String),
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

/// Checks one candidate's party and count. Only someone with a name can stand for "Majority".
pub(crate) fn read_vote(party: Party, name: &str, count: &str) -> Result<Vote, Fault> {
    let is_label = |kind| kind != NotVotes::Statistic || name.is_empty();
    match read_count(count) {
        Err(_) if count.is_empty() => Err(Fault::NoVotes(party)),
        Err(why) => Err(Fault::Count { party, written: count.into(), why }),
        Ok(_) if !party.is_known() && not_votes(party.code()).is_some_and(is_label) => {
            Err(Fault::Total(party.code().into()))
        }
        Ok(count) => Ok(Vote::new(party, count).named(name)),
    }
}
