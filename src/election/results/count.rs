//! Working out a night from its sources, a few seats at a time.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::decisions::Decisions;
use super::decisions::{Confirmation, LineMark};
use super::doubt::Doubter;
use super::house::House;
use super::night::{Contests, LeftOut, Night};
use super::overrides::{Override, overridden, settles_tie, shortfall};
use super::prediction::{Prediction, ranked_shares};
use super::problems::Problems;
use super::register::{Register, SeatId};
use super::seat::{Seat, Status};
use super::sources::Sources;
use super::standing::Tally;
use crate::election::model::{
    Name, Parties, Party, Pending, Returns, Role, SeatVotes, Severity, Vote,
};
use crate::election::reading::Fault;

const SEATS_PER_STEP: usize = 1000;

/// A [`Night`] in the making, so that a page can stay alive while it counts a huge file.
pub(crate) struct Count {
    sources: Sources,
    decisions: Decisions,
    stage: Stage,
    /// How far the stage has got.
    place: usize,
    entered: Entering,
    seats: Vec<Seat>,
    judge: Option<Judge>,
    predictions: Vec<Prediction>,
    /// The seats still to declare that cannot be predicted, by whether tonight's table lists them.
    unpredicted: Vec<(usize, bool)>,
    left_out: Vec<LeftOut>,
    /// Of the seats judged so far, for the average swing.
    tally: Tally,
}

#[derive(Clone, Copy)]
enum Stage {
    Results,
    Overrides,
    Seats,
    Statuses,
    Predictions,
    Done,
}

impl Sources {
    /// Works out the night at once.
    pub fn night(self) -> Night {
        Count::new(self).finish()
    }
}

impl Count {
    pub fn new(sources: Sources) -> Self {
        let decisions = sources.decisions();
        Self {
            stage: Stage::Results,
            place: 0,
            entered: Entering::new(&sources, &decisions),
            seats: Vec::with_capacity(sources.results.len()),
            judge: None,
            predictions: Vec::new(),
            unpredicted: Vec::new(),
            left_out: Vec::new(),
            tally: Tally::new(),
            sources,
            decisions,
        }
    }

    /// Does a few milliseconds' work. False when there is no more to do.
    pub fn step(&mut self) -> bool {
        for _ in 0..SEATS_PER_STEP {
            let place = self.place;
            // Each stage gives `None` when it has nothing at this place.
            let (outcome, next) = match self.stage {
                Stage::Results => (self.entered.result(place), Stage::Overrides),
                Stage::Overrides => {
                    (self.entered.override_line(place, &self.decisions), Stage::Seats)
                }
                Stage::Seats => (self.list(place), Stage::Statuses),
                Stage::Statuses => (self.judge(place), Stage::Predictions),
                Stage::Predictions => (self.predict(place), Stage::Done),
                Stage::Done => return false,
            };
            (self.stage, self.place) = outcome.map_or((next, 0), |()| (self.stage, place + 1));
        }
        true
    }

    /// Does whatever is left.
    pub fn finish(mut self) -> Night {
        while self.step() {}
        let Entering { register, problems, overrides, .. } = &mut self.entered;
        for file in [&register.results].into_iter().chain(&*overrides) {
            problems.note_mended(file, register, &self.decisions.mended);
        }
        let left_out = if self.sources.first.is_none() { self.left_out() } else { Vec::new() };

        let house = House::of(&self.sources, &self.decisions, &self.seats);
        let is_contested = |is_listed: bool| house.is_none_or(|it| it.has_room_for(is_listed));
        for prediction in &mut self.predictions {
            prediction.is_counted =
                is_contested(self.entered.register.has_tonight(prediction.id_before));
        }
        let unpredicted = self.unpredicted.iter().filter(|&&(_, listed)| is_contested(listed));
        let unpredicted = unpredicted.map(|(seats, _)| seats).sum();
        Night {
            sources: self.sources,
            decisions: Rc::new(self.decisions),
            register: Rc::new(self.entered.register),
            problems: Rc::new(self.entered.problems),
            house: house.map(|house| house.size),
            contests: Contests::new(self.seats, self.predictions, left_out, unpredicted),
            what_if: None,
            part: None,
            forecast: OnceCell::new(),
        }
    }

    fn list(&mut self, place: usize) -> Option<()> {
        let is_in_replay = self.sources.first.is_none_or(|first| place < first);
        match self.entered.seat(self.entered.register.nth(place).filter(|_| is_in_replay)?) {
            Some(Ok(mut seat)) => {
                if self.decisions.complete && seat.pending.is_some_and(Pending::is_uncounted) {
                    Rc::make_mut(&mut seat.now).details.pending = None;
                    seat.pending = None;
                }
                // First preferences elect nobody.
                if seat.now.details.has_transfers && seat.now.marks() == 0 {
                    seat.pending.get_or_insert(Pending::NobodyElected);
                }
                self.seats.push(seat);
            }
            Some(Err(left_out)) => self.left_out.push(left_out),
            None => {}
        }
        Some(())
    }

    fn judge(&mut self, place: usize) -> Option<()> {
        let (seats, register) = (&mut self.seats, &self.entered.register);
        let judge = self.judge.get_or_insert_with(|| Judge {
            doubter: Doubter::new(seats, register, self.sources.cut_short),
            confirmations: by_seat(&self.decisions.confirmations, register),
        });
        let doubts = judge.doubter.doubts(seats.get(place)?, seats, register);
        let seat = &mut seats[place];
        seat.doubts = doubts;
        for confirmation in judge.confirmations.get(&seat.id).into_iter().flatten() {
            if confirmation.figures == seat.figures() {
                seat.doubts.retain(|doubt| !confirmation.doubts.contains(&doubt.key()));
            }
            if confirmation.doubts.contains(&seat.call()) {
                seat.pending = None;
            }
        }
        self.tally.add(seat);
        Some(())
    }

    fn predict(&mut self, place: usize) -> Option<()> {
        let Entering { register, problems, successors, .. } = &mut self.entered;
        let id_before = register.nth_before(place)?;
        let before = &register[id_before];
        let now = register.id_now(id_before).and_then(|id| find(&self.seats, id));
        let awaited = register.awaited_now(id_before);
        if !before.has_result() {
            let why = format!("{}. {}", Fault::NobodyVoted, Role::Previous.consequence());
            problems.log(Severity::Error, Role::Previous, before, why);
        } else if now.is_some_and(Seat::is_declared)
            || register.id_before(&before.name) != Some(id_before)
        {
            // It has declared, or is joined to an earlier seat of the previous file.
        } else if before.is_comparable() && now.is_none_or(|now| now.now.details.seats == 1) {
            let before = successors.rename(before, None);
            let swing = |party: &_| self.tally.average_swing(party).unwrap_or(0.0);
            // A held seat's list of candidates may have been cut short.
            let leading = now.filter(|seat| matches!(seat.status(), Status::Leading));
            let standing = leading.map(|seat| &seat.now).or(awaited);
            self.predictions.push(Prediction {
                shares: ranked_shares(&before, swing),
                before,
                id_before,
                id_now: now.map(|seat| seat.id),
                standing: standing.filter(|contest| !contest.votes().is_empty()).cloned(),
                broken_line: None,
                is_counted: true,
            });
        } else if now.is_none() {
            self.unpredicted.push((before.details.seats, register.has_tonight(id_before)));
        }
        Some(())
    }

    /// The seats that have been sent but are not counted, so that they do not look merely undeclared.
    /// One that has a prediction is marked there instead.
    fn left_out(&mut self) -> Vec<LeftOut> {
        let Entering { register, problems, .. } = &self.entered;
        let is_open = |seat: &LeftOut| {
            let is_supplied =
                register.id(&seat.name).is_some_and(|id| register[id].supplied.is_some());
            !is_supplied && !problems.mended_lines.contains(&seat.line)
        };
        let broken = self.sources.results.broken.iter();
        let mut seats = std::mem::take(&mut self.left_out);
        seats.extend(
            broken.map(|(name, &line)| LeftOut { name: name.clone(), line }).filter(is_open),
        );
        seats.sort_by_key(|seat| seat.line);
        seats.retain(|seat| {
            let id = register.id(&seat.name);
            let before = id.and_then(|id| register[id].before).or(register.id_before(&seat.name));
            let index =
                |before| self.predictions.binary_search_by_key(&before, |it| it.id_before).ok();
            let predicted = before.and_then(index);
            if let Some(index) = predicted {
                self.predictions[index].broken_line = Some(seat.line);
            }
            predicted.is_none() && id.and_then(|id| find(&self.seats, id)).is_none()
        });
        seats
    }
}

/// What gives each seat its status.
struct Judge {
    doubter: Doubter,
    confirmations: HashMap<SeatId, Vec<Confirmation>>,
}

fn by_seat(
    confirmations: &[Confirmation],
    register: &Register,
) -> HashMap<SeatId, Vec<Confirmation>> {
    let mut by_seat: HashMap<SeatId, Vec<Confirmation>> = HashMap::new();
    for confirmation in confirmations {
        if let Some(id) = register.id(&Name::new(&confirmation.seat)) {
            by_seat.entry(id).or_default().push(confirmation.clone());
        }
    }
    by_seat
}

fn find(seats: &[Seat], id: SeatId) -> Option<&Seat> {
    Some(&seats[seats.binary_search_by_key(&id, |seat| seat.id).ok()?])
}

/// Enters each line of the results and the overrides in the register, under its own seat.
struct Entering {
    register: Register,
    problems: Problems,
    successors: Successors,
    overrides: [Rc<Returns>; 2],
}

impl Entering {
    fn new(sources: &Sources, decisions: &Decisions) -> Self {
        let Sources { results, overrides, previous, .. } = sources;
        let parties = Parties::new(&decisions.parties, &sources.oldest_first());
        let previous = previous.as_ref().map(|file| parties.apply(file));
        Self {
            register: Register::new(parties.apply(results), previous, &decisions.same_seats),
            problems: Problems::default(),
            successors: Successors::default(),
            overrides: overrides.each_ref().map(|file| parties.apply(file)),
        }
    }

    /// Enters the supplier's seat at `place`. Of two that are joined, the later line stands.
    fn result(&mut self, place: usize) -> Option<()> {
        let seat = self.register.results.seats.get(place)?.clone();
        self.successors.note(&seat);
        let id = self.register.enter_supplied(&seat);
        let supplied = &mut self.register[id].supplied;
        let Some(other) = supplied.replace(seat.clone()) else { return Some(()) };
        let mut both = [other, seat];
        both.sort_by_key(|seat| (seat.has_result(), seat.line));
        let [dropped, used] = both;
        if !used.same_figures(&dropped) {
            let why = format!(
                "this seat is also on line {}, as {}, with different figures. These ones are used.",
                dropped.line, dropped.name
            );
            self.problems.log(Severity::Warning, Role::Results, &used, why);
        }
        *supplied = Some(used);
        Some(())
    }

    /// Applies the override line at `place`, counting the file's and then the typed ones.
    fn override_line(&mut self, place: usize, decisions: &Decisions) -> Option<()> {
        let [file, typed] = &self.overrides;
        let (role, line) = match file.seats.get(place) {
            Some(line) => (file.role, line.clone()),
            None => (typed.role, typed.seats.get(place - file.seats.len())?.clone()),
        };
        self.successors.note(&line);
        if let Err(why) = self.apply(role, &line, decisions.mark(role, line.line)) {
            self.problems.log(
                Severity::Error,
                role,
                &line,
                format!("{why}. {}", role.consequence()),
            );
        }
        Some(())
    }

    fn apply(
        &mut self,
        role: Role,
        line: &Rc<SeatVotes>,
        mark: Option<LineMark>,
    ) -> Result<(), String> {
        let id = self.register.enter_override(line).ok_or(
            "several seats have this name, so add its region in brackets to say which is meant",
        )?;
        let nobody = self.register.awaited(&line.name).unwrap_or(line).with_votes([]);
        let seat = &mut self.register[id];
        let current = seat.overridden.as_ref().map(|it| &it.result).or(seat.supplied.as_ref());
        let current = current.map_or(&nobody, Rc::as_ref);
        let result = overridden(current, line, mark);
        if mark == Some(LineMark::Lot) && !result.as_ref().is_ok_and(|it| settles_tie(current, it))
        {
            self.problems.lapsed_lots.push((role, line.line));
            let why = "this lot settled a tie that the seat no longer has, so it is not used.";
            self.problems.log(Severity::Warning, role, line, why.into());
            return Ok(());
        }
        let result = Rc::new(result.map_err(|fault| fault.to_string())?);
        let mut lines =
            seat.overridden.take().map_or_else(Vec::new, |it| Rc::unwrap_or_clone(it).lines);
        lines.push((role, line.clone()));
        seat.overridden = Some(Rc::new(Override { lines, result }));
        Ok(())
    }

    /// A seat, as yet without doubts. It is left out if nobody voted, and
    /// `None` if its only line was an override that could not be used.
    fn seat(&mut self, id: SeatId) -> Option<Result<Seat, LeftOut>> {
        let Self { register, problems, successors, .. } = self;
        let registered = &register[id];
        let (supplied, overridden) = (registered.supplied.clone(), registered.overridden.clone());
        let now = overridden.as_ref().map(|it| &it.result).or(supplied.as_ref()).cloned()?;
        let role = overridden.as_ref().map_or(Role::Results, |it| it.role());
        if !now.has_result() {
            let why =
                format!("{}. This seat is left out until that is corrected.", Fault::NobodyVoted);
            problems.log(Severity::Error, role, &now, why);
            return Some(Err(LeftOut { name: now.name.clone(), line: now.line }));
        }
        let last_time = registered.before.map(|before| &register[before]);
        let before = last_time.map(|before| successors.rename(before, Some(&now)));
        let shortfall = supplied.is_none().then(|| shortfall(&now, before.as_deref())).flatten();
        if let Some(shortfall) = &shortfall {
            let cause = problems.likely_cause(&now.name, register);
            let why = format!(
                "this seat is only in the overrides and {shortfall}, so it is marked incomplete. {cause}"
            );
            problems.log(Severity::Warning, role, &now, why);
        }
        let broken_resend =
            supplied.as_deref().and_then(|it| register.broken_line(&it.name, Some(it)));
        let (incomplete, doubts) = (shortfall.is_some(), Vec::new());
        Some(Ok(Seat {
            id,
            pending: now.details.pending,
            now,
            before,
            supplied,
            overridden,
            broken_resend,
            incomplete,
            doubts,
        }))
    }
}

/// Tonight's parties that have taken over from another.
#[derive(Default)]
struct Successors(Vec<Party>);

impl Successors {
    fn note(&mut self, tonight: &SeatVotes) {
        for Vote { party, .. } in tonight.votes() {
            if party.predecessor().is_some() && !self.0.contains(party) {
                self.0.push(party.clone());
            }
        }
    }

    /// Last time's result under tonight's party names. Where both the old party and the new one
    /// stood, then or now, they are rivals and stay apart.
    fn rename(&self, before: &Rc<SeatVotes>, now: Option<&SeatVotes>) -> Rc<SeatVotes> {
        let successor = |old: &Party| {
            let successor = self.0.iter().find(|new| new.continues(old) && !before.has(new));
            successor.filter(|_| !now.is_some_and(|now| now.has(old)))
        };
        if !before.votes().iter().any(|vote| successor(&vote.party).is_some()) {
            return before.clone();
        }
        let renamed = |vote: &Vote| Vote {
            party: successor(&vote.party).unwrap_or(&vote.party).clone(),
            ..vote.clone()
        };
        Rc::new(before.with_votes(before.votes().iter().map(renamed)))
    }
}
