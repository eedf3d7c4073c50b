//! Three throws: after the first and second, the player keeps any dice and throws the rest, or stops.
//!
//! The best dice to keep are found by working back from the last throw.

use std::array;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::game::Scoreboard;
use super::lineup::{Lineup, SavedPlayer};
use super::roll::Roll;
use super::seed::{Dice, Seed};

/// Whether each die is kept, from the left. Keeping all three is stopping.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keep(pub [bool; 3]);

impl Keep {
    pub const NONE: Self = Self([false; 3]);
    pub const ALL_THREE: Self = Self([true; 3]);

    /// The eight choices.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::from_bits)
    }

    pub fn count(self) -> usize {
        self.0.into_iter().filter(|&is_kept| is_kept).count()
    }

    /// The faces that are kept, lowest first.
    pub fn faces(self, roll: Roll) -> Vec<u8> {
        let kept = roll.faces().into_iter().zip(self.0).filter(|&(_, is_kept)| is_kept);
        let mut faces: Vec<u8> = kept.map(|(face, _)| face).collect();
        faces.sort_unstable();
        faces
    }

    /// Throws the other dice, from the left.
    pub fn throw(self, roll: Roll, dice: &mut Dice) -> Roll {
        self.refill(roll, || dice.die())
    }

    /// Every way that throwing the other dice can end. All are equally likely.
    pub fn endings(self, roll: Roll) -> impl ExactSizeIterator<Item = Roll> {
        // The number's digits, in base six, are the faces of the dice that are thrown.
        (0..6_u8.pow(3 - self.count() as u32)).map(move |mut number| {
            self.refill(roll, || {
                let digit = number % 6;
                number /= 6;
                digit + 1
            })
        })
    }

    /// One octal digit, with the left die as its highest bit.
    pub fn to_digit(self) -> char {
        char::from(b'0' + self.0.into_iter().fold(0, |bits, is_kept| 2 * bits + u8::from(is_kept)))
    }

    pub fn from_digit(digit: char) -> Option<Self> {
        digit.to_digit(8).map(Self::from_bits)
    }

    fn from_bits(bits: u32) -> Self {
        Self([4, 2, 1].map(|bit| bits & bit != 0))
    }

    fn refill(self, roll: Roll, mut next_face: impl FnMut() -> u8) -> Roll {
        Roll(array::from_fn(|die| if self.0[die] { roll.faces()[die] } else { next_face() }))
    }
}

/// The dice on the table, in a turn that has a choice to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    pub roll: Roll,
    /// 1 or 2.
    pub throws_left: usize,
}

/// Why a player has scored as they have: their points are `expected + luck - cost_of_choices`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    /// What best play gives on average in this many turns.
    pub expected: f64,
    pub luck: f64,
    pub cost_of_choices: f64,
}

impl Luck {
    /// In tenths of a point that still add up to the score, since luck is whatever the rest leave.
    pub fn rounded(self) -> Self {
        let score = (self.expected + self.luck - self.cost_of_choices).round();
        let [expected, cost_of_choices] =
            [self.expected, self.cost_of_choices].map(|points| (10.0 * points).round() / 10.0);
        Self { expected, cost_of_choices, luck: score - expected + cost_of_choices }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SavedGame", into = "SavedGame")]
pub struct ThreeThrows {
    scoreboard: Scoreboard,
    seed: Seed,
    dice: Box<Dice>,
    hand: Option<Hand>,
    /// What was kept at each step. A turn's first throw keeps nothing.
    steps: Vec<Keep>,
    /// Each player's choices that were not the best, with what they cost in parts of a point.
    mistakes: Vec<Vec<(Hand, u64)>>,
}

impl ThreeThrows {
    pub fn new(lineup: Lineup, seed: Seed) -> Self {
        Self {
            mistakes: vec![Vec::new(); lineup.players().len()],
            scoreboard: Scoreboard::new(lineup),
            dice: Box::new(Dice::new(&seed)),
            seed,
            hand: None,
            steps: Vec::new(),
        }
    }

    pub fn scoreboard(&self) -> &Scoreboard {
        &self.scoreboard
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    pub fn hand(&self) -> Option<Hand> {
        self.hand
    }

    /// How many throws and stops there have been.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// Keeps these dice and throws the rest, or begins the next turn. `None` once the match is over.
    pub fn step(&mut self, keep: Keep) -> Option<Roll> {
        let player = self.scoreboard.next_turn()?.player();
        self.steps.push(self.hand.map_or(Keep::NONE, |_| keep));
        let hand = match self.hand {
            None => Hand { roll: self.dice.roll(), throws_left: FURTHER_THROWS },
            Some(hand @ Hand { roll, throws_left }) => {
                let cost = cost_of(keep, roll, throws_left);
                self.mistakes[player].extend((cost > 0).then_some((hand, cost)));
                let throws_left = if keep == Keep::ALL_THREE { 0 } else { throws_left - 1 };
                Hand { roll: keep.throw(roll, &mut self.dice), throws_left }
            }
        };
        self.hand = (hand.throws_left > 0).then_some(hand);
        if self.hand.is_none() {
            self.scoreboard.score(hand.roll);
        }
        Some(hand.roll)
    }

    /// The dice with which a player made their costliest choice, if any was not the best.
    pub fn costliest_hand(&self, player: usize) -> Option<Hand> {
        self.mistakes[player].iter().max_by_key(|&&(_, cost)| cost).map(|&(hand, _)| hand)
    }

    /// One player's turns, accounted for. Ask between their turns.
    pub fn luck(&self, player: usize) -> Luck {
        let in_points = |parts: u64| parts as f64 / PARTS_PER_POINT as f64;
        let points = self.scoreboard.total(player);
        let expected = in_points(value_of_turn() * self.scoreboard.rolls_of(player).count() as u64);
        let cost_of_choices = in_points(self.mistakes[player].iter().map(|&(_, cost)| cost).sum());
        Luck { expected, luck: f64::from(points) - expected + cost_of_choices, cost_of_choices }
    }
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    players: Vec<SavedPlayer>,
    rounds: usize,
    seed: String,
    /// A digit for each step.
    steps: String,
}

impl TryFrom<SavedGame> for ThreeThrows {
    type Error = Box<dyn std::error::Error>;

    fn try_from(saved: SavedGame) -> Result<Self, Self::Error> {
        let lineup = Lineup::from_saved(&saved.players, saved.rounds)?;
        let mut game = Self::new(lineup, saved.seed.parse()?);
        for digit in saved.steps.chars() {
            let keep = Keep::from_digit(digit).ok_or("Steps are octal digits.")?;
            game.step(keep).ok_or("There are more steps than the match has room for.")?;
        }
        Ok(game)
    }
}

impl From<ThreeThrows> for SavedGame {
    fn from(game: ThreeThrows) -> Self {
        let lineup = game.scoreboard.lineup();
        Self {
            players: lineup.saved_players(),
            rounds: lineup.rounds(),
            seed: game.seed.to_string(),
            steps: game.steps.into_iter().map(Keep::to_digit).collect(),
        }
    }
}

/// How many throws follow the first.
const FURTHER_THROWS: usize = 2;
const ROLLS: usize = Roll::COUNT as usize;
/// Values are counted in parts of a point so small that an average over three throws is whole.
const PARTS_PER_POINT: u64 = (Roll::COUNT as u64).pow(3);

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
fn value_of_turn() -> u64 {
    BEST[FURTHER_THROWS].iter().map(|best| best.value).sum::<u64>() / ROLLS as u64
}

/// How much less this choice gives on average than the best one, in parts of a point.
fn cost_of(keep: Keep, roll: Roll, throws_left: usize) -> u64 {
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

#[cfg(test)]
mod tests {
    //! Three throws against a brute force that has its own scoring and its own search.

    use std::collections::HashMap;

    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::dice::{Lineup, Player, Roll};

    const BEST_AVERAGE: f64 = 143_753.0 / 7776.0;

    /// Averages by the dice on the table and the throws left. A face of 0 is about to be thrown.
    #[derive(Default)]
    struct BruteForce(HashMap<([u8; 3], usize), f64>);

    impl BruteForce {
        fn points(mut faces: [u8; 3]) -> f64 {
            faces.sort_unstable();
            let [a, b, c] = faces;
            f64::from(match (b - a, c - b) {
                (0, 0) => 36 + a,
                (0, _) | (_, 0) => 6 + b,
                (1, 1) => 12 + a + b + c,
                _ => c,
            })
        }

        fn best(&mut self, faces: [u8; 3], throws_left: usize) -> f64 {
            if let Some(&known) = self.0.get(&(faces, throws_left)) {
                return known;
            }
            let value = if let Some(die) = faces.iter().position(|&face| face == 0) {
                let with =
                    |face| [0, 1, 2].map(|each| if each == die { face } else { faces[each] });
                (1..=6).map(|face| self.best(with(face), throws_left)).sum::<f64>() / 6.0
            } else if throws_left == 0 {
                Self::points(faces)
            } else {
                let choices = (0..8).map(|bits| [1, 2, 4].map(|bit| bits & bit > 0));
                choices.map(|kept| self.keeping(faces, kept, throws_left)).fold(0.0, f64::max)
            };
            self.0.insert((faces, throws_left), value);
            value
        }

        fn keeping(&mut self, faces: [u8; 3], kept: [bool; 3], throws_left: usize) -> f64 {
            let left = if kept == [true; 3] { 0 } else { throws_left - 1 };
            self.best([0, 1, 2].map(|die| if kept[die] { faces[die] } else { 0 }), left)
        }
    }

    #[track_caller]
    fn assert_close(found: f64, expected: f64) {
        assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
    }

    #[test]
    fn best_play_averages_143753_parts_in_7776() {
        assert_eq!(value_of_turn() * 7776, 143_753 * PARTS_PER_POINT);
        let points = Roll::all()
            .zip(final_chances())
            .map(|(roll, chance)| chance * f64::from(roll.points()));
        assert_close(points.sum(), BEST_AVERAGE);
    }

    #[test]
    fn the_advice_on_every_roll_is_the_brute_forces() {
        let mut brute = BruteForce::default();
        for (roll, throws_left) in Roll::all().flat_map(|roll| [(roll, 1), (roll, 2)]) {
            let best = brute.best(roll.faces(), throws_left);
            assert_close(expected_points(roll, throws_left), best);
            assert_close(
                brute.keeping(roll.faces(), best_keep(roll, throws_left).0, throws_left),
                best,
            );
        }
    }

    #[test]
    fn luck_and_the_cost_of_choices_account_for_random_matches() {
        let (mut brute, mut random) = (BruteForce::default(), Xoshiro256PlusPlus::seed_from_u64(1));
        let lineup = Lineup::new(vec![Player::numbered(1), Player::numbered(2)], 5).unwrap();
        for seed in 0..20 {
            let mut game = ThreeThrows::new(lineup.clone(), seed.into());
            let (mut luck, mut cost) = ([0.0; 2], [0.0; 2]);
            while let Some(turn) = game.scoreboard().next_turn() {
                let kept = [(); 3].map(|()| random.next_u32().is_multiple_of(2));
                let mut before = BEST_AVERAGE;
                if let Some(Hand { roll, throws_left }) = game.hand() {
                    before = brute.keeping(roll.faces(), kept, throws_left);
                    cost[turn.player()] += brute.best(roll.faces(), throws_left) - before;
                }
                // Luck is how much better than average each throw turned out.
                let thrown = game.step(Keep(kept)).unwrap();
                let throws_left = game.hand().map_or(0, |hand| hand.throws_left);
                luck[turn.player()] += brute.best(thrown.faces(), throws_left) - before;

                let saved = serde_json::to_string(&game).unwrap();
                assert_eq!(serde_json::from_str::<ThreeThrows>(&saved).unwrap(), game);
            }
            for player in 0..2 {
                assert_close(game.luck(player).luck, luck[player]);
                assert_close(game.luck(player).cost_of_choices, cost[player]);
            }
        }
    }

    #[test]
    fn thrown_dice_follow_pythons_run_from_the_left() {
        // Seed 11 gives 4 5 4 4 5 5.
        let mut game = ThreeThrows::new(Lineup::default(), 11.into());
        let steps = [Keep::NONE, Keep([true, false, false]), Keep([true, true, false])];
        let faces = steps.map(|keep| game.step(keep).unwrap().faces());
        assert_eq!(faces, [[4, 5, 4], [4, 4, 5], [4, 4, 5]]);
        assert_eq!((game.scoreboard().total(0), game.step(Keep::NONE)), (10, None));
    }
}
