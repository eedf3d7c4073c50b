//! Whole games with known results.

use parlour::connect4::Side::{Red, Yellow};
use parlour::connect4::{Column, Draw, Game, IllegalMove, Outcome, Rules};

use crate::support::{CLASSIC, FULL_BOARD, game, legal, refusal, stack};

fn column(number: u8) -> Column {
    Column::new(number).expect("a column")
}

fn winning_cells(game: &Game) -> Vec<(u8, u8)> {
    let line = game.discs().into_iter().filter(|disc| disc.is_winning());
    let mut cells: Vec<_> = line.map(|d| (d.column().number(), d.row())).collect();
    cells.sort_unstable();
    cells
}

#[test]
fn known_wins() {
    for (rules, moves, winner) in [
        (CLASSIC, "211131416572345677654327654322345677654321", Yellow),
        (CLASSIC, "76655454414", Red),
        (CLASSIC, "7171717", Red),
        (CLASSIC, "112244553", Red),
        ("five off", "556677889", Red),
        ("classic own", "7323411112242p1", Yellow),
        ("classic own", "5341342p3", Red),
        ("classic own", "1176665372155447p5", Red),
        ("classic off mole", "514734m2", Red),
        ("classic off mole", "73211131414m2", Red),
        ("classic off mole", "6416315577m4", Red),
    ] {
        let outcome = game(rules, moves).outcome();
        assert_eq!(outcome, Some(Outcome::Win(winner)), "{moves}");
    }
}

#[test]
fn a_full_board_is_a_draw() {
    let outcome = game(CLASSIC, FULL_BOARD).outcome();
    assert_eq!(outcome, Some(Outcome::Draw(Draw::NoMoves)));
}

#[test]
fn a_diagonal_with_a_gap_is_no_win() {
    let game = game(CLASSIC, "2524451554554");
    assert_eq!((game.outcome(), game.turn()), (None, Yellow));
}

#[test]
fn every_disc_of_a_long_line_is_marked() {
    let marked = winning_cells(&game(CLASSIC, "112244553"));
    assert_eq!(marked, [(1, 1), (2, 1), (3, 1), (4, 1), (5, 1)]);
}

#[test]
fn only_the_winners_line_is_marked_when_both_have_one() {
    let game = game("classic own", "1176665372155447p5");
    let mut line = game.discs().into_iter().filter(|disc| disc.is_winning());
    assert_eq!(line.clone().count(), 4);
    assert!(line.all(|disc| disc.side() == Red));
}

#[test]
fn refusals_name_the_move_and_the_cause() {
    use IllegalMove::*;
    assert_eq!(refusal(CLASSIC, "4444444"), (7, ColumnFull(column(4))));
    assert_eq!(refusal(CLASSIC, "71717171"), (8, GameOver));
    assert_eq!(refusal(CLASSIC, "18"), (2, NoSuchColumn(column(8))));
    assert_eq!(refusal(CLASSIC, "12p1"), (3, PopOff));
    assert_eq!(refusal("classic own", "12p2"), (3, NotYourDisc(column(2))));
    assert_eq!(refusal("classic any", "12p3"), (3, ColumnEmpty(column(3))));
    assert_eq!(refusal("classic own", "12="), (3, BoardNotFull));
}

#[test]
fn unreadable_moves_are_quoted() {
    for (moves, message) in [
        ("440", "move 3: \"0\" is not a move"),
        ("4z4", "move 2: \"z4\" is not a move"),
        ("4p", "move 2: \"p\" is not a move"),
        ("pé", "move 1: \"pé\" is not a move"),
    ] {
        let error = Game::from_notation(Rules::CLASSIC, moves).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn pop_any_takes_the_opponents_disc() {
    assert_eq!(stack(&game("classic any", "121p1"), 1), "x");
}

#[test]
fn the_third_sight_of_a_position_is_a_draw() {
    let mut game = game("classic own", "12p1p212p1p2");
    assert_eq!(game.outcome(), Some(Outcome::Draw(Draw::Repetition)));
    game.undo();
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_full_board_offers_pops_or_the_draw() {
    let mut game = game("classic own", FULL_BOARD);
    assert_eq!((game.turn(), legal(&game)), (Red, "p2 p4 p6 =".into()));
    game.play("=".parse().unwrap()).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Draw(Draw::Taken)));
}

#[test]
fn a_game_is_stored_as_its_rules_and_moves() {
    let text = r#"{"board":"five","pop":"own","powers":"anvil,mole","moves":"4453p4a3"}"#;
    let game = game("five own mole,anvil", "4453p4a3");
    assert_eq!(serde_json::to_string(&game).unwrap(), text);
    assert_eq!(serde_json::from_str::<Game>(text).unwrap(), game);
    assert!(serde_json::from_str::<Game>(&text.replace("own", "off")).is_err());
}
