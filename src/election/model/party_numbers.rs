//! Numbering parties, so that their figures can be kept in plain lists.

use std::collections::HashMap;

use super::known_parties::KNOWN;
use super::party::Party;

/// Gives each party a number from 0. The known parties always have the first numbers.
#[derive(Clone, Debug)]
pub(crate) struct PartyNumbers {
    parties: Vec<Party>,
    numbers: HashMap<Party, usize>,
}

impl PartyNumbers {
    pub fn new() -> Self {
        let parties: Vec<Party> = (0..KNOWN.len()).map(Party::from_row).collect();
        Self { numbers: parties.iter().cloned().zip(0..).collect(), parties }
    }

    /// The party's number, which it is given now if it has none.
    pub fn add(&mut self, party: &Party) -> usize {
        let number = *self.numbers.entry(party.clone()).or_insert(self.parties.len());
        match self.parties.get_mut(number) {
            // A known party was listed before any edit to its name or colour was seen.
            Some(listed) if party.custom.is_some() => *listed = party.clone(),
            Some(_) => {}
            None => self.parties.push(party.clone()),
        }
        number
    }

    pub fn number(&self, party: &Party) -> Option<usize> {
        self.numbers.get(party).copied()
    }

    pub fn parties(&self) -> &[Party] {
        &self.parties
    }
}
