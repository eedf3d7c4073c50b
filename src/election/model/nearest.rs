//! Suggesting which seat a misspelt or renamed one might be.

use super::name::Name;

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
