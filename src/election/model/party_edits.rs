//! What the user has said about parties.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::colour::Colour;
use super::party::Party;

/// The changes to one party. Other parties are named by their codes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct PartyEdit {
    pub name: Option<String>,
    pub label: Option<String>,
    pub colour: Option<Colour>,
    /// The party that this one is another spelling of.
    pub same_as: Option<String>,
    /// The party in the previous election that this one's change is measured against.
    pub successor_of: Option<String>,
}

impl PartyEdit {
    /// The same with spaces trimmed, blanks left out, and names cut to a length that can be shown.
    pub fn tidied(&self) -> Self {
        let tidy = |text: &Option<String>, longest: usize| {
            let text: String = text.as_deref()?.trim().chars().take(longest).collect();
            (!text.is_empty()).then_some(text)
        };
        Self { name: tidy(&self.name, 100), label: tidy(&self.label, 20), ..self.clone() }
    }
}

/// Every edited party, by its code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PartyEdits(BTreeMap<String, PartyEdit>);

impl PartyEdits {
    pub fn iter(&self) -> impl Iterator<Item = (Party, &PartyEdit)> {
        self.0.iter().map(|(code, edit)| (Party::new(code), edit))
    }

    /// The party's edit, which is empty if it has none.
    pub fn get(&self, party: &Party) -> PartyEdit {
        let found = self.iter().find(|(edited, _)| edited == party);
        found.map(|(_, edit)| edit.clone()).unwrap_or_default()
    }

    /// Replaces the party's edit. An empty one puts the party back as it was.
    pub fn set(&mut self, party: &Party, edit: PartyEdit) {
        self.0.retain(|code, _| Party::new(code) != *party);
        if edit != PartyEdit::default() {
            self.0.insert(party.code().into(), edit);
        }
    }

    /// The party that this one counts as, at the end of any chain of "same as". Parties that name
    /// each other in a circle all count as one of them.
    pub fn counted_as(&self, party: &Party) -> Party {
        let mut chain = Vec::new();
        let mut current = party.clone();
        while let Some(next) = self.get(&current).same_as {
            chain.push(current);
            current = Party::new(&next);
            if let Some(start) = chain.iter().position(|earlier| *earlier == current) {
                return chain
                    .drain(start..)
                    .min_by(|a, b| a.code().cmp(b.code()))
                    .unwrap_or(current);
            }
        }
        current
    }
}
