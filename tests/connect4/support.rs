//! Short ways to write rules and games.

use parlour::connect4::{Game, IllegalMove, NotationError, Pop, Power, Powers, Rules, Size};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::{Config, RngSeed};

pub const CLASSIC: &str = "classic off";
pub const EVERY_POWER: &str = "classic off anvil,mole,bomb,wall,double";
/// Fills the classic board with no line.
pub const FULL_BOARD: &str = "474113736574264756163714676152214255232335";

/// Reads `BOARD POP [POWERS]`.
pub fn rules(text: &str) -> Rules {
    let mut words = text.split(' ');
    let mut word = || words.next().unwrap_or_default();
    Rules::new(
        word().parse().expect("a board"),
        word().parse().expect("a pop rule"),
        word().parse().expect("powers"),
    )
}

pub fn game(settings: &str, moves: &str) -> Game {
    Game::from_notation(rules(settings), moves).expect("a legal game")
}

/// The number of the move that is refused, and why.
pub fn refusal(settings: &str, moves: &str) -> (usize, IllegalMove) {
    match Game::from_notation(rules(settings), moves) {
        Err(NotationError::Illegal(number, _, why)) => (number, why),
        other => panic!("{moves} gave {other:?}"),
    }
}

pub fn legal(game: &Game) -> String {
    let moves: Vec<String> = game.legal_moves().iter().map(|mv| mv.to_string()).collect();
    moves.join(" ")
}

/// The discs of a column, from the bottom, read off the printed grid.
pub fn stack(game: &Game, column: usize) -> String {
    let text = game.to_string();
    let rows = text.lines().rev().skip(1);
    let cells = rows.filter_map(|row| row.split(' ').nth(column - 1));
    cells.filter(|&cell| cell != ".").collect()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

/// Any rules, and up to `length` random legal moves.
pub fn any_game(length: usize) -> impl Strategy<Value = Game> {
    let powers = subsequence(Power::ALL, 0..=Power::ALL.len());
    let picks = prop::collection::vec(any::<Index>(), 0..length);
    (select(Size::ALL), select(Pop::ALL), powers, picks).prop_map(|(size, pop, powers, picks)| {
        let powers = powers.into_iter().fold(Powers::NONE, Powers::with);
        random_game(Rules::new(size, pop, powers), &picks)
    })
}

pub fn random_game(rules: Rules, picks: &[Index]) -> Game {
    let mut game = Game::new(rules);
    for pick in picks {
        if game.outcome().is_none() {
            let mv = *pick.get(&game.legal_moves());
            game.play(mv).expect("a listed move is legal");
        }
    }
    game
}
