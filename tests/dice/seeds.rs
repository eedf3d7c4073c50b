use parlour::dice::{Dice, Seed, SeedError};

fn dice(seed: &str) -> Dice {
    Dice::new(&seed.parse().unwrap())
}

fn recorded(fixture: &str) -> Vec<&str> {
    fixture.lines().filter(|line| !line.starts_with('#')).collect()
}

#[test]
fn the_known_seeds_give_their_rolls() {
    for (seed, faces, points) in [
        ("11", [4, 5, 4], 10),
        ("-11", [4, 5, 4], 10),
        ("15", [2, 1, 5], 5),
        ("109", [3, 2, 4], 21),
        ("155", [5, 5, 5], 41),
        ("0", [4, 4, 1], 10),
        ("18446744073709551616", [6, 3, 1], 6),
        ("1000000000000000000000000000000", [4, 5, 1], 5),
    ] {
        let roll = dice(seed).roll();
        assert_eq!((roll.faces(), roll.points()), (faces, points), "{seed}");
    }
}

#[test]
fn long_runs_match_python() {
    let runs = recorded(include_str!("../fixtures/dice-python-rolls.txt"));
    assert_eq!(runs.len(), 12);
    for (seed, expected) in runs.into_iter().map(|run| run.split_once(' ').unwrap()) {
        let mut dice = dice(seed);
        let faces = (0..600).flat_map(|_| dice.roll().faces());
        assert_eq!(faces.map(|face| face.to_string()).collect::<String>(), expected, "{seed}");
    }
}

#[test]
fn seeds_are_read_as_python_reads_them() {
    for (text, number) in [
        ("+11", "11"),
        ("-0", "0"),
        ("007", "7"),
        ("1_000", "1000"),
        ("\t11\r\n", "11"),
        ("\u{a0}11\u{3000}", "11"),
        ("１１", "11"),
        ("-٤٢", "-42"),
    ] {
        assert_eq!(text.parse::<Seed>().unwrap().to_string(), number);
    }
    for text in ["", "-", "_1", "1_", "1__0", "+-1", "- 1", "1 1", "1.0", "1e3", "0x10", "²", "−1"]
    {
        assert_eq!(text.parse::<Seed>(), Err(SeedError::NotAWholeNumber), "{text}");
    }
}

#[test]
fn digits_of_every_script_are_read() {
    let sevens = recorded(include_str!("../fixtures/dice-python-sevens.txt"))[0];
    assert_eq!(sevens.parse::<Seed>().unwrap().to_string(), "7".repeat(66));
}

#[test]
fn the_limit_counts_leading_zeros_but_not_underscores() {
    assert!(format!("-{}1", "1_".repeat(4299)).parse::<Seed>().is_ok());
    assert_eq!(format!("{}1", "0".repeat(4300)).parse::<Seed>(), Err(SeedError::TooLong));
}
