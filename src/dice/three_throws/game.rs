//! A match, which its line-up, its seed and its players' choices fix completely.

use serde::{Deserialize, Serialize};

use super::keep::Keep;
use super::strategy::{FURTHER_THROWS, PARTS_PER_POINT, cost_of, value_of_turn};
use crate::dice::generator::Dice;
use crate::dice::lineup::{Lineup, SavedPlayer};
use crate::dice::roll::Roll;
use crate::dice::scoreboard::Scoreboard;
use crate::dice::seed::Seed;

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
    slips: Vec<Vec<(Hand, u64)>>,
}

impl ThreeThrows {
    pub fn new(lineup: Lineup, seed: Seed) -> Self {
        Self {
            slips: vec![Vec::new(); lineup.players().len()],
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
                self.slips[player].extend((cost > 0).then_some((hand, cost)));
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
        self.slips[player].iter().max_by_key(|&&(_, cost)| cost).map(|&(hand, _)| hand)
    }

    /// One player's turns, accounted for. Ask between their turns.
    pub fn luck(&self, player: usize) -> Luck {
        let in_points = |parts: u64| parts as f64 / PARTS_PER_POINT as f64;
        let points = self.scoreboard.total(player);
        let expected = in_points(value_of_turn() * self.scoreboard.rolls_of(player).count() as u64);
        let cost_of_choices = in_points(self.slips[player].iter().map(|&(_, cost)| cost).sum());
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
