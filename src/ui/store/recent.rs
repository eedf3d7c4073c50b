//! Mending the race between two tabs that save at the same moment.
//!
//! `localStorage` has no lock, and reaches other tabs a little late, so the second save can replace
//! one that it never saw. Each save therefore says how many changes of each tab it holds. A tab that
//! finds its own missing makes them again.

use std::collections::VecDeque;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Model;

/// Far longer than a save takes to reach another tab.
const REMEMBERED_MILLIS: u64 = 5000;
const MOST_TABS: usize = 8;

/// Each tab's random number and the count of its changes, the latest to write first.
type Counts = Vec<(u32, u64)>;

#[derive(Serialize, Deserialize)]
struct Stamped<'a> {
    version: u32,
    #[serde(borrow)]
    data: &'a RawValue,
    tabs: Option<Counts>,
}

struct Done<M: Model> {
    before: Rc<M>,
    action: M::Action,
    /// This tab's count after it. An action that saves nothing does not add to it.
    count: u64,
    at: u64,
}

pub struct RecentActions<M: Model> {
    tab: u32,
    count: u64,
    others: Counts,
    done: VecDeque<Done<M>>,
}

impl<M: Model> RecentActions<M> {
    pub fn new(tab: u32) -> Self {
        Self { tab, count: 0, others: Vec::new(), done: VecDeque::new() }
    }

    pub fn add(&mut self, before: Rc<M>, action: M::Action, changes_save: bool, at: u64) {
        self.forget_old(at);
        self.count += u64::from(changes_save);
        self.done.push_back(Done { before, action, count: self.count, at });
    }

    /// The save, with the counts of the changes that it holds.
    pub fn stamp(&self, save: &str) -> String {
        let all = [(self.tab, self.count)].into_iter().chain(self.others.iter().copied());
        let tabs = Some(all.take(MOST_TABS).collect());
        let stamped = serde_json::from_str(save).map(|it| Stamped { tabs, ..it });
        stamped.and_then(|it| serde_json::to_string(&it)).unwrap_or_else(|_| save.to_owned())
    }

    /// Takes the counts of another tab's save. If it lacks changes that this tab has just made,
    /// returns the model as it was before the first, and every action since.
    pub fn take_lost(&mut self, save: &str, now: u64) -> Option<(Rc<M>, Vec<M::Action>)> {
        self.forget_old(now);
        let counts = serde_json::from_str::<Stamped>(save).ok()?.tabs?;
        let (own, others): (Counts, Counts) = counts.into_iter().partition(|it| it.0 == self.tab);
        (self.count, self.others) = (own.first().map_or(0, |it| it.1), others);
        let lost = self.done.split_off(self.done.iter().position(|it| it.count > self.count)?);
        Some((lost[0].before.clone(), lost.into_iter().map(|it| it.action).collect()))
    }

    fn forget_old(&mut self, now: u64) {
        self.done.retain(|it| it.at + REMEMBERED_MILLIS > now);
    }
}
