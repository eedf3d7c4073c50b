//! A file, once read.

use std::cell::OnceCell;
use std::rc::Rc;

use super::lookup::{Found, Lookup};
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
#[derive(Clone, Debug)]
pub struct Returns {
    pub(crate) role: Role,
    /// One for each seat, except that overrides keep every line, to be applied in turn.
    pub(crate) seats: Vec<Rc<SeatVotes>>,
    pub(crate) index: NameIndex,
    /// The contests that a table lists with no votes yet, each with whoever it says is standing.
    pub(crate) awaited: Vec<Rc<SeatVotes>>,
    /// Seats whose latest line was broken, with its number.
    pub(crate) broken: NameIndex,
    /// The rows of each seat withheld from a table, gathered into one line for mending.
    pub(crate) drafts: Vec<(Name, String)>,
    pub(crate) problems: Vec<Problem>,
    /// Each comment's line number, and its text after the `#`.
    pub(crate) comments: Vec<(usize, String)>,
    /// Whether this is a table whose status column marks it as fictional, as our exports do.
    pub(crate) fictional: bool,
    /// If this is a table, the seats in all the contests that it lists, declared or not.
    pub(crate) listed_seats: Option<usize>,
    pub(super) lookup: OnceCell<Lookup>,
}

impl Returns {
    /// A file with nothing in it yet.
    pub(crate) fn empty(role: Role) -> Self {
        Self {
            role,
            seats: Vec::new(),
            index: NameIndex::new(),
            awaited: Vec::new(),
            broken: NameIndex::new(),
            drafts: Vec::new(),
            problems: Vec::new(),
            comments: Vec::new(),
            fictional: false,
            listed_seats: None,
            lookup: OnceCell::new(),
        }
    }

    /// Contests that never were text, numbered from 1 in place of their lines.
    pub(crate) fn of(role: Role, contests: impl IntoIterator<Item = SeatVotes>) -> Self {
        let mut returns = Self::empty(role);
        for (place, mut contest) in contests.into_iter().enumerate() {
            contest.line = place + 1;
            returns.index.entry(contest.name.clone()).or_insert(place);
            returns.seats.push(Rc::new(contest));
        }
        returns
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

    /// Where this file has a contest from another file. It is found by its code where both have
    /// one, or else by its name, with its region if the name alone is ambiguous.
    pub(crate) fn find(&self, wanted: &SeatVotes) -> Found {
        self.lookup.get_or_init(|| Lookup::new(&self.seats)).find(wanted, &self.seats, &self.index)
    }

    /// How many people the contests with figures elect.
    pub(crate) fn seats_to_fill(&self) -> usize {
        self.seats.iter().map(|seat| seat.details.seats).sum()
    }

    /// If this is a table, the seats in all the contests that it lists, declared or not.
    pub(crate) fn listed_seats(&self) -> Option<usize> {
        self.listed_seats
    }

    pub(crate) fn is_table(&self) -> bool {
        self.listed_seats.is_some()
    }

    pub(crate) fn seat(&self, name: &Name) -> Option<&Rc<SeatVotes>> {
        self.index.get(name).map(|&place| &self.seats[place])
    }
}
