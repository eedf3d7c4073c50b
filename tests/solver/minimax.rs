//! Random endgames, scored by trying every move under the game's own rules.

use std::collections::HashMap;

use parlour::connect4::engine::Engine;
use parlour::connect4::{Game, Outcome};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::{game, score};

/// No pruning and no bitboards: only a note of the boards already scored.
fn minimax(game: &mut Game, seen: &mut HashMap<String, i8>) -> i8 {
    match game.outcome() {
        Some(Outcome::Win(_)) => return game.moves().len().div_ceil(2) as i8 - 22,
        Some(_) => return 0,
        None => {}
    }
    let board = game.to_string();
    if let Some(&score) = seen.get(&board) {
        return score;
    }
    let mut best = i8::MIN;
    for mv in game.legal_moves() {
        game.play(mv).unwrap();
        best = best.max(-minimax(game, seen));
        game.undo();
    }
    seen.insert(board, best);
    best
}

/// A game of this length in which neither side has left the other a win in one.
pub fn quiet_game(length: usize, random: &mut Xoshiro256PlusPlus) -> Game {
    let ends_next =
        |game: &Game| game.legal_moves().into_iter().any(|mv| after(game, mv).outcome().is_some());
    let mut so_far = game("");
    while so_far.moves().len() < length {
        let mut options: Vec<Game> =
            so_far.legal_moves().into_iter().map(|mv| after(&so_far, mv)).collect();
        options.retain(|next| !ends_next(next));
        so_far = options.choose(random).cloned().unwrap_or_else(|| game(""));
    }
    so_far
}

pub fn after(game: &Game, mv: parlour::connect4::Move) -> Game {
    let mut next = game.clone();
    next.play(mv).unwrap();
    next
}

#[test]
fn endgames_agree_with_minimax() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut engine = Engine::new();
    for length in (26..=40).cycle().take(150) {
        let mut game = quiet_game(length, &mut random);
        let expected = minimax(&mut game, &mut HashMap::new());
        assert_eq!(score(&mut engine, &game), expected, "{game}");
    }
}
