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
    /// The name as the file gives it, where that is shared and has had its region added.
    pub shared_name: Option<Name>,
}

impl Default for Details {
    fn default() -> Self {
        Self { id: None, region: None, electorate: None, seats: 1, stage: None, shared_name: None }
    }
}

/// How final a count is. A later stage replaces an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Preliminary,
    Validated,
    Certified,
}
