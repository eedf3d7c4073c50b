//! Sentences ready to publish. Each begins by saying how far it can be trusted.

use super::entry::Entry;
use super::freshness::Freshness;
use crate::election::model::{Party, Vote};
use crate::election::results::{Contest, Seat};
use crate::figures::{chance, count, counted, decimal, share};

impl Entry<'_> {
    /// The seat's story, to be copied: "Declared: the Labour Party holds Cardiff West with…".
    pub fn sentence(self) -> String {
        let mut status = self.report.status(self.seat().is_some());
        if !self.doubts().is_empty() {
            status += ", in doubt";
        }
        let story = match self.contest {
            Contest::Counted(seat, _) if seat.is_declared() => self.result(seat),
            Contest::Counted(seat, _) => {
                status = status.replacen("declared", seat.status().as_str(), 1);
                format!("nobody has won {} yet.", self.name())
            }
            Contest::Awaited(_) => self.expectation(),
            Contest::LeftOut(_) => {
                status = status.replacen(self.report.method.word(), "left out", 1);
                format!("{} has no result that can be used.", self.name())
            }
        };
        let mut sentences =
            vec![format!("{}{}: {story}", status[..1].to_uppercase(), &status[1..])];
        if self.report.night.is_rerun() {
            sentences
                .extend(self.report.what_if().map(|question| question + " This is not a result."));
        }
        sentences.extend(self.cautions());
        sentences.extend(self.report.freshness.map(Freshness::in_full));
        sentences.join(" ")
    }

    /// What to check before using this seat's figures, as sentences.
    pub fn cautions(self) -> Vec<String> {
        let broken = |line| {
            format!("A result has come on line {line}, but has an error and is not counted.")
        };
        self.doubts()
            .iter()
            .map(ToString::to_string)
            .chain(self.broken_line().map(broken))
            .collect()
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
        let Some(winner) = self.winner() else {
            return format!("{} would be a tie. This is not a result.", self.name());
        };
        let lead = decimal(self.lead().unwrap_or_default());
        let grounds = match (self.call(), &self.report.night.what_if) {
            (Some(call), _) => {
                format!("with a chance of {} by the forecast", chance(call.chance()))
            }
            (None, Some(swing)) => format!("by {lead} points, on a swing of {swing}"),
            (None, None) => format!("by {lead} points, on average swing"),
        };
        format!("{} would {} {grounds}. This is not a result.", winner.in_sentence(), self.deed(""))
    }

    fn result(self, seat: &Seat) -> String {
        let elected: Vec<&Vote> = seat.winners().collect();
        let mut story = match elected.as_slice() {
            [] => tie(seat),
            [winner] if seat.now.details.seats == 1 => self.win(seat, winner),
            several => {
                let winners: Vec<String> = several.iter().map(|vote| who(vote)).collect();
                let seats = counted(seat.now.details.seats, "seat");
                format!("{}, which has {seats}, elects {}", seat.name(), listed(&winners))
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
        let deed = if self.report.night.is_rerun() {
            format!("would {}", self.deed(""))
        } else {
            self.deed(if winner.name.is_none() && is_plural(&winner.party) { "" } else { "s" })
        };
        let mut story = format!("{} {deed}", who(winner));
        if !winner.count_given {
            return story;
        }
        let (votes, percent) =
            (counted(winner.count as usize, "vote"), seat.now.share(winner.count));
        story += &format!(" with {votes} ({})", share(percent));
        if let Some(second) = seat.now.runner_up() {
            story +=
                &format!(", a majority of {} over {}", count(seat.majority().into()), who(second));
        }
        story
    }
}

fn tie(seat: &Seat) -> String {
    let contenders = seat.now.votes().iter().filter(|vote| vote.party.can_win());
    let Some(top) = contenders.clone().next() else {
        return format!("{} has no candidate who can win", seat.name());
    };
    let tied: Vec<String> = contenders.filter(|vote| vote.count == top.count).map(who).collect();
    let votes = counted(top.count as usize, "vote");
    format!("{} is tied between {}, with {votes} each", seat.name(), listed(&tied))
}

/// "the Labour Party", or "Ann Example (Labour Party)" where the file has names.
fn who(vote: &Vote) -> String {
    match &vote.name {
        Some(name) => format!("{name} ({})", vote.party.name()),
        None => vote.party.in_sentence(),
    }
}

pub(super) fn listed(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

fn is_plural(party: &Party) -> bool {
    party.name().ends_with('s')
}
