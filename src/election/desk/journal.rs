//! What the journalist has typed and chosen: each change a record, and an election's records its
//! journal. A record never changes once it is written.

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::mem::discriminant;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::news::{Alert, AlertKind};
use crate::election::model::{CouncilEdits, ElectionKind, Layouts, Name, PartyEdits, Role};
use crate::election::publish::site::SiteSettings;
use crate::election::publish::{Bulletin, Choices, Method, Timeline};
use crate::election::reading::read_line;
use crate::election::results::{Confirmation, Correction, Decisions, LineMark, Night, Place};

/// Sorts records into the order in which they apply. No two tabs make the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct RecordId {
    /// The time, or more than any record that its writer had seen if the clock has gone back.
    pub order: u64,
    /// A random number that a tab takes when it opens.
    pub writer: u32,
}

impl RecordId {
    /// A new id that sorts after `last`.
    pub(super) fn after(last: Option<&Self>, now: u64, writer: u32) -> Self {
        Self { order: now.max(last.map_or(0, |last| last.order.saturating_add(1))), writer }
    }
}

impl fmt::Display for RecordId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.order, self.writer)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub id: RecordId,
    /// Milliseconds since 1970. Corrections from a version 1 save have no time.
    pub at: Option<u64>,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Change {
    Correct(Correction),
    /// A line that an earlier release took as a correction, and this one cannot read. It is listed,
    /// and has no effect.
    Unreadable(String),
    /// These two names are one seat.
    Join([String; 2]),
    /// From a version 1 save: a join, except that it never merges two of the supplier's seats.
    Match([String; 2]),
    Confirm(Confirmation),
    /// These records no longer apply. They are kept, so that they can be put back.
    Remove(Vec<RecordId>),
    Set(Setting),
    /// New entries in the live blog.
    Blog(Bulletin),
}

impl Change {
    /// The correction that a line of an override file makes.
    pub fn line(text: impl AsRef<str>) -> Self {
        match read_line(text.as_ref()) {
            Ok(line) => Self::Correct(Correction::new(&line, None)),
            Err(_) => Self::Unreadable(text.as_ref().into()),
        }
    }

    /// The same correction, as the replacement for a broken line with this text.
    #[must_use]
    pub fn mending(mut self, broken: &str) -> Self {
        if let Self::Correct(correction) = &mut self {
            correction.mends = Some(broken.trim().into());
        }
        self
    }

    /// Whether it is about one night's seats, and so is listed among the corrections.
    pub fn is_correction(&self) -> bool {
        matches!(
            self,
            Self::Correct(_)
                | Self::Unreadable(_)
                | Self::Join(_)
                | Self::Match(_)
                | Self::Confirm(_)
        )
    }

    pub(super) fn bears_on_the_count(&self) -> bool {
        use Setting::{Councils, House, Kind, Parties};
        self.is_correction()
            || matches!(
                self,
                Self::Remove(_) | Self::Set(Kind(_) | House(_) | Councils(_) | Parties(_))
            )
    }

    /// What it is, to follow "Undo" or "Remove".
    pub fn describe(&self) -> String {
        match self {
            Self::Correct(it) if it.mark == Some(LineMark::Lot) => format!("the lot “{it}”"),
            Self::Correct(it) => format!("the correction “{it}”"),
            Self::Unreadable(line) => format!("the correction “{line}”"),
            Self::Join([one, other]) | Self::Match([one, other]) => {
                format!("joining {one} and {other}")
            }
            Self::Confirm(confirmation) => format!("confirming {}", confirmation.seat),
            Self::Remove(_) => "a removal".into(),
            Self::Set(_) => "a setting".into(),
            Self::Blog(_) => "a blog entry".into(),
        }
    }

    /// What removing it is, to follow "Undo".
    pub(super) fn describe_removal(&self) -> String {
        match self {
            Self::Join([one, other]) | Self::Match([one, other]) => {
                format!("parting {one} and {other}")
            }
            Self::Confirm(it) => format!("withdrawing the confirmation of {}", it.seat),
            other => format!("removing {}", other.describe()),
        }
    }
}

/// A change of which only the latest counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Setting {
    Kind(ElectionKind),
    /// `None` lets the files decide.
    House(Option<usize>),
    Councils(CouncilEdits),
    Method(Method),
    /// The columns chosen for each layout of table.
    Layouts(Layouts),
    Parties(PartyEdits),
    /// The journalist's patch, coalition and source line.
    Choices(Choices),
    Site(SiteSettings),
    /// The blog as version 2 stored it, whole.
    Timeline(Timeline),
    Alerts(AlertKind, Vec<Alert>),
}

impl Setting {
    /// Whether this takes the place of an `earlier` one.
    pub fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Alerts(kind, _), Self::Alerts(other, _)) => kind == other,
            _ => discriminant(self) == discriminant(earlier),
        }
    }
}

/// The latest of each setting.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    pub house: Option<usize>,
    pub councils: CouncilEdits,
    /// This and the method are `None` until the journalist chooses.
    pub kind: Option<ElectionKind>,
    pub method: Option<Method>,
    pub layouts: Layouts,
    pub parties: PartyEdits,
    pub choices: Choices,
    pub site: SiteSettings,
    pub timeline: Rc<Timeline>,
    pub alerts: BTreeMap<AlertKind, Vec<Alert>>,
}

impl Settings {
    fn take(&mut self, change: &Change) {
        if let Change::Blog(bulletin) = change {
            Rc::make_mut(&mut self.timeline).add(bulletin);
        }
        let Change::Set(setting) = change else { return };
        match setting.clone() {
            Setting::Kind(kind) => self.kind = Some(kind),
            Setting::House(seats) => self.house = seats,
            Setting::Councils(edits) => self.councils = edits,
            Setting::Method(method) => self.method = Some(method),
            Setting::Layouts(layouts) => self.layouts = layouts,
            Setting::Parties(edits) => self.parties = edits,
            Setting::Choices(choices) => self.choices = choices,
            Setting::Site(site) => self.site = site,
            Setting::Timeline(timeline) => self.timeline = Rc::new(timeline),
            Setting::Alerts(kind, alerts) => drop(self.alerts.insert(kind, alerts)),
        }
    }
}

/// Tabs only ever add and delete whole records, so none can overwrite another's work.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Journal(BTreeMap<RecordId, Rc<Record>>);

impl FromIterator<Record> for Journal {
    fn from_iter<I: IntoIterator<Item = Record>>(records: I) -> Self {
        Self(records.into_iter().map(|record| (record.id, Rc::new(record))).collect())
    }
}

impl Journal {
    /// Oldest first.
    pub fn records(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.0.values().map(Rc::as_ref)
    }

    pub fn get(&self, id: RecordId) -> Option<&Record> {
        self.0.get(&id).map(Rc::as_ref)
    }

    /// A new record that applies after all of these.
    pub fn next(&self, change: Change, now: u64, writer: u32) -> Record {
        Record {
            id: RecordId::after(self.0.keys().next_back(), now, writer),
            at: Some(now),
            change,
        }
    }

    /// Adds and deletes records, and gives the settings that follow from the `old` ones.
    pub(super) fn change(
        &mut self,
        added: Vec<Record>,
        deleted: &[RecordId],
        old: &Settings,
    ) -> Settings {
        let last = self.0.keys().next_back().copied();
        let is_appended = deleted.is_empty()
            && added.is_sorted_by_key(|it| it.id)
            && added.iter().all(|it| Some(it.id) > last);
        let mut settings = old.clone();
        for record in added {
            settings.take(&record.change);
            self.0.insert(record.id, Rc::new(record));
        }
        deleted.iter().for_each(|id| drop(self.0.remove(id)));
        if is_appended { settings } else { self.settings() }
    }

    /// The records that another has removed.
    pub fn removed(&self) -> HashSet<RecordId> {
        let removals = self.records().filter_map(|record| match &record.change {
            Change::Remove(ids) => Some(ids),
            _ => None,
        });
        removals.flatten().copied().collect()
    }

    /// The corrections that apply, oldest first.
    pub fn in_force(&self) -> impl DoubleEndedIterator<Item = &Record> {
        let removed = self.removed();
        self.records().filter(move |it| it.change.is_correction() && !removed.contains(&it.id))
    }

    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        self.records().for_each(|record| settings.take(&record.change));
        settings
    }

    /// Everything here that bears on the figures. `settings` are this journal's.
    pub fn decisions(&self, settings: &Settings, fictional: bool) -> Decisions {
        let mut decisions = Decisions {
            kind: settings.kind,
            house: settings.house,
            councils: settings.councils.clone(),
            parties: settings.parties.clone(),
            fictional,
            ..Decisions::default()
        };
        let both = |names: &[String; 2]| names.each_ref().map(|name| Name::new(name));
        for record in self.in_force() {
            match &record.change {
                Change::Correct(correction) => decisions.corrections.push(correction.clone()),
                Change::Join(names) => decisions.same_seats.push(both(names)),
                Change::Match(names) => decisions.matches.push(both(names)),
                Change::Confirm(confirmation) => decisions.confirmations.push(confirmation.clone()),
                _ => {}
            }
        }
        decisions
    }

    /// The corrections in force on the seat at this place in the night's list, oldest first.
    pub fn about_seat(&self, night: &Night, place: Place) -> Vec<&Record> {
        let is_about = |record: &&Record| {
            let name = match &record.change {
                Change::Correct(correction) => Some(Name::new(&correction.seat)),
                Change::Join([name, _]) | Change::Match([name, _]) => Some(Name::new(name)),
                Change::Confirm(confirmation) => Some(Name::new(&confirmation.seat)),
                _ => None,
            };
            name.is_some_and(|name| night.place_of(&name) == Some(place))
        };
        self.in_force().filter(is_about).collect()
    }

    /// The change that takes back every figure typed for this seat, if any was.
    pub fn withdraw_figures(&self, night: &Night, place: Place) -> Option<Change> {
        let records = self.about_seat(night, place).into_iter();
        let figures = records.filter(|record| matches!(record.change, Change::Correct(_)));
        let ids: Vec<_> = figures.map(|record| record.id).collect();
        (!ids.is_empty()).then_some(Change::Remove(ids))
    }

    /// The corrections that were removed or set aside and have not been put back, oldest first.
    pub fn set_aside(&self) -> Vec<&Record> {
        let removed = self.removed();
        let corrections: Vec<&Record> =
            self.records().filter(|it| it.change.is_correction()).collect();
        let is_aside = |&(place, record): &(usize, &&Record)| {
            let mut later = corrections[place + 1..].iter();
            removed.contains(&record.id) && later.all(|other| other.change != record.change)
        };
        corrections.iter().enumerate().filter(is_aside).map(|(_, record)| *record).collect()
    }
}

/// One correction in a list.
#[derive(Clone, PartialEq)]
pub(crate) struct Listed {
    pub record: Record,
    pub text: String,
    /// What is special about it, in a word or three.
    pub note: Option<&'static str>,
    pub given_by: Option<String>,
}

impl Listed {
    pub fn new(record: &Record, night: &Night) -> Self {
        let (text, note) = match &record.change {
            Change::Unreadable(line) => (line.clone(), Some("Cannot be read, so not in use")),
            Change::Correct(correction) => {
                let note = correction.mark.map(|mark| match mark {
                    LineMark::Removal => "0 removes a candidate",
                    LineMark::Lot if has_lapsed(correction, night) => "Lot, no longer tied",
                    LineMark::Lot => "Won by lot",
                });
                (correction.to_string(), note)
            }
            Change::Join([one, other]) | Change::Match([one, other]) => {
                (format!("{one} is the same seat as {other}."), None)
            }
            Change::Confirm(it) => (format!("{}: {}", it.seat, it.figures), Some("Confirmed")),
            other => (other.describe(), None),
        };
        let given_by =
            if let Change::Correct(it) = &record.change { it.given_by.clone() } else { None };
        Self { record: record.clone(), text, note, given_by }
    }
}

fn has_lapsed(lot: &Correction, night: &Night) -> bool {
    let mut typed = night.sources.decided.corrections.iter().zip(1..).filter(|(it, _)| *it == lot);
    typed.all(|(_, line)| night.is_lapsed_lot(Role::Corrections, line))
}
