//! Laying overrides on the supplier's figures.

use std::rc::Rc;

use super::sources::Sources;
use crate::election::model::{MOST_CANDIDATES, Name, NameIndex, Role, SeatVotes, nearest};
use crate::election::reading::Fault;

/// Names less alike than this are not offered as the intended spelling.
const LIKELY_MISSPELLING: f64 = 0.45;

/// A seat that has been overridden.
#[derive(Clone, Debug)]
pub(crate) struct Amendment {
    /// The supplier's figures, unless the seat comes wholly from overrides.
    pub supplied: Option<Rc<SeatVotes>>,
    /// Every override line for the seat, merged.
    pub patch: SeatVotes,
    pub result: Rc<SeatVotes>,
    /// The file of the latest line.
    pub role: Role,
}

#[derive(Default)]
pub(crate) struct Amendments {
    all: Vec<Rc<Amendment>>,
    index: NameIndex,
    /// Which of them add a seat that the results lack.
    added: Vec<usize>,
}

impl Amendments {
    pub fn apply(&mut self, line: &SeatVotes, role: Role, sources: &Sources) -> Result<(), Fault> {
        let name = sources.overridden_seat(&line.name);
        let nothing = SeatVotes::new(name.clone(), line.line, "");
        let earlier = self.get(name).map(|earlier| (&*earlier.result, &earlier.patch));
        let supplied = sources.results.seat(name).cloned();
        let (current, patch) =
            earlier.unwrap_or((supplied.as_deref().unwrap_or(&nothing), &nothing));
        let result = Rc::new(overridden(current, line)?);
        let amendment =
            Rc::new(Amendment { patch: patch.overridden_by(line), supplied, result, role });
        match self.index.get(name) {
            Some(&place) => self.all[place] = amendment,
            None => {
                self.added.extend(amendment.supplied.is_none().then_some(self.all.len()));
                self.index.insert(name.clone(), self.all.len());
                self.all.push(amendment);
            }
        }
        Ok(())
    }

    pub fn get(&self, name: &Name) -> Option<&Rc<Amendment>> {
        self.index.get(name).map(|&place| &self.all[place])
    }

    pub fn added(&self, place: usize) -> Option<&Rc<Amendment>> {
        self.added.get(place).map(|&place| &self.all[place])
    }

    pub fn seats_added(&self) -> usize {
        self.added.len()
    }
}

/// `current` with one override line applied.
pub(crate) fn overridden(current: &SeatVotes, line: &SeatVotes) -> Result<SeatVotes, Fault> {
    if let Some((party, given, standing)) = current.ambiguous_override(line) {
        return Err(Fault::WhichCandidate { party: party.clone(), given, standing });
    }
    let result = current.overridden_by(line);
    if result.votes().len() > MOST_CANDIDATES { Err(Fault::Crowded) } else { Ok(result) }
}

/// What a seat that comes wholly from overrides is missing, if anything.
pub(crate) fn shortfall(seat_votes: &SeatVotes, before: Option<&SeatVotes>) -> Option<String> {
    if seat_votes.votes().len() == 1 {
        return Some("has only one candidate".into());
    }
    let absent = before?.votes().iter().take(2).find(|vote| !seat_votes.has(&vote.party))?;
    Some(format!("has no figure for {}, in the top two last time", absent.party.in_sentence()))
}

/// Why the results probably lack a seat that an override names.
pub(crate) fn likely_cause(name: &Name, sources: &Sources, search: bool) -> String {
    if let Some(line) = sources.results.broken.get(name) {
        return format!(
            "The results service's line for it, line {line}, was dropped, so give every candidate's votes."
        );
    }
    let spelt_as_before = sources.place_before(name).is_some();
    let mut names = sources.results.seats.iter().map(|seat_votes| &seat_votes.name);
    match (search && !spelt_as_before).then(|| nearest(name, &mut names)).flatten() {
        Some((other, likeness)) if likeness >= LIKELY_MISSPELLING => {
            format!("The name may be a misspelling of {other}.")
        }
        _ if spelt_as_before => {
            "The results service has not sent this seat, so give every candidate's votes.".into()
        }
        _ => "The name may be misspelt, or the results service may not have sent this seat.".into(),
    }
}
