//! The flags that choose the rules.

use crate::connect4::{Game, NotationError, Pop, Powers, Rules, Size};

#[derive(clap::Args)]
pub(super) struct RuleFlags {
    /// classic (7 columns, four in a line) or five (9 columns, five in a line)
    #[arg(long, default_value = "classic")]
    board: Size,
    /// Whose bottom discs a player may pop: off, own or any
    #[arg(long, default_value = "off")]
    pop: Pop,
    /// Power checkers, with commas between: anvil,mole,bomb,wall,double
    #[arg(long)]
    powers: Option<Powers>,
}

impl RuleFlags {
    pub fn rules(&self) -> Rules {
        Rules::new(self.board, self.pop, self.powers.unwrap_or_default())
    }

    /// The game after `moves`, by these rules.
    pub fn game(&self, moves: Option<&str>) -> Result<Game, NotationError> {
        Game::from_notation(self.rules(), moves.unwrap_or_default())
    }
}
