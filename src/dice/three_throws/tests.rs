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
            let with = |face| [0, 1, 2].map(|each| if each == die { face } else { faces[each] });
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
    assert_eq!(strategy::value_of_turn() * 7776, 143_753 * strategy::PARTS_PER_POINT);
    let points =
        Roll::all().zip(final_chances()).map(|(roll, chance)| chance * f64::from(roll.points()));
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
