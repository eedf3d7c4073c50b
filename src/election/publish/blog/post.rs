//! One entry in the live blog. It is put into words once, when it happens, and never changes.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::election::model::{Colour, ElectionKind, Party, Vote, fold};
use crate::election::publish::basis::Freshness;
use crate::election::publish::entry::{Entry, tied, votes_and_share};
use crate::election::publish::report::Report;
use crate::election::publish::words::{isolate_names, joined};
use crate::election::results::{Control, Council, Night, Seat, Status, Swing};
use crate::figures::{change, count, counted, decimal, listed, share};

/// A majority of fewer votes than this is news, except in a ward.
const NARROW_MAJORITY: u32 = 500;

/// An entry, as the blog lists it.
#[derive(Clone)]
pub(crate) struct Post {
    /// Its position among all the night's posts, from 1.
    pub number: usize,
    /// False once a later post has corrected or retracted it.
    pub stands: bool,
    pub(super) story: Rc<Story>,
}

/// What is stored of an entry. Version 2 stored only `seat`, `at` and `figures`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(default)]
pub(super) struct Story {
    /// Or the council.
    pub seat: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub council: Option<CouncilNews>,
    /// Milliseconds since 1970. There is none for a result that was in the file when it was loaded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<u64>,
    /// There are none in a retraction, or for a council.
    pub figures: Option<Figures>,
    title: String,
    body: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Mark>,
    /// The winner's.
    colour: Option<Colour>,
    /// The marks as sentences, where the body does not already say as much.
    #[serde(skip_serializing_if = "String::is_empty")]
    significance: String,
}

/// What an entry says of a council.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(super) struct CouncilNews {
    /// The code and the label of whoever has control. There are none in a retraction.
    control: Option<(String, String)>,
}

impl CouncilNews {
    pub fn of(council: &Council) -> Self {
        Self { control: council.control.as_ref().map(|it| (it.code().into(), it.label())) }
    }

    pub fn is_retraction(&self) -> bool {
        self.control.is_none()
    }

    /// A party is still the same one when it is renamed or counted as another.
    pub fn is_same(&self, other: &Self, night: &Night) -> bool {
        let party = |it: &Self| {
            Some(night.decisions.parties.counted_as(&Party::new(&it.control.as_ref()?.0)))
        };
        party(self) == party(other)
    }
}

/// Enough of a result to notice a correction, and to say what it changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(default)]
pub(super) struct Figures {
    /// The winner's code, unless there was a tie.
    winner: Option<String>,
    majority: u32,
    votes: u64,
    /// The winner's label, as it was published.
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    /// Everyone elected, from A to Z, where the winner and the majority do not tell the result.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    elected: Vec<String>,
    /// Whether the seat changed hands, if last time's winner was known.
    #[serde(skip_serializing_if = "Option::is_none")]
    is_gain: Option<bool>,
    /// Whether the seat was called before its count had finished.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_called: bool,
}

/// A reason to notice a post. It displays as a short label.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mark {
    /// This and the next have the party's label.
    MajorityReached(String),
    FirstSeat(String),
    ChangeOfControl,
    Gain,
    BiggestSwing,
    NarrowMajority,
    Lot,
    Correction,
    Retraction,
    InDoubt,
}

/// What a result means in the light of those before it.
pub(super) enum Milestone<'a> {
    /// The party has reached this many seats, which are a majority.
    Majority(&'a Party, usize),
    FirstSeat(&'a Party),
    BiggestSwing,
}

impl Post {
    pub fn seat(&self) -> &str {
        &self.story.seat
    }

    /// Whether [`Self::seat`] is the name of a council.
    pub fn is_of_council(&self) -> bool {
        self.story.council.is_some()
    }

    /// When it arrived, in milliseconds since 1970, unless it was in the file when that was loaded.
    pub fn at(&self) -> Option<u64> {
        self.story.at
    }

    /// "Lab gain Gower from Con".
    pub fn title(&self) -> &str {
        &self.story.title
    }

    /// The same, saying so if the result had a doubt.
    pub fn qualified_title(&self) -> String {
        let doubt = if self.marks().contains(&Mark::InDoubt) { "In doubt: " } else { "" };
        format!("{doubt}{}", self.title())
    }

    /// Who won and who lost, with the majority, swing and turnout.
    pub fn body(&self) -> &str {
        &self.story.body
    }

    pub fn marks(&self) -> &[Mark] {
        &self.story.marks
    }

    /// Whether it is more than a seat going as it did before.
    pub fn is_news(&self) -> bool {
        self.marks().iter().any(|mark| *mark != Mark::InDoubt)
    }

    /// The winner's colour, or grey if it names none.
    pub fn colour(&self) -> Colour {
        self.story.colour.unwrap_or(Colour::GREY)
    }

    /// The whole post, to be pasted elsewhere. `time` is [`Self::at`] on the reader's clock.
    pub fn to_text(&self, report: &Report, time: Option<&str>) -> String {
        let caveats = report.caveats().into_iter().map(|caveat| Some(format!("[{caveat}]")));
        let heading = [time.map(String::from)].into_iter().chain(caveats);
        let heading = joined(heading.chain([Some(self.title().into())]));
        // A post that has its own time needs the report's only to warn that nothing newer is seen.
        let is_needed = |it: &&Freshness| self.at().is_none() || it.warning().is_some();
        let ending = match self.stands {
            true => report.freshness.as_ref().filter(is_needed).map(Freshness::sentence),
            false => Some("A later entry replaces this one.".into()),
        };
        let significance = self.story.significance.clone();
        format!("{heading}\n{}", joined([Some(self.body().into()), Some(significance), ending]))
    }
}

impl Story {
    /// A seat's result, or with `was` a change to one that has been published.
    pub fn of_result(entry: Entry, seat: &Seat, was: Option<&Figures>, at: Option<u64>) -> Self {
        let (now, is_by_lot) = (Figures::of(entry.night, seat), entry.is_won_by_lot());
        let was = was.filter(|was| !is_by_lot || was.winner.is_some());
        let is_last_word =
            was.is_some_and(|was| was.is_called && was.has_same_outcome(&now, entry.night));
        let correction = was.filter(|_| !is_last_word).map(|was| now.correcting(was, entry.night));
        let marks = [
            (correction.is_some(), Mark::Correction),
            (seat.is_gain() && was.is_none(), Mark::Gain),
            (is_by_lot, Mark::Lot),
            (
                !is_by_lot
                    && was.is_none()
                    && !now.is_called
                    && entry.night.kind() != ElectionKind::Councils
                    && entry.majority().is_some_and(|it| it < NARROW_MAJORITY),
                Mark::NarrowMajority,
            ),
            (!seat.doubts().is_empty(), Mark::InDoubt),
        ];
        let prefix = match was {
            Some(_) if is_last_word => "Final count: ",
            Some(_) => "Correction: ",
            None => "",
        };
        let doubts = seat.doubts().iter().map(|doubt| Some(format!("In doubt: {doubt}")));
        let sentences = [
            correction,
            Some(result_in_brief(entry, seat)),
            now.is_called.then(|| "The seat is called, and its count is not final.".into()),
            entry.suppliers_winner(),
        ];
        Self {
            seat: seat.name().into(),
            at,
            council: None,
            title: format!(
                "{prefix}{}{}{}",
                entry.title(),
                entry.in_council(),
                if is_by_lot && !entry.is_list() { " by lot" } else { "" }
            ),
            body: isolate_names(&joined(sentences.into_iter().chain(doubts))),
            marks: marks
                .into_iter()
                .filter_map(|(applies, mark)| applies.then_some(mark))
                .collect(),
            colour: seat.winner().map(Party::colour),
            figures: Some(now),
            significance: String::new(),
        }
    }

    /// Who controls a council, or that what `was` said of that no longer holds.
    pub fn of_council(council: &Council, was: Option<&CouncilNews>, at: Option<u64>) -> Self {
        let was = was.and_then(|was| was.control.as_ref()).map(|(code, label)| {
            match code == Control::NoOverall.code() {
                true => "no overall control".into(),
                false => format!("{label} control"),
            }
        });
        let (title, mark) = match (&council.control, &was) {
            (None, _) => (
                format!("Retraction: control of {} is not settled", council.name),
                Some(Mark::Retraction),
            ),
            (Some(_), Some(_)) => {
                (format!("Correction: {}", council.title()), Some(Mark::Correction))
            }
            (Some(_), None) => {
                (council.title(), council.has_changed_hands().then_some(Mark::ChangeOfControl))
            }
        };
        let withdrawal = was.map(|was| format!("The earlier report of {was} is withdrawn."));
        Self {
            seat: council.name.to_string(),
            council: Some(CouncilNews::of(council)),
            at,
            title: isolate_names(&title),
            body: isolate_names(&joined([withdrawal, Some(council.in_words())])),
            marks: Vec::from_iter(mark),
            colour: council.control.as_ref().and_then(Control::party).map(Party::colour),
            ..Self::default()
        }
    }

    /// Takes back the result in `earlier`. The night may still have the seat, undeclared.
    pub fn of_retraction(earlier: &Self, seat: Option<&Seat>, at: Option<u64>) -> Self {
        let why = match seat.map(Seat::status) {
            Some(Status::Held) => "Its figures are being checked",
            Some(_) => "Its count is not final",
            None => "There are no figures for it now",
        };
        let was = earlier.figures.as_ref().map(Figures::in_words).unwrap_or_default();
        Self {
            seat: earlier.seat.clone(),
            at,
            title: isolate_names(&format!("Retraction: no result in {}", earlier.seat)),
            body: isolate_names(&format!(
                "The result reported earlier, {was}, is withdrawn. {why}, and nobody has won the seat yet."
            )),
            marks: vec![Mark::Retraction],
            ..Self::default()
        }
    }

    /// False for an entry from version 2, until [`Self::worded`] has dealt with it.
    pub fn has_words(&self) -> bool {
        !self.title.is_empty()
    }

    /// An entry from version 2, with words. They are in full if its figures are still the seat's.
    pub fn worded(&self, entry: Option<Entry>, was: Option<&Figures>, night: &Night) -> Self {
        let figures = self.figures.clone().unwrap_or_default();
        if let Some((entry, seat)) = entry.and_then(|entry| Some((entry, entry.result()?)))
            && !figures.is_changed_in(night, seat)
        {
            return Self::of_result(entry, seat, was, self.at);
        }
        let (winner, place) =
            (figures.winner.as_deref().map(Party::new), format!(" {}", self.seat));
        let title = match (&winner, entry) {
            (Some(winner), Some(entry)) => entry.labelled_deed(winner, &place),
            (Some(winner), None) => format!("{} win{place}", winner.label()),
            (None, _) => format!("Tie in{place}"),
        };
        let (prefix, body) = match was {
            Some(was) => ("Correction: ", figures.correcting(was, night)),
            None => ("", format!("The result is {}.", figures.in_words())),
        };
        Self {
            title: isolate_names(&format!("{prefix}{title}")),
            body: isolate_names(&body),
            marks: Vec::from_iter(was.map(|_| Mark::Correction)),
            colour: winner.as_ref().map(Party::colour),
            ..self.clone()
        }
    }

    /// The same with a mark and a sentence for each milestone.
    #[must_use]
    pub fn reaching(mut self, milestones: &[Milestone]) -> Self {
        let mut sentences = Vec::new();
        for milestone in milestones {
            sentences.push(Some(match milestone {
                Milestone::Majority(party, needed) => {
                    self.marks.insert(0, Mark::MajorityReached(party.label().into()));
                    let (party, seats) = (party.in_sentence(), counted(*needed, "seat"));
                    format!("This takes {party} to the {seats} needed for a majority.")
                }
                Milestone::FirstSeat(party) => {
                    self.marks.push(Mark::FirstSeat(party.label().into()));
                    format!("It is {} first seat of the night.", party.possessive())
                }
                Milestone::BiggestSwing => {
                    self.marks.push(Mark::BiggestSwing);
                    "It is the biggest swing between parties so far.".into()
                }
            }));
        }
        Self { significance: isolate_names(&joined(sentences)), ..self }
    }
}

impl Figures {
    pub fn of(night: &Night, seat: &Seat) -> Self {
        let details = &seat.now.details;
        let winners = seat.winners().filter(|_| details.seats > 1 || details.has_transfers);
        let name = |vote: &Vote| match &vote.name {
            Some(name) => name.to_string(),
            None if seat.now.is_list() => vote.party.label().into(),
            None => vote.party.code().into(),
        };
        let mut elected: Vec<String> = winners.map(name).collect();
        elected.sort();
        Self {
            winner: seat.winner().map(|party| party.code().into()),
            majority: seat.majority(),
            votes: seat.votes(),
            label: seat.winner().map(|party| party.label().into()),
            elected,
            is_gain: seat.winner().and(seat.previous_winner()).map(|_| seat.is_gain()),
            is_called: details.pending.is_some() && !night.decisions.complete,
        }
    }

    /// Whether the seat now has a result that needs a post of its own. The count that goes on in a
    /// called seat needs none until it ends, or the winner changes.
    pub fn is_changed_in(&self, night: &Night, seat: &Seat) -> bool {
        let now = Self::of(night, seat);
        let has_moved = (self.majority, self.votes) != (now.majority, now.votes);
        !self.has_same_outcome(&now, night) || (has_moved && !now.is_called)
    }

    /// A party is still the same one when it is renamed, respelt or counted as another.
    pub fn has_same_winners(&self, other: &Self, night: &Night) -> bool {
        let winner =
            |it: &Self| Some(night.decisions.parties.counted_as(&Party::new(it.winner.as_ref()?)));
        let elected = |it: &Self| {
            let parties =
                it.elected.iter().map(|it| night.decisions.parties.counted_as(&Party::new(it)));
            let mut keys: Vec<String> = parties.map(|party| fold(party.code())).collect();
            keys.sort();
            keys
        };
        if self.elected.is_empty() || other.elected.is_empty() {
            let has_same_label = self.label.is_some() && self.label == other.label;
            self.winner == other.winner || has_same_label || winner(self) == winner(other)
        } else {
            self.elected == other.elected || elected(self) == elected(other)
        }
    }

    fn has_same_outcome(&self, other: &Self, night: &Night) -> bool {
        self.has_same_winners(other, night)
            && self.is_gain.zip(other.is_gain).is_none_or(|(ours, theirs)| ours == theirs)
    }

    /// "a Lab majority of 400".
    fn in_words(&self) -> String {
        let Some(code) = &self.winner else { return "a tie".into() };
        let label = self.label.clone().unwrap_or_else(|| Party::new(code).label().into());
        match self.majority {
            _ if !self.elected.is_empty() => {
                let alike = self.elected.chunk_by(|one, other| one == other);
                let named = |all: &[String]| {
                    if all.len() > 1 { format!("{} {}", all.len(), all[0]) } else { all[0].clone() }
                };
                format!("the election of {}", listed(&alike.map(named).collect::<Vec<_>>()))
            }
            0 => format!("a {label} win"),
            majority => format!("a {label} majority of {}", count(majority.into())),
        }
    }

    /// What has changed since `was`, as a sentence.
    fn correcting(&self, was: &Self, night: &Night) -> String {
        let is_same_majority = self.majority == was.majority;
        if !self.has_same_winners(was, night) || (!is_same_majority && self.elected.is_empty()) {
            format!(
                "The result is {}, not {} as reported earlier.",
                self.in_words(),
                was.in_words()
            )
        } else if !self.has_same_outcome(was, night) {
            let [now, was] =
                if self.is_gain == Some(true) { ["gain", "hold"] } else { ["hold", "gain"] };
            format!("It is a {now}, not a {was} as reported earlier.")
        } else if !is_same_majority {
            let [now, was] = [self, was].map(|it| count(it.majority.into()));
            format!("The majority for the last seat is {now}, not {was}.")
        } else {
            format!("The total vote is {}, not {}.", count(self.votes), count(was.votes))
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::MajorityReached(party) => write!(f, "{party} majority reached"),
            Self::FirstSeat(party) => write!(f, "First {party} seat"),
            Self::ChangeOfControl => f.write_str("Change of control"),
            Self::Gain => f.write_str("Gain"),
            Self::BiggestSwing => f.write_str("Biggest swing so far"),
            Self::NarrowMajority => write!(f, "Majority under {NARROW_MAJORITY}"),
            Self::Lot => f.write_str("Decided by lot"),
            Self::Correction => f.write_str("Correction"),
            Self::Retraction => f.write_str("Retraction"),
            Self::InDoubt => f.write_str("In doubt"),
        }
    }
}

/// A seat's swing, if it may set a record. A doubted figure may not, and nor may an independent's
/// coming or going, which says nothing about the parties.
pub(in crate::election::publish) fn record_swing(seat: &Seat) -> Option<Swing> {
    let is_between_parties =
        |swing: &Swing| !swing.from().is_independent() && !swing.to().is_independent();
    reported_swing(seat).filter(|swing| seat.is_evidence() && is_between_parties(swing))
}

/// A seat's swing, unless it is from a party that has not stood again.
fn reported_swing(seat: &Seat) -> Option<Swing> {
    seat.swing().filter(|swing| seat.now.has(swing.from()) && seat.now.has(swing.to()))
}

/// Who won and who lost, with the majority, swing and turnout.
pub(in crate::election::publish) fn result_in_brief(entry: Entry, seat: &Seat) -> String {
    let is_by_lot = entry.is_won_by_lot();
    let (details, elected) = (&seat.now.details, seat.winners().collect::<Vec<&Vote>>());
    let outcome = match elected.as_slice() {
        [] => tie(seat),
        _ if entry.is_list() => {
            let top = seat.now.votes().first().map(|top| {
                format!("{} came first, with {}.", who(top), votes_and_share(seat, top))
            });
            joined([top, entry.last_seat()])
        }
        [winner] if details.seats == 1 => win(seat, winner, is_by_lot),
        several => {
            let how = if details.has_transfers { " after transfers" } else { "" };
            let lot =
                if is_by_lot { " The last seat was tied, and was decided by lot." } else { "" };
            let names: Vec<String> = several.iter().map(|vote| who(vote)).collect();
            format!("Elected{how}: {}.{lot}", listed(&names))
        }
    };
    let swing = reported_swing(seat).map(|swing| {
        let rounds_to_nothing = decimal(swing.points()) == decimal(0.0);
        let size = if rounds_to_nothing { "under 0.1 points".into() } else { swing.in_brief() };
        format!("Swing: {size}.")
    });
    joined([
        Some(outcome),
        Some(other_defeats(seat)),
        swing,
        seat.now.turnout().map(|turnout| {
            let before = seat.before.as_ref().and_then(|it| it.turnout());
            let before = before.filter(|_| entry.night.kind() == ElectionKind::ByElection);
            let moved = before.map(|before| format!(" ({} points)", change(turnout - before)));
            format!("Turnout: {}{}.", share(turnout), moved.unwrap_or_default())
        }),
        seat.is_incomplete().then(|| "Some candidates seem to be missing.".into()),
    ])
}

fn win(seat: &Seat, winner: &Vote, is_by_lot: bool) -> String {
    let wins = format!("{} {}", who(winner), if winner.name.is_some() { "wins" } else { "win" });
    if !winner.count_given {
        return format!("{wins}. No count is given.");
    }
    let votes = votes_and_share(seat, winner);
    let Some(second) = named_runner_up(seat) else { return format!("{wins} with {votes}.") };
    let fate = match defeat(seat, second) {
        Some(Defeat::LosesSeat) => ", who loses the seat",
        Some(Defeat::SatElsewhere) => ", a sitting member",
        None => "",
    };
    if is_by_lot {
        let votes = counted(second.count as usize, "vote");
        return format!("{wins} by lot, after a tie on {votes} with {}{fate}.", who(second));
    }
    let majority = count(seat.majority().into());
    format!("{wins} with {votes}, a majority of {majority} over {}{fate}.", who(second))
}

/// The runner-up, if the winner's sentence names one.
fn named_runner_up(seat: &Seat) -> Option<&Vote> {
    let has_counted_winner = seat.winners().any(|winner| winner.count_given);
    seat.now.runner_up().filter(|_| seat.now.details.seats == 1 && has_counted_winner)
}

fn tie(seat: &Seat) -> String {
    let tied = tied(seat);
    let Some(first) = tied.first() else { return "No candidate can win.".into() };
    let votes = counted(first.count as usize, "vote");
    format!("{} have {votes} each.", listed(&tied.into_iter().map(who).collect::<Vec<_>>()))
}

/// What losing means for a member who has stood again.
pub(in crate::election::publish) enum Defeat {
    LosesSeat,
    /// The file marks them as sitting, but it may have been for another seat or party.
    SatElsewhere,
}

fn defeat(seat: &Seat, loser: &Vote) -> Option<Defeat> {
    let name = loser.name.as_deref()?;
    let last_winner = seat.before.as_ref().and_then(|it| it.ahead().next()?.name.as_deref());
    let won_here = last_winner.is_some_and(|winner| fold(winner) == fold(name));
    let defends = seat.is_gain() && seat.previous_winner() == Some(&loser.party);
    if won_here || (loser.is_sitting && defends) {
        Some(Defeat::LosesSeat)
    } else {
        loser.is_sitting.then_some(Defeat::SatElsewhere)
    }
}

/// Each member who has stood again, and lost.
pub(in crate::election::publish) fn defeated(seat: &Seat) -> impl Iterator<Item = (&Vote, Defeat)> {
    let winners: Vec<&Vote> = seat.winners().collect();
    // Those who are level for a seat that is still unfilled have not lost it.
    let is_settled = winners.len() >= seat.now.details.seats;
    let losers = seat.now.votes().iter().filter(move |vote| is_settled && !winners.contains(vote));
    losers.filter_map(|vote| Some((vote, defeat(seat, vote)?)))
}

/// Those who are defeated, and whom the winner's sentence leaves out.
fn other_defeats(seat: &Seat) -> String {
    let others = defeated(seat).filter(|&(vote, _)| named_runner_up(seat) != Some(vote));
    let (losers, sitting): (Vec<_>, Vec<_>) =
        others.partition(|it| matches!(it.1, Defeat::LosesSeat));
    let sentence = |group: Vec<(&Vote, Defeat)>, one: &str, several: &str| {
        let names = Vec::from_iter(group.iter().map(|it| who(it.0)));
        (!names.is_empty()).then(|| listed(&names) + if names.len() == 1 { one } else { several })
    };
    joined([
        sentence(losers, " loses the seat.", " lose their seats."),
        sentence(sitting, ", a sitting member, is defeated.", ", sitting members, are defeated."),
    ])
}

/// "Ann Example (Lab)", or "Lab" where the file has no names.
pub(in crate::election::publish) fn who(vote: &Vote) -> String {
    let label = vote.party.label();
    vote.name.as_ref().map_or_else(|| label.to_string(), |name| format!("{name} ({label})"))
}
