//! Saying how far a night's figures can be trusted.

use crate::election::results::Night;
use crate::figures::{count, counted};

impl Night {
    /// Whether the figures are made up, as the sample's and the demonstration's are.
    pub(crate) fn is_fictional(&self) -> bool {
        self.sources.fictional
    }

    /// What the figures are, for the head of an export.
    pub(crate) fn basis(&self) -> String {
        let mut basis = String::from(if self.is_fictional() {
            "FICTIONAL: these figures are made up. "
        } else {
            ""
        });
        if let Some(first) = self.sources.first {
            basis += &format!("Replay after {}. ", counted(first, "declaration"));
        }
        if let Some(swing) = &self.what_if {
            basis += &format!("What if the swing were {swing}? ");
        }
        basis
            + &format!(
                "{} declared, {} predicted.",
                counted(self.seats.len(), "seat"),
                count(self.predictions.len() as u64)
            )
    }

    /// `kind`, such as "declared", with whatever else a reader must know about it.
    pub(crate) fn status(&self, kind: &str) -> String {
        let caveats = [
            (self.is_fictional(), ", fictional"),
            (self.sources.first.is_some(), ", replay"),
            (self.what_if.is_some() && kind != "declared", ", what-if"),
        ];
        caveats
            .iter()
            .filter(|(applies, _)| *applies)
            .fold(kind.into(), |status, (_, caveat)| status + caveat)
    }
}
