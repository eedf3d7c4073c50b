//! Finding puzzles in games that the computer plays against itself.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::connect4::engine::prover::{OutOfNodes, Prover};
use crate::connect4::engine::{Decision, Engine, Level};
use crate::connect4::{Game, Move, Rules};

/// An earlier position looks like a diagram, and not like a game.
const FEWEST_MOVES: usize = 8;
/// With pops a game can go on for ever.
const MOST_MOVES: usize = 60;
/// How many games to try for one puzzle.
const MOST_GAMES: u64 = 3000;

/// A position in which the side to move wins in exactly `turns`, and the only move that does it.
pub fn make_win(rules: Rules, turns: u8, seed: u64) -> Option<(Game, Move)> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for games_tried in 0..MOST_GAMES {
        // Puzzles that are quick to prove are tried first.
        let nodes = 50_000 + 500 * games_tried;
        for game in turns_from_the_end(&play_game(rules, &mut rng)) {
            match only_win(&game, turns, nodes) {
                Ok(Some((found, answer))) if found == turns => return Some((game, answer)),
                Ok(_) => {}
                // Earlier positions are only harder.
                Err(OutOfNodes) => break,
            }
        }
    }
    None
}

/// A game between two fair players who sometimes slip, and who do not hoard their powers.
pub(crate) fn play_game(rules: Rules, rng: &mut Xoshiro256PlusPlus) -> Game {
    let (mut game, mut engine) = (Game::new(rules), Engine::new());
    while game.moves().len() < MOST_MOVES {
        let level = match rng.random_range(0..10_u32) {
            0 => Level::Easy,
            1..=5 => Level::Medium,
            _ => Level::Hard,
        };
        let Some(decision) = Decision::new(&game, level, rng.random()) else { break };
        let mv = spend_a_power(&game, rng);
        if game.play(mv.unwrap_or_else(|| decision.finish(&mut engine, || false))).is_err() {
            break;
        }
    }
    game
}

/// Now and then, a power that does not lose at once. The more are in hand, the more often.
fn spend_a_power(game: &Game, rng: &mut Xoshiro256PlusPlus) -> Option<Move> {
    let in_hand = game.unused(game.turn()).iter().count() as u32;
    if game.moves().len() < 4 || !rng.random_ratio(in_hand.pow(2).min(20), 25) {
        return None;
    }
    let mut moves = game.legal_moves();
    moves.retain(|&mv| matches!(mv, Move::Power(..)) && !game.hands_over_a_win(mv));
    let count = u32::try_from(moves.len()).ok().filter(|&count| count > 0)?;
    Some(moves[rng.random_range(0..count) as usize])
}

/// The game as it stood at the start of each turn, the latest first.
pub(super) fn turns_from_the_end(game: &Game) -> impl Iterator<Item = Game> {
    let positions = (FEWEST_MOVES..game.moves().len()).rev().map(|moves| game.rewound(moves));
    positions.filter(|game| game.pending().is_none() && game.legal_moves().len() > 2)
}

/// The turns that the quickest win takes, and its first move, if there is only one such move.
pub(super) fn only_win(
    game: &Game,
    most_turns: u8,
    nodes: u64,
) -> Result<Option<(u8, Move)>, OutOfNodes> {
    let mut prover = Prover::new(game, game.turn());
    prover.allow(nodes);
    let Some(turns) = prover.quickest_win(game, most_turns)? else { return Ok(None) };
    let mut answer = None;
    for mv in game.legal_moves() {
        if prover.wins_after(game, mv, turns)? && answer.replace(mv).is_some() {
            return Ok(None);
        }
    }
    Ok(answer.map(|mv| (turns, mv)))
}
