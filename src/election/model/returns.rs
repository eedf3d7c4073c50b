//! A file, once read.

use std::rc::Rc;

use super::name::{Name, NameIndex};
use super::problem::Problem;
use super::role::Role;
use super::seat_votes::SeatVotes;

/// The good lines of one file, and the problems with the rest.
///
/// ```
/// use parlour::election::{Returns, Role};
///
/// let returns = Returns::read(Role::Results, "Gower, 5, C, 4, L\nLeigh, 9, C, 17O3, L\n")?;
/// assert_eq!(returns.len(), 1);
/// assert_eq!(returns.problems()[0].line(), 2);
/// # Ok::<(), parlour::election::Refusal>(())
/// ```
#[derive(Debug)]
pub struct Returns {
    pub(crate) role: Role,
    /// One for each seat, except that overrides keep every line, to be applied in turn.
    pub(crate) seats: Vec<Rc<SeatVotes>>,
    pub(crate) index: NameIndex,
    /// Seats whose latest line was broken, with its number.
    pub(crate) broken: NameIndex,
    /// The rows of each seat withheld from a table, gathered into one line for mending.
    pub(crate) drafts: Vec<(Name, String)>,
    pub(crate) problems: Vec<Problem>,
}

impl Returns {
    /// A file with nothing in it yet.
    pub(crate) fn empty(role: Role) -> Self {
        Self {
            role,
            seats: Vec::new(),
            index: NameIndex::new(),
            broken: NameIndex::new(),
            drafts: Vec::new(),
            problems: Vec::new(),
        }
    }

    /// How many seats have figures.
    pub fn len(&self) -> usize {
        self.index.len()
    }

    /// Whether no seat has figures.
    pub fn is_empty(&self) -> bool {
        self.index.is_empty()
    }

    /// What was wrong with the file, by line.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub(crate) fn seat(&self, name: &Name) -> Option<&Rc<SeatVotes>> {
        self.index.get(name).map(|&place| &self.seats[place])
    }
}
