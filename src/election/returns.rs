//! A file, once read.

use std::rc::Rc;

use super::name::{Index, Name};
use super::poll::Poll;
use super::problem::Problem;
use super::reading::{Reader, Refusal};
use super::role::Role;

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
    pub(super) role: Role,
    /// One for each seat, except that overrides keep every line, to be applied in turn.
    pub(super) polls: Vec<Rc<Poll>>,
    pub(super) index: Index,
    /// Seats whose latest line was broken, with its number.
    pub(super) broken: Index,
    /// The rows of each seat withheld from a table, gathered into one line for mending.
    pub(super) drafts: Vec<(Name, String)>,
    pub(super) problems: Vec<Problem>,
}

impl Returns {
    /// A file with nothing in it yet.
    pub(crate) fn empty(role: Role) -> Self {
        Self {
            role,
            polls: Vec::new(),
            index: Index::new(),
            broken: Index::new(),
            drafts: Vec::new(),
            problems: Vec::new(),
        }
    }

    /// Reads a whole file.
    pub fn read(role: Role, bytes: impl AsRef<[u8]>) -> Result<Self, Refusal> {
        Ok(Reader::new(role, bytes.as_ref())?.finish())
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

    pub(super) fn poll(&self, name: &Name) -> Option<&Rc<Poll>> {
        self.index.get(name).map(|&place| &self.polls[place])
    }
}
