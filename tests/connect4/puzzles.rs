//! The stored puzzles and the command's, checked by a plain search that uses only the rules.

use assert_cmd::cargo::cargo_bin_cmd;
use parlour::connect4::{Game, Move, Outcome, Side};

use crate::support::{CLASSIC, EVERY_POWER, game};

const COLLECTIONS: [(&str, &str); 4] = [
    (CLASSIC, include_str!("../../src/connect4/puzzle/classic.txt")),
    ("classic own", include_str!("../../src/connect4/puzzle/pop-out.txt")),
    ("five off", include_str!("../../src/connect4/puzzle/five.txt")),
    ("classic off anvil,mole", include_str!("../../src/connect4/puzzle/powers.txt")),
];

/// Whether `side` can force a win within `turns` of its own, by trying everything.
fn forces_win(game: &mut Game, side: Side, turns: u8) -> bool {
    if game.outcome().is_some() || turns == 0 {
        return game.outcome() == Some(Outcome::Win(side));
    }
    let (mover, moves) = (game.turn(), game.legal_moves());
    if moves.iter().any(|&mv| after(game, mv, |it| it.outcome() == Some(Outcome::Win(mover)))) {
        return mover == side;
    }
    let wins = |mv| move_forces_win(game, mv, side, turns);
    if mover == side { moves.into_iter().any(wins) } else { moves.into_iter().all(wins) }
}

fn move_forces_win(game: &mut Game, mv: Move, side: Side, turns: u8) -> bool {
    let is_own = game.turn() == side;
    after(game, mv, |next| {
        let is_turn_used = is_own && next.pending().is_none();
        forces_win(next, side, turns - u8::from(is_turn_used))
    })
}

fn after(game: &mut Game, mv: Move, question: impl FnOnce(&mut Game) -> bool) -> bool {
    game.play(mv).expect("a legal move");
    let answer = question(game);
    game.undo();
    answer
}

/// The moves that win in exactly `turns`, where none wins sooner.
fn winning_moves(game: &mut Game, turns: u8) -> Vec<Move> {
    let side = game.turn();
    assert!(!forces_win(game, side, turns - 1), "{} has a quicker win", game.notation());
    game.legal_moves().into_iter().filter(|&mv| move_forces_win(game, mv, side, turns)).collect()
}

fn saving_moves(game: &mut Game, turns: u8) -> Vec<Move> {
    let side = game.turn().other();
    game.legal_moves().into_iter().filter(|&mv| !move_forces_win(game, mv, side, turns)).collect()
}

/// The stored puzzles with this goal, those with the fullest boards first.
fn stored(rules: &str, text: &str, goal: &str) -> Vec<Game> {
    let lines = text.lines().map(|line| line.split(' ').collect::<Vec<_>>());
    let mut games: Vec<_> = lines.filter(|it| it[1] == goal).map(|it| game(rules, it[2])).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.moves().len()));
    games
}

#[test]
fn stored_puzzles_have_exactly_one_answer() {
    for (rules, text) in COLLECTIONS {
        // A plain search is slow, so it checks all of the short ones and a few of the long.
        let samples: &[usize] = match rules {
            CLASSIC => &[usize::MAX, usize::MAX, 40, 10, 3, 2, 2],
            _ => &[usize::MAX, usize::MAX, 5, 1],
        };
        for (turns, &sample) in (1..).zip(samples) {
            let wins = stored(rules, text, &format!("win{turns}"));
            assert!(!wins.is_empty(), "{rules} has no win in {turns}");
            for mut game in wins.into_iter().take(sample) {
                assert_eq!(winning_moves(&mut game, turns).len(), 1, "{}", game.notation());
            }
            for mut game in stored(rules, text, &format!("save{turns}")).into_iter().take(sample) {
                assert_eq!(saving_moves(&mut game, turns).len(), 1, "{}", game.notation());
            }
        }
    }
}

fn puzzle(args: &str) -> std::process::Output {
    let mut command = cargo_bin_cmd!("parlour");
    command.args(["connect4", "puzzle"]).args(args.split(' ')).output().expect("it runs")
}

#[test]
fn the_command_gives_a_position_and_its_only_answer() {
    for (rules, flags, most_turns) in [
        (CLASSIC, "--pop off", 4),
        ("classic any", "--pop any", 3),
        ("five own", "--board five --pop own", 3),
        (EVERY_POWER, "--powers anvil,mole,bomb,wall,double", 2),
    ] {
        for turns in 1..=most_turns {
            let output = puzzle(&format!("{flags} --turns {turns} --seed {turns}"));
            let line = String::from_utf8(output.stdout).unwrap();
            let (moves, answer) = line.trim_end().split_once(' ').expect("MOVES ANSWER");
            assert_eq!(winning_moves(&mut game(rules, moves), turns), [answer.parse().unwrap()]);
        }
    }
}

#[test]
fn a_seed_repeats_a_puzzle_and_the_turns_are_limited() {
    let made = |seed| puzzle(&format!("--turns 2 --seed {seed}")).stdout;
    assert_eq!(made(1), made(1));
    assert_ne!(made(1), made(2));
    for turns in [0, 8] {
        assert_eq!(puzzle(&format!("--turns {turns}")).status.code(), Some(2));
    }
}
