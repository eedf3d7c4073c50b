//! The first player's forced win in Pop Out.

use assert_cmd::cargo::cargo_bin_cmd;
use parlour::connect4::Move;
use parlour::connect4::engine::{Analysis, Engine, Verdict};

use crate::support::game;

const POP_OUT: &str = "classic own";

fn first_verdicts(moves: &str) -> Vec<(Move, Verdict)> {
    let (mut analysis, mut engine) = (Analysis::new(&game(POP_OUT, moves)), Engine::new());
    while analysis.verdicts().is_empty() {
        analysis.advance(&mut engine);
    }
    analysis.verdicts()
}

#[test]
fn the_analysis_shows_the_win_from_the_first_move() {
    assert_eq!(first_verdicts(""), [("4".parse().unwrap(), Verdict::Win(11))]);
    let replies = first_verdicts("4");
    assert_eq!(replies.len(), 7);
    assert!(replies.iter().all(|it| matches!(it.1, Verdict::Loss(..=10))), "{replies:?}");
}

#[test]
fn best_wins_within_21_moves_against_every_defence_and_a_lost_game_fails_the_check() {
    let verify = |moves| {
        cargo_bin_cmd!("parlour").args(["connect4", "verify-pop-out", moves]).output().unwrap()
    };
    let won = String::from_utf8(verify("").stdout).unwrap();
    assert!(
        won.starts_with("x wins every game\n") && won.contains("longest game: 21 moves"),
        "{won}"
    );
    let lost = verify("1717272");
    assert_eq!(lost.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&lost.stderr).contains("x has not won after 1717272"));
}
