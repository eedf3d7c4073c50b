//! Reasons to check a result that is well formed but may be wrong.

use std::fmt;

use crate::election::model::{Name, Party};
use crate::figures::{count, fixed};

/// A reason to check a seat. It displays as a sentence.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Doubt {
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
}

impl Doubt {
    /// What a confirmation calls it. These are stored, so they do not change.
    pub fn key(&self) -> String {
        match self {
            Self::HolderAbsent(_) => "holder absent".into(),
            Self::UnusualTotal { .. } => "unusual total".into(),
            Self::Unfinished => "unfinished".into(),
            Self::ResentBroken(line) => format!("broken line {line}"),
            Self::AnotherWinnerNamed(_) => "another winner".into(),
            Self::SplitCandidate(..) => "split candidate".into(),
            Self::LikeAnotherSeat(name) => format!("like {}", name.key()),
            Self::TiedByOverride => "tied by override".into(),
            Self::UnlikeAResult => "unlike a result".into(),
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::HolderAbsent(party) => write!(
                f,
                "There is no figure for {}, which won here last time.",
                party.in_sentence()
            ),
            Self::UnusualTotal { ratio, usual } => write!(
                f,
                "The total vote is {}% of last time's, where {}% is usual tonight.",
                fixed(100.0 * ratio, 0),
                fixed(100.0 * usual, 0)
            ),
            Self::Unfinished => f.write_str(
                "The file stops here without finishing, so candidates or digits may be missing.",
            ),
            Self::ResentBroken(line) => write!(
                f,
                "The seat was sent again on line {line}, which is broken, so these may be old figures."
            ),
            Self::AnotherWinnerNamed(party) => {
                write!(f, "The file says that {} won, but the votes do not.", party.in_sentence())
            }
            Self::SplitCandidate(name, votes) => write!(
                f,
                "{name} is on several parties' lines, and would win with {} votes if that is one person.",
                count(*votes)
            ),
            Self::LikeAnotherSeat(name) => write!(
                f,
                "This seat is only in the overrides, and may be {name} under another name."
            ),
            Self::TiedByOverride => {
                f.write_str("The supplier's figures have a winner, and an override makes it a tie.")
            }
            Self::UnlikeAResult => f.write_str(
                "It has one candidate, of an unknown party that has no rival in any seat. It may be a message, not a result.",
            ),
        }
    }
}
