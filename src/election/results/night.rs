//! Everything that the files say, worked out.

use std::collections::HashMap;
use std::rc::Rc;

use super::council::Council;
use super::decisions::Decisions;
use super::doubt::{Doubt, Reason};
use super::outlook::Forecast;
use super::prediction::{Prediction, Room, moved_shares, ranked_shares};
use super::problems::Problems;
use super::register::{Place, Register, SeatId};
use super::seat::{Seat, Status, Swing};
use super::sources::Sources;
use super::standing::{Standing, Tally};
use super::top_up;
use crate::election::model::{ElectionKind, Name, Party, Problem, Role, SeatVotes, Severity, Vote};
use crate::figures::{count, counted};

/// The results, swing and predictions that some [`Sources`] give.
#[derive(Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Night {
    pub(crate) sources: Sources,
    pub(crate) decisions: Rc<Decisions>,
    pub(super) register: Rc<Register>,
    pub(super) problems: Rc<Problems>,
    pub(super) house: Option<usize>,
    pub(crate) contests: Contests,
    #[rkyv(with = rkyv::with::Skip)]
    pub(crate) what_if: Option<Swing>,
    #[rkyv(with = rkyv::with::Skip)]
    pub(crate) part: Option<Part>,
    pub(crate) forecast: Option<Forecast>,
}

/// A night's contests are listed in four runs: those with votes, those that are only predicted,
/// those that are only listed, and those left out. A contest's [`Place`] is its position in them all.
#[derive(Clone, Debug, Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(super) struct Runs {
    pub seats: Vec<Seat>,
    /// Any top-up seats, and then the rest in the order of the previous file.
    pub predictions: Vec<Prediction>,
    pub listed: Vec<Rc<SeatVotes>>,
    pub left_out: Vec<LeftOut>,
    /// How many of last time's seats are in none of these, since they cannot be predicted.
    pub unpredicted: usize,
}

/// A night's contests, and what they add up to.
#[derive(Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Contests {
    runs: Runs,
    councils: Vec<Council>,
    /// Where the predictions for contests with no votes are among `predictions`.
    awaited: Vec<usize>,
    /// The same for each leading or held seat.
    #[rkyv(with = rkyv::with::AsVec)]
    undeclared: HashMap<SeatId, usize>,
    tally: Tally,
    standings: Vec<Standing>,
}

/// One contest in a night's list.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Contest<'a> {
    /// It has votes. Unless it is declared, it may have a prediction too.
    Counted(&'a Seat, Option<&'a Prediction>),
    /// It has no votes yet.
    Awaited(&'a Prediction),
    /// The same, with nothing to predict it from. Tonight's table may say who is standing.
    Listed(&'a SeatVotes),
    LeftOut(&'a LeftOut),
}

/// Which part of a larger night a [`Night`] is.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub scope: Scope,
    pub whole: Rc<Night>,
    /// Where its seats are among all of the whole night's, in ascending order.
    pub places: Vec<Place>,
}

/// How a [`Part`]'s seats were chosen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Scope {
    Region(String),
    /// A list, with the name that the journalist gave it.
    List(String),
    Starred,
}

impl Scope {
    pub fn title(&self) -> &str {
        match self {
            Self::Region(name) | Self::List(name) => name,
            Self::Starred => "Starred seats",
        }
    }
}

/// A seat that the supplier has sent, on a line that could not be used.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct LeftOut {
    pub name: Name,
    pub line: usize,
}

impl Contests {
    pub(super) fn new(runs: Runs, councils: Vec<Council>) -> Self {
        let (mut tally, mut awaited, mut undeclared) = (Tally::new(), Vec::new(), HashMap::new());
        runs.seats.iter().for_each(|seat| tally.add(seat));
        tally.compare_councils(&councils);
        for (index, prediction) in runs.predictions.iter().enumerate() {
            tally.predict(prediction);
            match prediction.id_now {
                Some(id) => drop(undeclared.insert(id, index)),
                None => awaited.push(index),
            }
        }
        let standings = tally.standings();
        Self { runs, councils, awaited, undeclared, tally, standings }
    }
}

impl<'a> Contest<'a> {
    pub fn name(self) -> &'a Name {
        match self {
            Self::Counted(seat, _) => &seat.now.name,
            Self::Awaited(prediction) => &prediction.before.name,
            Self::Listed(contest) => &contest.name,
            Self::LeftOut(seat) => &seat.name,
        }
    }

    pub fn seat(self) -> Option<&'a Seat> {
        if let Self::Counted(seat, _) = self { Some(seat) } else { None }
    }

    pub fn prediction(self) -> Option<&'a Prediction> {
        match self {
            Self::Counted(_, prediction) => prediction,
            Self::Awaited(prediction) => Some(prediction),
            Self::Listed(_) | Self::LeftOut(_) => None,
        }
    }
}

impl Night {
    /// The contests that have votes, whatever their [`Status`], in the order of their first line,
    /// then any that overrides add.
    pub fn seats(&self) -> &[Seat] {
        &self.contests.runs.seats
    }

    /// One of those, however its name is typed.
    pub fn seat(&self, name: &str) -> Option<&Seat> {
        self.seat_index(&Name::new(name)).map(|index| &self.seats()[index])
    }

    /// The contest at this place in the list.
    pub(crate) fn contest(&self, Place(place): Place) -> Option<Contest<'_>> {
        let Contests { runs, awaited, undeclared, .. } = &self.contests;
        let Runs { seats, predictions, listed, left_out, .. } = runs;
        if let Some(seat) = seats.get(place) {
            let prediction = undeclared.get(&seat.id).map(|&index| &predictions[index]);
            return Some(Contest::Counted(seat, prediction));
        }
        if let Some(&index) = awaited.get(place - seats.len()) {
            return Some(Contest::Awaited(&predictions[index]));
        }
        let place = place - seats.len() - awaited.len();
        Some(match listed.get(place) {
            Some(contest) => Contest::Listed(contest),
            None => Contest::LeftOut(left_out.get(place - listed.len())?),
        })
    }

    /// Every contest, with its place.
    pub(crate) fn contests(&self) -> impl Iterator<Item = (Place, Contest<'_>)> {
        (0..).map(Place).map_while(|place| Some((place, self.contest(place)?)))
    }

    /// The place of the contest that goes by this name, in any file.
    pub(crate) fn place_of(&self, name: &Name) -> Option<Place> {
        let Contests { runs, awaited, .. } = &self.contests;
        let Runs { seats, predictions, listed, left_out, .. } = runs;
        let among_awaited = || {
            let registered = self.register.id(name).and_then(|id| self.register[id].before);
            let before = registered.or_else(|| self.register.id_before(name))?;
            awaited.binary_search_by_key(&Some(before), |&index| predictions[index].id_before).ok()
        };
        let rest = listed.iter().map(|it| &it.name).chain(left_out.iter().map(|it| &it.name));
        (self.seat_index(name))
            .or_else(|| Some(seats.len() + among_awaited()?))
            .or_else(|| {
                Some(seats.len() + awaited.len() + rest.into_iter().position(|it| it == name)?)
            })
            .map(Place)
    }

    /// Where it is among [`Self::seats`], if it has votes.
    pub(crate) fn seat_index(&self, name: &Name) -> Option<usize> {
        self.seats().binary_search_by_key(&self.register.id(name)?, |seat| seat.id).ok()
    }

    /// `name`, and then every name that is joined to it.
    pub(crate) fn spellings<'a>(&'a self, name: &'a Name) -> impl Iterator<Item = &'a Name> {
        self.register.spellings(name)
    }

    /// Whether the supplier's file has figures for the seat that goes by this name.
    pub(crate) fn is_supplied(&self, name: &Name) -> bool {
        self.register.id(name).is_some_and(|id| self.register[id].supplied.is_some())
    }

    /// The contests that have a result.
    pub(crate) fn declared(&self) -> impl Iterator<Item = &Seat> {
        self.seats().iter().filter(|seat| seat.is_declared())
    }

    /// The contests in which someone is ahead, and nobody has won yet.
    pub(crate) fn leading(&self) -> impl Iterator<Item = &Seat> {
        self.seats().iter().filter(|seat| matches!(seat.status(), Status::Leading))
    }

    /// The contests whose figures may name the wrong winner.
    pub(crate) fn held(&self) -> impl Iterator<Item = &Seat> {
        self.seats().iter().filter(|seat| matches!(seat.status(), Status::Held))
    }

    /// The contests that have doubts, whether or not those hold them.
    pub(crate) fn doubted(&self) -> impl Iterator<Item = &Seat> {
        self.seats().iter().filter(|seat| !seat.doubts.is_empty())
    }

    /// The contests with votes that a loaded previous election does not have.
    pub fn unmatched(&self) -> impl Iterator<Item = &Seat> {
        let is_expected = |seat: &Seat| self.has_previous() && !seat.now.is_top_up();
        self.seats().iter().filter(move |seat| is_expected(seat) && !seat.is_matched())
    }

    /// Seats that have neither a result that can be used nor a prediction.
    pub(crate) fn left_out(&self) -> &[LeftOut] {
        &self.contests.runs.left_out
    }

    /// The seats that are in the previous file but have not declared.
    pub fn predictions(&self) -> &[Prediction] {
        &self.contests.runs.predictions
    }

    pub(crate) fn kind(&self) -> ElectionKind {
        self.register.kind
    }

    /// Whether any contest is held until someone says what kind of election this is.
    pub(crate) fn needs_kind(&self) -> bool {
        self.held().flat_map(Seat::doubts).any(|doubt| doubt.reason == Reason::MayBeLists)
    }

    /// Whether it is taken for a general election, though its table lists only one contest. A feed
    /// begins so on any night.
    pub(crate) fn may_be_by_election(&self) -> bool {
        let results = &self.sources.results;
        let is_guessed = self.decisions.kind.is_none() && self.kind() == ElectionKind::General;
        is_guessed
            && results.listed_seats() == Some(1)
            && self.house != Some(1)
            && !self.has_lists()
    }

    /// Whether any seats are shared out among party lists.
    pub(crate) fn has_lists(&self) -> bool {
        self.kind() == ElectionKind::Lists
            || self.kind() == ElectionKind::General && self.sources.lists.is_some()
    }

    /// The councils that are voting, from A to Z.
    pub(crate) fn councils(&self) -> &[Council] {
        &self.contests.councils
    }

    /// One of those, however its name is typed.
    pub(crate) fn council(&self, name: &str) -> Option<&Council> {
        let name = Name::new(name);
        let place = self.councils().binary_search_by(|it| it.name.key().cmp(name.key()));
        Some(&self.councils()[place.ok()?])
    }

    /// The forecast. Only a general election has one, and not without a previous election, with
    /// top-up seats or in a what-if.
    pub fn forecast(&self) -> Option<&Forecast> {
        self.forecast.as_ref()
    }

    /// Whether any prediction counts towards the totals.
    pub(crate) fn has_outlook(&self) -> bool {
        self.predictions().iter().any(|prediction| prediction.is_counted())
    }

    /// How many seats the declared contests fill.
    pub(crate) fn seats_declared(&self) -> usize {
        self.declared().map(|seat| seat.now.details.seats).sum()
    }

    /// The seats that a party has won.
    pub(crate) fn seats_of(&self, party: &Party) -> usize {
        self.contests.tally.seats(party)
    }

    /// How many seats count towards the totals by prediction.
    pub(crate) fn seats_predicted(&self) -> usize {
        self.predictions().iter().filter(|it| it.is_counted()).map(|it| it.seats).sum()
    }

    /// How many seats are known to be still to declare, and cannot be predicted.
    pub(crate) fn seats_unpredicted(&self) -> usize {
        let counted = self
            .contests()
            .map(|(_, contest)| contest)
            .filter(|contest| contest.prediction().is_none());
        let undeclared = counted.filter_map(Contest::seat).filter(|seat| !seat.is_declared());
        let Runs { listed, unpredicted, .. } = &self.contests.runs;
        unpredicted
            + undeclared
                .map(|seat| &seat.now)
                .chain(listed)
                .map(|it| it.details.seats)
                .sum::<usize>()
    }

    /// How many seats there are, declared or not.
    pub(crate) fn size(&self) -> usize {
        self.seats_declared() + self.seats_predicted() + self.seats_unpredicted()
    }

    /// How many of those are in the night's list of contests.
    pub(crate) fn seats_listed(&self) -> usize {
        self.size() - self.contests.runs.unpredicted
    }

    /// How many declarations the files hold: the length of a replay.
    pub(crate) fn declarations(&self) -> usize {
        self.register.len()
    }

    /// Whether there is a previous election to compare with.
    pub fn has_previous(&self) -> bool {
        self.sources.previous.is_some()
    }

    /// Whether the figures are made up, as the sample's and the demonstration's are.
    pub(crate) fn is_fictional(&self) -> bool {
        self.decisions.fictional
    }

    /// Every party, by declared and predicted seats together, then by votes.
    pub fn standings(&self) -> &[Standing] {
        &self.contests.standings
    }

    /// A party's average swing, once it has one.
    pub fn average_swing(&self, party: &Party) -> Option<f64> {
        self.contests.tally.average_swing(party)
    }

    /// The two-party swing so far, from the parties' average swings.
    pub(crate) fn swing_between(&self, a: &Party, b: &Party) -> Swing {
        let swing = |party| self.average_swing(party).unwrap_or(0.0);
        Swing::new(a.clone(), b.clone(), (swing(b) - swing(a)) / 2.0)
    }

    /// How many seats the House has, if that is known.
    pub fn house(&self) -> Option<usize> {
        self.house
    }

    /// The fewest seats that are more than half of the House, if its size is known.
    pub fn overall_majority(&self) -> Option<usize> {
        Some(self.house? / 2 + 1)
    }

    /// The size to offer for a House of unknown size: that of a table, which may list every contest.
    pub(crate) fn likely_house(&self) -> Option<usize> {
        let is_wanted =
            self.kind().has_house() && self.whole().house.is_none() && !self.needs_kind();
        self.register.results.listed_seats().filter(|&seats| seats > 1 && is_wanted)
    }

    /// Every problem, file by file.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.sources.files().flat_map(|file| self.problems.of(file))
    }

    /// The errors that nothing has mended yet.
    pub(crate) fn open_errors(&self) -> impl Iterator<Item = &Problem> {
        self.problems().filter(|it| it.severity() == Severity::Error && !it.is_mended())
    }

    /// Whether the override on this line settled a tie that the seat no longer has.
    pub(crate) fn is_lapsed_lot(&self, role: Role, line: usize) -> bool {
        self.problems.lapsed_lots.contains(&(role, line))
    }

    /// The declared and predicted seats, with those that the totals leave out only on a guess.
    fn size_unmatched(&self) -> usize {
        let guessed = self.predictions().iter().filter(|it| it.room == Room::MayHaveDeclared);
        self.size() + guessed.map(|it| it.seats).sum::<usize>()
    }

    /// Whether those are more than the House holds, so that its size may be wrong.
    pub(crate) fn is_overfull(&self) -> bool {
        self.house.is_some_and(|house| self.size_unmatched() > house)
    }

    /// Warnings about the night as a whole, which belong to no one line.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let (seats, unmatched) = (self.size_unmatched(), self.unmatched().count());
        if let Some(house) = self.house.filter(|&house| seats > house) {
            let (seats, house) = (count(seats as u64), count(house as u64));
            notes.push(format!(
                "Declared and predicted seats come to {seats}, but the House has {house}, so no \
                 majority is predicted. A seat may have two names."
            ));
        }
        if self.may_be_by_election() {
            notes.push(
                "The table has one contest, which is taken as the first of a general election. If it is a by-election, give that as its kind."
                    .into(),
            );
        }
        if let Some(seats) = self.likely_house() {
            notes.push(format!(
                "The table lists {}, which may not be all of them. Set the size of the House to see who has a majority.",
                counted(seats, "seat")
            ));
        }
        if unmatched > 0 {
            let seats = counted(unmatched, &format!("declared {}", self.kind().contest()));
            notes.push(format!(
                "The previous election has no match for {seats}, so no change is shown there. \
                 Boundaries or spellings may differ."
            ));
        }
        let uncounted = self.predictions().iter().filter(|it| !it.is_counted()).count();
        if uncounted > 0 {
            let seats = counted(uncounted, "predicted seat");
            notes.push(format!("The totals leave out {seats} that the House has no room for."));
        }
        if self.contests.runs.unpredicted > 0 {
            notes.push(format!(
                "Predictions leave out {}, where several were elected last time, the count had \
                 transfers or the winner's votes are not given.",
                counted(self.contests.runs.unpredicted, "seat")
            ));
        }
        notes
    }

    /// The night as it would be with this swing in the seats still to declare. Once there are
    /// none, the votes in the declared seats are moved instead.
    pub(crate) fn what_if(&self, swing: &Swing) -> Self {
        let so_far = self.swing_between(swing.from(), swing.to());
        let extra = |party: &Party| swing.towards(party) - so_far.towards(party);
        let whole = |party: &Party| self.average_swing(party).unwrap_or(0.0) + extra(party);
        let mut runs = self.contests.runs.clone();
        if !self.has_outlook() {
            let movable =
                runs.seats.iter_mut().filter(|it| it.is_declared() && it.now.is_comparable());
            movable.for_each(|seat| move_votes(seat, extra));
        }
        for prediction in &mut runs.predictions {
            prediction.shares = ranked_shares(&prediction.before, whole);
        }
        top_up::share_out(&mut runs.seats, &mut runs.predictions);
        Self { what_if: Some(swing.clone()), ..self.with(Contests::new(runs, Vec::new())) }
    }

    /// The night as readers may have it. A contest that is held or has a broken line is only
    /// awaited, and so is one that is predicted unless `keeps_outlook`.
    pub(crate) fn for_readers(&self, keeps_outlook: bool) -> Self {
        if let Some(part) = &self.part {
            let whole = Rc::new(part.whole.for_readers(keeps_outlook));
            let mut places: Vec<Place> =
                self.contests().filter_map(|(_, contest)| whole.place_of(contest.name())).collect();
            places.sort();
            return Part { scope: part.scope.clone(), whole, places }.night();
        }
        let mut runs = Runs { unpredicted: self.contests.runs.unpredicted, ..Runs::default() };
        for (_, contest) in self.contests() {
            let seat = contest.seat().filter(|seat| !matches!(seat.status(), Status::Held));
            runs.seats.extend(seat.cloned());
            // One that is in no total is never shown, but tells that the House may be overfull.
            match contest.prediction().filter(|it| keeps_outlook || !it.is_counted()) {
                Some(it) => {
                    let id_now = seat.and(it.id_now);
                    runs.predictions.push(Prediction { id_now, broken_line: None, ..it.clone() });
                }
                None if seat.is_none() => runs.listed.extend(self.as_awaited(contest).map(Rc::new)),
                None => {}
            }
        }
        runs.predictions.sort_by_key(|prediction| prediction.id_before);
        // Top-up seats were shared out as if the predictions had come true.
        top_up::share_out(&mut runs.seats, &mut runs.predictions);
        let councils = self.councils().iter().map(|council| Council {
            doubt: council.doubt.as_ref().map(|_| "Its totals are provisional.".into()),
            ..council.clone()
        });
        let night = self.with(Contests::new(runs, councils.collect()));
        let forecast = self.forecast().filter(|_| keeps_outlook).map(|forecast| {
            forecast.renumbered(|place| night.place_of(self.contest(place)?.name()))
        });
        Self { forecast, ..night }
    }

    /// A contest with no figures, unless it may be no contest at all.
    fn as_awaited(&self, contest: Contest) -> Option<SeatVotes> {
        let (tonight, before) = match contest {
            Contest::Listed(listed) => (listed.clone(), None),
            Contest::Awaited(it) => {
                let standing = it.standing.as_deref().cloned();
                (standing.unwrap_or_else(|| it.before.with_votes([])), Some(&it.before))
            }
            Contest::Counted(seat, None) if seat.doubts.iter().any(Doubt::is_of_its_existence) => {
                return None;
            }
            Contest::Counted(seat, _) => (seat.now.with_votes([]), seat.before.as_ref()),
            Contest::LeftOut(seat) => (
                self.register.results.contests().find(|it| it.name == seat.name)?.with_votes([]),
                None,
            ),
        };
        let mut awaited = tonight;
        if let Some(before) = before.filter(|_| self.kind().has_house()) {
            awaited.name = before.name.clone();
            awaited.details.region = awaited.details.region.or(before.details.region.clone());
        }
        Some(awaited)
    }

    /// Whether this is a what-if in which even the declared seats have other votes.
    pub(crate) fn is_rerun(&self) -> bool {
        self.what_if.is_some() && !self.whole().has_outlook()
    }

    /// The night that this is part of, or else itself.
    pub(crate) fn whole(&self) -> &Self {
        self.part.as_ref().map_or(self, |part| &part.whole)
    }

    /// A night from the same files, with other contests.
    fn with(&self, contests: Contests) -> Self {
        Self {
            sources: self.sources.clone(),
            decisions: self.decisions.clone(),
            register: self.register.clone(),
            problems: self.problems.clone(),
            house: self.house,
            contests,
            what_if: self.what_if.clone(),
            part: None,
            forecast: None,
        }
    }
}

impl Part {
    /// As it stands inside a sentence: "Wales", "the North East" or "the starred seats".
    pub fn name(&self) -> String {
        const WORDS_THAT_TAKE_THE: [&str; 5] = ["North", "South", "East", "West", "Midlands"];
        let (Scope::Region(region) | Scope::List(region)) = &self.scope else {
            return "the starred seats".into();
        };
        let mut words = region.split([' ', '-']).take_while(|word| *word != "of");
        if words.all(|word| WORDS_THAT_TAKE_THE.contains(&word)) {
            format!("the {region}")
        } else {
            region.clone()
        }
    }

    /// A night of only these seats. Its predictions and forecast are still the whole night's, and
    /// so draw on every declaration.
    pub fn night(self) -> Night {
        let mut runs = Runs::default();
        for contest in self.places.iter().filter_map(|&place| self.whole.contest(place)) {
            runs.seats.extend(contest.seat().cloned());
            runs.predictions.extend(contest.prediction().cloned());
            match contest {
                Contest::Listed(contest) => runs.listed.push(Rc::new(contest.clone())),
                Contest::LeftOut(seat) => runs.left_out.push(seat.clone()),
                Contest::Counted(..) | Contest::Awaited(_) => {}
            }
        }
        runs.predictions.sort_by_key(|prediction| prediction.id_before);
        let council =
            if let Scope::Region(name) = &self.scope { self.whole.council(name) } else { None };
        let night = self.whole.with(Contests::new(runs, Vec::from_iter(council.cloned())));
        let house = night.kind().has_house().then(|| night.size() + night.left_out().len());
        let forecast = self.whole.forecast().map(|whole| whole.within(&self.places));
        Night { house, forecast, part: Some(self), ..night }
    }
}

fn move_votes(seat: &mut Seat, swing: impl Fn(&Party) -> f64) {
    let total = seat.now.total() as f64;
    let moved = |(vote, share): (&Vote, f64)| Vote {
        count: (total * share / 100.0).round() as u32,
        flagged_elected: false,
        ..vote.clone()
    };
    let votes = seat.now.votes().iter().zip(moved_shares(&seat.now, swing)).map(moved);
    seat.now = Rc::new(seat.now.with_votes(votes));
    // Nobody supplied or overrode these figures.
    (seat.supplied, seat.overridden) = (None, None);
}
