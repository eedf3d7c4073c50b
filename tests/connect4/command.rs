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
fn perft_prints_the_count() {
    let run = run(
        "perft --board five --pop own --powers anvil,mole 4 4455663",
        "",
    );
    assert_eq!(run.out, "401669\n");
}
