//! Made-up nights for trying the desk.

use serde::{Deserialize, Serialize};

use super::demo::demonstration;
use super::file::{Contents, FileCopy, LoadedFile, Slot};
use super::shared::Shared;
use crate::election::model::{Returns, Role};

const RESULTS: &str = "\
Cardiff West, 11014, C, 17803, L, 4923, UKIP, 2069, LD
Islington South & Finsbury, 22547, L, 9389, C, 4829, LD, 3375, UKIP, 3371, G, 309, Ind
Inverness, Nairn, Badenoch and Strathspey, 24100, SNP, 17350, LD, 5200, L, 4050, C
Leigh, 14200, C, 17O3, L, 2900, LD
Gower, 15400, L, 1586, C, 4100, UKIP, 1600, LD
Bath, 19900, LD, 18300, C, 5100, L, 3900, G
";

const OVERRIDE: &str = "Gower, 15860, C\n";

const PREVIOUS: &str = "\
Cardiff West, 16200, L, 12400, C, 5900, LD, 1300, UKIP
Islington South and Finsbury, 19000, L, 9900, LD, 8800, C, 1500, G, 900, UKIP
Inverness, Nairn, Badenoch and Strathspey, 19500, LD, 14800, SNP, 7400, L, 5300, C
Leigh, 19800, L, 13100, C, 6400, LD
Gower, 15900, L, 14000, C, 5200, LD, 1100, UKIP
Bath, 23400, LD, 16100, C, 3900, L, 1500, G
Ynys Môn, 11800, L, 10900, PC, 7600, C, 2300, LD
Eastbourne, 21900, LD, 20700, C, 3100, L, 1400, UKIP
Woking, 25300, C, 16800, LD, 5000, L, 1900, UKIP
";

/// A fictional night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Practice {
    /// A few seats, with a bad line, an override and a previous election.
    Sample,
    /// A whole night of 650 seats, with the election before it.
    Demonstration,
}

/// The sample is text, since it shows how a file and its bad line are read.
const SAMPLE: [(Role, &str); 3] =
    [(Role::Results, RESULTS), (Role::Override, OVERRIDE), (Role::Previous, PREVIOUS)];

impl Practice {
    /// What each of its files holds.
    pub fn read(self) -> Vec<Returns> {
        match self {
            Self::Sample => {
                SAMPLE.iter().flat_map(|&(role, text)| Returns::read(role, text)).collect()
            }
            Self::Demonstration => <[Returns; 2]>::from(demonstration()).into(),
        }
    }

    /// The same, each in its slot.
    pub(super) fn files(self, read: Vec<Returns>) -> Vec<(Slot, LoadedFile)> {
        let file = |returns: Returns| {
            let slot = Slot::ALL.into_iter().find(|slot| slot.role() == Some(returns.role))?;
            let sample =
                SAMPLE.iter().find(|(role, _)| self == Self::Sample && *role == returns.role);
            let text = sample.map_or("", |(_, text)| text);
            let copy = FileCopy::new(format!("fictional-{}.csv", slot.key()), text.as_bytes(), 0);
            Some((slot, LoadedFile::new(copy, Some(Contents::Returns(Shared::new(returns))))))
        };
        read.into_iter().filter_map(file).collect()
    }
}
