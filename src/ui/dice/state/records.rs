//! What someone playing alone has rolled lately, and their best.

use serde::{Deserialize, Serialize};

use crate::dice::{AnyGame, Roll, Rules};

const MOST_RECENT: usize = 8;

/// One for each game, since three throws score more than one.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    one_throw: Record,
    three_throws: Record,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The faces of the latest rolls, newest first.
    recent: Vec<[u8; 3]>,
    pub best: u32,
}

impl Records {
    pub fn get(&self, rules: Rules) -> &Record {
        match rules {
            Rules::OneThrow => &self.one_throw,
            Rules::ThreeThrows => &self.three_throws,
        }
    }

    pub(super) fn get_mut(&mut self, rules: Rules) -> &mut Record {
        match rules {
            Rules::OneThrow => &mut self.one_throw,
            Rules::ThreeThrows => &mut self.three_throws,
        }
    }

    /// Adds the game's roll, if it is one player's single turn and is over.
    pub(super) fn add(&mut self, game: &AnyGame) {
        let record = self.get_mut(game.rules());
        if let (false, [roll]) = (game.is_match(), game.scoreboard().rolls()) {
            record.recent.insert(0, roll.faces());
            record.recent.truncate(MOST_RECENT);
            record.best = record.best.max(roll.points());
        }
    }
}

impl Record {
    /// Newest first.
    pub fn recent(&self) -> impl Iterator<Item = Roll> + '_ {
        self.recent.iter().take(MOST_RECENT).filter_map(|&faces| Roll::new(faces))
    }

    pub fn is_full(&self) -> bool {
        self.recent.len() >= MOST_RECENT
    }
}
