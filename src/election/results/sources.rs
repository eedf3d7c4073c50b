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
    pub(crate) same_seats: Vec<(Name, Name)>,
    pub(crate) house: usize,
    pub(crate) first: Option<usize>,
    pub(crate) fictional: bool,
}

impl Default for Sources {
    fn default() -> Self {
        Self::new()
    }
}

impl Sources {
    /// The size of the House until it is set.
    pub(crate) const USUAL_HOUSE: usize = 650;

    /// No files yet.
    pub fn new() -> Self {
        let empty = |role| Rc::new(Returns::empty(role));
        Self {
            results: empty(Role::Results),
            overrides: [empty(Role::Override), empty(Role::Corrections)],
            previous: None,
            same_seats: Vec::new(),
            house: Self::USUAL_HOUSE,
            first: None,
            fictional: false,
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
    #[must_use]
    pub fn same_seat(mut self, now: &str, before: &str) -> Self {
        self.same_seats.push((Name::new(now), Name::new(before)));
        self
    }

    /// Sets how many seats the House has, which is 650 until then.
    #[must_use]
    pub fn house(mut self, seats: usize) -> Self {
        self.house = seats;
        self
    }

    /// Replays the night as it stood after this many declarations, in file order.
    #[must_use]
    pub fn first(mut self, declarations: usize) -> Self {
        self.first = Some(declarations);
        self
    }

    /// The seat that an override calling it `name` is about.
    pub(crate) fn overridden_seat<'a>(&'a self, name: &'a Name) -> &'a Name {
        let in_feed = |name: &&Name| self.results.seat(name).is_some();
        let before = self.chosen_match(name).unwrap_or(name);
        let renamed = self.same_seats.iter().filter(|(_, old)| old == before).map(|(now, _)| now);
        [name, before].into_iter().chain(renamed).find(in_feed).unwrap_or(before)
    }

    /// Where the previous file has tonight's seat.
    pub(crate) fn place_before(&self, name: &Name) -> Option<usize> {
        let previous = self.previous.as_ref()?;
        let chosen =
            || self.chosen_match(name).filter(|before| self.results.seat(before).is_none());
        let place = *previous.index.get(name).or_else(|| previous.index.get(chosen()?))?;
        (previous.seats[place].total() > 0).then_some(place)
    }

    fn chosen_match(&self, name: &Name) -> Option<&Name> {
        self.same_seats.iter().rfind(|(now, _)| now == name).map(|(_, before)| before)
    }
}
