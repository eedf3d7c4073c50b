//! What to animate, found from the difference between two games.

use crate::connect4::{Disc, Game, Move, Power};

/// How discs leave the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Popped,
    Bombed,
    Crushed,
    Undone,
    Cleared,
}

#[derive(Clone)]
pub struct Motion {
    /// Differs from that of the motion before, so that the wait starts again.
    pub id: u64,
    /// The discs played from this move on are still on their way in.
    arriving_from: usize,
    /// The discs that have gone, where they last were.
    pub leaving: Vec<Disc>,
    pub exit: Exit,
}

impl Motion {
    /// `unfinished` is the motion before, whose discs should finish falling.
    pub fn between(id: u64, before: &Game, after: &Game, unfinished: Option<&Motion>) -> Motion {
        let shared = before.moves().iter().zip(after.moves()).take_while(|(a, b)| a == b).count();
        let staying = after.discs();
        let mut leaving = before.discs();
        leaving.retain(|disc| {
            disc.played() >= shared || !staying.iter().any(|it| it.played() == disc.played())
        });
        let exit = match after.moves().get(shared..).unwrap_or_default() {
            [] if shared > 0 || before.moves().len() == 1 => Exit::Undone,
            _ if shared < before.moves().len() => Exit::Cleared,
            [Move::Power(Power::Anvil, _)] => Exit::Crushed,
            _ if before.pending() == Some(Power::Bomb) => Exit::Bombed,
            _ => Exit::Popped,
        };
        let arriving_from = unfinished.map_or(shared, |it| it.arriving_from.min(shared));
        Motion { id, arriving_from, leaving, exit }
    }

    pub fn is_arriving(&self, disc: Disc) -> bool {
        disc.played() >= self.arriving_from
    }
}
