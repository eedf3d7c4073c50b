//! Red's wins in Pop Out that would take too long to find during a game.
//!
//! Each line of `openings.txt` is `TURNS MOVE MOVES`: after MOVES, MOVE wins within TURNS.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::connect4::position::Position;
use crate::connect4::{Game, Move, Pop, Powers, Rules, Size};

pub(super) const RULES: Rules = Rules::new(Size::Classic, Pop::Own, Powers::NONE);
/// A win in this many turns or fewer is searched for, and not stored.
pub(super) const SEARCHED_TURNS: u8 = 7;

static OPENINGS: LazyLock<HashMap<Position, (Move, u8)>> =
    LazyLock::new(|| include_str!("openings.txt").lines().filter_map(read_line).collect());

fn read_line(line: &str) -> Option<(Position, (Move, u8))> {
    let mut words = line.split(' ');
    let (turns, mv) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let game = Game::from_notation(RULES, words.next().unwrap_or_default()).ok()?;
    Some((game.position, (mv, turns)))
}

/// Red's move and the turns that the win takes, if they are stored.
pub(super) fn find(game: &Game) -> Option<(Move, u8)> {
    OPENINGS.get(&game.position).copied()
}

/// Computes the text of `openings.txt`.
#[cfg(feature = "tools")]
pub fn make_openings() -> String {
    use std::collections::{HashSet, VecDeque};

    use crate::connect4::Side;
    use crate::connect4::engine::prover::Prover;
    use crate::connect4::engine::proving::Proof;

    const MOST_TURNS: u8 = 11;
    let start = Game::new(RULES);
    let mut prover = Prover::new(&start, Side::Red).with_drops_only();
    let (mut text, mut seen, mut queue) = (String::new(), HashSet::new(), VecDeque::from([start]));
    while let Some(game) = queue.pop_front() {
        if seen.insert(game.position)
            && let Ok(Proof { turns: Some(turns), best: Some(mv) }) =
                prover.prove(&game, MOST_TURNS)
            && turns > SEARCHED_TURNS
            && let Some(next) = game.after(mv)
        {
            text += format!("{turns} {mv} {}", game.notation()).trim_end();
            text += "\n";
            queue.extend(next.legal_moves().into_iter().filter_map(|reply| next.after(reply)));
        }
    }
    text
}
