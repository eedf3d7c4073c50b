//! How each party stands, over all seats.

use std::cmp::Reverse;

use super::prediction::Prediction;
use super::seat::Seat;
use crate::election::model::{Party, PartyNumbers, percentage};

/// One row of the party table.
#[derive(Clone, Debug)]
pub struct Standing {
    party: Party,
    own: Figures,
    all: Votes,
}

#[derive(Clone, Copy, Debug, Default)]
struct Figures {
    seats: usize,
    predicted: usize,
    gains: usize,
    losses: usize,
    votes: Votes,
    /// The sum of the party's changes, and the number of seats that they come from.
    change: f64,
    compared: usize,
    stood: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Votes {
    declared: u64,
    /// In the seats that can be compared with last time.
    now: u64,
    before: u64,
}

impl Standing {
    /// The party.
    pub fn party(&self) -> &Party {
        &self.party
    }

    /// Seats declared for it.
    pub fn seats(&self) -> usize {
        self.own.seats
    }

    /// Undeclared seats that average swing gives it.
    pub fn predicted(&self) -> usize {
        self.own.predicted
    }

    /// Declared seats that it has taken from another party.
    pub fn gains(&self) -> usize {
        self.own.gains
    }

    /// Declared seats that another party has taken from it.
    pub fn losses(&self) -> usize {
        self.own.losses
    }

    /// Gains minus losses.
    pub fn net(&self) -> i64 {
        self.own.gains as i64 - self.own.losses as i64
    }

    /// Its votes in the declared seats.
    pub fn votes(&self) -> u64 {
        self.own.votes.declared
    }

    /// Its percentage of all votes declared.
    pub fn share(&self) -> f64 {
        percentage(self.votes(), self.all.declared)
    }

    /// The change in its share of all votes, over the seats that are in both elections.
    pub fn change(&self) -> Option<f64> {
        let Votes { now, before, .. } = self.own.votes;
        (now + before > 0)
            .then(|| percentage(now, self.all.now) - percentage(before, self.all.before))
    }

    /// The plain mean of its change, over the seats where it stood at either election.
    pub fn average_swing(&self) -> Option<f64> {
        self.own.average_swing()
    }
}

impl Figures {
    fn average_swing(&self) -> Option<f64> {
        (self.compared > 0).then(|| self.change / self.compared as f64)
    }
}

/// Running totals, from which the standings are drawn.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    numbers: PartyNumbers,
    figures: Vec<Figures>,
    all: Votes,
}

impl Tally {
    pub fn new() -> Self {
        Self { numbers: PartyNumbers::new(), figures: Vec::new(), all: Votes::default() }
    }

    fn of(&mut self, party: &Party) -> &mut Figures {
        let number = self.numbers.add(party);
        self.figures.resize(self.numbers.parties().len(), Figures::default());
        self.figures[number].stood = true;
        &mut self.figures[number]
    }

    pub fn declare(&mut self, seat: &Seat) {
        self.all.declared += seat.votes();
        for vote in seat.now.votes() {
            self.of(&vote.party).votes.declared += u64::from(vote.count);
        }
        if let Some(winner) = seat.winner() {
            self.of(winner).seats += 1;
            self.of(winner).gains += usize::from(seat.is_gain());
        }
        if let Some(loser) = seat.previous_winner().filter(|_| seat.is_gain()) {
            self.of(loser).losses += 1;
        }
        self.compare(seat);
    }

    fn compare(&mut self, seat: &Seat) {
        let Some(before) = seat.before.as_ref().filter(|_| !seat.incomplete) else { return };
        self.all.now += seat.votes();
        self.all.before += before.total();
        let has_swing = |party: &Party| !party.is_independent() && !party.is_speaker();
        for vote in seat.now.votes() {
            let figures = self.of(&vote.party);
            figures.votes.now += u64::from(vote.count);
            figures.change += seat.now.share(vote.count);
            figures.compared += usize::from(has_swing(&vote.party));
        }
        for vote in before.votes() {
            let figures = self.of(&vote.party);
            figures.votes.before += u64::from(vote.count);
            figures.change -= before.share(vote.count);
            figures.compared += usize::from(has_swing(&vote.party) && !seat.now.has(&vote.party));
        }
    }

    pub fn predict(&mut self, prediction: &Prediction) {
        if let Some(winner) = prediction.winner() {
            self.of(winner).predicted += 1;
        }
    }

    pub fn forget_predictions(&mut self) {
        self.figures.iter_mut().for_each(|figures| figures.predicted = 0);
    }

    pub fn average_swing(&self, party: &Party) -> Option<f64> {
        self.figures.get(self.numbers.number(party)?)?.average_swing()
    }

    pub fn seats(&self, party: &Party) -> usize {
        self.numbers
            .number(party)
            .and_then(|number| self.figures.get(number))
            .map_or(0, |figures| figures.seats)
    }

    /// By declared and predicted seats together, then by votes.
    pub fn standings(&self) -> Vec<Standing> {
        let size = |number: usize| {
            (
                self.figures[number].seats + self.figures[number].predicted,
                self.figures[number].votes.declared,
            )
        };
        let mut ranked: Vec<usize> = (0..self.figures.len()).collect();
        ranked.sort_by_key(|&number| Reverse(size(number)));
        let standing = |number: usize| Standing {
            party: self.numbers.parties()[number].clone(),
            own: self.figures[number],
            all: self.all,
        };
        ranked.into_iter().filter(|&number| self.figures[number].stood).map(standing).collect()
    }
}
