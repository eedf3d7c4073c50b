//! Judging each seat against last time, its file and the rest of the night, to find its doubts.

use std::cell::{Cell, OnceCell};
use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::doubt::{Doubt, Reason};
use super::overrides::shortfall;
use super::register::Register;
use super::seat::Seat;
use crate::election::model::{ElectionKind, Name, Party, Pending, SeatVotes, Spelling};

/// The usual change in the total vote is not known until this many seats can be compared.
const FEWEST_COMPARED: usize = 5;
/// A seat's change in total vote is doubted outside these multiples of the usual change.
const USUAL_TOTALS: RangeInclusive<f64> = 0.75..=1.33;
/// Keeps the search for like names from being quadratic in a huge override file.
const MOST_NAME_COMPARISONS: usize = 1_000_000;

/// What is needed to judge one seat against the rest of the night.
pub(super) struct Scrutiny {
    /// Tonight's median total vote, as a multiple of last time's.
    usual_ratio: Option<f64>,
    /// Whether someone has said what kind of election this is.
    is_kind_chosen: bool,
    /// The line on which the results file was cut short.
    unfinished_line: Option<usize>,
    /// The line of the file's last contest, if no other is without rivals.
    unopposed_last_line: Option<usize>,
    /// Each name on the night, with whether the previous file has that seat.
    names: OnceCell<Vec<(Name, Spelling, bool)>>,
    comparisons: Cell<usize>,
    /// Where the first seat with each total and majority is.
    first_with: HashMap<(u64, u32), usize>,
    /// The parties that face a rival somewhere tonight.
    contenders: OnceCell<HashSet<Party>>,
}

impl Scrutiny {
    pub fn new(seats: &[Seat], register: &Register, cut_short: bool, is_kind_chosen: bool) -> Self {
        let mut ratios: Vec<f64> = seats.iter().filter_map(total_ratio).collect();
        let middle = ratios.len() / 2;
        // By-elections have no turnout in common.
        let usual_ratio = (ratios.len() >= FEWEST_COMPARED
            && register.kind != ElectionKind::ByElection)
            .then(|| *ratios.select_nth_unstable_by(middle, f64::total_cmp).1);
        // A feed cut in the middle of a pair has a broken last line, and its last good one is whole.
        let results = &register.results;
        let in_file = || results.seats.iter().filter(|seat| !seat.is_top_up());
        let lines = in_file().filter(|seat| seat.unfinished || results.is_table());
        let unfinished_line = lines.map(|seat| seat.line).max().filter(|_| cut_short);
        let others_have_rivals =
            in_file().count() > 1 && in_file().filter(|seat| seat.votes().len() == 1).count() == 1;
        let last_line = in_file().map(|seat| seat.line).max();
        let unopposed_last_line = last_line.filter(|_| others_have_rivals);
        let places = seats.iter().enumerate().rev();
        let first_with =
            places.map(|(place, seat)| ((seat.votes(), seat.majority()), place)).collect();
        let (names, comparisons, contenders) = Default::default();
        Self {
            usual_ratio,
            is_kind_chosen,
            unfinished_line,
            unopposed_last_line,
            names,
            comparisons,
            first_with,
            contenders,
        }
    }

    /// Every doubt about `seat`, which is one of `seats`.
    pub fn doubts(&self, seat: &Seat, seats: &[Seat], register: &Register) -> Vec<Doubt> {
        let now = &*seat.now;
        // An override of all that is left of a cut line does not make it whole.
        let is_the_suppliers = !seat.candidates().all(|candidate| candidate.is_overridden())
            || shortfall(now, None, seat.before.as_deref()).is_some();
        let line =
            seat.supplied().filter(|it| is_the_suppliers && !it.is_top_up()).map(|it| it.line);
        let is_on = |suspect: Option<usize>| line.is_some() && line == suspect;
        let is_alone = matches!(now.votes(), [only] if only.count_given && !only.flagged_elected);
        let lacks_votes = self.may_lack_the_winners_votes(seat);
        let (marks, places) = (now.marks(), now.details.seats);
        let are_marks_miscounted = marks > 0 && marks != places.min(now.votes().len());
        let was_won = seat.supplied().is_some_and(|supplied| supplied.leader().is_some());
        let is_unfinished = is_on(self.unfinished_line);
        let another_winner = now.named_winner_in_dispute().filter(|_| !are_marks_miscounted);

        let holding = [
            is_unfinished.then_some(Reason::Unfinished),
            (is_alone && !is_unfinished && is_on(self.unopposed_last_line))
                .then_some(Reason::LastAndUnopposed),
            (now.details.may_be_lists && !self.is_kind_chosen).then_some(Reason::MayBeLists),
            (now.is_list() && !now.details.are_seats_given).then_some(Reason::SeatsNotGiven),
            stated_total(seat),
            self.repeat_of(seat, seats).map(Reason::RepeatOf),
            (marks == 0 && are_others_ahead(now)).then_some(Reason::OthersAhead),
            likely_total(now).cloned().map(Reason::MayBeTotal),
            another_winner.map(|vote| Reason::AnotherWinnerNamed(vote.party.clone())),
            (now.winner_if_lines_joined())
                .map(|(name, votes)| Reason::SplitCandidate(name.into(), votes)),
            self.like_name(seat, seats, register).map(Reason::LikeAnotherSeat),
            (is_alone && self.is_unlike_a_result(seat, seats)).then_some(Reason::UnlikeAResult),
            (seat.incomplete && (is_alone || lacks_votes)).then_some(Reason::Incomplete),
        ];
        let is_standing =
            |party: &&Party| register.standing(&now.name).is_none_or(|it| it.has(party));
        let against_last_time = [
            absent_holder(seat).filter(is_standing).cloned().map(Reason::HolderAbsent),
            self.unusual_total(seat),
        ];
        let miscounted_marks =
            are_marks_miscounted.then_some(Reason::MiscountedMarks { marks, seats: places });
        let marking = [
            seat.broken_resend.filter(|_| is_the_suppliers).map(Reason::ResentBroken),
            (was_won && now.leader().is_none()).then_some(Reason::TiedByOverride),
        ];
        let doubt = |holds_seat| move |reason| Doubt { reason, holds_seat };
        (against_last_time.into_iter().flatten().map(doubt(lacks_votes)))
            .chain(holding.into_iter().flatten().map(doubt(true)))
            // After transfers the votes cannot settle which of too many marks are right.
            .chain(miscounted_marks.map(doubt(now.details.has_transfers && marks > places)))
            .chain(marking.into_iter().flatten().map(doubt(false)))
            .collect()
    }

    fn unusual_total(&self, seat: &Seat) -> Option<Reason> {
        let (ratio, usual) = (total_ratio(seat)?, self.usual_ratio?);
        (!USUAL_TOTALS.contains(&(ratio / usual))).then_some(Reason::UnusualTotal { ratio, usual })
    }

    /// Whether a finished count's total differs from the usual by more than its majority.
    fn may_lack_the_winners_votes(&self, seat: &Seat) -> bool {
        let Some(before) = seat.before.as_ref().filter(|_| !is_part_count(seat)) else {
            return false;
        };
        let usual = before.total() as f64 * self.usual_ratio.unwrap_or(1.0);
        (seat.now.total() as f64 - usual).abs() > f64::from(seat.majority())
    }

    /// A server's `Error, 503, Service Unavailable` reads as an unopposed win.
    fn is_unlike_a_result(&self, seat: &Seat, seats: &[Seat]) -> bool {
        let contenders = || {
            let contests = seats.iter().map(|seat| seat.now.votes());
            contests.filter(|votes| votes.len() > 1).flatten().map(|it| it.party.clone()).collect()
        };
        let is_unheard_of = |party: &Party| {
            !party.is_known() && !self.contenders.get_or_init(contenders).contains(party)
        };
        !seat.is_matched() && seat.leader().is_some_and(is_unheard_of)
    }

    fn repeat_of(&self, seat: &Seat, seats: &[Seat]) -> Option<Name> {
        let first = &seats[self.first_with[&(seat.votes(), seat.majority())]];
        let is_repeat = first.id != seat.id
            && seat.is_supplied()
            && !(first.is_matched() && seat.is_matched())
            && seat.votes() > 0
            && first.now.same_figures(&seat.now)
            && Spelling::of(&first.now.name).is_very_like(&Spelling::of(&seat.now.name));
        is_repeat.then(|| first.now.name.clone())
    }

    /// Two seats that are both in the previous file are not one, however alike their names.
    fn like_name(&self, seat: &Seat, seats: &[Seat], register: &Register) -> Option<Name> {
        let is_listed = seat.is_supplied() || register.awaited(&seat.now.name).is_some();
        if is_listed || self.comparisons.get() > MOST_NAME_COMPARISONS {
            return None;
        }
        let names = self.names.get_or_init(|| {
            let tonight = seats.iter().map(|seat| (&seat.now.name, seat.is_matched()));
            let last_time = register.last_time().iter().map(|before| (&before.name, true));
            let spelt =
                |(name, matched): (&Name, bool)| (name.clone(), Spelling::of(name), matched);
            tonight.chain(last_time).map(spelt).collect()
        });
        self.comparisons.update(|made| made + names.len());
        let spelling = Spelling::of(&seat.now.name);
        let (name, ..) = names.iter().find(|(name, other, matched)| {
            !(*matched && seat.is_matched())
                && spelling.is_very_like(other)
                && register.id(name) != Some(seat.id)
        })?;
        Some(name.clone())
    }
}

fn absent_holder(seat: &Seat) -> Option<&Party> {
    let holder = seat.previous_winner().filter(|_| seat.now.total() > 0)?;
    let may_have_retired = holder.is_independent() || holder.is_speaker();
    (!may_have_retired && !has_speaker(&seat.now) && !seat.now.has(holder)).then_some(holder)
}

/// An override that moves a sound total is meant to, so only a total that was already out counts.
fn stated_total(seat: &Seat) -> Option<Reason> {
    let stated = seat.now.details.stated_total.filter(|_| seat.now.is_comparable())?;
    let is_out = |votes: &SeatVotes| votes.total().abs_diff(stated) > votes.majority().into();
    (is_out(&seat.now) && seat.supplied().is_some_and(is_out))
        .then_some(Reason::StatedTotal { stated, found: seat.now.total() })
}

/// Under a thousand votes, exactly half is too often chance.
fn likely_total(seat: &SeatVotes) -> Option<&Party> {
    let [top, _, _, ..] = seat.votes() else { return None };
    let is_nobody = top.name.is_none() && !top.flagged_elected && top.party.usual_look().is_none();
    let is_half = seat.total() > 1000 && 2 * u64::from(top.count) == seat.total();
    (is_nobody && is_half).then_some(&top.party)
}

fn are_others_ahead(seat: &SeatVotes) -> bool {
    let others = seat.votes().iter().find(|vote| vote.party.is_others());
    others.zip(seat.ahead().last()).is_some_and(|(others, winner)| others.count > winner.count)
}

/// Whether the file says that some of the votes are still to be counted.
fn is_part_count(seat: &Seat) -> bool {
    seat.now.details.pending.is_some_and(Pending::is_uncounted)
}

fn total_ratio(seat: &Seat) -> Option<f64> {
    let is_alike = |before: &&SeatVotes| has_speaker(before) == has_speaker(&seat.now);
    let before = seat.comparable_before().filter(is_alike).filter(|_| !is_part_count(seat))?;
    Some(seat.now.total() as f64 / before.total() as f64)
}

/// The main parties stand aside for the Speaker, and fewer people vote.
fn has_speaker(seat: &SeatVotes) -> bool {
    seat.votes().iter().any(|vote| vote.party.is_speaker())
}
