//! Reasons to check a result that is well formed but may be wrong, and finding them.

use std::cell::{Cell, OnceCell};
use std::collections::{HashMap, HashSet};
use std::fmt;
use std::ops::RangeInclusive;

use super::overrides::shortfall;
use super::register::Register;
use super::seat::Seat;
use crate::election::model::{Name, Party, Pending, SeatVotes, Spelling};
use crate::figures::{count, counted, fixed};

/// The usual change in the total vote is not known until this many seats can be compared.
const FEWEST_COMPARED: usize = 5;
/// A seat's change in total vote is doubted outside these multiples of the usual change.
const USUAL_TOTALS: RangeInclusive<f64> = 0.75..=1.33;
/// Keeps the search for like names from being quadratic in a huge override file.
const MOST_NAME_COMPARISONS: usize = 1_000_000;

/// A reason to check a seat. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Doubt {
    pub reason: Reason,
    /// Whether it could change the winner. Otherwise it only marks the seat.
    pub holds_seat: bool,
}

#[derive(Clone, Debug, PartialEq, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) enum Reason {
    /// The party that won last time is not standing.
    HolderAbsent(Party),
    /// The total vote as a multiple of last time's, and the usual multiple tonight.
    UnusualTotal { ratio: f64, usual: f64 },
    /// The file stopped in the middle of this seat.
    Unfinished,
    /// This later line for the seat was broken.
    ResentBroken(usize),
    /// The file marks a candidate of this party as elected, against the votes.
    AnotherWinnerNamed(Party),
    /// One name on several parties' lines would win with this many votes, if it is one person.
    SplitCandidate(String, u64),
    /// The seat is only in an override, and its name is very like this one.
    LikeAnotherSeat(Name),
    /// The supplier has a winner, and an override has turned that into a tie.
    TiedByOverride,
    /// A new seat with one candidate, whose party is unknown and has no rival anywhere.
    UnlikeAResult,
    /// The file's own total of valid votes, and what the candidates' add up to.
    StatedTotal { stated: u64, found: u64 },
    /// The file marks more or fewer people as elected than there are seats.
    MiscountedMarks { marks: usize, seats: usize },
    /// The file's last contest has one candidate, where all the others have rivals.
    LastAndUnopposed,
    /// The seat is only in an override, which seems to leave out a candidate who might have won.
    Incomplete,
    /// The "Others" have more votes than anyone listed, and the file does not say who won.
    OthersAhead,
    /// The supplier has already sent the same figures under this very like name.
    RepeatOf(Name),
    /// This unknown party has no named candidate, and exactly as many votes as all its rivals.
    MayBeTotal(Party),
}

impl Doubt {
    /// What a confirmation calls it. These are stored, so they do not change.
    pub fn key(&self) -> String {
        match &self.reason {
            Reason::HolderAbsent(_) => "holder absent".into(),
            Reason::UnusualTotal { .. } => "unusual total".into(),
            Reason::Unfinished => "unfinished".into(),
            Reason::ResentBroken(line) => format!("broken line {line}"),
            Reason::AnotherWinnerNamed(_) => "another winner".into(),
            Reason::SplitCandidate(..) => "split candidate".into(),
            Reason::LikeAnotherSeat(name) => format!("like {}", name.key()),
            Reason::TiedByOverride => "tied by override".into(),
            Reason::UnlikeAResult => "unlike a result".into(),
            Reason::StatedTotal { .. } => "stated total".into(),
            Reason::MiscountedMarks { .. } => "miscounted marks".into(),
            Reason::LastAndUnopposed => "last and unopposed".into(),
            Reason::Incomplete => "incomplete".into(),
            Reason::RepeatOf(_) => "repeat".into(),
            Reason::OthersAhead => "others ahead".into(),
            Reason::MayBeTotal(_) => "may be total".into(),
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.reason {
            Reason::HolderAbsent(party) => write!(
                f,
                "There is no figure for {}, which won here last time.",
                party.in_sentence()
            ),
            Reason::UnusualTotal { ratio, usual } => write!(
                f,
                "The total vote is {}% of last time's, where {}% is usual tonight.",
                fixed(100.0 * ratio, 0),
                fixed(100.0 * usual, 0)
            ),
            Reason::Unfinished => f.write_str(
                "The file stops here without finishing, so candidates or digits may be missing.",
            ),
            Reason::ResentBroken(line) => write!(
                f,
                "The seat was sent again on line {line}, which is broken, so these may be old figures."
            ),
            Reason::AnotherWinnerNamed(party) => {
                write!(f, "The file says that {} won, but the votes do not.", party.in_sentence())
            }
            Reason::SplitCandidate(name, votes) => write!(
                f,
                "{name} is on several parties' lines, and would win with {} votes if that is one person.",
                count(*votes)
            ),
            Reason::LikeAnotherSeat(name) => write!(
                f,
                "This seat is only in the overrides, and may be {name} under another name."
            ),
            Reason::TiedByOverride => {
                f.write_str("The supplier's figures have a winner, and an override makes it a tie.")
            }
            Reason::UnlikeAResult => f.write_str(
                "It has one candidate, of an unknown party that has no rival in any seat. It may be a message, not a result.",
            ),
            Reason::StatedTotal { stated, found } => write!(
                f,
                "The file gives {} valid votes, but the candidates' add up to {}.",
                count(*stated),
                count(*found)
            ),
            Reason::MiscountedMarks { marks, seats } => write!(
                f,
                "The file marks {} as elected, for {}.",
                counted(*marks, "candidate"),
                counted(*seats, "seat")
            ),
            Reason::LastAndUnopposed => f.write_str(
                "The file ends here with one candidate, where every other seat has rivals, so the rest may be missing.",
            ),
            Reason::RepeatOf(name) => {
                write!(f, "It has the same figures as {name}, and may be that seat sent again.")
            }
            Reason::MayBeTotal(party) => {
                write!(f, "\"{}\" equals the rest together, and may be their total.", party.code())
            }
            Reason::OthersAhead => f.write_str(
                "The other candidates have more votes between them than any party that is listed, so one of them may have won.",
            ),
            Reason::Incomplete => f.write_str(
                "This seat is only in the overrides, which may leave out a candidate who won.",
            ),
        }
    }
}

/// What is needed to judge one seat against the rest of the night.
pub(super) struct Doubter {
    /// Tonight's median total vote, as a multiple of last time's.
    usual_ratio: Option<f64>,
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

impl Doubter {
    pub fn new(seats: &[Seat], register: &Register, cut_short: bool) -> Self {
        let mut ratios: Vec<f64> = seats.iter().filter_map(total_ratio).collect();
        let middle = ratios.len() / 2;
        let usual_ratio = (ratios.len() >= FEWEST_COMPARED)
            .then(|| *ratios.select_nth_unstable_by(middle, f64::total_cmp).1);
        // A feed cut in the middle of a pair has a broken last line, and its last good one is whole.
        let results = &register.results;
        let lines = results.seats.iter().filter(|seat| seat.unfinished || results.is_table());
        let unfinished_line = lines.map(|seat| seat.line).max().filter(|_| cut_short);
        let others_have_rivals = results.seats.len() > 1
            && results.seats.iter().filter(|seat| seat.votes().len() == 1).count() == 1;
        let last_line = results.seats.iter().map(|seat| seat.line).max();
        let unopposed_last_line = last_line.filter(|_| others_have_rivals);
        let places = seats.iter().enumerate().rev();
        let first_with =
            places.map(|(place, seat)| ((seat.votes(), seat.majority()), place)).collect();
        let (names, comparisons, contenders) = Default::default();
        Self {
            usual_ratio,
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
            || shortfall(now, seat.before.as_deref()).is_some();
        let line = seat.supplied().filter(|_| is_the_suppliers).map(|supplied| supplied.line);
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
        let against_last_time =
            [absent_holder(seat).cloned().map(Reason::HolderAbsent), self.unusual_total(seat)];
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
