//! Where a contest is in a night's list.

/// A contest's position in the list of one night, which has those with votes, then those that are
/// only predicted, then those left out. It means nothing in another night, or in a patch of this one.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    rkyv::Archive,
    rkyv::Serialize,
    rkyv::Deserialize,
)]
pub(crate) struct Place(pub(in crate::election) usize);
