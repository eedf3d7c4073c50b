//! What holds of every game, by any rules.

use parlour::connect4::{Game, Move, Outcome, Side};
use proptest::prelude::*;

use crate::support::{any_game, seeded, stack};

fn any_move() -> impl Strategy<Value = Move> {
    "[pambwd]?[1-9]|=".prop_map(|text| text.parse().expect("a move"))
}

/// Looks for a line cell by cell, with none of the rules' bit tricks.
fn has_line(game: &Game, side: Side) -> bool {
    let discs = game.discs().into_iter().filter(|disc| disc.side() == side);
    let cells: Vec<(i32, i32)> =
        discs.map(|disc| (disc.column().number().into(), disc.row().into())).collect();
    let length = i32::from(game.rules().size().line());
    cells.iter().any(|&(x, y)| {
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .iter()
            .any(|&(dx, dy)| (0..length).all(|n| cells.contains(&(x + n * dx, y + n * dy))))
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_illegal_move_changes_nothing(before in any_game(80), mv in any_move()) {
        let mut game = before.clone();
        let refused = game.play(mv).is_err();
        prop_assert_eq!(refused, !before.legal_moves().contains(&mv));
        prop_assert_eq!(refused, game == before);
    }

    #[test]
    fn undo_restores_the_game(before in any_game(80)) {
        for mv in before.legal_moves() {
            let mut game = before.clone();
            game.play(mv).unwrap();
            prop_assert_eq!(game.undo(), Some(mv));
            prop_assert_eq!(&game, &before);
        }
    }

    #[test]
    fn notation_replays_the_game(game in any_game(80)) {
        prop_assert_eq!(Game::from_notation(game.rules(), &game.notation()), Ok(game));
    }

    #[test]
    fn any_text_is_a_game_or_a_message(game in any_game(1), text in "[1-9pambwd=]{0,30}\\PC{0,3}") {
        match Game::from_notation(game.rules(), &text) {
            Ok(game) => prop_assert_eq!(game.notation(), text),
            Err(why) => prop_assert!(why.to_string().starts_with("move ")),
        }
    }

    #[test]
    fn a_game_has_moves_until_it_ends(game in any_game(120)) {
        prop_assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
    }

    #[test]
    fn a_line_wins_and_the_movers_comes_first(game in any_game(120)) {
        let mover = game.log().last().map_or(Side::Red, |(side, _)| side);
        let expected = [mover, mover.other()].into_iter().find(|&side| has_line(&game, side));
        let winner = Side::BOTH.into_iter().find(|&side| game.outcome() == Some(Outcome::Win(side)));
        prop_assert_eq!(winner, expected);
    }

    #[test]
    fn the_discs_agree_with_the_grid(game in any_game(80)) {
        for column in game.rules().size().columns() {
            let mut discs = game.discs();
            discs.retain(|disc| disc.column() == column);
            discs.sort_by_key(|disc| disc.row());
            let sides: String = discs.iter().map(|disc| disc.side().to_string()).collect();
            prop_assert_eq!(sides, stack(&game, column.number().into()));
        }
    }
}
