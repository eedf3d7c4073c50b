//! What the user says about how to read a file: its sheet, its rows, and which column holds what.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ColumnRole {
    Unused,
    Seat,
    Party,
    Votes,
    /// One party's votes, in a table with a column for each party.
    PartyVotes,
    Candidate,
    Id,
    Region,
    Electorate,
    Seats,
    Elected,
    Stage,
    /// A precinct, county, poll or way of voting. A contest's parts are added up.
    Part,
}

impl ColumnRole {
    /// Each role with its name in the command's `--columns`.
    pub const NAMED: [(Self, &str); 13] = [
        (Self::Unused, "unused"),
        (Self::Seat, "seat"),
        (Self::Party, "party"),
        (Self::Votes, "votes"),
        (Self::PartyVotes, "party-votes"),
        (Self::Candidate, "candidate"),
        (Self::Id, "id"),
        (Self::Region, "region"),
        (Self::Electorate, "electorate"),
        (Self::Seats, "seats"),
        (Self::Elected, "elected"),
        (Self::Stage, "stage"),
        (Self::Part, "part"),
    ];
}

/// One column of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(untagged)]
pub(crate) enum Column {
    /// Counted from 1.
    Number(usize),
    Heading(String),
}

/// Columns and their roles. Known headings fill in any role that is not given.
///
/// It is read from text such as `seat=3,party=Liste,votes=19`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Columns(pub Vec<(ColumnRole, Column)>);

impl Columns {
    /// These columns, with a new role for one. Any that cannot stand beside it become unused.
    #[must_use]
    pub fn with_role(&self, number: usize, new: ColumnRole) -> Self {
        use ColumnRole::{Candidate, Part, Party, PartyVotes, Unused, Votes};
        let gives_way = |old: ColumnRole| match (old, new) {
            (Party | Votes, PartyVotes) | (PartyVotes, Party | Votes) => true,
            (Candidate | PartyVotes | Part, _) => false,
            _ => old == new,
        };
        let mut columns = self.0.clone();
        columns.retain(|(_, column)| *column != Column::Number(number));
        for (role, _) in columns.iter_mut().filter(|(role, _)| gives_way(*role)) {
            *role = Unused;
        }
        columns.push((new, Column::Number(number)));
        // A given name and a surname are joined in the order of their columns.
        columns.sort_by_key(|(role, column)| match (role, column) {
            (Candidate, Column::Number(number)) if new == Candidate => *number,
            _ => 0,
        });
        Self(columns)
    }
}

/// Why some text is not a choice of columns.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BadColumns {
    #[error("write each column as ROLE=HEADING or ROLE=NUMBER, as in seat=3,party=Liste,votes=19")]
    Form,
    #[error("\"{0}\" is not a role; use {roles}", roles = ColumnRole::NAMED.map(|(_, name)| name).join(", "))]
    Role(String),
    #[error("columns are numbered from 1")]
    Zero,
}

impl FromStr for Columns {
    type Err = BadColumns;

    fn from_str(text: &str) -> Result<Self, BadColumns> {
        let mut columns = Vec::new();
        for part in text.split(',') {
            let Some((role, column)) = part.split_once('=') else {
                // A heading may hold commas of its own.
                let Some((_, Column::Heading(heading))) = columns.last_mut() else {
                    return Err(BadColumns::Form);
                };
                heading.extend([",", part]);
                continue;
            };
            let mut roles = ColumnRole::NAMED.into_iter();
            let known = roles.find(|(_, name)| name.eq_ignore_ascii_case(role.trim()));
            let (role, _) = known.ok_or_else(|| BadColumns::Role(role.into()))?;
            columns.push(match column.trim().parse() {
                Ok(0) => return Err(BadColumns::Zero),
                Ok(number) => (role, Column::Number(number)),
                Err(_) if column.trim().is_empty() => return Err(BadColumns::Form),
                Err(_) => (role, Column::Heading(column.trim().into())),
            });
        }
        Ok(Self(columns))
    }
}

/// What stands for a heading that is not kept. No folded heading is the same.
const LEFT_OUT: &str = "-";

/// What tables of one layout have in common: their headings, or else their number of columns.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct LayoutId(String);

impl LayoutId {
    /// For a table with these headings, which have been folded and so hold no commas.
    pub fn of_headings(keys: &[String]) -> Self {
        Self(keys.join(","))
    }

    /// For a table that has no headings.
    pub fn of_width(columns: usize) -> Self {
        Self(format!("{columns} columns"))
    }

    /// Each heading, with how many times it has come before.
    fn headings(&self) -> Vec<(&str, usize)> {
        let mut seen = BTreeMap::new();
        let numbered = |key| (key, *seen.entry(key).and_modify(|times| *times += 1).or_insert(0));
        self.0.split(',').map(numbered).collect()
    }
}

/// The columns that the user has chosen, for each layout.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Layouts(#[rkyv(with = rkyv::with::AsVec)] BTreeMap<LayoutId, Columns>);

impl Layouts {
    /// The choice for this layout, or for the most like it that has since gained, lost or moved
    /// a column.
    pub fn get(&self, layout: &LayoutId) -> Option<Columns> {
        if let Some(columns) = self.0.get(layout) {
            return Some(columns.clone());
        }
        let now = layout.headings();
        let moved = |(earlier, columns): (&LayoutId, &Columns)| {
            let before = earlier.headings();
            let shared = before.iter().filter(|heading| now.contains(heading)).count();
            let mut moved = Vec::new();
            for (role, column) in &columns.0 {
                let Column::Number(number) = column else { return None };
                let heading = before.get(number.checked_sub(1)?)?;
                match now.iter().position(|it| it == heading) {
                    Some(place) => moved.push((*role, Column::Number(place + 1))),
                    None if *role == ColumnRole::Unused => {}
                    None => return None,
                }
            }
            (4 * shared >= 3 * before.iter().filter(|(key, _)| *key != LEFT_OUT).count())
                .then_some((shared, Columns(moved)))
        };
        self.0.iter().filter_map(moved).max_by_key(|(shared, _)| *shared).map(|(_, it)| it)
    }

    /// The same choices, without the headings of columns that they say nothing about.
    pub fn without_other_headings(&self) -> Self {
        let reduced = |(layout, columns): (&LayoutId, &Columns)| {
            let is_named = |number| columns.0.iter().any(|(_, it)| *it == Column::Number(number));
            let keys = layout
                .0
                .split(',')
                .zip(1..)
                .map(|(key, at)| if is_named(at) { key } else { LEFT_OUT });
            let id = if layout.0.contains(',') {
                keys.collect::<Vec<_>>().join(",")
            } else {
                layout.0.clone()
            };
            (LayoutId(id), columns.clone())
        };
        Self(self.0.iter().map(reduced).collect())
    }

    pub fn remember(&mut self, layout: LayoutId, columns: Columns) {
        self.0.insert(layout, columns);
    }
}

/// A value that a row must have in one column to be read. It is written `Year=2024`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Filter {
    pub heading: String,
    pub value: String,
}

/// Text that is not of the form `Year=2024`.
#[derive(Debug, thiserror::Error)]
#[error("write it as HEADING=VALUE, as in Year=2024")]
pub(crate) struct BadFilter;

impl FromStr for Filter {
    type Err = BadFilter;

    fn from_str(text: &str) -> Result<Self, BadFilter> {
        let parts = text.split_once('=').filter(|(heading, _)| !heading.trim().is_empty());
        let (heading, value) = parts.ok_or(BadFilter)?;
        Ok(Self { heading: heading.trim().into(), value: value.trim().into() })
    }
}

/// What to read from one file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(default)]
pub(crate) struct Selection {
    /// The sheet of a workbook. Without it, the visible sheet that fits best is read.
    pub sheet: Option<String>,
    /// A row must match one filter for each heading here.
    pub only: Vec<Filter>,
    /// This file's columns, whatever has been chosen for its layout.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<Columns>,
}

/// What the user has said about how to read a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(default)]
pub(crate) struct ReadOptions {
    pub selection: Selection,
    pub layouts: Layouts,
}
