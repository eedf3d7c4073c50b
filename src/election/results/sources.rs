//! Everything that a night is worked out from.

use std::rc::Rc;

use super::decisions::{Correction, Decisions};
use super::directive::{Directive, is_fictional};
use crate::election::model::{Returns, Role};

/// The files and settings behind a [`Night`](super::Night). A clone shares the files.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Sources {
    pub(crate) results: Rc<Returns>,
    /// The override file, then the typed corrections.
    pub(crate) overrides: [Rc<Returns>; 2],
    pub(crate) previous: Option<Rc<Returns>>,
    /// What was typed and chosen. The override file may add to it.
    pub(crate) decided: Decisions,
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
            decided: Decisions::default(),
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

    /// Takes what was typed and chosen, in place of anything that was before.
    #[must_use]
    pub(crate) fn decided(self, decided: Decisions) -> Self {
        let typed =
            Returns::of(Role::Corrections, decided.corrections.iter().map(Correction::contest));
        Self { decided, ..self.with(typed) }
    }

    /// What the override file's comments say, and then what was typed and chosen.
    pub(crate) fn decisions(&self) -> Decisions {
        let fictional = self.files().any(|file| is_fictional(file));
        let mut decisions = Decisions { fictional, ..Decisions::default() };
        for file in &self.overrides {
            Directive::all_in(file).for_each(|(line, it)| it.follow(file, line, &mut decisions));
        }
        decisions.extend(self.decided.clone());
        decisions.join_matches(&self.results);
        decisions
    }

    /// Sets how many seats the House has. Until then it has as many as a table that lists every
    /// contest, or as the previous election. With neither, its size is unknown.
    #[must_use]
    pub fn house(mut self, seats: usize) -> Self {
        self.decided.house = Some(seats);
        self
    }

    /// Says that preliminary and part counts are final, which declares them.
    #[must_use]
    pub fn complete(mut self) -> Self {
        self.decided.complete = true;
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
