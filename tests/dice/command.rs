use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;

const OPENING: &str = "Tervetuloa pelaamaan noppapelia!\nAnna siemenluku nopan alustamiseksi.\n";

fn dice(input: impl Into<Vec<u8>>) -> Assert {
    cargo_bin_cmd!("parlour").arg("dice").write_stdin(input).assert()
}

#[test]
fn the_four_example_runs_match_byte_for_byte() {
    for (seed, faces, verdict, points) in [
        (11, "[4, 5, 4]", "Hyva: tulosrivissasi on kaksi samaa silmalukua.", 10),
        (15, "[2, 1, 5]", "Tulosrivisi ei sisalla samoja silmalukuja tai suoraa.", 5),
        (109, "[3, 2, 4]", "Hyva: tulosrivissasi on suora.", 21),
        (155, "[5, 5, 5]", "Hyva: tulosrivissasi on kolme samaa silmalukua.", 41),
    ] {
        dice(format!("{seed}\n\n")).success().stderr("").stdout(format!(
            "{OPENING}Paina enteria heittaaksesi noppia.\n\
             Heittotuloksesi on {faces}\n{verdict}\nSarja {faces} antaa {points} pistetta.\n"
        ));
    }
}

#[test]
fn line_endings_and_the_last_enter_make_no_difference() {
    let expected = dice("11\n\n").get_output().stdout.clone();
    dice("11\r\n\r\n").success().stdout(expected.clone());
    dice("11").success().stdout(expected);
}

#[test]
fn a_blank_seed_is_chosen_and_shown() {
    let first = dice("\n\n").success().get_output().clone();
    let seed = first.stderr.strip_prefix(b"Siemenluku: ").unwrap();
    dice(seed).success().stdout(first.stdout);
}

#[test]
fn anything_but_a_whole_number_is_refused() {
    let message = "parlour: A seed is a whole number, such as 11 or -7.\n";
    dice("1.5\n\n").code(1).stdout(OPENING).stderr(message);
    dice(*b"\xff\n\n").code(1).stderr(message);
    dice("1".repeat(4301)).code(1).stderr("parlour: A seed has at most 4300 digits.\n");
}

#[test]
fn it_advises_on_three_throws() {
    let advise = |dice, throws| {
        cargo_bin_cmd!("parlour").args(["dice", "--advise", dice, "--throws", throws]).assert()
    };
    advise("4,4,5", "2").success().stdout("4,4 19.1667\n");
    advise("1,2,5", "1").success().stdout("5 10.6944\n");
    advise("6,6,6", "2").success().stdout("6,6,6 42.0000\n");
    advise("4,4,7", "1").code(1);
    advise("4,4,5", "3").code(2);
}
