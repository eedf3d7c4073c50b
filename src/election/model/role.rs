//! What each file is for.

/// The part that a file plays on the desk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[non_exhaustive]
pub enum Role {
    /// Tonight's feed.
    Results,
    /// Figures to use in place of the feed's.
    Override,
    /// The election before.
    Previous,
    /// Overrides typed at the desk, which apply after the override file.
    Corrections,
    /// Each region's list votes, for top-up seats.
    Lists,
}

impl Role {
    /// The name that the JSON export uses.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Results => "results",
            Self::Override => "override",
            Self::Previous => "previous",
            Self::Corrections => "corrections",
            Self::Lists => "lists",
        }
    }

    /// A heading for the file.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Results => "Results",
            Self::Override => "Override",
            Self::Previous => "Previous election",
            Self::Corrections => "Typed corrections",
            Self::Lists => "Top-up lists",
        }
    }

    /// Whether the file has tonight's figures as they were supplied.
    pub(crate) fn is_supplied(self) -> bool {
        matches!(self, Self::Results | Self::Lists)
    }

    pub(crate) fn overrides(self) -> bool {
        matches!(self, Self::Override | Self::Corrections)
    }

    /// What an error in this file costs.
    pub(crate) fn consequence(self) -> &'static str {
        match self {
            Self::Results | Self::Lists => {
                "This seat is left out until the results service corrects it."
            }
            Self::Override | Self::Corrections => {
                "This override is not used until it is corrected."
            }
            Self::Previous => "This seat has no change or prediction until it is corrected.",
        }
    }
}
