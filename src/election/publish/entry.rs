//! A seat in a list that holds declared and undeclared ones alike, and its story in words.

use super::basis::{Freshness, Method};
use super::lists::{seats_in_brief, seats_in_full, tallied};
use super::words::{capitalised, isolate_names, joined, what_if};
use crate::election::model::{Name, Party, SeatVotes, Vote};
use crate::election::results::{
    Call, Contest, Doubt, LineMark, Night, Place, Prediction, Room, Seat, Status,
};
use crate::figures::{chance, count, counted, decimal, listed, share};

/// A seat of a night, declared or not.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub(super) night: &'a Night,
    pub method: Method,
    freshness: Option<&'a Freshness>,
    contest: Contest<'a>,
    place: Place,
}

impl<'a> Entry<'a> {
    /// The seat at this place in the night's list. It is called by average swing.
    pub fn at(night: &'a Night, place: Place) -> Option<Self> {
        Some(Self::new(night, place, night.contest(place)?))
    }

    fn new(night: &'a Night, place: Place, contest: Contest<'a>) -> Self {
        Self { night, method: Method::AverageSwing, freshness: None, contest, place }
    }

    /// Every seat: those with votes, then the awaited, then those left out.
    pub fn all(night: &'a Night) -> impl Iterator<Item = Self> {
        night.contests().map(|(place, contest)| Self::new(night, place, contest))
    }

    /// The seat that goes by this name, however it is typed.
    pub fn find(night: &'a Night, name: &str) -> Option<Self> {
        Self::at(night, night.place_of(&Name::new(name))?)
    }

    /// The same seat, as a report has it.
    pub(super) fn reported(self, method: Method, freshness: Option<&'a Freshness>) -> Self {
        Self { method, freshness, ..self }
    }

    pub fn name(self) -> &'a str {
        self.known_as().written()
    }

    /// Its place in the night's list.
    pub fn place(self) -> Place {
        self.place
    }

    pub fn known_as(self) -> &'a Name {
        self.contest.name()
    }

    /// The publisher's code for it, tonight's or else last time's.
    pub fn code(self) -> Option<&'a Name> {
        let tonight = self.seat().map(|seat| &*seat.now).or(self.ballot_paper());
        tonight.into_iter().chain(self.before()).find_map(|it| it.details.id.as_ref())
    }

    /// Last time's result.
    pub fn before(self) -> Option<&'a SeatVotes> {
        match self.contest {
            Contest::Counted(seat, _) => seat.before.as_deref(),
            Contest::Awaited(prediction) => Some(&prediction.before),
            Contest::Listed(_) | Contest::LeftOut(_) => None,
        }
    }

    /// What tonight's table says of a contest that has no votes yet. Any candidates are in its order.
    pub fn ballot_paper(self) -> Option<&'a SeatVotes> {
        match self.contest {
            Contest::Awaited(prediction) => prediction.standing.as_deref(),
            Contest::Listed(contest) => Some(contest),
            Contest::Counted(..) | Contest::LeftOut(_) => None,
        }
    }

    /// The region, from tonight's file or else from the previous one.
    pub fn region(self) -> Option<&'a str> {
        self.region_name().map(Name::written)
    }

    pub(super) fn region_name(self) -> Option<&'a Name> {
        let tonight = self.seat().map(|seat| &*seat.now).or(self.ballot_paper());
        tonight.into_iter().chain(self.before()).find_map(|it| it.details.region.as_ref())
    }

    /// The council of a ward, where the night has several.
    pub fn council_among_several(self) -> Option<&'a str> {
        self.region().filter(|_| self.night.councils().len() > 1)
    }

    /// ", in Oldham", unless the contest is no ward or its name says as much.
    pub(super) fn in_council(self) -> String {
        let council =
            self.council_among_several().filter(|it| !self.name().ends_with(&format!("({it})")));
        council.map_or(String::new(), |council| isolate_names(&format!(", in {council}")))
    }

    /// Whether its seats are shared out among party lists.
    pub fn is_list(self) -> bool {
        let tonight = self.seat().map(|seat| &*seat.now).or(self.ballot_paper());
        tonight.or(self.before()).is_some_and(SeatVotes::is_list)
    }

    /// Whether anyone has won, if the seat has votes.
    pub fn status(self) -> Option<Status<'a>> {
        self.seat().map(Seat::status)
    }

    /// The figures, if the seat has any. It may be leading or held.
    pub fn seat(self) -> Option<&'a Seat> {
        self.contest.seat()
    }

    /// The figures, if they are a result.
    pub fn result(self) -> Option<&'a Seat> {
        self.seat().filter(|seat| seat.is_declared())
    }

    /// False for one of last time's seats that tonight's House has no room for.
    pub fn is_in_house(self) -> bool {
        self.seat().is_some() || self.prediction().is_none_or(|it| it.is_counted())
    }

    /// The average-swing prediction, if it has not declared.
    pub fn prediction(self) -> Option<&'a Prediction> {
        self.contest.prediction()
    }

    /// The forecast's call, if the seat has not declared and that is the method.
    pub fn call(self) -> Option<&'a Call> {
        self.prediction()?;
        self.method.forecast(self.night)?.call_at(self.place)
    }

    /// The expected percentages by the report's method, largest first, if the seat has not declared.
    pub fn expected_shares(self) -> Vec<(&'a Party, f64)> {
        match self.call() {
            Some(call) => call.shares().iter().map(|(party, share)| (party, *share)).collect(),
            None => self.prediction().into_iter().flat_map(Prediction::shares).collect(),
        }
    }

    /// Who is expected to win, if the seat has not declared.
    pub fn favourite(self) -> Option<&'a Party> {
        self.call().map(Call::winner).or_else(|| self.prediction()?.winner())
    }

    /// The party that is expected to take each seat, if these are lists that have not declared.
    pub fn expected_list_seats(self) -> Option<Vec<Party>> {
        self.prediction().filter(|_| self.is_list()).map(Prediction::elected)
    }

    /// The line that gives this seat a result which cannot be used, if it has no other.
    pub fn broken_line(self) -> Option<usize> {
        match self.contest {
            Contest::Counted(..) | Contest::Listed(_) => None,
            Contest::Awaited(prediction) => prediction.broken_line,
            Contest::LeftOut(seat) => Some(seat.line),
        }
    }

    pub fn doubts(self) -> &'a [Doubt] {
        self.seat().map_or(&[], Seat::doubts)
    }

    /// The winner, or the favourite if there are no votes yet. `None` in a tie, and while the seat
    /// is leading or held.
    pub fn winner(self) -> Option<&'a Party> {
        self.seat().map_or_else(|| self.favourite(), Seat::winner)
    }

    /// Who won last time, if that is known.
    pub fn previous_winner(self) -> Option<&'a Party> {
        self.seat().map_or_else(|| self.before()?.holder(), Seat::previous_winner)
    }

    /// Whether the seat has changed hands, or has no votes yet and is expected to.
    pub fn is_gain(self) -> bool {
        self.winner().zip(self.previous_winner()).is_some_and(|(now, before)| now != before)
    }

    /// The lead over second place in points, counted or by average swing. First preferences and
    /// lists give none, and nor do figures that are held.
    pub fn lead(self) -> Option<f64> {
        if self.is_list() {
            return None;
        }
        let Some(seat) = self.seat() else { return self.prediction().map(Prediction::lead) };
        let is_counted = seat.candidates().all(|candidate| candidate.has_count());
        let is_sound = !matches!(seat.status(), Status::Held) && !seat.now.details.has_transfers;
        (is_counted && is_sound).then(|| seat.now.share(seat.majority()))
    }

    /// The majority in votes, if the seat has a declared winner, a runner-up and every count.
    pub fn majority(self) -> Option<u32> {
        let seat = self.seat().filter(|seat| seat.winner().is_some())?;
        (seat.now.runner_up().is_some() && self.lead().is_some()).then(|| seat.majority())
    }

    /// Whether a tie was settled by drawing lots, which is recorded as one more vote.
    pub fn is_won_by_lot(self) -> bool {
        let night = self.night.whole();
        let Some(seat) =
            self.result().filter(|it| it.is_overridden() && it.now.hangs_on_one_vote())
        else {
            return false;
        };
        night.sources.overrides.iter().any(|file| {
            file.seats.iter().any(|line| {
                night.decisions.mark(file.role, line.line) == Some(LineMark::Lot)
                    && !night.is_lapsed_lot(file.role, line.line)
                    && night.seat_index(&line.name) == night.seat_index(&seat.now.name)
            })
        })
    }

    /// "Lab gain from Con", "Con hold", "Lib Dem win", "Tie", "Lab leading" or "Held for checking".
    pub fn outcome(self) -> String {
        match self.status() {
            Some(Status::Held) => "Held for checking".into(),
            Some(Status::Leading) => self.leaders().map_or("Level".into(), |it| it + " leading"),
            _ => self.outcome_in(""),
        }
    }

    /// The same, saying so if it is no sound result: "Forecast: Con hold", "In doubt: Lab win".
    pub fn qualified_outcome(self) -> String {
        let qualification = match self.contest {
            Contest::Awaited(_) => self.method.word(),
            _ if self.result().is_none() => return self.outcome(),
            _ if self.night.is_rerun() => "what if",
            _ if !self.doubts().is_empty() => "in doubt",
            _ => return self.outcome(),
        };
        format!("{}: {}", capitalised(qualification), self.outcome())
    }

    /// What is expected of a seat that has not declared, whatever its figures: "Con hold".
    pub fn expected_outcome(self) -> Option<String> {
        self.prediction()?;
        Some(match self.expected_list_seats() {
            Some(winners) => seats_in_brief(&winners),
            None => self.favourite().map_or("Tie".into(), |party| self.labelled_deed(party, "")),
        })
    }

    /// What average swing predicts, where the forecast leads: "Con hold by 4.2 points".
    pub fn by_average_swing(self) -> Option<String> {
        let prediction = self.call().and(self.prediction())?;
        let outcome = self.reported(Method::AverageSwing, None).expected_outcome()?;
        let lead = prediction.winner().map(|_| format!("by {} points", decimal(prediction.lead())));
        Some(joined([Some(outcome), lead]))
    }

    /// The outcome with the seat's name: "Lab gain Gower from Con", "Lab leading in Gower".
    pub fn title(self) -> String {
        isolate_names(&match (self.status(), self.winner()) {
            (Some(Status::Held), _) => format!("{}: held for checking", self.name()),
            (None, None) if self.prediction().is_none() => {
                format!("{}: {}", self.name(), self.outcome().to_lowercase())
            }
            _ if self.is_list() => format!("{}: {}", self.name(), self.outcome()),
            (_, Some(_)) => self.outcome_in(&format!(" {}", self.name())),
            (_, None) => format!("{} in {}", self.outcome(), self.name()),
        })
    }

    /// The same, saying so if it is a result that has a doubt.
    pub(super) fn qualified_title(self) -> String {
        let is_doubted = self.result().is_some() && !self.doubts().is_empty();
        format!("{}{}", if is_doubted { "In doubt: " } else { "" }, self.title())
    }

    fn outcome_in(self, place: &str) -> String {
        match (self.contest, self.winner(), self.leaders()) {
            (Contest::LeftOut(_), ..) => "No result".into(),
            (Contest::Listed(_), ..) => "Awaited".into(),
            (Contest::Awaited(_), ..) if self.is_list() => {
                self.expected_outcome().unwrap_or_default()
            }
            (_, _, Some(seats)) if self.is_list() => seats,
            (_, None, _) => "Tie".into(),
            (_, Some(_), Some(winners)) if self.previous_winner().is_none() => {
                format!("{winners} win{place}")
            }
            (_, Some(winner), _) => self.labelled_deed(winner, place),
        }
    }

    /// The parties that the figures put ahead: "Lab and Green", or among lists "Lab 3, Green 1".
    pub fn leaders(self) -> Option<String> {
        let ahead = self.seat()?.now.ahead().map(|vote| &vote.party);
        let leaders = match self.is_list() {
            true => seats_in_brief(ahead),
            false => listed(
                &tallied(ahead).iter().map(|(it, _)| it.label().into()).collect::<Vec<String>>(),
            ),
        };
        (!leaders.is_empty()).then_some(leaders)
    }

    /// "Lab gain Gower from Con", if `place` is " Gower".
    pub(super) fn labelled_deed(self, winner: &Party, place: &str) -> String {
        match self.previous_winner() {
            Some(loser) if loser != winner => {
                format!("{} gain{place} from {}", winner.label(), loser.label())
            }
            Some(_) => format!("{} hold{place}", winner.label()),
            None => format!("{} win{place}", winner.label()),
        }
    }

    /// What its figures are: "declared", "leading", or "predicted, fictional, what-if".
    pub(super) fn status_in_full(self) -> String {
        let night = self.night;
        let kind = match self.contest {
            Contest::Counted(seat, _) if seat.is_declared() && night.is_rerun() => "what-if",
            Contest::Counted(seat, _) => seat.status().as_str(),
            Contest::Awaited(_) => self.method.word(),
            Contest::Listed(_) => "awaited",
            Contest::LeftOut(_) => "left out",
        };
        let caveats = [
            (night.is_fictional(), ", fictional"),
            (night.sources.first.is_some(), ", replay"),
            (night.what_if.is_some() && self.seat().is_none(), ", what-if"),
        ];
        let caveats = caveats.into_iter().filter(|(applies, _)| *applies);
        caveats.fold(kind.into(), |status, (_, caveat)| status + caveat)
    }

    /// The seat's story, to be copied: "Declared: the Labour Party holds Cardiff West with…". It
    /// begins by saying how far it can be trusted.
    pub fn sentence(self) -> String {
        let is_doubted = self.result().is_some() && !self.doubts().is_empty();
        let status = self.status_in_full() + if is_doubted { ", in doubt" } else { "" };
        let story = match self.contest {
            Contest::Counted(seat, _) => match seat.status() {
                Status::Declared(_) => self.result_in_words(seat),
                Status::Leading => lead_in_words(seat),
                Status::Held => {
                    format!(
                        "the figures for {} are being checked. Nobody has won yet.",
                        self.name()
                    )
                }
            },
            Contest::Awaited(_) => self.expectation(),
            Contest::Listed(_) => format!("{} has not declared.", self.name()),
            Contest::LeftOut(_) => format!("{} has no result that can be used.", self.name()),
        };
        let supposition = what_if(self.night).filter(|_| self.night.is_rerun());
        isolate_names(&joined([
            Some(format!("{}: {story}", capitalised(&status))),
            supposition.map(|question| question + " This is not a result."),
            Some(self.cautions().join(" ")),
            self.freshness.map(Freshness::in_full),
        ]))
    }

    /// What to check before using this seat's figures, as sentences.
    pub fn cautions(self) -> Vec<String> {
        let broken = |line| {
            format!("A result has come on line {line}, but has an error and is not counted.")
        };
        let doubts = self.doubts().iter().map(ToString::to_string);
        let no_room = self.prediction().filter(|_| !self.is_in_house()).map(|prediction| {
            match prediction.room == Room::MayHaveDeclared {
                true => "It is not in the totals, in case it has declared under another name.",
                false => "It is not in the totals, since it seems to be no longer a seat.",
            }
            .into()
        });
        doubts
            .chain(self.broken_line().map(broken))
            .chain(self.suppliers_winner())
            .chain(no_room)
            .collect()
    }

    /// Says so if the supplier gives an overridden seat to another winner.
    pub fn suppliers_winner(self) -> Option<String> {
        let party = self.seat()?.suppliers_leader()?.in_sentence();
        Some(format!("The supplier's figures put {party} ahead, and have been overridden."))
    }

    /// "hold Gower", "gain Gower from the Labour Party" or "win Gower", with `ending` on the verb.
    fn deed(self, ending: &str) -> String {
        match self.previous_winner() {
            Some(loser) if self.is_gain() => {
                format!("gain{ending} {} from {}", self.name(), loser.in_sentence())
            }
            Some(_) => format!("hold{ending} {}", self.name()),
            None => format!("win{ending} {}", self.name()),
        }
    }

    fn expectation(self) -> String {
        if let Some(winners) = self.expected_list_seats() {
            let seats = seats_in_full(&winners);
            return format!("the seats in {} would go {seats}. This is not a result.", self.name());
        }
        let Some(winner) = self.winner() else {
            return format!("{} would be a tie. This is not a result.", self.name());
        };
        let lead = decimal(self.lead().unwrap_or_default());
        let grounds = match (self.call(), &self.night.what_if) {
            (Some(call), _) => {
                format!("with a chance of {} by the forecast", chance(call.chance()))
            }
            (None, Some(swing)) => format!("by {lead} points, on a swing of {swing}"),
            (None, None) => format!("by {lead} points, on average swing"),
        };
        format!("{} would {} {grounds}. This is not a result.", winner.in_sentence(), self.deed(""))
    }

    fn result_in_words(self, seat: &Seat) -> String {
        let (details, elected) = (&seat.now.details, seat.winners().collect::<Vec<&Vote>>());
        if self.is_list() && !elected.is_empty() {
            let story =
                format!("the seats in {} go {}.", seat.name(), seats_in_full(seat.elected()));
            return joined([Some(story), self.last_seat()]);
        }
        let mut story = match elected.as_slice() {
            [] => tie(seat),
            [winner] if details.seats == 1 => self.win(seat, winner),
            several => {
                let winners: Vec<String> = several.iter().map(|vote| who(vote)).collect();
                let seats = counted(details.seats, "seat");
                let how = match details.has_transfers {
                    true => " after transfers",
                    false if self.is_won_by_lot() => ", the last by lot",
                    false => "",
                };
                format!("{}, which has {seats}, elects {}{how}", seat.name(), listed(&winners))
            }
        };
        if let Some(swing) = seat.swing() {
            story += &format!(". The swing is {swing}");
        }
        if seat.is_incomplete() {
            story += ". This result is incomplete: some candidates seem to be missing";
        }
        story + "."
    }

    fn win(self, seat: &Seat, winner: &Vote) -> String {
        let deed = if self.night.is_rerun() {
            format!("would {}", self.deed(""))
        } else {
            self.deed(if is_plural(winner) { "" } else { "s" })
        };
        let story = format!("{} {deed}", who(winner));
        match seat.now.runner_up() {
            _ if !winner.count_given => story,
            Some(second) if self.is_won_by_lot() => {
                let votes = counted(second.count as usize, "vote");
                format!("{story} by lot, after a tie with {} on {votes} each", who(second))
            }
            Some(second) => {
                let (votes, majority) = (votes_and_share(seat, winner), seat.majority().into());
                format!(
                    "{story} with {votes}, a majority of {} over {}",
                    count(majority),
                    who(second)
                )
            }
            None => format!("{story} with {}", votes_and_share(seat, winner)),
        }
    }
}

/// "5,200 votes (52.0%)", or "5,200 first preferences (52.0%)" where the count had transfers.
pub(super) fn votes_and_share(seat: &Seat, vote: &Vote) -> String {
    let noun = if seat.now.details.has_transfers { "first preference" } else { "vote" };
    format!("{} ({})", counted(vote.count as usize, noun), share(seat.now.share(vote.count)))
}

/// Those who are level for first place.
pub(super) fn tied(seat: &Seat) -> Vec<&Vote> {
    let contenders = seat.now.votes().iter().filter(|vote| vote.party.can_win());
    let most = contenders.clone().next().map(|vote| vote.count);
    contenders.filter(|vote| Some(vote.count) == most).collect()
}

fn tie(seat: &Seat) -> String {
    let tied = tied(seat);
    let Some(first) = tied.first() else {
        return format!("{} has no candidate who can win", seat.name());
    };
    let votes = counted(first.count as usize, "vote");
    let names: Vec<String> = tied.into_iter().map(who).collect();
    format!("{} is tied between {}, with {votes} each", seat.name(), listed(&names))
}

fn lead_in_words(seat: &Seat) -> String {
    let (name, ahead) = (seat.name(), seat.now.ahead().collect::<Vec<&Vote>>());
    let story = match ahead.as_slice() {
        [] => format!("nobody is ahead in {name}"),
        _ if seat.now.is_list() => {
            let seats = seats_in_full(ahead.iter().map(|list| &list.party));
            format!("as things stand, the seats in {name} would go {seats}")
        }
        [leader] => {
            let verb = if is_plural(leader) { "are" } else { "is" };
            let gap = seat.now.runner_up().map(|second| {
                format!(", {} more than {}", count(seat.majority().into()), who(second))
            });
            let (votes, gap) = (votes_and_share(seat, leader), gap.unwrap_or_default());
            format!("{} {verb} ahead in {name} with {votes}{gap}", who(leader))
        }
        several => {
            let leaders: Vec<String> = several.iter().map(|vote| who(vote)).collect();
            format!("{} are ahead in {name}", listed(&leaders))
        }
    };
    let why = seat.why_leading().map(|why| format!(" ({why})")).unwrap_or_default();
    format!("{story}. This is not a result{why}.")
}

/// "the Labour Party", or "Ann Example (Labour Party)" where the file has names.
fn who(vote: &Vote) -> String {
    match &vote.name {
        Some(name) => format!("{name} ({})", vote.party.name()),
        None => vote.party.in_sentence(),
    }
}

fn is_plural(vote: &Vote) -> bool {
    vote.name.is_none() && vote.party.name().ends_with('s')
}
