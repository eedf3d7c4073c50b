//! Finding the doubts about each declared seat.

use std::cell::{Cell, OnceCell};
use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::directive::Confirmation;
use super::doubt::Doubt;
use super::likeness::Spelling;
use super::register::Register;
use super::seat::Seat;
use crate::election::model::{Name, Party, SeatVotes};

/// The usual change in the total vote is not known until this many seats can be compared.
const FEWEST_COMPARED: usize = 5;
/// A seat's change in total vote is doubted outside these multiples of the usual change.
const USUAL_TOTALS: RangeInclusive<f64> = 0.75..=1.33;
/// Keeps the search for like names from being quadratic in a huge override file.
const MOST_NAME_COMPARISONS: usize = 1_000_000;

/// What is needed to judge one seat against the rest of the night.
pub(super) struct Doubter {
    usual_ratio: Option<f64>,
    /// The line on which the results file was cut short.
    unfinished_line: Option<usize>,
    /// By the seat's number in the register.
    confirmations: HashMap<usize, Vec<Confirmation>>,
    /// Each name on the night, with whether the previous file has that seat.
    names: OnceCell<Vec<(Name, Spelling, bool)>>,
    comparisons: Cell<usize>,
    /// The parties that face a rival somewhere tonight.
    contenders: OnceCell<HashSet<Party>>,
}

impl Doubter {
    pub fn new(
        seats: &[Seat],
        register: &Register,
        confirmed: &[Confirmation],
        cut_short: bool,
    ) -> Self {
        let mut ratios: Vec<f64> = seats.iter().filter_map(total_ratio).collect();
        let middle = ratios.len() / 2;
        let usual_ratio = (ratios.len() >= FEWEST_COMPARED)
            .then(|| *ratios.select_nth_unstable_by(middle, f64::total_cmp).1);
        let mut confirmations: HashMap<usize, Vec<Confirmation>> = HashMap::new();
        for confirmation in confirmed {
            if let Some(number) = register.number(&Name::new(&confirmation.seat)) {
                confirmations.entry(number).or_default().push(confirmation.clone());
            }
        }
        // A feed cut in the middle of a pair has a broken last line, and its last good one is whole.
        let results = &register.results;
        let lines = results.seats.iter().filter(|seat| seat.unfinished || results.is_table());
        let unfinished_line = lines.map(|seat| seat.line).max().filter(|_| cut_short);
        let (names, comparisons, contenders) = Default::default();
        Self { usual_ratio, unfinished_line, confirmations, names, comparisons, contenders }
    }

    /// The doubts about `seat` that nobody has confirmed.
    pub fn doubts(&self, seat: &Seat, seats: &[Seat], register: &Register) -> Vec<Doubt> {
        let is_unfinished = seat.supplied().is_some_and(|it| Some(it.line) == self.unfinished_line);
        let is_the_suppliers = !seat.candidates().all(|candidate| candidate.is_overridden());
        let was_won = seat.supplied().is_some_and(|supplied| supplied.winner().is_some());
        let mut doubts: Vec<Doubt> = [
            absent_holder(seat).cloned().map(Doubt::HolderAbsent),
            self.unusual_total(seat),
            (is_unfinished && is_the_suppliers).then_some(Doubt::Unfinished),
            seat.broken_resend.filter(|_| is_the_suppliers).map(Doubt::ResentBroken),
            (seat.now.named_winner_in_dispute())
                .map(|vote| Doubt::AnotherWinnerNamed(vote.party.clone())),
            (seat.now.winner_if_lines_joined())
                .map(|(name, votes)| Doubt::SplitCandidate(name.into(), votes)),
            self.like_name(seat, seats, register).map(Doubt::LikeAnotherSeat),
            (was_won && seat.winner().is_none()).then_some(Doubt::TiedByOverride),
            self.is_unlike_a_result(seat, seats).then_some(Doubt::UnlikeAResult),
        ]
        .into_iter()
        .flatten()
        .collect();
        for confirmation in self.confirmations.get(&seat.number).into_iter().flatten() {
            if confirmation.figures == seat.figures() {
                doubts.retain(|doubt| !confirmation.doubts.contains(&doubt.key()));
            }
        }
        doubts
    }

    fn unusual_total(&self, seat: &Seat) -> Option<Doubt> {
        let (ratio, usual) = (total_ratio(seat)?, self.usual_ratio?);
        (!USUAL_TOTALS.contains(&(ratio / usual))).then_some(Doubt::UnusualTotal { ratio, usual })
    }

    /// A server's `Error, 503, Service Unavailable` reads as an unopposed win.
    fn is_unlike_a_result(&self, seat: &Seat, seats: &[Seat]) -> bool {
        let [only] = seat.now.votes() else { return false };
        if !only.count_given || only.party.is_known() || seat.is_matched() || !seat.is_supplied() {
            return false;
        }
        let contenders = self.contenders.get_or_init(|| {
            let contests =
                seats.iter().map(|seat| seat.now.votes()).filter(|votes| votes.len() > 1);
            contests.flatten().map(|vote| vote.party.clone()).collect()
        });
        !contenders.is_empty() && !contenders.contains(&only.party)
    }

    /// Two seats that are both in the previous file are not one, however alike their names.
    fn like_name(&self, seat: &Seat, seats: &[Seat], register: &Register) -> Option<Name> {
        if seat.is_supplied() || self.comparisons.get() > MOST_NAME_COMPARISONS {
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
                && register.number(name) != Some(seat.number)
        })?;
        Some(name.clone())
    }
}

fn absent_holder(seat: &Seat) -> Option<&Party> {
    let holder = seat.previous_winner().filter(|_| seat.now.total() > 0)?;
    let may_have_retired = holder.is_independent() || holder.is_speaker();
    (!may_have_retired && !has_speaker(&seat.now) && !seat.now.has(holder)).then_some(holder)
}

fn total_ratio(seat: &Seat) -> Option<f64> {
    let before = seat.comparable_before().filter(|it| has_speaker(it) == has_speaker(&seat.now))?;
    Some(seat.now.total() as f64 / before.total() as f64)
}

/// The main parties stand aside for the Speaker, and fewer people vote.
fn has_speaker(seat: &SeatVotes) -> bool {
    seat.votes().iter().any(|vote| vote.party.is_speaker())
}
