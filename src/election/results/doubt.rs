//! A reason to check a result that is well formed but may be wrong.

use std::fmt;

use crate::election::model::{Name, Party};
use crate::figures::{count, counted, fixed};

/// A reason to check a seat. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Doubt {
    pub reason: Reason,
    /// Whether it could change the winner. Otherwise it only marks the seat.
    pub holds_seat: bool,
}

#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) enum Reason {
    /// The party that won last time is not standing.
    HolderAbsent(Party),
    /// The total vote as a multiple of last time's, and the usual multiple tonight.
    UnusualTotal { ratio: f64, usual: f64 },
    /// The file stopped in the middle of this seat.
    Unfinished,
    /// This later line for the seat was broken.
    ResentBroken(usize),
    /// The file marks a candidate of this party as elected, against the votes.
    AnotherWinnerNamed(Party),
    /// One name on several parties' lines would win with this many votes, if it is one person.
    SplitCandidate(String, u64),
    /// The seat is only in an override, and its name is very like this one.
    LikeAnotherSeat(Name),
    /// The supplier has a winner, and an override has turned that into a tie.
    TiedByOverride,
    /// A new seat with one candidate, whose party is unknown and has no rival anywhere.
    UnlikeAResult,
    /// The file's own total of valid votes, and what the candidates' add up to.
    StatedTotal { stated: u64, found: u64 },
    /// The file marks more or fewer people as elected than there are seats.
    MiscountedMarks { marks: usize, seats: usize },
    /// The file's last contest has one candidate, where all the others have rivals.
    LastAndUnopposed,
    /// The seat is only in an override, which seems to leave out a candidate who might have won.
    Incomplete,
    /// The "Others" have more votes than anyone listed, and the file does not say who won.
    OthersAhead,
    /// The supplier has already sent the same figures under this very like name.
    RepeatOf(Name),
    /// This unknown party has no named candidate, and exactly as many votes as all its rivals.
    MayBeTotal(Party),
    /// Nobody has said whether these are party lists or candidates.
    MayBeLists,
    /// These are party lists, and the file does not say how many seats they share.
    SeatsNotGiven,
    /// A region's lists have the votes of about `implied` constituencies.
    ConstituenciesMissing { declared: usize, implied: usize },
}

impl Doubt {
    /// Whether the seat may be no seat at all, or another one under a second name.
    pub(super) fn is_of_its_existence(&self) -> bool {
        matches!(
            self.reason,
            Reason::UnlikeAResult | Reason::LikeAnotherSeat(_) | Reason::RepeatOf(_)
        )
    }

    /// What a confirmation calls it. These are stored, so they do not change.
    pub fn key(&self) -> String {
        match &self.reason {
            Reason::HolderAbsent(_) => "holder absent".into(),
            Reason::UnusualTotal { .. } => "unusual total".into(),
            Reason::Unfinished => "unfinished".into(),
            Reason::ResentBroken(line) => format!("broken line {line}"),
            Reason::AnotherWinnerNamed(_) => "another winner".into(),
            Reason::SplitCandidate(..) => "split candidate".into(),
            Reason::LikeAnotherSeat(name) => format!("like {}", name.key()),
            Reason::TiedByOverride => "tied by override".into(),
            Reason::UnlikeAResult => "unlike a result".into(),
            Reason::StatedTotal { .. } => "stated total".into(),
            Reason::MiscountedMarks { .. } => "miscounted marks".into(),
            Reason::LastAndUnopposed => "last and unopposed".into(),
            Reason::Incomplete => "incomplete".into(),
            Reason::RepeatOf(_) => "repeat".into(),
            Reason::OthersAhead => "others ahead".into(),
            Reason::MayBeTotal(_) => "may be total".into(),
            Reason::MayBeLists => "may be lists".into(),
            Reason::SeatsNotGiven => "seats not given".into(),
            Reason::ConstituenciesMissing { .. } => "constituencies missing".into(),
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.reason {
            Reason::HolderAbsent(party) => write!(
                f,
                "There is no figure for {}, which won here last time.",
                party.in_sentence()
            ),
            Reason::UnusualTotal { ratio, usual } => write!(
                f,
                "The total vote is {}% of last time's, where {}% is usual tonight.",
                fixed(100.0 * ratio, 0),
                fixed(100.0 * usual, 0)
            ),
            Reason::Unfinished => f.write_str(
                "The file stops here without finishing, so candidates or digits may be missing.",
            ),
            Reason::ResentBroken(line) => write!(
                f,
                "The seat was sent again on line {line}, which is broken, so these may be old figures."
            ),
            Reason::AnotherWinnerNamed(party) => {
                write!(f, "The file says that {} won, but the votes do not.", party.in_sentence())
            }
            Reason::SplitCandidate(name, votes) => write!(
                f,
                "{name} is on several parties' lines, and would win with {} votes if that is one person.",
                count(*votes)
            ),
            Reason::LikeAnotherSeat(name) => write!(
                f,
                "This seat is only in the overrides, and may be {name} under another name."
            ),
            Reason::TiedByOverride => {
                f.write_str("The supplier's figures have a winner, and an override makes it a tie.")
            }
            Reason::UnlikeAResult => f.write_str(
                "It has one candidate, of an unknown party that has no rival in any seat. It may be a message, not a result.",
            ),
            Reason::StatedTotal { stated, found } => write!(
                f,
                "The file gives {} valid votes, but the candidates' add up to {}.",
                count(*stated),
                count(*found)
            ),
            Reason::MiscountedMarks { marks, seats } => write!(
                f,
                "The file marks {} as elected, for {}.",
                counted(*marks, "candidate"),
                counted(*seats, "seat")
            ),
            Reason::LastAndUnopposed => f.write_str(
                "The file ends here with one candidate, where every other seat has rivals, so the rest may be missing.",
            ),
            Reason::RepeatOf(name) => {
                write!(f, "It has the same figures as {name}, and may be that seat sent again.")
            }
            Reason::MayBeTotal(party) => {
                write!(f, "\"{}\" equals the rest together, and may be their total.", party.code())
            }
            Reason::MayBeLists => f.write_str(
                "It has several seats and one figure for each party, so these may be party lists or a ward's candidates.",
            ),
            Reason::SeatsNotGiven => f.write_str(
                "The file does not say how many seats these lists share. It needs a column headed Seats.",
            ),
            Reason::ConstituenciesMissing { declared, implied } => write!(
                f,
                "These lists have the votes of about {implied} constituencies, and the results have only {declared} in this region."
            ),
            Reason::OthersAhead => f.write_str(
                "The other candidates have more votes between them than any party that is listed, so one of them may have won.",
            ),
            Reason::Incomplete => f.write_str(
                "This seat is only in the overrides, which may leave out a candidate who won.",
            ),
        }
    }
}
