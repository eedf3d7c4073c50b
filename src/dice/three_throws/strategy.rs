//! The best dice to keep, found by working back from the last throw.

use std::sync::LazyLock;

use super::keep::Keep;
use crate::dice::generator::Dice;
use crate::dice::roll::Roll;

/// How many throws follow the first.
pub const FURTHER_THROWS: usize = 2;
const ROLLS: usize = Roll::COUNT as usize;
/// Values are counted in parts of a point so small that an average over three throws is whole.
pub const PARTS_PER_POINT: u64 = (Roll::COUNT as u64).pow(3);

/// The best choice with one roll, and the points that it gives on average, in parts.
#[derive(Clone, Copy)]
struct Best {
    keep: Keep,
    value: u64,
}

/// By the number of throws left, and then by [`Roll::index`].
static BEST: LazyLock<Vec<Vec<Best>>> = LazyLock::new(|| {
    let mut tables = vec![Roll::all().map(stop).collect::<Vec<_>>()];
    for throws_left in 1..=FURTHER_THROWS {
        let table = Roll::all().map(|roll| search(roll, &tables[throws_left - 1])).collect();
        tables.push(table);
    }
    tables
});

/// The dice to keep for the most points on average. Of equal choices, that which keeps more.
pub fn best_keep(roll: Roll, throws_left: usize) -> Keep {
    BEST[throws_left][roll.index()].keep
}

/// The points that best play gives on average from here.
pub fn expected_points(roll: Roll, throws_left: usize) -> f64 {
    BEST[throws_left][roll.index()].value as f64 / PARTS_PER_POINT as f64
}

/// The points that best play gives on average from a whole turn, in parts.
pub fn value_of_turn() -> u64 {
    BEST[FURTHER_THROWS].iter().map(|best| best.value).sum::<u64>() / ROLLS as u64
}

/// How much less this choice gives on average than the best one, in parts of a point.
pub fn cost_of(keep: Keep, roll: Roll, throws_left: usize) -> u64 {
    BEST[throws_left][roll.index()].value - value_of(keep, roll, &BEST[throws_left - 1])
}

/// The chance of ending a turn on each roll, by [`Roll::index`], with best play.
pub fn final_chances() -> [f64; ROLLS] {
    let mut stopped = [0.0; ROLLS];
    let mut in_play = [1.0 / ROLLS as f64; ROLLS];
    for throws_left in (0..=FURTHER_THROWS).rev() {
        let mut next = [0.0; ROLLS];
        for roll in Roll::all() {
            let keep = best_keep(roll, throws_left);
            let endings = keep.endings(roll);
            let chance = in_play[roll.index()] / endings.len() as f64;
            let chances = if keep == Keep::ALL_THREE { &mut stopped } else { &mut next };
            endings.for_each(|ending| chances[ending.index()] += chance);
        }
        in_play = next;
    }
    stopped
}

/// The final roll of one turn with best play.
pub fn play_best(dice: &mut Dice) -> Roll {
    let mut roll = dice.roll();
    for throws_left in (1..=FURTHER_THROWS).rev() {
        match best_keep(roll, throws_left) {
            Keep::ALL_THREE => break,
            keep => roll = keep.throw(roll, dice),
        }
    }
    roll
}

fn stop(roll: Roll) -> Best {
    Best { keep: Keep::ALL_THREE, value: u64::from(roll.points()) * PARTS_PER_POINT }
}

/// `afterwards` is the table for one throw fewer.
fn search(roll: Roll, afterwards: &[Best]) -> Best {
    let choices = Keep::all().map(|keep| Best { keep, value: value_of(keep, roll, afterwards) });
    choices.max_by_key(|choice| (choice.value, choice.keep.count())).unwrap_or(stop(roll))
}

fn value_of(keep: Keep, roll: Roll, afterwards: &[Best]) -> u64 {
    if keep == Keep::ALL_THREE {
        return stop(roll).value;
    }
    let endings = keep.endings(roll);
    let count = endings.len() as u64;
    endings.map(|ending| afterwards[ending.index()].value).sum::<u64>() / count
}
