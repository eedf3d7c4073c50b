//! The one view of a night that the screen, the sentences and the exports all come from.

use serde::{Deserialize, Serialize};

use super::freshness::Freshness;
use crate::election::results::{Forecast, Night};
use crate::figures::{count, counted};

/// How undeclared seats are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Method {
    /// Last time's shares plus each party's average swing.
    #[default]
    #[serde(rename = "swing")]
    AverageSwing,
    /// The forecast.
    Forecast,
}

impl Method {
    /// What an undeclared seat is said to be.
    pub fn word(self) -> &'static str {
        match self {
            Self::AverageSwing => "predicted",
            Self::Forecast => "forecast",
        }
    }
}

/// A night, with the method that calls its undeclared seats.
#[derive(Clone, Copy)]
pub(crate) struct Report<'a> {
    pub night: &'a Night,
    /// The method in use, which is average swing wherever there is no forecast.
    pub method: Method,
    /// When the figures were read. A practice night has no such time.
    pub freshness: Option<&'a Freshness>,
}

impl<'a> Report<'a> {
    pub fn new(night: &'a Night, wanted: Method) -> Self {
        let has_forecast = night.what_if.is_none() && night.whole().has_outlook();
        Self {
            night,
            method: if has_forecast { wanted } else { Method::AverageSwing },
            freshness: None,
        }
    }

    /// The same with no word of when its figures were read.
    pub fn undated(self) -> Self {
        Self { freshness: None, ..self }
    }

    /// The forecast, if that is the method.
    pub(super) fn forecast(self) -> Option<&'a Forecast> {
        (self.method == Method::Forecast).then(|| self.night.forecast()).flatten()
    }

    /// What the figures are, for the head of an export.
    pub fn basis(self) -> String {
        let time = self.freshness.map(Freshness::in_full);
        let basis = self.basis_counting(Some(self.night.predictions().len()));
        time.into_iter().fold(basis, |basis, time| format!("{basis} {time}"))
    }

    /// The same without the time, or "0 predicted", which only a script has a use for.
    pub fn basis_for_readers(self) -> String {
        self.basis_counting(Some(self.night.predictions().len()).filter(|&seats| seats > 0))
    }

    fn basis_counting(self, undeclared: Option<usize>) -> String {
        let seats = counted(self.night.seats_declared(), "seat");
        let verb = if self.night.is_rerun() { "run again" } else { "declared" };
        let expected =
            undeclared.map(|seats| format!(", {} {}", count(seats as u64), self.method.word()));
        let progress = format!("{seats} {verb}{}.", expected.unwrap_or_default());
        self.basis_sentences(Some(progress)).join(" ")
    }

    /// What a reader must know about the figures, around a sentence that says how many there are.
    pub(super) fn basis_sentences(self, progress: Option<String>) -> Vec<String> {
        let night = self.night;
        let doubted = night.doubted().count();
        let sentences = [
            night.is_fictional().then(|| "FICTIONAL: these figures are made up.".into()),
            night
                .sources
                .first
                .map(|first| format!("Replay after {}.", counted(first, "declaration"))),
            self.what_if(),
            self.patch_note(),
            progress,
            (night.has_outlook() && night.what_if.is_none() && self.method == Method::AverageSwing)
                .then(|| "Predictions are by average swing.".into()),
            (doubted > 0).then(|| format!("{} in doubt.", counted(doubted, "result"))),
        ];
        sentences.into_iter().flatten().collect()
    }

    /// "This covers Wales only."
    pub(super) fn patch_note(self) -> Option<String> {
        self.night.part.as_ref().map(|part| format!("This covers {} only.", part.name()))
    }

    pub(super) fn what_if(self) -> Option<String> {
        self.night.what_if.as_ref().map(|swing| format!("What if the swing were {swing}?"))
    }

    /// What a seat's figures are: "declared", or "predicted, fictional, what-if".
    pub(super) fn status(self, is_declared: bool) -> String {
        let night = self.night;
        let kind = match is_declared {
            true if night.is_rerun() => "what-if",
            true => "declared",
            false => self.method.word(),
        };
        let caveats = [
            (night.is_fictional(), ", fictional"),
            (night.sources.first.is_some(), ", replay"),
            (night.what_if.is_some() && !is_declared, ", what-if"),
        ];
        let caveats = caveats.into_iter().filter(|(applies, _)| *applies);
        caveats.fold(kind.into(), |status, (_, caveat)| status + caveat)
    }
}
