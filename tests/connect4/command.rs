//! `parlour connect4`.

use assert_cmd::cargo::cargo_bin_cmd;

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

fn run(args: &str, input: impl Into<Vec<u8>>) -> Run {
    let mut command = cargo_bin_cmd!("parlour");
    command.arg("connect4").args(args.split(' '));
    let output = command.write_stdin(input).output().expect("it runs");
    Run {
        status: output.status.code(),
        out: String::from_utf8_lossy(&output.stdout).into_owned(),
        err: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

#[test]
fn play_prints_the_grid_and_the_state() {
    let run = run("play --pop own --powers anvil,mole 4453p4a3", "");
    let empty_rows = ". . . . . . .\n".repeat(5);
    assert_eq!(run.out, empty_rows + ". . o o x . .\nx to move\n");
    assert_eq!(run.status, Some(0));
}

#[test]
fn play_refuses_an_illegal_game() {
    let run = run("play 4444444", "");
    assert_eq!((run.status, run.out.as_str()), (Some(1), ""));
    assert_eq!(run.err, "parlour: move 7 (4): column 4 is full\n");
}

#[test]
fn an_unknown_setting_is_bad_usage() {
    let run = run("play --powers anvil,hammer 4", "");
    assert_eq!(run.status, Some(2));
    assert!(run.err.contains("\"hammer\" is not a power"), "{}", run.err);
}

#[test]
fn two_people_play_at_the_prompt_and_a_slip_costs_no_turn() {
    let run = run("play", *b"7\n1\n8\n\xff\n7\n2\nundo\n1\r\n7\n1\n7\n");
    assert!(run.out.ends_with("o . . . . . x\nx wins\n"), "{}", run.out);
    assert!(run.err.contains("no column 8; try 1 2 3 4 5 6 7"));
    assert_eq!(run.status, Some(0));
}

#[test]
fn the_prompt_says_what_to_type() {
    let run = run("play --powers bomb", "1\n2\nb3\n");
    assert!(run.err.starts_with("Type a move (1 2 3 4 5 6 7 b1 "), "{}", run.err);
    assert!(run.err.contains("The bomb has a second step: p2\n"), "{}", run.err);
}

#[test]
fn perft_prints_the_count() {
    let run = run("perft --board five --pop own --powers anvil,mole 4 4455663", "");
    assert_eq!(run.out, "401669\n");
}

#[test]
fn solve_scores_each_line_and_goes_on_past_a_bad_one() {
    let lines = "226744515337 anything\n4444444\n7171717\n475772722323\r\n";
    let run = run("solve --no-book --cold", lines);
    let rows: Vec<Vec<&str>> = run.out.lines().map(|row| row.split(' ').collect()).collect();
    let scores: Vec<&[&str]> = rows.iter().map(|row| &row[..2]).collect();
    assert_eq!(scores, [["226744515337", "7"], ["475772722323", "4"]]);
    let is_count = |word: &&str| word.parse::<u64>().is_ok();
    assert!(rows.iter().all(|row| row.len() == 4 && row[2..].iter().all(is_count)));
    assert_eq!(
        run.err,
        "parlour: line 2: move 7 (4): column 4 is full\nparlour: line 3: the game is over\n"
    );
    assert_eq!(run.status, Some(1));
}

#[test]
fn best_prints_one_move_or_step() {
    assert_eq!(run("best 717171", "").out, "7\n");
    assert_eq!(run("best --pop own --millis 0 7323411112242", "").out, "p1\n");
    let step = run("best --powers double --level medium --seed 1 1122d3", "");
    assert_eq!(step.out, "4\n");
}

#[test]
fn best_refuses_a_finished_game() {
    let run = run("best 7171717", "");
    assert_eq!((run.status, run.err.as_str()), (Some(1), "parlour: the game is over\n"));
}

#[test]
fn an_endless_line_is_refused() {
    let endless = vec![b'4'; 1 << 20];
    let solve = run("solve", [b"4455\n", &endless[..]].concat());
    assert!(solve.out.starts_with("4455 18 "), "{}", solve.out);
    assert_eq!(solve.err, "parlour: line 2: the line is too long; the limit is 64 KB\n");
    assert_eq!(solve.status, Some(1));

    let play = run("play", endless);
    assert!(play.err.ends_with("the line is too long; the limit is 64 KB\n"), "{}", play.err);
    assert_eq!(play.status, Some(1));
}
