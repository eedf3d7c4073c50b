//! The records of which only the latest counts.

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::election::model::{Layouts, PartyEdits};
use crate::election::publish::{Choices, Method, Timeline};

/// What the supplier has done that the journalist should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Concern {
    /// The seat is no longer in the feed.
    Vanished,
    /// The supplier has changed a figure that an override hides, and still differs from it.
    ChangedBeneath,
    /// The supplier now gives the override's figures.
    CaughtUp,
}

impl Concern {
    pub const ALL: [Self; 3] = [Self::Vanished, Self::ChangedBeneath, Self::CaughtUp];
}

/// One seat of concern, on show until it is dismissed or is no longer true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Alert {
    pub seat: String,
    /// The supplier's figures, as a line of a feed.
    pub line: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Setting {
    /// `None` lets the files decide.
    House(Option<usize>),
    /// Whether preliminary and part counts are final.
    Complete(bool),
    Method(Method),
    /// The columns chosen for each layout of table.
    Layouts(Layouts),
    Parties(PartyEdits),
    /// The journalist's patch, coalition and source line.
    Choices(Choices),
    Timeline(Timeline),
    Alerts(Concern, Vec<Alert>),
}

impl Setting {
    /// Whether this takes the place of an `earlier` one.
    pub fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Alerts(concern, _), Self::Alerts(other, _)) => concern == other,
            _ => discriminant(self) == discriminant(earlier),
        }
    }
}

/// The latest of each setting.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    pub house: Option<usize>,
    pub complete: bool,
    /// `None` until the journalist chooses.
    pub method: Option<Method>,
    pub layouts: Layouts,
    pub parties: PartyEdits,
    pub choices: Choices,
    pub timeline: Rc<Timeline>,
    pub alerts: BTreeMap<Concern, Vec<Alert>>,
}

impl Settings {
    pub(super) fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::House(seats) => self.house = seats,
            Setting::Complete(is_complete) => self.complete = is_complete,
            Setting::Method(method) => self.method = Some(method),
            Setting::Layouts(layouts) => self.layouts = layouts,
            Setting::Parties(edits) => self.parties = edits,
            Setting::Choices(choices) => self.choices = choices,
            Setting::Timeline(timeline) => self.timeline = Rc::new(timeline),
            Setting::Alerts(concern, alerts) => drop(self.alerts.insert(concern, alerts)),
        }
    }
}
