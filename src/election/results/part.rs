//! Some of a night's seats, such as a region's, as a night of their own.

use std::cell::OnceCell;

use super::night::{Night, Part};
use super::tally::Tally;

impl Part {
    /// As it stands inside a sentence: "Wales", "the North East" or "the starred seats".
    pub fn name(&self) -> String {
        const WORDS_THAT_TAKE_THE: [&str; 5] = ["North", "South", "East", "West", "Midlands"];
        let Some(region) = &self.region else { return "the starred seats".into() };
        let mut words = region.split([' ', '-']).take_while(|word| *word != "of");
        if words.all(|word| WORDS_THAT_TAKE_THE.contains(&word)) {
            format!("the {region}")
        } else {
            region.clone()
        }
    }

    /// A night of only these seats. Its predictions and forecast are still the whole night's, and
    /// so draw on every declaration.
    pub fn night(self) -> Night {
        let whole = &self.whole;
        let (declared, predicted) = (whole.seats.len(), whole.predictions.len());
        let seats = self.pick(&whole.seats, 0);
        let predictions = self.pick(&whole.predictions, declared);
        let left_out = self.pick(&whole.left_out, declared + predicted);
        let mut tally = Tally::new();
        seats.iter().for_each(|seat| tally.declare(seat));
        predictions.iter().for_each(|prediction| tally.predict(prediction));
        let filled: usize = seats.iter().map(|seat| seat.now.details.seats).sum();
        Night {
            sources: whole.sources.clone(),
            decisions: whole.decisions.clone(),
            register: whole.register.clone(),
            house: filled + predictions.len() + left_out.len(),
            unpredicted: 0,
            standings: tally.standings(),
            problems: whole.problems.clone(),
            what_if: whole.what_if.clone(),
            forecast: OnceCell::new(),
            seats,
            predictions,
            left_out,
            tally,
            part: Some(self),
        }
    }

    /// Those of `items` that are in this part, given the place of the first of them.
    fn pick<T: Clone>(&self, items: &[T], first_place: usize) -> Vec<T> {
        let item = |place: &usize| items.get(place.checked_sub(first_place)?);
        self.places.iter().filter_map(item).cloned().collect()
    }
}

impl Night {
    /// The night that this is part of, or else itself.
    pub(crate) fn whole(&self) -> &Self {
        self.part.as_ref().map_or(self, |part| &part.whole)
    }
}
