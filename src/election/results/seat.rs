//! A declared seat.

use std::rc::Rc;

use super::directive::Confirmation;
use super::doubt::Doubt;
use super::overrides::Override;
use super::swing::Swing;
use crate::election::model::{Name, Party, SeatVotes, Vote};

/// A declared seat, after overrides.
#[derive(Clone, Debug)]
pub struct Seat {
    /// Its number in the night's register.
    pub(super) number: usize,
    pub(crate) now: Rc<SeatVotes>,
    /// Last time's result, with any party that has a successor under the successor's name.
    pub(crate) before: Option<Rc<SeatVotes>>,
    pub(super) supplied: Option<Rc<SeatVotes>>,
    pub(super) overridden: Option<Rc<Override>>,
    pub(super) broken_resend: Option<usize>,
    pub(super) incomplete: bool,
    pub(super) doubts: Vec<Doubt>,
}

impl Seat {
    /// The name as the feed first gave it.
    pub fn name(&self) -> &str {
        self.now.name.written()
    }

    /// All the votes cast.
    pub fn votes(&self) -> u64 {
        self.now.total()
    }

    /// The winner, or `None` in a tie. Where several are elected, it is the best placed.
    pub fn winner(&self) -> Option<&Party> {
        self.now.winner()
    }

    /// The party of each person elected.
    pub(crate) fn elected(&self) -> impl Iterator<Item = &Party> {
        self.now.elected().map(|vote| &vote.party)
    }

    /// First minus second.
    pub fn majority(&self) -> u32 {
        self.now.majority()
    }

    /// The region, from tonight's file or else from the previous one.
    pub(crate) fn region(&self) -> Option<&str> {
        let region = || self.before.as_ref()?.details.region.as_ref();
        self.now.details.region.as_ref().or_else(region).map(Name::written)
    }

    /// Whether the previous file has this seat.
    pub fn is_matched(&self) -> bool {
        self.before.is_some()
    }

    /// Who won last time, if that is known and both contests had a single seat.
    pub fn previous_winner(&self) -> Option<&Party> {
        let before = self.before.as_ref()?;
        before.winner().filter(|_| before.details.seats == 1 && self.now.details.seats == 1)
    }

    /// Whether the seat has changed hands.
    pub fn is_gain(&self) -> bool {
        matches!((self.winner(), self.previous_winner()), (Some(now), Some(before)) if now != before)
    }

    /// Last time's result, if tonight's can be measured against it.
    pub(super) fn comparable_before(&self) -> Option<&SeatVotes> {
        let comparable = |before: &&SeatVotes| before.is_comparable() && self.now.is_comparable();
        self.before.as_deref().filter(comparable).filter(|_| !self.incomplete)
    }

    /// The two-party swing between the winner and whoever lost the seat, or else came second.
    /// There is none to or from the Speaker, against whom the main parties do not stand.
    pub fn swing(&self) -> Option<Swing> {
        let before = self.comparable_before()?;
        let runner_up = || self.now.runner_up().map(|vote| &vote.party);
        let rival = self.previous_winner().filter(|_| self.is_gain()).or_else(runner_up)?;
        let winner = self.winner().filter(|winner| *winner != rival)?;
        let change = |party| self.now.share_of(party) - before.share_of(party);
        let points = (change(winner) - change(rival)) / 2.0;
        (!winner.is_speaker() && !rival.is_speaker())
            .then(|| Swing::new(rival.clone(), winner.clone(), points))
    }

    /// The supplier's own figures, unless the seat comes wholly from overrides.
    pub(crate) fn supplied(&self) -> Option<&SeatVotes> {
        self.supplied.as_deref()
    }

    pub(crate) fn is_supplied(&self) -> bool {
        self.supplied.is_some()
    }

    /// Whether any figure comes from an override.
    pub fn is_overridden(&self) -> bool {
        self.overridden.is_some()
    }

    /// The supplier's candidates whose figures an override hides.
    pub(crate) fn hidden_votes(&self) -> impl Iterator<Item = &Vote> {
        let both = self.supplied().zip(self.overridden.as_ref());
        both.into_iter().flat_map(|(supplied, overridden)| {
            supplied.votes().iter().filter(move |vote| overridden.sets(supplied, vote))
        })
    }

    /// Whether the supplier now gives the same figures as the override, which is no longer needed.
    pub(crate) fn supplier_agrees(&self) -> bool {
        self.is_overridden() && self.supplied().is_some_and(|it| it.same_figures(&self.now))
    }

    /// Whether the seat comes wholly from overrides, and seems to lack candidates.
    pub fn is_incomplete(&self) -> bool {
        self.incomplete
    }

    /// The line on which the supplier sent this seat again, broken, so that these may be old figures.
    pub fn broken_resend(&self) -> Option<usize> {
        self.broken_resend
    }

    /// The reasons to check this seat that nobody has confirmed.
    pub(crate) fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    /// Whether the forecast may learn from this seat.
    pub(crate) fn is_evidence(&self) -> bool {
        !self.incomplete && self.doubts.is_empty() && self.now.is_comparable()
    }

    /// Says that the figures are right as they stand, whatever the present doubts.
    pub(crate) fn confirmation(&self) -> Confirmation {
        let doubts = self.doubts.iter().map(Doubt::key).collect();
        Confirmation { seat: self.name().into(), figures: self.figures(), doubts }
    }

    /// "L 17803 C 11014".
    pub(super) fn figures(&self) -> String {
        let figure = |vote: &Vote| format!("{} {}", vote.party.code(), vote.count);
        self.now.votes().iter().map(figure).collect::<Vec<_>>().join(" ")
    }
}
