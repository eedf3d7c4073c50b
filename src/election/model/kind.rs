//! The kinds of election.

use serde::{Deserialize, Serialize};

use super::name::fold;

/// It settles who wins a contest, what the contests add up to, and the words for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ElectionKind {
    /// Most votes win, and the story is a majority in one House.
    #[default]
    General,
    /// The story is each contest against last time.
    ByElection,
    /// The contests are wards, and the story is who controls each council.
    Councils,
    /// Each contest's seats are shared out by D'Hondt, and the story is a majority in one House.
    Lists,
}

impl ElectionKind {
    pub const ALL: [Self; 4] = [Self::General, Self::ByElection, Self::Councils, Self::Lists];

    /// Its name in the command, the JSON export and an override file.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::General => "general",
            Self::ByElection => "by-election",
            Self::Councils => "councils",
            Self::Lists => "lists",
        }
    }

    pub fn with_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.as_str() == name)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::General => "General election",
            Self::ByElection => "By-election",
            Self::Councils => "Council elections",
            Self::Lists => "Party lists",
        }
    }

    /// Whether the contests fill one House. Only then is anything predicted.
    pub fn has_house(self) -> bool {
        matches!(self, Self::General | Self::Lists)
    }

    /// What one contest is called where there are several to choose from.
    pub fn contest(self) -> &'static str {
        match self {
            Self::General | Self::ByElection => "seat",
            Self::Councils => "ward",
            Self::Lists => "contest",
        }
    }
}

/// Whether a file's name, a title or a row says that it is a by-election's, and not that its results
/// are given by election district.
pub(crate) fn says_by_election(text: &str) -> bool {
    const ANOTHER_SENSE: [&str; 5] = ["district", "year", "date", "day", "type"];
    let key = fold(text);
    let is_meant = |(_, rest): (&str, &str)| !ANOTHER_SENSE.iter().any(|it| rest.starts_with(it));
    // Democracy Club's ids have the second form.
    key.split_once("byelection").is_some_and(is_meant) || text.contains(".by.")
}
