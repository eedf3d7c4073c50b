//! Searching, filtering and sorting the seats.

use std::cmp::Ordering;

use super::entry::{Entry, Method};
use crate::election::model::{Party, fold};
use crate::election::results::{Night, Seat};

/// Which seats to list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    /// Every seat.
    #[default]
    All,
    /// Those that have changed hands, or are expected to.
    Gains,
    /// Those with a lead of under five points.
    Marginals,
    /// Those with an overridden figure.
    Overridden,
    /// Those still to declare.
    Undeclared,
}

/// The order of a list of seats. Declared seats always come before undeclared ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    /// The order of the file.
    #[default]
    Declaration,
    /// A to Z.
    Name,
    /// By the winner's name.
    Winner,
    /// The closest first.
    Majority,
    /// The smallest first.
    Swing,
}

/// What to look for among the seats.
#[derive(Clone, Debug)]
pub struct Query {
    words: Vec<String>,
    filter: Filter,
    winner: Option<Party>,
}

impl Query {
    /// Seats whose name holds each word of `text`, that pass `filter`, and that `winner` wins.
    pub fn new(text: &str, filter: Filter, winner: Option<Party>) -> Self {
        Self { words: text.split_whitespace().map(fold).collect(), filter, winner }
    }

    /// Whether this seat is one of them.
    pub fn matches(&self, entry: Entry) -> bool {
        let passes = match self.filter {
            Filter::All => true,
            Filter::Gains => entry.is_gain(),
            Filter::Marginals => entry.is_marginal(),
            Filter::Overridden => entry.seat().is_some_and(Seat::is_overridden),
            Filter::Undeclared => entry.seat().is_none(),
        };
        let won = self.winner.is_none() || self.winner.as_ref() == entry.winner();
        passes
            && won
            && self.words.iter().all(|word| entry.known_as().key().contains(word.as_str()))
    }
}

impl Night {
    /// Every seat's place, for [`Night::entry`], in the order asked for.
    pub(crate) fn sorted(&self, sort: Sort, reversed: bool, method: Method) -> Vec<usize> {
        let entries: Vec<Entry> = self.entries(method).collect();
        let keys: Vec<(&str, f64)> = entries.iter().map(|&entry| key(entry, sort)).collect();
        let mut places: Vec<usize> = (0..keys.len()).collect();
        places.sort_by(|&a, &b| {
            let by_key =
                if sort == Sort::Declaration { a.cmp(&b) } else { compare(keys[a], keys[b]) };
            let undeclared = |place| place >= self.seats.len();
            undeclared(a).cmp(&undeclared(b)).then(if reversed { by_key.reverse() } else { by_key })
        });
        places
    }
}

fn key(entry: Entry<'_>, sort: Sort) -> (&str, f64) {
    match sort {
        Sort::Declaration => ("", 0.0),
        Sort::Name => (entry.known_as().key(), 0.0),
        Sort::Winner => (entry.winner().map_or("", Party::name), 0.0),
        Sort::Majority => (
            "",
            entry
                .seat()
                .map(|seat| seat.majority().into())
                .or(entry.chance())
                .unwrap_or(entry.lead()),
        ),
        Sort::Swing => {
            ("", entry.seat().and_then(Seat::swing).map_or(-1.0, |swing| swing.points()))
        }
    }
}

fn compare(a: (&str, f64), b: (&str, f64)) -> Ordering {
    a.0.cmp(b.0).then(a.1.total_cmp(&b.1))
}
