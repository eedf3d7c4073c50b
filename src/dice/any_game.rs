//! A match of either game, so that one table can play both.

use serde::{Deserialize, Serialize};

use super::game::{Game, Scoreboard};
use super::lineup::Lineup;
use super::roll::Roll;
use super::seed::Seed;
use super::three_throws::{Hand, Keep, ThreeThrows, best_keep};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// A turn is one throw of all three dice.
    #[default]
    OneThrow,
    ThreeThrows,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnyGame {
    OneThrow(Game),
    ThreeThrows(ThreeThrows),
}

impl AnyGame {
    pub fn new(rules: Rules, lineup: Lineup, seed: Seed) -> Self {
        match rules {
            Rules::OneThrow => Self::OneThrow(Game::new(lineup, seed)),
            Rules::ThreeThrows => Self::ThreeThrows(ThreeThrows::new(lineup, seed)),
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Self::OneThrow(_) => Rules::OneThrow,
            Self::ThreeThrows(_) => Rules::ThreeThrows,
        }
    }

    pub fn scoreboard(&self) -> &Scoreboard {
        match self {
            Self::OneThrow(game) => game.scoreboard(),
            Self::ThreeThrows(game) => game.scoreboard(),
        }
    }

    pub fn lineup(&self) -> &Lineup {
        self.scoreboard().lineup()
    }

    pub fn seed(&self) -> &Seed {
        match self {
            Self::OneThrow(game) => game.seed(),
            Self::ThreeThrows(game) => game.seed(),
        }
    }

    /// The dice that are waiting for a choice.
    pub fn hand(&self) -> Option<Hand> {
        match self {
            Self::OneThrow(_) => None,
            Self::ThreeThrows(game) => game.hand(),
        }
    }

    /// The dice as they last fell.
    pub fn on_table(&self) -> Option<Roll> {
        self.hand().map(|hand| hand.roll).or(self.scoreboard().rolls().last().copied())
    }

    /// How many throws and stops there have been.
    pub fn step_count(&self) -> usize {
        match self {
            Self::OneThrow(game) => game.rolls().len(),
            Self::ThreeThrows(game) => game.step_count(),
        }
    }

    /// Throws the dice that are not kept. `None` once the match is over.
    pub fn step(&mut self, keep: Keep) -> Option<Roll> {
        match self {
            Self::OneThrow(game) => game.roll(),
            Self::ThreeThrows(game) => game.step(keep),
        }
    }

    /// What to keep for the most points on average, which is how the computer plays.
    pub fn best_keep(&self) -> Keep {
        self.hand().map_or(Keep::NONE, |hand| best_keep(hand.roll, hand.throws_left))
    }

    pub fn is_over(&self) -> bool {
        self.scoreboard().next_turn().is_none()
    }

    /// The game, if it is one of Three throws and is over.
    pub fn finished_three_throws(&self) -> Option<&ThreeThrows> {
        match self {
            Self::ThreeThrows(game) if self.is_over() => Some(game),
            _ => None,
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        let turn = self.scoreboard().next_turn();
        turn.is_some_and(|turn| self.lineup().players()[turn.player()].is_computer())
    }

    /// Whether there is more to it than one player's single turn.
    pub fn is_match(&self) -> bool {
        self.lineup().turns() > 1
    }
}
