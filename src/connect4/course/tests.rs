//! Every position and claim of the course, proved by a plain search or the exact solver.

use super::Theme;
use crate::connect4::coach::advice::threats;
use crate::connect4::engine::Engine;
use crate::connect4::puzzle::{Goal, Puzzle, collection};
use crate::connect4::{Game, Move, Outcome, Rules, Side};

/// Whether `side` has won, or can force a win within `turns` of its own. It tries every move.
fn wins(game: &Game, side: Side, turns: u8) -> bool {
    let is_own_turn = game.turn() == side;
    let mut next = game.legal_moves().into_iter().map(|mv| game.after(mv).unwrap());
    match game.outcome() {
        Some(outcome) => outcome == Outcome::Win(side),
        None if turns == 0 => false,
        None if is_own_turn => next.any(|it| wins(&it, side, turns - 1)),
        None => next.all(|it| wins(&it, side, turns)),
    }
}

fn engine() -> Engine {
    let mut engine = Engine::new();
    engine.load_book(include_bytes!("../../../assets/book.bin")).unwrap();
    engine
}

/// The first moves that do what a puzzle asks.
fn answers(Puzzle { game, goal }: &Puzzle, engine: &mut Engine) -> Vec<Move> {
    let mut moves = game.legal_moves();
    moves.retain(|&mv| {
        let next = game.after(mv).unwrap();
        match *goal {
            Goal::Win(turns) => wins(&next, game.turn(), turns - 1),
            Goal::Save(turns) => !wins(&next, game.turn().other(), turns),
            Goal::Lead => engine.solve(&next).unwrap().get() < 0,
        }
    });
    moves
}

fn positions(theme: Theme) -> impl Iterator<Item = Puzzle> {
    (0..theme.lesson().positions.len()).map(move |number| theme.position(number).unwrap())
}

#[test]
fn each_position_is_solved_by_the_moves_that_its_clue_points_to() {
    let mut engine = engine();
    let written = |moves: Vec<Move>| moves.iter().map(Move::to_string).collect::<String>();
    let found = Theme::ALL.map(|theme| {
        Vec::from_iter(positions(theme).map(|it| written(answers(&it, &mut engine)))).join(" ")
    });
    let wanted = [
        "4 4 4",
        "4 4 6",
        "36 36 357",
        "4 3 3",
        "4 2",
        "13457 123467",
        "4 4 4",
        "1 5 1",
        "2346 26 67",
        "p1 p3 p5",
        "a6 m2 a4",
    ];
    assert_eq!(found, wanted);
}

#[test]
fn each_position_is_about_its_lesson_and_has_no_quicker_win() {
    for theme in Theme::ALL {
        for puzzle in positions(theme) {
            let Puzzle { game, goal } = &puzzle;
            // The open three is first shown from the side that makes it.
            let fits = theme.fits(&puzzle)
                || (theme == Theme::OpenThree && Theme::TwoThreats.fits(&puzzle));
            assert!(fits, "{theme:?} {}", game.notation());
            let too_quick = if let Goal::Win(turns) = goal { turns - 1 } else { 1 };
            assert!(!wins(game, game.turn(), too_quick), "{}", game.notation());
        }
    }
}

#[test]
fn the_first_move_wins_in_the_middle_draws_beside_it_and_loses_further_out() {
    let mut engine = engine();
    let for_red = ["1", "2", "3", "4", "5", "6", "7", "424"].map(|moves| {
        let game = Game::from_notation(Rules::CLASSIC, moves).unwrap();
        -engine.solve(&game).unwrap().get().signum()
    });
    assert_eq!(for_red, [-1, -1, 0, 1, 0, -1, -1, 0]);
}

#[test]
fn every_line_across_or_on_a_slope_needs_the_middle_column() {
    let mut lines_through = [0; 7];
    for (across, up) in [(1, 0), (1, 1), (1, -1)] {
        for (column, row) in (0..4).flat_map(|column| (0..6).map(move |row| (column, row))) {
            if (0..6).contains(&(row + 3 * up)) {
                (0..4).for_each(|step| lines_through[column + step * across] += 1);
            }
        }
    }
    assert_eq!(lines_through, [12, 24, 36, 48, 36, 24, 12]);
}

#[test]
fn the_clues_about_rows_name_a_threat_of_the_player_to_move() {
    for (puzzle, cell) in positions(Theme::OddAndEven).zip([(4, 3), (3, 4), (6, 3)]) {
        let own = threats(&puzzle.game).into_iter().filter(|it| it.side == puzzle.solver());
        assert_eq!(Vec::from_iter(own.map(|it| (it.column.number(), it.row))), [cell]);
    }
}

#[test]
fn a_theme_that_offers_puzzles_has_plenty() {
    for theme in Theme::ALL {
        assert_eq!(collection::about(theme).count() >= 30, theme.has_puzzles(), "{theme:?}");
    }
}
