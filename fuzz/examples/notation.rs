//! Any text is a game or is refused, and a game is written in a form that reads back the same.

#![no_main]

use parlour::connect4::{Game, Pop, Power, Powers, Rules, Size};

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let (choice, text) = (usize::from(input.0), input.1);
    let powers = Power::ALL.iter().enumerate().filter(|(bit, _)| (choice / 6) >> bit & 1 == 1);
    let powers = powers.fold(Powers::default(), |powers, (_, &power)| powers.with(power));
    let rules = Rules::new(Size::ALL[choice % 2], Pop::ALL[choice % 3], powers);
    match Game::from_notation(rules, text) {
        Ok(game) => {
            assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
            assert_eq!(Game::from_notation(rules, &game.notation()).ok(), Some(game));
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
