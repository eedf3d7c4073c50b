//! How alike two names are: whether they may be one, and which a misspelt one is nearest to.

use super::name::{Name, fold};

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

    /// Whether they have a word in common, other than an initial.
    pub fn shares_a_word_with(&self, other: &Self) -> bool {
        self.words.iter().any(|word| word.len() > 2 && other.words.contains(word))
    }

    fn is_within(&self, other: &Self) -> bool {
        !self.words.is_empty() && self.words.iter().all(|word| other.words.contains(word))
    }

    /// One letter added, dropped or changed, or two swapped.
    pub fn is_one_slip_from(&self, other: &Self) -> bool {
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

/// No search looks at more names than this, so that many searches are never quadratic.
const MOST_COMPARED: usize = 10_000;

/// The most alike of `others`, with a likeness from 0 to 1.
pub(crate) fn nearest<'a>(
    name: &Name,
    others: &mut dyn Iterator<Item = &'a Name>,
) -> Option<(&'a Name, f64)> {
    let wanted = LetterPairs::of(name);
    let mut best = None;
    for other in others.take(MOST_COMPARED) {
        let likeness = wanted.likeness(&LetterPairs::of(other));
        if best.is_none_or(|(_, most)| likeness > most) {
            best = Some((other, likeness));
        }
    }
    best
}

/// Which letters follow which. Unlike edit distance, it sees North Durham in Durham North.
struct LetterPairs([u32; 32]);

impl LetterPairs {
    fn of(name: &Name) -> Self {
        let mut follows = [0; 32];
        let mut last = 0;
        for letter in name.key().bytes().chain([0]).map(|byte| byte % 32) {
            follows[usize::from(last)] |= 1 << letter;
            last = letter;
        }
        Self(follows)
    }

    /// The Sørensen–Dice coefficient.
    fn likeness(&self, other: &Self) -> f64 {
        let (mut shared, mut all) = (0, 0);
        for (ours, theirs) in self.0.iter().zip(other.0) {
            shared += 2 * (ours & theirs).count_ones();
            all += ours.count_ones() + theirs.count_ones();
        }
        f64::from(shared) / f64::from(all)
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
