//! The few regions and seats that best match what has been typed.

use super::entry::Entry;
use super::report::Report;
use crate::election::model::fold;

#[derive(Clone, Copy)]
pub(crate) enum Match<'a> {
    Region(&'a str),
    Seat {
        entry: Entry<'a>,
        /// The candidate whose name matched, if the seat's did not.
        candidate: Option<&'a str>,
    },
}

impl<'a> Report<'a> {
    /// Regions and seats whose names start with `text` come first, then those that have all its
    /// words, and then seats with such a candidate: tonight's, or last time's until it declares.
    pub fn best_matches(self, text: &str, most: usize) -> Vec<Match<'a>> {
        let (start, words) = (fold(text), text.split_whitespace().map(fold).collect::<Vec<_>>());
        if start.is_empty() {
            return Vec::new();
        }
        let has_words = |key: &str| words.iter().all(|word| key.contains(word));
        let rank = |key: &str| {
            has_words(key).then(|| u8::from(key != start) + u8::from(!key.starts_with(&start)))
        };
        let regions =
            self.regions().into_iter().filter_map(|it| Some((rank(&fold(it))?, Match::Region(it))));
        let seats = self.entries().filter_map(|entry| {
            if let Some(rank) = rank(entry.known_as().key()) {
                return Some((rank, Match::Seat { entry, candidate: None }));
            }
            let votes = entry.seat().map(|seat| &*seat.now).or(entry.before())?.votes();
            let mut names = votes.iter().filter_map(|vote| vote.name.as_deref());
            let candidate = Some(names.find(|name| has_words(&fold(name)))?);
            Some((u8::MAX, Match::Seat { entry, candidate }))
        });
        let mut matches: Vec<(u8, Match)> = regions.chain(seats).collect();
        matches.sort_by_key(|(rank, _)| *rank);
        matches.into_iter().take(most).map(|(_, found)| found).collect()
    }
}

impl<'a> Match<'a> {
    pub fn name(self) -> &'a str {
        match self {
            Self::Region(name) => name,
            Self::Seat { entry, .. } => entry.name(),
        }
    }

    /// "Ann Example · Lab hold", or "Forecast: Con hold".
    pub fn detail(self) -> String {
        let Self::Seat { entry, candidate } = self else {
            return "Make this region my patch".into();
        };
        let when = if entry.seat().is_some() { "" } else { " (last time)" };
        let who = candidate.map(|name| format!("{name}{when} · ")).unwrap_or_default();
        who + &entry.qualified_outcome()
    }
}
