//! What the journalist has typed and chosen, which is saved and shared between tabs.

use serde::{Deserialize, Serialize};

use super::files::Slot;
use super::pad::{Edit, Pad};
use crate::election::Sources;
use crate::ui::store::{Model, NoEarlierVersion, Save};

pub const LARGEST_HOUSE: usize = 1_000_000;
/// Enough for every seat to vanish at once.
pub const MOST_ALERTS: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Showing {
    #[default]
    Live,
    Sample,
    Demonstration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Concern {
    Vanished,
    CaughtUp,
    ChangedBeneath,
}

/// Something that the supplier did, on show until it is dismissed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alert {
    pub concern: Concern,
    pub seat: String,
    /// The supplier's figures.
    pub line: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    /// This and `practice` belong to one tab, which keeps them for itself.
    #[serde(skip)]
    pub showing: Showing,
    live: Pad,
    /// Corrections to the sample or the demonstration, which never touch the user's own.
    #[serde(skip)]
    pub practice: Pad,
    pub house: usize,
    pub forecast: bool,
    pub alerts: Vec<Alert>,
    /// When each file's saved copy last changed. This is how other tabs hear of it.
    pub copies: [u64; Slot::ALL.len()],
}

#[derive(Clone)]
pub enum Action {
    Show(Showing),
    /// Goes back to what this tab had before a reload.
    Resume(Showing, Pad),
    /// Does the action only if the night that it was meant for, fictional or not, is still on show.
    On {
        fictional: bool,
        action: Box<Action>,
    },
    Edit(Edit),
    Undo,
    Redo,
    SameSeat(String, Option<String>),
    House(usize),
    Forecast(bool),
    Raise(Vec<Alert>),
    Dismiss(Concern),
    Copied(Slot, u64),
    Reset,
}

impl Default for Notes {
    fn default() -> Self {
        Self {
            showing: Showing::Live,
            live: Pad::default(),
            practice: Pad::default(),
            house: Sources::USUAL_HOUSE,
            forecast: false,
            alerts: Vec::new(),
            copies: Default::default(),
        }
    }
}

impl Notes {
    /// The corrections to the night on show.
    pub fn pad(&self) -> &Pad {
        if self.showing == Showing::Live { &self.live } else { &self.practice }
    }

    fn pad_mut(&mut self) -> &mut Pad {
        if self.showing == Showing::Live { &mut self.live } else { &mut self.practice }
    }
}

impl Save for Notes {
    const VERSION: u32 = 1;
    type Previous = NoEarlierVersion;

    fn upgrade(previous: NoEarlierVersion) -> Self {
        match previous {}
    }
}

impl Model for Notes {
    type Action = Action;
    type Save = Self;

    const NAME: &'static str = "election";
    const NOUN: &'static str = "election desk";

    fn update(&mut self, action: Action) {
        match action {
            Action::Show(showing) if showing == self.showing => {}
            Action::Show(showing) => (self.showing, self.practice) = (showing, Pad::default()),
            Action::Resume(showing, practice) => {
                (self.showing, self.practice) = (showing, practice)
            }
            Action::On { fictional, action } => {
                if fictional == (self.showing != Showing::Live) {
                    self.update(*action);
                }
            }
            Action::Edit(edit) => {
                self.pad_mut().edits.push(edit);
                self.pad_mut().undone.clear();
            }
            Action::Undo => {
                let pad = self.pad_mut();
                pad.undone.extend(pad.edits.pop());
            }
            Action::Redo => {
                let pad = self.pad_mut();
                pad.edits.extend(pad.undone.pop());
            }
            Action::SameSeat(now, before) => {
                let same_seats = &mut self.pad_mut().same_seats;
                same_seats.retain(|[name, _]| *name != now);
                same_seats.extend(before.map(|before| [now, before]));
            }
            Action::House(seats) => self.house = seats.clamp(1, LARGEST_HOUSE),
            Action::Forecast(on) => self.forecast = on,
            Action::Raise(alerts) => {
                for alert in alerts.into_iter().take(MOST_ALERTS) {
                    self.alerts.retain(|earlier| earlier.seat != alert.seat);
                    self.alerts.push(alert);
                }
                self.alerts.drain(..self.alerts.len().saturating_sub(MOST_ALERTS));
            }
            Action::Dismiss(concern) => self.alerts.retain(|alert| alert.concern != concern),
            Action::Copied(slot, at) => self.copies[slot as usize] = at,
            Action::Reset => *self = Self { copies: self.copies, ..Self::default() },
        }
    }

    fn save(&self) -> Self {
        self.clone()
    }

    fn restore(save: Self) -> Option<Self> {
        ((1..=LARGEST_HOUSE).contains(&save.house) && save.alerts.len() <= MOST_ALERTS)
            .then_some(save)
    }

    /// One tab can try the demonstration while another follows the night.
    fn follow(&mut self, theirs: Self) {
        *self = Self { showing: self.showing, practice: self.practice.clone(), ..theirs };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::store::{from_json, to_json};

    fn after(actions: impl IntoIterator<Item = Action>) -> Notes {
        let mut notes = Notes::default();
        actions.into_iter().for_each(|action| notes.update(action));
        notes
    }

    fn add(line: &str) -> Action {
        Action::Edit(Edit::Add(line.into()))
    }

    #[test]
    fn the_first_version_of_the_save_still_opens() {
        let notes: Notes =
            from_json(include_str!("../../../tests/fixtures/election-save-v1.json")).unwrap();
        assert_eq!(notes.pad().lines(), ["Gower, 15900, L, 15800, C"]);
        assert_eq!((notes.house, notes.forecast), (40, true));
        assert_eq!(from_json(&to_json(&notes)), Ok(notes));
    }

    #[test]
    fn a_fictional_night_stays_out_of_the_shared_save() {
        let notes = after([add("real"), Action::Show(Showing::Demonstration), add("practice")]);
        assert_eq!(from_json(&to_json(&notes)), Ok(after([add("real")])));
    }

    #[test]
    fn a_removal_can_be_undone_like_any_other_edit() {
        let remove = Action::Edit(Edit::Remove("a".into()));
        assert_eq!(after([add("a"), add("b"), remove.clone()]).pad().lines(), ["b"]);
        assert_eq!(after([add("a"), add("b"), remove, Action::Undo]).pad().lines(), ["a", "b"]);
        assert_eq!(
            after([add("a"), Action::Undo, Action::Undo, Action::Redo]).pad().lines(),
            ["a"]
        );
    }

    #[test]
    fn a_correction_to_a_night_that_has_just_been_left_is_dropped() {
        let on = |fictional, line| Action::On { fictional, action: Box::new(add(line)) };
        assert_eq!(after([on(true, "made up"), on(false, "real")]).pad().lines(), ["real"]);
    }

    #[test]
    fn practice_never_reaches_the_live_corrections() {
        let notes = after([
            add("real"),
            Action::Show(Showing::Sample),
            add("practice"),
            Action::Undo,
            Action::Undo,
            Action::Show(Showing::Live),
        ]);
        assert_eq!(notes.pad().lines(), ["real"]);
    }
}
