//! A post in a newspaper's words.

use super::marks::reported_swing;
use super::{Kind, Mark, Post};
use crate::election::model::{Party, Vote, fold};
use crate::election::publish::sentence::listed;
use crate::election::publish::timeline::Figures;
use crate::election::results::Seat;
use crate::figures::{count, counted, decimal, share};

impl Post<'_> {
    /// "Lab gain Gower from Con".
    pub fn title(&self) -> String {
        let title = self.entry.title();
        if matches!(self.kind, Kind::Correction { .. }) {
            format!("Correction: {title}")
        } else {
            title
        }
    }

    /// Who won and who lost, with the majority, swing and turnout.
    pub fn body(&self) -> String {
        let Some(seat) = self.entry.seat() else { return String::new() };
        let mut sentences = match self.kind {
            Kind::Correction { was, now } if *now != Figures::of(seat) => {
                vec![correction(seat, was, now), "This has since been corrected again.".into()]
            }
            Kind::Correction { was, now } => vec![correction(seat, was, now), self.result(seat)],
            Kind::Declaration { is_corrected_since: false } => vec![self.result(seat)],
            Kind::Declaration { is_corrected_since: true } => {
                vec![self.result(seat), "These figures include a later correction.".into()]
            }
        };
        sentences
            .extend(self.entry.cautions().iter().map(|caution| format!("In doubt: {caution}")));
        sentences.join(" ")
    }

    /// The whole post, to be pasted elsewhere. `time` is [`Post::at`] on the reader's clock.
    pub fn to_text(&self, time: Option<&str>) -> String {
        let report = self.entry.report;
        let caveats = report.caveats().into_iter().map(|caveat| format!("[{caveat}]"));
        let heading: Vec<String> =
            time.map(String::from).into_iter().chain(caveats).chain([self.title()]).collect();
        let mut sentences = vec![self.body()];
        sentences.extend(self.marks.iter().filter_map(|mark| self.significance(mark)));
        sentences.extend(report.freshness.map(|it| it.sentence()));
        format!("{}\n{}", heading.join(" "), sentences.join(" "))
    }

    /// A mark as a sentence, unless the rest of the post already says it.
    fn significance(&self, mark: &Mark) -> Option<String> {
        let needed = self.entry.report.night.overall_majority().unwrap_or_default();
        match mark {
            Mark::MajorityReached(party) => Some(format!(
                "This takes {} to the {} needed for a majority.",
                party.in_sentence(),
                counted(needed, "seat")
            )),
            Mark::FirstSeat(party) => {
                Some(format!("It is {} first seat of the night.", party.possessive()))
            }
            Mark::BiggestSwing => Some("It is the biggest swing between parties so far.".into()),
            Mark::Gain | Mark::NarrowMajority | Mark::Correction => None,
        }
    }

    fn result(&self, seat: &Seat) -> String {
        let elected: Vec<&Vote> = seat.winners().collect();
        let mut sentences = vec![match elected.as_slice() {
            [] => tie(seat),
            [winner] if seat.now.details.seats == 1 => win(seat, winner),
            several => {
                format!(
                    "Elected: {}.",
                    listed(&several.iter().map(|it| who(it)).collect::<Vec<_>>())
                )
            }
        }];
        sentences.extend(other_defeats(seat));
        sentences.extend(swing(seat));
        sentences.extend(seat.now.turnout().map(|it| format!("Turnout: {}.", share(it))));
        sentences
            .extend(seat.is_incomplete().then(|| "Some candidates seem to be missing.".into()));
        sentences.join(" ")
    }
}

fn win(seat: &Seat, winner: &Vote) -> String {
    let wins = if winner.name.is_some() { "wins" } else { "win" };
    if !winner.count_given {
        return format!("{} {wins}. No count is given.", who(winner));
    }
    let (votes, percent) = (counted(winner.count as usize, "vote"), seat.now.share(winner.count));
    let lead = named_runner_up(seat).map(|second| {
        let fate = match defeat(seat, second) {
            Some(Defeat::LosesSeat) => ", who loses the seat",
            Some(Defeat::SatElsewhere) => ", a sitting member",
            None => "",
        };
        format!(", a majority of {} over {}{fate}", count(seat.majority().into()), who(second))
    });
    format!("{} {wins} with {votes} ({}){}.", who(winner), share(percent), lead.unwrap_or_default())
}

/// The runner-up, if the winner's sentence names one.
fn named_runner_up(seat: &Seat) -> Option<&Vote> {
    let has_counted_winner = seat.winners().any(|winner| winner.count_given);
    seat.now.runner_up().filter(|_| seat.now.details.seats == 1 && has_counted_winner)
}

fn swing(seat: &Seat) -> Option<String> {
    let swing = reported_swing(seat)?;
    let rounds_to_nothing = decimal(swing.points()) == decimal(0.0);
    let size = if rounds_to_nothing { "under 0.1 points".into() } else { swing.in_brief() };
    Some(format!("Swing: {size}."))
}

fn tie(seat: &Seat) -> String {
    let contenders = seat.now.votes().iter().filter(|vote| vote.party.can_win());
    let top = contenders.clone().next().map_or(0, |vote| vote.count);
    let tied: Vec<String> = contenders.filter(|vote| vote.count == top).map(who).collect();
    if tied.is_empty() {
        return "No candidate can win.".into();
    }
    format!("{} have {} each.", listed(&tied), counted(top as usize, "vote"))
}

/// What losing means for a member who has stood again.
enum Defeat {
    LosesSeat,
    /// The file marks them as sitting, but it may have been for another seat or party.
    SatElsewhere,
}

fn defeat(seat: &Seat, loser: &Vote) -> Option<Defeat> {
    let name = fold(loser.name.as_deref()?);
    let last_winner = seat.before.as_ref().and_then(|it| it.ahead().next()?.name.as_deref());
    let won_here = last_winner.is_some_and(|winner| fold(winner) == name);
    let defends = seat.is_gain() && seat.previous_winner() == Some(&loser.party);
    if won_here || (loser.is_sitting && defends) {
        Some(Defeat::LosesSeat)
    } else {
        loser.is_sitting.then_some(Defeat::SatElsewhere)
    }
}

/// A sentence for each defeated member whom the winner's sentence leaves out.
fn other_defeats(seat: &Seat) -> impl Iterator<Item = String> {
    let winners = seat.winners().count();
    let losers = seat.now.votes().iter().skip(winners).filter(move |_| winners > 0);
    losers.filter(|&vote| named_runner_up(seat) != Some(vote)).filter_map(|vote| {
        Some(match defeat(seat, vote)? {
            Defeat::LosesSeat => format!("{} loses the seat.", who(vote)),
            Defeat::SatElsewhere => format!("{}, a sitting member, is defeated.", who(vote)),
        })
    })
}

fn correction(seat: &Seat, was: &Figures, now: &Figures) -> String {
    let outcome = |figures: &Figures| match figures.winner.as_deref().map(Party::new) {
        None => "a tie".into(),
        Some(party) => {
            // The seat's own copy of the party has any label that the user gave it.
            let standing = seat.now.candidates_of(&party).next().map_or(&party, |vote| &vote.party);
            format!("a {} majority of {}", standing.label(), count(figures.majority.into()))
        }
    };
    if (&was.winner, was.majority) == (&now.winner, now.majority) {
        format!("The total vote is {}, not {}.", count(now.votes), count(was.votes))
    } else {
        format!("The result is {}, not {} as reported earlier.", outcome(now), outcome(was))
    }
}

/// "Ann Example (Lab)", or "Lab" where the file has no names.
fn who(vote: &Vote) -> String {
    let label = vote.party.label();
    vote.name.as_ref().map_or_else(|| label.to_string(), |name| format!("{name} ({label})"))
}
