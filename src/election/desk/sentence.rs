//! Sentences ready to publish. Each begins by saying how far it can be trusted.

use super::entry::{Entry, State};
use crate::election::model::Party;
use crate::election::results::Seat;
use crate::figures::{chance, count, counted, decimal, share};

impl Entry<'_> {
    /// The seat's story, to be copied: "Declared: the Labour Party holds Cardiff West with…".
    pub fn sentence(self) -> String {
        let (kind, story) = match self.state {
            State::Declared(seat) => ("declared", self.result(seat)),
            State::Undeclared(_, Some(call)) => (
                "predicted",
                self.expectation(&format!(
                    "with a chance of {} by the forecast",
                    chance(call.chance())
                )),
            ),
            State::Undeclared(_, None) => {
                let method = self
                    .night
                    .what_if
                    .as_ref()
                    .map_or("average swing".into(), |swing| format!("a swing of {swing}"));
                (
                    "predicted",
                    self.expectation(&format!("by {} points, on {method}", decimal(self.lead()))),
                )
            }
        };
        let status = self.night.status(kind);
        format!("{}{}: {story}", status[..1].to_ascii_uppercase(), &status[1..])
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

    fn expectation(self, grounds: &str) -> String {
        match self.winner() {
            Some(winner) => format!(
                "{} would {} {grounds}. This is not a result.",
                winner.in_sentence(),
                self.deed("")
            ),
            None => format!("{} would be a tie. This is not a result.", self.name()),
        }
    }

    fn result(self, seat: &Seat) -> String {
        let votes = seat.now.votes();
        let top = votes.first().map_or(0, |vote| vote.count);
        let mut story = match seat.winner() {
            None => {
                let tied: Vec<String> = votes
                    .iter()
                    .filter(|vote| vote.count == top)
                    .map(|vote| vote.party.in_sentence())
                    .collect();
                format!(
                    "{} is tied between {}, with {} each",
                    seat.name(),
                    tied.join(" and "),
                    counted(top as usize, "vote")
                )
            }
            Some(winner) => {
                let deed = self.deed(if is_plural(winner) { "" } else { "s" });
                let mut story = format!(
                    "{} {deed} with {} ({})",
                    winner.in_sentence(),
                    counted(top as usize, "vote"),
                    share(seat.now.share(top))
                );
                if let Some(second) = votes.get(1) {
                    story += &format!(
                        ", a majority of {} over {}",
                        count(seat.majority().into()),
                        second.party.in_sentence()
                    );
                }
                story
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
}

fn is_plural(party: &Party) -> bool {
    party.name().ends_with('s')
}
