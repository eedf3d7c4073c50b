//! A game as it is stored and sent: its rules and moves, as text.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Game, Rules, UnknownName};

#[derive(Serialize, Deserialize)]
struct SavedGame {
    board: String,
    pop: String,
    powers: String,
    moves: String,
}

impl SavedGame {
    fn rules(&self) -> Result<Rules, UnknownName> {
        let (size, pop) = (self.board.parse()?, self.pop.parse()?);
        Ok(Rules::new(size, pop, self.powers.parse()?))
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rules = self.rules();
        let saved = SavedGame {
            board: rules.size().name().to_owned(),
            pop: rules.pop().name().to_owned(),
            powers: rules.powers().to_string(),
            moves: self.notation(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let saved = SavedGame::deserialize(deserializer)?;
        let rules = saved.rules().map_err(de::Error::custom)?;
        Game::from_notation(rules, &saved.moves).map_err(de::Error::custom)
    }
}
