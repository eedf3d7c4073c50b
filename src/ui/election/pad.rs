//! The corrections typed at the desk, kept as a log so that any change can be undone.

use serde::{Deserialize, Serialize};

use crate::election::{Returns, Role, Sources};

/// A change to the typed corrections, each of which is a line of an override file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    Add(String),
    Remove(String),
}

/// The corrections to one night.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pad {
    pub edits: Vec<Edit>,
    pub undone: Vec<Edit>,
    /// Tonight's name, then last time's.
    pub same_seats: Vec<[String; 2]>,
}

impl Pad {
    /// The corrections in force, oldest first.
    pub fn lines(&self) -> Vec<&str> {
        let mut lines = Vec::new();
        for edit in &self.edits {
            let (Edit::Add(line) | Edit::Remove(line)) = edit;
            lines.retain(|earlier| earlier != line);
            if matches!(edit, Edit::Add(_)) {
                lines.push(line.as_str());
            }
        }
        lines
    }

    pub fn apply_to(&self, sources: Sources) -> Sources {
        let typed = Returns::read(Role::Corrections, self.lines().join("\n"));
        let sources = typed.into_iter().fold(sources, Sources::with);
        self.same_seats
            .iter()
            .fold(sources, |sources, [now, before]| sources.same_seat(now, before))
    }
}
