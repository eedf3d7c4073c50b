//! Following a party that has changed its name since the previous election.

use std::rc::Rc;

use crate::election::model::{Party, SeatVotes, Vote};

/// Tonight's parties that have taken over from another.
#[derive(Default)]
pub(super) struct Successors(Vec<Party>);

impl Successors {
    pub fn note(&mut self, tonight: &SeatVotes) {
        for Vote { party, .. } in tonight.votes() {
            if party.predecessor().is_some() && !self.0.contains(party) {
                self.0.push(party.clone());
            }
        }
    }

    /// Last time's result under tonight's party names. Where both the old party and the new one
    /// stood, then or now, they are rivals and stay apart.
    pub fn rename(&self, before: &Rc<SeatVotes>, now: Option<&SeatVotes>) -> Rc<SeatVotes> {
        let successor = |old: &Party| {
            let successor = self.0.iter().find(|new| new.continues(old) && !before.has(new));
            successor.filter(|_| !now.is_some_and(|now| now.has(old)))
        };
        if !before.votes().iter().any(|vote| successor(&vote.party).is_some()) {
            return before.clone();
        }
        let renamed = |vote: &Vote| Vote {
            party: successor(&vote.party).unwrap_or(&vote.party).clone(),
            ..vote.clone()
        };
        Rc::new(before.with_votes(before.votes().iter().map(renamed)))
    }
}
