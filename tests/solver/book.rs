//! The committed opening book.

use std::path::Path;

use parlour::connect4::engine::Engine;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::minimax::quiet_game;
use crate::{game, score};

const BOOK: &[u8] = include_bytes!("../../assets/book.bin");
const PLIES: usize = 8;

fn well_read() -> Engine {
    let mut engine = Engine::new();
    engine.load_book(BOOK).unwrap();
    engine
}

#[test]
fn it_answers_every_opening_with_no_search() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut engine = well_read();
    for length in (0..=PLIES).cycle().take(500) {
        score(&mut engine, &quiet_game(length, &mut random));
    }
    assert_eq!(engine.nodes(), 0);
}

#[test]
fn it_agrees_with_a_search() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let (mut with, mut without) = (well_read(), Engine::new());
    for _ in 0..5 {
        let game = quiet_game(PLIES, &mut random);
        assert_eq!(score(&mut with, &game), score(&mut without, &game), "{game}");
    }
}

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn it_agrees_with_every_published_opening() {
    let data = std::env::var("PARLOUR_DATA").unwrap();
    let text = std::fs::read_to_string(Path::new(&data).join("connect4/Test_L1_R3")).unwrap();
    let lines = text.lines().map(|line| line.split_once(' ').unwrap());
    let openings: Vec<_> = lines.filter(|(moves, _)| moves.len() <= PLIES).collect();
    assert!(openings.len() > 500);
    let mut engine = well_read();
    for (moves, expected) in openings {
        assert_eq!(score(&mut engine, &game(moves)).to_string(), expected, "{moves}");
    }
}

#[test]
fn a_damaged_book_is_refused() {
    let mut flipped = BOOK.to_vec();
    flipped[BOOK.len() / 2] ^= 1;
    for bytes in
        [&[], &BOOK[..10], &BOOK[..BOOK.len() - 2], &flipped, b"<!doctype html>".as_slice()]
    {
        assert!(Engine::new().load_book(bytes).is_err());
    }
}

#[test]
fn it_is_under_a_megabyte_even_before_compression() {
    assert!(BOOK.len() < 1_000_000);
}
