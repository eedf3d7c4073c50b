//! Who sits on each council before tonight, from a file or as typed.

use serde::{Deserialize, Serialize};

use super::name::{Name, fold, is_letter};
use super::party::Party;

/// No council is a quarter of this size.
const MOST_MEMBERS: usize = 1000;

/// What one list has in a council's name and another leaves out.
const FORMS_OF_ADDRESS: [&str; 11] = [
    "the",
    "of",
    "council",
    "city",
    "county",
    "district",
    "borough",
    "metropolitan",
    "royal",
    "london",
    "unitary",
];

/// The sitting members of any number of councils.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Members(pub Vec<Membership>);

/// One council's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Membership {
    pub council: String,
    pub groups: Vec<Group>,
    /// Whether every seat is up and tonight's file lists them all, whatever the groups say.
    pub is_all_out: bool,
    /// A line of the file that could not be read, so that the groups may be wrong.
    #[serde(skip)]
    pub broken_line: Option<usize>,
}

/// One party's members.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Group {
    /// The party's code.
    pub party: String,
    pub sitting: usize,
    /// How many of those are up for election tonight.
    pub up: usize,
}

/// A [`Group`] as it stands in a form.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TypedGroup {
    pub party: String,
    pub sitting: String,
    pub up: String,
}

/// What the journalist has said of the councils.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct CouncilEdits {
    /// Whether every seat is up in the councils whose members are not given.
    pub all_out: bool,
    /// These take the place of the file's.
    pub typed: Members,
}

impl Members {
    /// The council with this name, or else the only one that differs as "Bristol, City of" does
    /// from "Bristol City Council".
    pub fn of(&self, council: &Name) -> Option<&Membership> {
        let exact = self.0.iter().find(|it| fold(&it.council) == council.key());
        exact.or_else(|| {
            let wanted = place_name(council.written());
            let mut alike = self.0.iter().filter(|it| place_name(&it.council) == wanted);
            alike.next().filter(|_| !wanted.is_empty() && alike.next().is_none())
        })
    }

    /// Gives a council these members, or none.
    pub fn set(&mut self, council: &str, membership: Option<Membership>) {
        self.0.retain(|it| fold(&it.council) != fold(council));
        self.0.extend(membership);
    }
}

impl Membership {
    /// Checks a form. A row with no figures is passed over, and an error is a sentence.
    pub fn typed(council: &str, rows: &[TypedGroup], is_all_out: bool) -> Result<Self, String> {
        let mut groups = Vec::new();
        for TypedGroup { party, sitting, up } in rows {
            let figure = |typed: &str| match typed.trim() {
                "" => Ok(0),
                typed => (typed.parse().ok().filter(|members| *members <= MOST_MEMBERS))
                    .ok_or_else(|| format!("“{typed}” is not a number of councillors.")),
            };
            let sitting = figure(sitting)?;
            let up = if is_all_out { sitting } else { figure(up)? };
            if up > sitting {
                return Err(format!("{party} cannot have more members up than it has sitting."));
            } else if sitting > 0 && !party.contains(is_letter) {
                return Err("Each row with figures needs a party.".into());
            }
            groups.extend((sitting > 0).then(|| Group {
                party: Party::new(party.trim()).code().into(),
                sitting,
                up,
            }));
        }
        if !is_all_out && groups.iter().all(|group| group.up == 0) {
            return Err("Say how many members are up, or that every seat is.".into());
        }
        Ok(Self { council: council.into(), groups, is_all_out, broken_line: None })
    }
}

/// A council's name without such words as "Borough Council", in the form in which names are compared.
pub(crate) fn place_name(council: &str) -> String {
    let words = council.split_whitespace().map(fold);
    words.filter(|word| !FORMS_OF_ADDRESS.contains(&word.as_str())).collect()
}
