//! The exact solver, against plain minimax and against published scores.

#![cfg(test)]

mod book;
mod minimax;
mod published;

use parlour::connect4::engine::Engine;
use parlour::connect4::{Game, Rules};

fn game(moves: &str) -> Game {
    Game::from_notation(Rules::CLASSIC, moves).unwrap()
}

fn score(engine: &mut Engine, game: &Game) -> i8 {
    engine.solve(game).unwrap().get()
}
