//! How each party stands, over all seats.

use std::cmp::Reverse;

use super::council::Council;
use super::prediction::Prediction;
use super::seat::{Seat, Status};
use crate::election::model::{Party, PartyNumbers, SeatVotes, Vote, percentage};

/// One row of the party table.
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub struct Standing {
    party: Party,
    own: Figures,
    all: Votes,
}

#[derive(Clone, Copy, Debug, Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
struct Figures {
    seats: usize,
    leads: usize,
    predicted: usize,
    gains: usize,
    losses: usize,
    votes: Votes,
    /// The sum of the party's changes, and the number of seats that they come from.
    change: f64,
    compared: usize,
    /// Whether it has had a candidate, or a predicted seat.
    stood: bool,
}

#[derive(Clone, Copy, Debug, Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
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

    /// Seats in which it is ahead, and nobody has won yet. Held seats count for nobody.
    pub fn leads(&self) -> usize {
        self.own.leads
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
#[derive(Clone, Debug, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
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

    pub fn add(&mut self, seat: &Seat) {
        match seat.status() {
            Status::Declared(_) => self.declare(seat),
            Status::Leading => seat.now.ahead().for_each(|vote| self.of(&vote.party).leads += 1),
            Status::Held => {}
        }
    }

    fn declare(&mut self, seat: &Seat) {
        self.all.declared += seat.now.effective_total();
        for (vote, is_best_placed) in with_best_placed(&seat.now) {
            if is_best_placed || seat.now.has_one_vote_each() {
                self.of(&vote.party).votes.declared += u64::from(vote.count);
            }
        }
        for party in seat.elected() {
            self.of(party).seats += 1;
            self.of(party).gains += usize::from(seat.is_gain());
        }
        if let Some(loser) = seat.previous_winner().filter(|_| seat.is_gain()) {
            self.of(loser).losses += 1;
        }
        if let Some(before) = seat.comparable_before() {
            self.compare(&seat.now, before);
            if before.is_list() {
                self.compare_lists(seat, before);
            }
        }
    }

    fn compare_lists(&mut self, seat: &Seat, before: &SeatVotes) {
        let mut lost: Vec<&Party> = before.ahead().map(|vote| &vote.party).collect();
        for party in seat.elected() {
            match lost.iter().position(|other| *other == party) {
                Some(held) => drop(lost.swap_remove(held)),
                None => self.of(party).gains += 1,
            }
        }
        lost.into_iter().for_each(|party| self.of(party).losses += 1);
    }

    /// Measures gains and losses against the sitting members, where any are known. Last time's
    /// results are no guide in a council that elects by thirds, since other seats were up.
    pub fn compare_councils(&mut self, councils: &[Council]) {
        if councils.iter().all(|council| council.before.is_none()) {
            return;
        }
        self.figures.iter_mut().for_each(|it| (it.gains, it.losses) = (0, 0));
        for council in councils {
            // Vacancies are among the members, too.
            for strength in council.parties.iter().filter(|it| it.won > 0 || it.party.is_known()) {
                let Some(change) = council.change(strength).filter(|it| *it != 0) else { continue };
                let figures = self.of(&strength.party);
                *if change > 0 { &mut figures.gains } else { &mut figures.losses } +=
                    change.unsigned_abs() as usize;
            }
        }
    }

    fn compare(&mut self, now: &SeatVotes, before: &SeatVotes) {
        self.all.now += now.total();
        self.all.before += before.total();
        for (vote, is_best_placed) in with_best_placed(now) {
            let figures = self.of(&vote.party);
            figures.votes.now += u64::from(vote.count);
            figures.change += now.share(vote.count);
            figures.compared += usize::from(is_best_placed && has_swing(&vote.party));
        }
        for (vote, is_best_placed) in with_best_placed(before) {
            let has_left = is_best_placed && !now.has(&vote.party);
            let figures = self.of(&vote.party);
            figures.votes.before += u64::from(vote.count);
            figures.change -= before.share(vote.count);
            figures.compared += usize::from(has_left && has_swing(&vote.party));
        }
    }

    pub fn predict(&mut self, prediction: &Prediction) {
        if prediction.is_counted() {
            prediction.elected().iter().for_each(|party| self.of(party).predicted += 1);
        }
    }

    fn get(&self, party: &Party) -> Option<&Figures> {
        self.figures.get(self.numbers.number(party)?)
    }

    pub fn average_swing(&self, party: &Party) -> Option<f64> {
        self.get(party)?.average_swing()
    }

    /// The seats declared for a party.
    pub fn seats(&self, party: &Party) -> usize {
        self.get(party).map_or(0, |figures| figures.seats)
    }

    /// By declared and predicted seats together, then by leads, then by votes.
    pub fn standings(&self) -> Vec<Standing> {
        let parties = self.numbers.parties().iter().zip(&self.figures);
        let mut standings: Vec<Standing> = parties
            .filter(|(_, own)| own.stood)
            .map(|(party, &own)| Standing { party: party.clone(), own, all: self.all })
            .collect();
        standings
            .sort_by_key(|row| Reverse((row.seats() + row.predicted(), row.leads(), row.votes())));
        standings
    }
}

/// Each candidate, and whether no other of the same party did better.
fn with_best_placed(seat: &SeatVotes) -> impl Iterator<Item = (&Vote, bool)> {
    let votes = seat.votes();
    let is_best = |place: usize| !votes[..place].iter().any(|it| it.party == votes[place].party);
    votes.iter().enumerate().map(move |(place, vote)| (vote, is_best(place)))
}

fn has_swing(party: &Party) -> bool {
    party.can_win() && !party.is_independent() && !party.is_speaker()
}
