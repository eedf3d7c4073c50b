//! The best holds, found by counting every second spin.
//!
//! Each average here is a whole number divided by a power of two, which an `f64` holds exactly.

use std::array;
use std::sync::LazyLock;

use super::rules::{Holds, outcome, prize};
use crate::fruit::reels::Reels;
use crate::fruit::slots::{Colour, Outcome, Slots};

const SPINS: usize = Slots::COUNT as usize;

/// The best holds for each first spin, by [`Slots::index`].
static BEST_HOLDS: LazyLock<Vec<Holds>> = LazyLock::new(|| Slots::all().map(search).collect());

/// The holds that pay most on average. Of equal ones, that which holds more.
pub fn best_holds(first: Slots) -> Holds {
    BEST_HOLDS[first.index()]
}

/// What these holds pay on average, in stakes.
pub fn expected_prize(first: Slots, holds: Holds) -> f64 {
    let endings = endings(first, holds);
    let count = endings.len() as f64;
    endings.map(|last| prize(outcome(last))).sum::<u64>() as f64 / count
}

/// The chance of ending on each of the spins, by [`Slots::index`], with the best holds.
pub fn final_chances() -> &'static [f64; SPINS] {
    static CHANCES: LazyLock<[f64; SPINS]> = LazyLock::new(|| {
        let mut chances = [0.0; SPINS];
        for first in Slots::all() {
            let endings = endings(first, best_holds(first));
            let chance = 1.0 / (SPINS * endings.len()) as f64;
            endings.for_each(|last| chances[last.index()] += chance);
        }
        chances
    });
    &CHANCES
}

/// The chance of an outcome with the best holds.
pub fn chance_of(wanted: Outcome) -> f64 {
    let endings = Slots::all().filter(|&last| outcome(last) == wanted);
    endings.map(|last| final_chances()[last.index()]).sum()
}

/// What a stake pays back on average with the best holds. The rest is the house's edge.
pub fn best_return() -> f64 {
    Outcome::ALL.iter().map(|&outcome| chance_of(outcome) * prize(outcome) as f64).sum()
}

/// The final reels of one play with the best holds.
pub fn play_best(reels: &mut Reels) -> Slots {
    let (first, second) = (reels.spin(), reels.spin());
    best_holds(first).apply(first, second)
}

fn search(first: Slots) -> Holds {
    let valued = Holds::all().map(|holds| (holds, expected_prize(first, holds)));
    let best = valued.max_by(|(a, a_prize), (b, b_prize)| {
        a_prize.total_cmp(b_prize).then(a.count().cmp(&b.count()))
    });
    best.map_or(Holds::ALL_FOUR, |(holds, _)| holds)
}

/// Every way that the second spin can end. All are equally likely.
fn endings(first: Slots, holds: Holds) -> impl ExactSizeIterator<Item = Slots> {
    let colours = Colour::ALL.len();
    // The number's digits, in base four, are the colours of the reels that spin.
    (0..colours.pow(4 - holds.count() as u32)).map(move |mut number| {
        Slots::new(array::from_fn(|reel| {
            if holds.0[reel] {
                return first.colours()[reel];
            }
            let digit = number % colours;
            number /= colours;
            Colour::ALL[digit]
        }))
    })
}
