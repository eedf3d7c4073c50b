//! Keeping track of what has just happened, and telling the journalist once.

use js_sys::Date;
use yew::prelude::*;

use super::desk::Desk;
use super::notes::{Action, Alert, Concern, MOST_ALERTS, Notes};
use super::shared::Shared;
use crate::election::desk::{Entry, Method, Update, UpdateKind};
use crate::election::{Night, Seat};
use crate::figures::counted;
use crate::ui::browser::announce;
use crate::ui::store::Store;

const KEPT: usize = 12;
/// More news than this at once is summed up rather than read out.
const MOST_SPOKEN: usize = 3;

/// A declaration or a correction.
#[derive(Clone)]
pub struct Item {
    pub seat: AttrValue,
    pub corrected: bool,
    /// When it arrived, if that was while we were watching.
    pub at: Option<f64>,
}

#[derive(Default)]
struct Heard {
    night: Option<Shared<Night>>,
    items: Vec<Item>,
}

/// The latest news of the night on show, newest first.
#[hook]
pub fn use_news(
    live: &Shared<Night>,
    shown: &Night,
    notes: &Store<Notes>,
    replaying: bool,
    active: bool,
) -> Vec<Item> {
    // The real night's memory is kept apart, so that a look at the sample hides no news.
    let heard = use_mut_ref(<[Heard; 2]>::default);
    let kind = usize::from(live.is_fictional());
    let outcome = use_memo(live.clone(), |live| heard.borrow_mut()[kind].hear(live));
    let notes = notes.clone();
    use_effect_with(Shared(outcome), move |outcome| {
        let (spoken, alerts) = &**outcome;
        spoken.iter().filter(|_| active).for_each(|sentence| announce(sentence));
        if !alerts.is_empty() {
            notes.dispatch(Action::Raise(alerts.clone()));
        }
    });
    if replaying { in_file_order(shown) } else { heard.borrow()[kind].items.clone() }
}

/// Says what a change of night or of method has done to the headline.
#[hook]
pub fn use_commentary(desk: &Desk) {
    let now = (desk.live.is_fictional(), desk.method);
    let before = use_mut_ref(|| now);
    let night = desk.night.clone();
    use_effect_with(now, move |&(fictional, method)| {
        let (was_fictional, old_method) = before.replace((fictional, method));
        if was_fictional && !fictional {
            announce(&format!("Back to live. {}.", night.headline(method)));
        } else if old_method != method {
            announce(&format!("{} {}.", night.basis(), night.headline(method)));
        }
    });
}

impl Heard {
    /// Takes in a new count, and gives what to say aloud and what to flag.
    fn hear(&mut self, night: &Shared<Night>) -> (Vec<String>, Vec<Alert>) {
        let earlier = self.night.replace(night.clone());
        let has_feed = |night: &Night| night.seats().iter().any(Seat::is_supplied);
        let continues = |earlier: &Shared<Night>| {
            let other_fiction = night.is_fictional() && earlier.house() != night.house();
            !other_fiction && !earlier.seats().is_empty() && (has_feed(night) || !has_feed(earlier))
        };
        let Some(earlier) = earlier.filter(continues) else {
            self.items = in_file_order(night);
            let summary = || format!("{} {}.", night.basis(), night.headline(Method::AverageSwing));
            return ((!night.seats().is_empty()).then(summary).into_iter().collect(), Vec::new());
        };
        let updates = night.updates_since(&earlier);
        let is_result = |update: &&Update| {
            matches!(update.kind(), UpdateKind::Declared | UpdateKind::Corrected)
        };
        let results: Vec<&Update> = updates.iter().filter(is_result).collect();
        for update in &results[results.len().saturating_sub(KEPT)..] {
            let corrected = update.kind() == UpdateKind::Corrected;
            self.items.retain(|item| item.seat != update.seat());
            self.items.insert(
                0,
                Item { seat: update.seat().to_owned().into(), corrected, at: Some(Date::now()) },
            );
        }
        self.items.truncate(KEPT);
        let spoken = match results.len() {
            0..=MOST_SPOKEN => results
                .iter()
                .filter_map(|update| night.find(update.seat(), Method::AverageSwing))
                .map(Entry::sentence)
                .collect(),
            many => vec![format!("{}. {}", counted(many, "new result"), night.basis())],
        };
        (spoken, updates.into_iter().filter_map(alert).take(MOST_ALERTS).collect())
    }
}

fn in_file_order(night: &Night) -> Vec<Item> {
    let last = night.seats().iter().rev().take(KEPT);
    last.map(|seat| Item { seat: seat.name().to_owned().into(), corrected: false, at: None })
        .collect()
}

fn alert(update: Update) -> Option<Alert> {
    let concern = match update.kind() {
        UpdateKind::Vanished => Concern::Vanished,
        UpdateKind::CaughtUp => Concern::CaughtUp,
        UpdateKind::ChangedBeneath => Concern::ChangedBeneath,
        UpdateKind::Declared | UpdateKind::Corrected => return None,
    };
    Some(Alert { concern, seat: update.seat().into(), line: update.line() })
}
