//! Working out a night from its sources.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::council::councils;
use super::decisions::{Confirmation, Decisions, LineMark};
use super::night::{Contests, LeftOut, Night, Runs};
use super::overrides::{Override, overridden, settles_tie, shortfall};
use super::prediction::{Prediction, Room, ranked_shares};
use super::problems::Problems;
use super::register::{Register, SeatId};
use super::scrutiny::Scrutiny;
use super::seat::{Seat, Status};
use super::sources::{House, Sources};
use super::standing::Tally;
use super::top_up;
use crate::election::model::{
    ElectionKind, Name, Parties, Party, Pending, Returns, Role, SeatVotes, Severity, Spelling, Vote,
};
use crate::election::reading::Fault;

/// Keeps the search for renamed seats from being quadratic in a huge file.
const MOST_NAME_COMPARISONS: usize = 1_000_000;

/// The night that some files and decisions give, as yet without a forecast.
pub(crate) fn count(sources: Sources) -> Night {
    let decisions = sources.decisions();
    let (kind, parties) =
        (sources.kind(&decisions), Parties::new(&decisions.parties, &sources.oldest_first()));
    let prepared = |file: &Rc<Returns>| match kind {
        ElectionKind::Lists => Rc::new(parties.apply(file).as_lists()),
        _ => parties.apply(file),
    };
    let lists = sources.lists.as_ref().filter(|_| kind == ElectionKind::General).map(prepared);
    let results = prepared(&sources.results);
    let results =
        lists.as_ref().map_or(results.clone(), |lists| Rc::new(results.with_top_ups(lists)));
    let overrides = sources.overrides.each_ref().map(prepared);
    let previous = sources.previous.as_ref().map(prepared);
    let mut count = Count {
        register: Register::new(results.clone(), previous, kind, &decisions.same_seats),
        problems: Problems::default(),
        successors: Successors::default(),
    };
    results.seats.iter().for_each(|seat| count.enter_result(seat.clone()));
    overrides.iter().for_each(|file| count.enter_overrides(file, &decisions));

    let ids: Vec<SeatId> = count.register.ids().take(sources.first.unwrap_or(usize::MAX)).collect();
    let (mut seats, mut without_votes) = (Vec::with_capacity(ids.len()), Vec::new());
    for id in ids {
        match count.seat(id) {
            Some(Ok(seat)) => seats.push(seat),
            Some(Err(left_out)) => without_votes.push(left_out),
            None => {}
        }
    }
    give_statuses(&mut seats, &count.register, &decisions, sources.cut_short);
    confirm(&mut seats, &count.register, &decisions.confirmations);

    let house = House::of(&sources, &decisions, &seats).filter(|_| kind.has_house());
    let (mut predictions, unpredicted) =
        if kind.has_house() { count.predict(&seats, house) } else { Default::default() };
    if let Some(house) = house {
        drop_old_names(&mut predictions, &seats, house.size);
    }
    let open = count.open_contests(&seats);
    if lists.is_some() {
        top_up::await_constituencies(&mut seats, &mut predictions, &open);
        confirm(&mut seats, &count.register, &decisions.confirmations);
        top_up::share_out(&mut seats, &mut predictions);
    }
    let councils = match kind {
        ElectionKind::Councils => {
            councils(&seats, &open, (sources.members.as_deref(), &decisions.councils), &parties)
        }
        _ => Vec::new(),
    };

    for file in [&results].into_iter().chain(&lists).chain(&overrides) {
        count.problems.note_mended(file, &count.register, &decisions.mended);
    }
    let left_out = match sources.first {
        None => count.left_out(without_votes, &seats, &mut predictions),
        Some(_) => Vec::new(),
    };
    let listed = count.listed(open, &predictions, &left_out);
    Night {
        sources,
        decisions: Rc::new(decisions),
        register: Rc::new(count.register),
        problems: Rc::new(count.problems),
        house: house.map(|house| house.size),
        contests: Contests::new(
            Runs { seats, predictions, listed, left_out, unpredicted },
            councils,
        ),
        what_if: None,
        part: None,
        forecast: None,
    }
}

/// What is gathered as the files' lines are entered, each under its own seat.
struct Count {
    register: Register,
    problems: Problems,
    successors: Successors,
}

impl Count {
    /// Enters one of the supplier's seats. Of two that are joined, the later line stands.
    fn enter_result(&mut self, seat: Rc<SeatVotes>) {
        self.successors.note(&seat);
        let id = self.register.enter_supplied(&seat);
        let supplied = &mut self.register[id].supplied;
        let Some(other) = supplied.replace(seat.clone()) else { return };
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
    }

    fn enter_overrides(&mut self, file: &Returns, decisions: &Decisions) {
        for line in &file.seats {
            self.successors.note(line);
            if let Err(why) = self.apply(file.role, line, decisions.mark(file.role, line.line)) {
                let why = format!("{why}. {}", file.role.consequence());
                self.problems.log(Severity::Error, file.role, line, why);
            }
        }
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
        let Self { register, problems, successors } = self;
        let registered = &register[id];
        let (supplied, overridden) = (registered.supplied.clone(), registered.overridden.clone());
        let now = overridden.as_ref().map(|it| &it.result).or(supplied.as_ref()).cloned()?;
        let supplier = if now.is_top_up() { Role::Lists } else { Role::Results };
        let role = overridden.as_ref().map_or(supplier, |it| it.role());
        if !now.has_result() {
            let why =
                format!("{}. This seat is left out until that is corrected.", Fault::NobodyVoted);
            problems.log(Severity::Error, role, &now, why);
            return Some(Err(LeftOut { name: now.name.clone(), line: now.line }));
        }
        let last_time = registered.before.map(|before| &register[before]);
        let before = last_time.map(|before| successors.rename(before, Some(&now)));
        let shortfall = supplied
            .is_none()
            .then(|| shortfall(&now, register.standing(&now.name), before.as_deref()))
            .flatten();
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

    /// A prediction for each of last time's seats that has not declared, and how many seats that
    /// leaves with none.
    fn predict(&mut self, seats: &[Seat], house: Option<House>) -> (Vec<Prediction>, usize) {
        let Self { register, problems, successors } = self;
        let mut tally = Tally::new();
        seats.iter().for_each(|seat| tally.add(seat));
        let swing = |party: &Party| tally.average_swing(party).unwrap_or(0.0);
        let (mut predictions, mut unpredicted) = (Vec::new(), 0);
        for id_before in register.ids_before() {
            let before = &register[id_before];
            let now = register.id_now(id_before).and_then(|id| find(seats, id));
            let tonight = now.map(|seat| &seat.now).or(register.awaited_now(id_before));
            let is_counted =
                house.is_none_or(|it| it.has_room_for(register.has_tonight(id_before)));
            if !before.has_result() {
                let why = format!("{}. {}", Fault::NobodyVoted, Role::Previous.consequence());
                problems.log(Severity::Error, Role::Previous, before, why);
            } else if now.is_some_and(Seat::is_declared)
                || register.id_before(&before.name) != Some(id_before)
            {
                // It has declared, or is joined to an earlier seat of the previous file.
            } else if before.is_comparable()
                && tonight.is_none_or(|it| {
                    it.has_one_vote_each()
                        && !it.details.has_transfers
                        && it.is_list() == before.is_list()
                })
            {
                let before = successors.rename(before, None);
                // A held seat's list of candidates may have been cut short.
                let leading = now.filter(|seat| matches!(seat.status(), Status::Leading));
                let standing = leading.map(|seat| &seat.now).or(register.awaited_now(id_before));
                predictions.push(Prediction {
                    shares: ranked_shares(&before, swing),
                    seats: tonight
                        .filter(|it| it.details.are_seats_given)
                        .unwrap_or(&before)
                        .details
                        .seats,
                    before,
                    id_before: Some(id_before),
                    id_now: now.map(|seat| seat.id),
                    standing: standing.filter(|contest| !contest.votes().is_empty()).cloned(),
                    broken_line: None,
                    room: if is_counted { Room::InHouse } else { Room::Abolished },
                });
            } else if tonight.is_none() && is_counted {
                unpredicted += before.details.seats;
            }
        }
        (predictions, unpredicted)
    }

    /// Tonight's contests that are not among `counted`, each with no votes.
    fn open_contests(&self, counted: &[Seat]) -> Vec<Rc<SeatVotes>> {
        let mut seen = HashSet::new();
        let is_open = |contest: &&Rc<SeatVotes>| {
            self.register.id(&contest.name).and_then(|id| find(counted, id)).is_none()
                && seen.insert(contest.name.clone())
        };
        // A replay has yet to reach some that have votes.
        let blank = |it: &Rc<SeatVotes>| {
            if it.has_result() { Rc::new(it.with_votes([])) } else { it.clone() }
        };
        self.register.results.contests().filter(is_open).map(blank).collect()
    }

    /// The `open` contests to list in their own right. In a replay of a House, those still to come
    /// are known only by their predictions.
    fn listed(
        &self,
        mut open: Vec<Rc<SeatVotes>>,
        predictions: &[Prediction],
        left_out: &[LeftOut],
    ) -> Vec<Rc<SeatVotes>> {
        let Register { results, kind, .. } = &self.register;
        let predicted =
            predictions.iter().filter_map(|it| self.register.awaited_now(it.id_before?));
        let shown: HashSet<&Name> =
            predicted.map(|it| &it.name).chain(left_out.iter().map(|it| &it.name)).collect();
        let is_awaited =
            |name: &Name| results.seat(name).is_none() && !results.broken.contains_key(name);
        open.retain(|it| !shown.contains(&it.name) && (is_awaited(&it.name) || !kind.has_house()));
        open
    }

    /// The seats that have been sent but are not counted, so that they do not look merely undeclared.
    /// One that has a prediction is marked there instead.
    fn left_out(
        &self,
        mut seats: Vec<LeftOut>,
        counted: &[Seat],
        predictions: &mut [Prediction],
    ) -> Vec<LeftOut> {
        let Self { register, problems, .. } = self;
        let is_open = |seat: &LeftOut| {
            let is_supplied =
                register.id(&seat.name).is_some_and(|id| register[id].supplied.is_some());
            !is_supplied && !problems.mended_lines.contains(&seat.line)
        };
        let broken = register.results.broken.iter();
        seats.extend(
            broken.map(|(name, &line)| LeftOut { name: name.clone(), line }).filter(is_open),
        );
        seats.sort_by_key(|seat| seat.line);
        seats.retain(|seat| {
            let id = register.id(&seat.name);
            let before = id.and_then(|id| register[id].before).or(register.id_before(&seat.name));
            let index =
                |before| predictions.binary_search_by_key(&Some(before), |it| it.id_before).ok();
            let predicted = before.and_then(index);
            if let Some(index) = predicted {
                predictions[index].broken_line = Some(seat.line);
            }
            predicted.is_none() && id.and_then(|id| find(counted, id)).is_none()
        });
        seats
    }
}

/// Gives each seat its doubts, and its reason for having no winner yet.
fn give_statuses(seats: &mut [Seat], register: &Register, decisions: &Decisions, cut_short: bool) {
    for seat in &mut *seats {
        if decisions.complete && seat.pending.is_some_and(Pending::is_uncounted) {
            Rc::make_mut(&mut seat.now).details.pending = None;
            seat.pending = None;
        }
        // First preferences elect nobody.
        if seat.now.details.has_transfers && seat.now.marks() == 0 {
            seat.pending.get_or_insert(Pending::NobodyElected);
        }
    }
    let scrutiny = Scrutiny::new(seats, register, cut_short, decisions.kind.is_some());
    let doubts: Vec<_> = seats.iter().map(|seat| scrutiny.doubts(seat, seats, register)).collect();
    seats.iter_mut().zip(doubts).for_each(|(seat, doubts)| seat.doubts = doubts);
}

/// Drops the doubts that are confirmed, and declares the seats that are called.
fn confirm(seats: &mut [Seat], register: &Register, confirmations: &[Confirmation]) {
    let confirmations = by_seat(confirmations, register);
    for seat in seats {
        for confirmation in confirmations.get(&seat.id).into_iter().flatten() {
            if confirmation.figures == seat.figures() {
                seat.doubts.retain(|doubt| !confirmation.doubts.contains(&doubt.key()));
            }
            if confirmation.doubts.contains(&seat.call()) {
                seat.pending = None;
            }
        }
    }
}

/// Where there are more seats than the House has, a declared seat with no match is likely to be
/// renamed. If just one prediction has a name very like it, that is left out of the totals. Failing
/// that, the one with the nearest shares is, so that no seat is counted twice.
fn drop_old_names(predictions: &mut [Prediction], seats: &[Seat], house: usize) {
    let declared = || seats.iter().filter(|seat| seat.is_declared());
    let predicted: usize = predictions.iter().filter(|it| it.is_counted()).map(|it| it.seats).sum();
    let filled: usize = declared().map(|seat| seat.now.details.seats).sum();
    let mut surplus = (filled + predicted).saturating_sub(house);
    if surplus == 0 {
        return;
    }
    let names: Vec<Spelling> = predictions.iter().map(|it| Spelling::of(&it.before.name)).collect();
    let unmatched = declared().filter(|seat| !seat.is_matched() && !seat.now.is_top_up());
    let mut unnamed = Vec::new();
    for seat in unmatched.take(MOST_NAME_COMPARISONS / names.len().max(1)) {
        let name = Spelling::of(&seat.now.name);
        let mut alike = (predictions.iter_mut().zip(&names)).filter(|(it, other)| {
            it.is_counted() && it.id_now.is_none() && name.is_very_like(other)
        });
        if let (Some((old, _)), None, 1..) = (alike.next(), alike.next(), surplus) {
            old.room = Room::Abolished;
            surplus = surplus.saturating_sub(old.seats);
        } else {
            unnamed.push(seat);
        }
    }
    for seat in unnamed {
        let open = predictions.iter_mut().filter(|it| it.is_counted() && it.id_now.is_none());
        let open = open.map(|it| (it.distance_from(&seat.now), it));
        if surplus > 0
            && let Some((_, nearest)) = open.min_by(|one, other| one.0.total_cmp(&other.0))
        {
            surplus = surplus.saturating_sub(nearest.seats);
            nearest.room = Room::MayHaveDeclared;
        }
    }
}

fn by_seat<'a>(
    confirmations: &'a [Confirmation],
    register: &Register,
) -> HashMap<SeatId, Vec<&'a Confirmation>> {
    let mut by_seat: HashMap<SeatId, Vec<&Confirmation>> = HashMap::new();
    for confirmation in confirmations {
        if let Some(id) = register.id(&Name::new(&confirmation.seat)) {
            by_seat.entry(id).or_default().push(confirmation);
        }
    }
    by_seat
}

fn find(seats: &[Seat], id: SeatId) -> Option<&Seat> {
    Some(&seats[seats.binary_search_by_key(&id, |seat| seat.id).ok()?])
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
