//! Everything that a night is worked out from.

use std::rc::Rc;

use crate::election::model::{Name, Returns, Role};

/// The files and settings behind a [`Night`](super::Night). Cloning is cheap, as the files are shared.
#[derive(Clone, Debug)]
pub struct Sources {
    pub(crate) results: Rc<Returns>,
    /// The override file, then the typed corrections.
    pub(crate) overrides: [Rc<Returns>; 2],
    pub(crate) previous: Option<Rc<Returns>>,
    /// Tonight's name, then last time's.
    pub(crate) same_seats: Vec<[Name; 2]>,
    pub(crate) house: Option<usize>,
    pub(crate) complete: bool,
    pub(crate) first: Option<usize>,
    /// Whether the results file seems to stop in the middle of its last seat.
    pub(crate) cut_short: bool,
}

impl Default for Sources {
    fn default() -> Self {
        Self::new()
    }
}

impl Sources {
    /// No files yet.
    pub fn new() -> Self {
        let empty = |role| Rc::new(Returns::empty(role));
        Self {
            results: empty(Role::Results),
            overrides: [empty(Role::Override), empty(Role::Corrections)],
            previous: None,
            same_seats: Vec::new(),
            house: None,
            complete: false,
            first: None,
            cut_short: false,
        }
    }

    /// Adds a file, in place of any other in its role.
    #[must_use]
    pub fn with(mut self, file: impl Into<Rc<Returns>>) -> Self {
        let file = file.into();
        match file.role {
            Role::Results => self.results = file,
            Role::Override => self.overrides[0] = file,
            Role::Corrections => self.overrides[1] = file,
            Role::Previous => self.previous = Some(file),
        }
        self
    }

    /// Says that the seat called `now` tonight is the one called `before` in the previous file.
    /// It takes the place of an earlier match for `now`, and never merges two of the supplier's seats.
    #[must_use]
    pub fn same_seat(mut self, now: &str, before: &str) -> Self {
        let now = Name::new(now);
        self.same_seats.retain(|[earlier, _]| *earlier != now);
        self.same_seats.push([now, Name::new(before)]);
        self
    }

    /// Sets how many seats the House has. Until then it has as many as a table that lists every
    /// contest, or as the previous election. With neither, its size is unknown.
    #[must_use]
    pub fn house(mut self, seats: usize) -> Self {
        self.house = Some(seats);
        self
    }

    /// Says that preliminary and part counts are final, which declares them.
    #[must_use]
    pub fn complete(mut self) -> Self {
        self.complete = true;
        self
    }

    /// Replays the night as it stood after this many declarations, in file order.
    #[must_use]
    pub fn first(mut self, declarations: usize) -> Self {
        self.first = Some(declarations);
        self
    }

    /// Every file, in the order of the error log.
    pub(crate) fn files(&self) -> impl Iterator<Item = &Rc<Returns>> {
        [&self.results].into_iter().chain(&self.overrides).chain(&self.previous)
    }

    /// The files in the order in which their winners are given colours.
    pub(crate) fn oldest_first(&self) -> Vec<&Returns> {
        let files = self.previous.iter().chain([&self.results]).chain(&self.overrides);
        files.map(Rc::as_ref).collect()
    }
}
