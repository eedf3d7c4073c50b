//! Totals that any slip in the rules would change.

use std::collections::HashMap;

use parlour::connect4::{Game, Rules, Side};

use crate::support::{CLASSIC, EVERY_POWER, game};

#[test]
fn classic_perft() {
    let counts = [7, 8, 9, 10].map(|depth| game(CLASSIC, "").perft(depth));
    assert_eq!(counts, [823_536, 5_673_234, 39_394_572, 268_031_646]);
}

#[test]
fn variant_perft() {
    for (rules, moves, depth, count) in [
        ("classic own", "", 6, 220_626),
        ("classic any", "", 6, 410_508),
        ("five off", "", 5, 59_049),
        ("classic off anvil,mole", "443355", 4, 66_983),
        ("classic own anvil,mole", "4453352", 4, 161_169),
        ("five own anvil,mole", "4455663", 4, 401_669),
        (EVERY_POWER, "4433", 4, 614_329),
    ] {
        assert_eq!(game(rules, moves).perft(depth), count, "{rules}");
    }
}

/// OEIS A212693.
#[test]
fn distinct_classic_positions() {
    let mut layer = vec![Game::new(Rules::CLASSIC)];
    for expected in [7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275, 558_186] {
        let mut next = HashMap::new();
        for mut game in layer {
            for mv in game.legal_moves() {
                game.play(mv).unwrap();
                next.entry(colours(&game)).or_insert_with(|| game.clone());
                game.undo();
            }
        }
        assert_eq!(next.len(), expected);
        layer = next.into_values().collect();
    }
}

fn colours(game: &Game) -> u128 {
    let bit = |disc: &parlour::connect4::Disc| {
        let cell = (disc.column().number() - 1) * 6 + disc.row() - 1;
        1 << (2 * cell + u8::from(disc.side() == Side::Red))
    };
    game.discs().iter().map(bit).sum::<u128>()
}
