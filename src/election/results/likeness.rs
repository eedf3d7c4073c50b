//! Whether two names are likely to be one seat.

use crate::election::model::{Name, fold};

/// A name, made ready for comparing with many others.
pub(crate) struct Spelling {
    letters: Vec<char>,
    words: Vec<String>,
}

impl Spelling {
    pub fn of(name: &Name) -> Self {
        let words = name.written().split([' ', '-', ',']).map(fold);
        let words = words.filter(|word| !matches!(word.as_str(), "" | "and" | "the" | "of"));
        Self { letters: name.key().chars().collect(), words: words.collect() }
    }

    /// True of Woking and Wokin, Woking and Woking Central, and Durham North and North Durham, but
    /// not of Cardiff East and Cardiff West, nor of Ward 1 and Ward 2.
    pub fn is_very_like(&self, other: &Self) -> bool {
        self.is_within(other) || other.is_within(self) || self.is_one_slip_from(other)
    }

    fn is_within(&self, other: &Self) -> bool {
        !self.words.is_empty() && self.words.iter().all(|word| other.words.contains(word))
    }

    /// One letter added, dropped or changed, or two swapped.
    fn is_one_slip_from(&self, other: &Self) -> bool {
        let (mut ours, mut theirs) = (&self.letters[..], &other.letters[..]);
        if ours.len().min(theirs.len()) < 4 {
            return false;
        }
        while !ours.is_empty() && ours.first() == theirs.first() {
            (ours, theirs) = (&ours[1..], &theirs[1..]);
        }
        while !ours.is_empty() && ours.last() == theirs.last() {
            (ours, theirs) = (&ours[..ours.len() - 1], &theirs[..theirs.len() - 1]);
        }
        let is_slip = match (ours, theirs) {
            ([a, b], [c, d]) => a == d && b == c,
            _ => ours.len() <= 1 && theirs.len() <= 1,
        };
        is_slip && !ours.iter().chain(theirs).any(|letter| letter.is_numeric())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn respellings_are_alike_and_neighbours_are_not() {
        for (one, other, alike) in [
            ("Woking", "Wokin", true),
            ("Gower", "Gowre", true),
            ("Woking", "Woking Central", true),
            ("Durham North", "North Durham", true),
            ("Cardiff East", "Cardiff West", false),
            ("Woking", "Wokingham", false),
            ("Ward 1", "Ward 2", false),
        ] {
            let [a, b] = [one, other].map(|name| Spelling::of(&Name::new(name)));
            assert_eq!(a.is_very_like(&b), alike, "{one}, {other}");
        }
    }
}
