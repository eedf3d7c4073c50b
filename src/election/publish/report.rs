//! The one view of a night that the screen, the sentences and the exports all come from.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::basis::{Freshness, Method};
use super::entry::Entry;
use super::query::narrow_to_region;
use super::shade::Fill;
use super::words::{self, capitalised, joined, number, what_if};
use crate::election::model::{ElectionKind, Name, Party};
use crate::election::results::{Council, Forecast, Night, Place, Seat};
use crate::figures::counted;

/// A night, with the method that calls its undeclared seats. It gives the command's exports.
///
/// ```
/// use parlour::election::{Method, Report, Returns, Role, Sources};
///
/// let night = Sources::new().with(Returns::read(Role::Results, "Gower, 60, L, 40, C")?).night();
/// let report = Report::new(night, Method::AverageSwing);
///
/// assert!(report.text().contains("Gower: Labour Party win, majority 20"));
/// assert!(report.csv().contains("Gower,declared,L,Labour Party,60,60.0"));
/// assert!(report.json().contains(r#""winner": "L""#));
/// assert_eq!(report.log(&[]), "");
/// # Ok::<(), parlour::election::Refusal>(())
/// ```
#[derive(Clone)]
pub struct Report {
    pub(crate) night: Rc<Night>,
    /// The method in use, which is average swing wherever there is no forecast.
    pub(crate) method: Method,
    /// When the figures were read. A practice night has no such time.
    pub(crate) freshness: Option<Freshness>,
    // Each of these is worked out when it is first wanted, and kept.
    counts: OnceCell<Counts>,
    projections: OnceCell<Vec<Projection>>,
    whole: OnceCell<Rc<Self>>,
}

/// How many seats have each status.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Counts {
    pub declared: usize,
    pub leading: usize,
    pub held: usize,
    /// The undeclared seats that are called. Leading and held seats may be among them.
    pub expected: usize,
    /// The undeclared seats that are known of, and cannot be called.
    pub unpredicted: usize,
}

/// A party's seats at the end of the night, as far as they can be told.
#[derive(Clone, Debug)]
pub(crate) struct Projection {
    pub party: Party,
    /// Seats that it has won.
    pub declared: usize,
    /// Seats in which it is ahead, and nobody has won yet.
    pub leading: usize,
    /// Those that it has won, and the further seats that it is expected to win. A forecast's is an
    /// average over its simulated nights.
    pub total: usize,
    /// The same with each undeclared seat given to its favourite, as on the map.
    pub called: usize,
    /// The 90% range of the total, if this is a forecast.
    pub range: Option<(usize, usize)>,
}

impl PartialEq for Report {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.night, &other.night)
            && (self.method, &self.freshness) == (other.method, &other.freshness)
    }
}

impl Report {
    /// The method is average swing wherever there is nothing to forecast.
    pub fn new(night: impl Into<Rc<Night>>, wanted: Method) -> Self {
        let night = night.into();
        let has_forecast = night.forecast().is_some() && night.whole().has_outlook();
        Self {
            night,
            method: if has_forecast { wanted } else { Method::AverageSwing },
            freshness: None,
            counts: OnceCell::new(),
            projections: OnceCell::new(),
            whole: OnceCell::new(),
        }
    }

    /// The same, saying when its figures were read.
    #[must_use]
    pub(crate) fn dated(self, freshness: Option<Freshness>) -> Self {
        Self { freshness, whole: OnceCell::new(), ..self }
    }

    /// The same with no word of that.
    pub(crate) fn undated(&self) -> Self {
        self.clone().dated(None)
    }

    /// The same by another method.
    pub(crate) fn by(&self, method: Method) -> Self {
        Self::new(self.night.clone(), method).dated(self.freshness.clone())
    }

    /// The same report of every seat, whatever the patch.
    pub(crate) fn whole(&self) -> &Self {
        let Some(part) = &self.night.part else { return self };
        let whole = || Self::new(part.whole.clone(), self.method).dated(self.freshness.clone());
        self.whole.get_or_init(|| Rc::new(whole()))
    }

    /// The report of one council's wards.
    pub(crate) fn of_council(&self, name: &str) -> Option<Self> {
        let whole = self.whole();
        let night = narrow_to_region(&whole.night, whole.night.council(name)?.name.written());
        Some(Self::new(night, self.method).dated(self.freshness.clone()))
    }

    /// The council, if this is the report of only one.
    pub(crate) fn sole_council(&self) -> Option<&Council> {
        if let [council] = self.night.councils() { Some(council) } else { None }
    }

    /// The contest, if this is the report of one by-election.
    pub(crate) fn sole_by_election(&self) -> Option<Entry<'_>> {
        let mut entries = self.entries().filter(|_| self.night.kind() == ElectionKind::ByElection);
        entries.next().filter(|_| entries.next().is_none())
    }

    /// The forecast, if that is the method.
    pub(super) fn forecast(&self) -> Option<&Forecast> {
        self.method.forecast(&self.night)
    }

    /// The seat at this place, counting those with votes, then the awaited, then those left out.
    pub(crate) fn entry(&self, place: Place) -> Option<Entry<'_>> {
        Some(Entry::at(&self.night, place)?.reported(self.method, self.freshness.as_ref()))
    }

    /// Every seat, in that order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        Entry::all(&self.night).map(|entry| entry.reported(self.method, self.freshness.as_ref()))
    }

    /// The seat that goes by this name, however it is typed.
    pub(crate) fn find(&self, name: &str) -> Option<Entry<'_>> {
        self.entry(self.night.place_of(&Name::new(name))?)
    }

    /// The regions from A to Z.
    pub(crate) fn regions(&self) -> BTreeSet<&str> {
        self.entries().filter_map(Entry::region).collect()
    }

    pub(crate) fn counts(&self) -> Counts {
        let (night, seats) = (&self.night, |seat: &Seat| seat.now.details.seats);
        *self.counts.get_or_init(|| Counts {
            declared: night.seats_declared(),
            leading: night.leading().map(seats).sum(),
            held: night.held().map(seats).sum(),
            expected: night.seats_predicted(),
            unpredicted: night.seats_unpredicted(),
        })
    }

    /// Whether the totals include seats that are only expected.
    pub(crate) fn has_outlook(&self) -> bool {
        self.counts().expected > 0
    }

    /// Whether every seat that is known of has declared.
    pub(crate) fn is_all_declared(&self) -> bool {
        self.counts().declared == self.counts().all()
    }

    /// The same, and no more are expected.
    pub(super) fn is_over(&self) -> bool {
        self.is_all_declared() && self.size().is_none_or(|it| it <= self.counts().declared)
    }

    /// Whether any contest's votes are only first preferences.
    pub(super) fn has_transfers(&self) -> bool {
        self.night.seats().iter().any(|seat| seat.now.details.has_transfers)
    }

    /// How many seats the House or the patch has, if that is known. A patch's size is known only if
    /// every seat in the House is.
    pub(super) fn size(&self) -> Option<usize> {
        let whole = self.whole();
        let house = whole.night.house()?;
        if self.night.part.is_none() {
            return Some(house);
        }
        let listed = whole.night.seats_listed() + whole.night.left_out().len();
        self.night.house().filter(|_| listed >= house)
    }

    /// The size of the House, if there is a majority in it to speak of. There is none in a patch,
    /// nor where there are more seats than it can hold, since its size may have changed.
    pub(super) fn house(&self) -> Option<usize> {
        let is_whole = self.night.part.is_none() && !self.night.is_overfull();
        self.night.house().filter(|&house| is_whole && self.counts().all() <= house)
    }

    /// The parties that have, lead in or may get a seat, largest first.
    pub(crate) fn projections(&self) -> &[Projection] {
        self.projections.get_or_init(|| self.project())
    }

    fn project(&self) -> Vec<Projection> {
        let by_swing = self.night.standings().iter().map(|standing| {
            let total = standing.seats() + standing.predicted();
            Projection {
                declared: standing.seats(),
                leading: standing.leads(),
                total,
                called: total,
                ..Projection::of_nothing(standing.party())
            }
        });
        let mut all: Vec<Projection> = match self.forecast() {
            Some(forecast) => self.forecast_projections(forecast, by_swing),
            None => by_swing.filter(|it| it.total + it.leading > 0).collect(),
        };
        all.sort_by_key(|it| Reverse(self.strength(it)));
        all
    }

    fn forecast_projections(
        &self,
        forecast: &Forecast,
        by_swing: impl Iterator<Item = Projection>,
    ) -> Vec<Projection> {
        let mut calls: HashMap<&Party, usize> = HashMap::new();
        for call in self.entries().filter(|it| it.is_in_house()).filter_map(Entry::call) {
            *calls.entry(call.winner()).or_default() += 1;
        }
        let mut leaders: Vec<Projection> = by_swing.filter(|it| it.leading > 0).collect();
        let mut all = Vec::new();
        for total in forecast.totals() {
            let (party, declared) = (total.party(), self.night.seats_of(total.party()));
            all.push(Projection {
                party: party.clone(),
                declared,
                leading: leaders.extract_if(.., |it| it.party == *party).map(|it| it.leading).sum(),
                total: total.seats(),
                called: declared + calls.get(party).copied().unwrap_or(0),
                range: Some((total.low(), total.high())),
            });
        }
        all.extend(leaders.into_iter().map(|it| Projection { total: 0, called: 0, ..it }));
        all
    }

    /// What parties are ranked by: their totals, or their wins and leads if nothing is predicted.
    pub(super) fn strength(&self, projection: &Projection) -> usize {
        if self.has_outlook() { projection.total } else { projection.total + projection.leading }
    }

    /// "200 of 650 declared", with any leads and held seats: "12 of 338 declared, 30 leading".
    pub(crate) fn progress(&self) -> String {
        let (declared, councils) = (self.counts().declared, self.night.councils());
        if let Some(entry) = self.sole_by_election() {
            return if entry.result().is_some() { "Declared" } else { "Not declared yet" }.into();
        }
        let up: usize = councils.iter().map(|council| council.seats_up).sum();
        let decided = councils.iter().filter(|council| council.control.is_some()).count();
        let decided =
            (councils.len() > 1 && councils.iter().any(|it| it.size.is_some())).then(|| {
                format!("; {} of {} councils decided", number(decided), number(councils.len()))
            });
        let seats = match self.size() {
            _ if up > 0 => format!("{} of {}", number(declared), counted(up, "seat")),
            Some(size) => format!("{} of {}", number(declared), number(size)),
            None => counted(declared, "seat"),
        };
        let place = self.night.part.as_ref().map(|part| format!(" in {}", part.name()));
        let place = place.unwrap_or_default();
        format!(
            "{seats} {}{place}{}{}",
            self.declared_word(),
            self.leading_and_held(),
            decided.unwrap_or_default()
        )
    }

    fn declared_word(&self) -> &'static str {
        if self.night.is_rerun() { "run again" } else { "declared" }
    }

    /// ", 30 leading, 2 held for checking", as far as there are any.
    fn leading_and_held(&self) -> String {
        let Counts { leading, held, .. } = self.counts();
        let kinds = [(leading, "leading"), (held, "held for checking")].into_iter();
        let present = kinds.filter(|(seats, _)| *seats > 0);
        present.map(|(seats, kind)| format!(", {} {kind}", number(seats))).collect()
    }

    /// What the figures are and when they were read, for the head of an export.
    pub(crate) fn basis(&self) -> String {
        joined([Some(self.basis_counting(true)), self.freshness.as_ref().map(Freshness::in_full)])
    }

    /// The same without the time, or "0 predicted", which only a script has a use for.
    pub(crate) fn basis_for_readers(&self) -> String {
        self.basis_counting(self.has_outlook())
    }

    fn basis_counting(&self, has_expected: bool) -> String {
        let Counts { declared, leading, held, expected, .. } = self.counts();
        let word = self.method.word();
        let expected = match leading + held {
            _ if !has_expected => String::new(),
            0 => format!(", {} {word}", number(expected)),
            _ if expected == 0 => String::new(),
            _ => format!("; {} of the undeclared {word}", number(expected)),
        };
        let (seats, verb) = (counted(declared, "seat"), self.declared_word());
        self.basis_around(Some(format!("{seats} {verb}{}{expected}.", self.leading_and_held())))
    }

    /// What a reader must know about the figures, around a sentence that says how many there are.
    pub(super) fn basis_around(&self, progress: Option<String>) -> String {
        let night = &self.night;
        let doubted = night.doubted().filter(|seat| seat.is_declared()).count();
        let replay = |first| format!("Replay after {}.", counted(first, "declaration"));
        joined([
            night.is_fictional().then(|| "FICTIONAL: these figures are made up.".into()),
            night.sources.first.map(replay),
            what_if(night),
            self.patch_note(),
            progress,
            (self.has_outlook() && night.what_if.is_none() && self.method == Method::AverageSwing)
                .then(|| {
                    if night.has_previous() {
                        "Predictions are by average swing."
                    } else {
                        "Predictions suppose that those who lead will win."
                    }
                    .into()
                }),
            self.has_transfers().then(|| "Votes are first preferences.".into()),
            (doubted > 0).then(|| format!("{} in doubt.", counted(doubted, "result"))),
        ])
    }

    /// The ways in which this is not the real night as it stands: "Fictional", "Replay", "What if".
    pub(crate) fn caveats(&self) -> Vec<&'static str> {
        words::caveats(&self.night)
    }

    /// What each fill means. It is empty if every seat is solid.
    pub(crate) fn fills(&self) -> Vec<(Fill, String)> {
        let Counts { leading, held, expected, .. } = self.counts();
        let others = [
            (leading, Fill::Leading, "Leading".into()),
            (held, Fill::Held, "Held for checking".into()),
            (expected, Fill::Hollow, capitalised(self.method.word())),
        ];
        let others = others.into_iter().filter(|(seats, ..)| *seats > 0);
        let mut fills: Vec<_> = others.map(|(_, fill, meaning)| (fill, meaning)).collect();
        if !fills.is_empty() {
            fills.insert(0, (Fill::Solid, "Declared".into()));
        }
        fills
    }

    /// "Wales" or "Starred seats", if this is a report of a patch.
    pub(crate) fn patch_title(&self) -> Option<&str> {
        self.night.part.as_ref().map(|part| part.scope.title())
    }

    /// "This covers Wales only."
    pub(super) fn patch_note(&self) -> Option<String> {
        self.night.part.as_ref().map(|part| format!("This covers {} only.", part.name()))
    }

    /// A title with the patch before it: "Wales: Seats by winner".
    pub(super) fn titled(&self, title: &str) -> String {
        self.patch_title().map_or_else(|| title.into(), |patch| format!("{patch}: {title}"))
    }
}

impl Counts {
    /// How many seats are known of, declared or not.
    pub fn all(self) -> usize {
        self.declared + self.expected + self.unpredicted
    }
}

impl Projection {
    /// For a party that has no seat, and expects none.
    pub(super) fn of_nothing(party: &Party) -> Self {
        Self { party: party.clone(), declared: 0, leading: 0, total: 0, called: 0, range: None }
    }

    /// Further seats that it is expected to win.
    pub fn expected(&self) -> usize {
        self.total.saturating_sub(self.declared)
    }

    /// "390–430", unless there is no range or only one number in it.
    pub fn range_in_brief(&self) -> Option<String> {
        let (low, high) = self.range.filter(|(low, high)| low != high)?;
        Some(format!("{}–{}", number(low), number(high)))
    }
}
