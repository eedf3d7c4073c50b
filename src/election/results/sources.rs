//! Everything that a night is worked out from, and the size of the House that follows from it.

use std::rc::Rc;

use super::decisions::{Correction, Decisions, Directive, is_fictional};
use super::seat::Seat;
use crate::election::model::{
    CouncilEdits, ElectionKind, Members, Returns, Role, says_by_election,
};

/// The files and settings behind a [`Night`](super::Night). A clone shares the files.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Sources {
    pub(crate) results: Rc<Returns>,
    /// The override file, then the typed corrections.
    pub(crate) overrides: [Rc<Returns>; 2],
    pub(crate) previous: Option<Rc<Returns>>,
    pub(crate) lists: Option<Rc<Returns>>,
    pub(crate) members: Option<Rc<Members>>,
    /// The name of the results file, which may say what kind of election it is.
    pub(crate) results_name: String,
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
            lists: None,
            members: None,
            results_name: String::new(),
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
            Role::Lists => self.lists = Some(file),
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

    /// The kind that was chosen, or else the one that the files suggest.
    pub(super) fn kind(&self, decisions: &Decisions) -> ElectionKind {
        let has_councils = self.members.is_some() || decisions.councils != CouncilEdits::default();
        (decisions.kind)
            .or(self.lists.as_ref().map(|_| ElectionKind::General))
            .or(has_councils.then_some(ElectionKind::Councils))
            .or(says_by_election(&self.results_name).then_some(ElectionKind::ByElection))
            .or(self.results.suggested_kind)
            .unwrap_or_default()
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
        [&self.results].into_iter().chain(&self.lists).chain(&self.overrides).chain(&self.previous)
    }

    /// The files in the order in which their winners are given colours.
    pub(crate) fn oldest_first(&self) -> Vec<&Returns> {
        let files =
            self.previous.iter().chain([&self.results]).chain(&self.lists).chain(&self.overrides);
        files.map(Rc::as_ref).collect()
    }
}

/// A table of just this many seats is taken to be the whole House of Commons.
const COMMONS: usize = 650;
/// A table that lists contests still to come is taken to list them all, unless it has less than
/// this much of the previous election's seats. Boundary reviews seldom take away more.
const LEAST_OF_LAST_TIME: f64 = 0.9;

#[derive(Clone, Copy)]
pub(super) struct House {
    pub size: usize,
    /// Whether tonight's table lists every contest.
    is_listed: bool,
    /// Whether its size is tonight's own, and the declared seats fill it.
    is_full: bool,
}

impl House {
    /// The size comes from the user, from a table that lists every contest, or from the previous
    /// file, in that order. With none of those it is unknown. Top-up seats are part of it.
    pub fn of(sources: &Sources, decisions: &Decisions, seats: &[Seat]) -> Option<Self> {
        let is_general = sources.kind(decisions) == ElectionKind::General;
        let top_ups = sources.lists.as_deref().filter(|_| is_general).map_or(0, seats_in_file);
        let seats_in = |seat: &Seat| seat.now.details.seats;
        let declared: usize = seats.iter().filter(|seat| seat.is_declared()).map(seats_in).sum();
        let last_time =
            sources.previous.as_deref().filter(|file| seats_in_file(file) > 0).map(|file| {
                let has_own_top_ups = file.seats.iter().any(|it| it.details.seats > 1);
                seats_in_file(file) + if has_own_top_ups { 0 } else { top_ups }
            });
        let listed =
            sources.results.listed_seats().map(|seats| seats + top_ups).filter(|&listed| {
                let lists_ahead = !sources.results.awaited.is_empty();
                match (decisions.house, last_time) {
                    (Some(size), _) => listed == size,
                    (None, Some(size)) if lists_ahead => {
                        listed as f64 >= LEAST_OF_LAST_TIME * size as f64
                    }
                    (None, Some(size)) => listed == size,
                    (None, None) => lists_ahead || listed == COMMONS,
                }
            });
        let tonight = decisions.house.or(listed);
        // More seats than last time's mean that the House has grown, by how much we cannot tell.
        let size = tonight.or(last_time.filter(|&size| declared <= size))?;
        Some(Self {
            size,
            is_listed: listed.is_some(),
            is_full: tonight.is_some() && declared >= size,
        })
    }

    /// Whether one of last time's seats is still to be won, given whether tonight's table lists it.
    pub fn has_room_for(self, is_in_table: bool) -> bool {
        !self.is_full && (is_in_table || !self.is_listed)
    }
}

/// The seats in a file's contests, counting those whose lines are broken.
fn seats_in_file(file: &Returns) -> usize {
    let broken = file.broken.keys().filter(|name| file.seat(name).is_none());
    file.listed_seats().unwrap_or_else(|| file.seats_to_fill() + broken.count())
}
