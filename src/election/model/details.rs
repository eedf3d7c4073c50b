//! What a table may say about a contest, besides its votes.

use super::name::Name;

/// A feed gives none of these.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Details {
    /// The publisher's code for the contest.
    pub id: Option<Name>,
    /// Any grouping: a nation, a region, a council or a state.
    pub region: Option<Name>,
    pub electorate: Option<u32>,
    /// How many people the contest elects.
    pub seats: usize,
    pub stage: Option<Stage>,
    /// Why the file says that nobody has won yet, if it does.
    pub pending: Option<Pending>,
    /// The file's own total of valid votes.
    pub stated_total: Option<u64>,
    /// Whether the count had transfers, so that the `elected` marks decide and the votes are only
    /// first preferences.
    pub has_transfers: bool,
    /// The name as the file gives it, where that is shared and has had its region added.
    pub shared_name: Option<Name>,
}

impl Default for Details {
    fn default() -> Self {
        Self {
            id: None,
            region: None,
            electorate: None,
            seats: 1,
            stage: None,
            pending: None,
            stated_total: None,
            has_transfers: false,
            shared_name: None,
        }
    }
}

/// How final a count is. A later stage replaces an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Preliminary,
    Validated,
    Certified,
}

/// Why a contest that has votes has no winner yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pending {
    /// Only so many of its precincts or polls have reported.
    Parts { reporting: u32, total: u32 },
    /// Only this percentage has been counted.
    Percentage(f64),
    /// Its latest stage is preliminary.
    Preliminary,
    /// Its `elected` cells are all filled, and name nobody.
    NobodyElected,
}

impl Pending {
    /// Whether the count is not final, as opposed to a final count that elects nobody.
    pub fn is_uncounted(self) -> bool {
        self != Self::NobodyElected
    }
}
