use parlour::fruit::{Outcome, Reels, Slots};

use crate::slots;

#[test]
fn all_256_spins_fit_the_first_row_of_the_prize_table() {
    let mut seen = Vec::new();
    for spin in Slots::all() {
        let [a, b, c, d] = spin.colours();
        let expected = if a == b && b == c && c == d {
            Outcome::Jackpot
        } else if a != b && a != c && a != d && b != c && b != d && c != d {
            Outcome::Different
        } else if a == b || b == c || c == d {
            Outcome::Adjacent
        } else {
            Outcome::Nothing
        };
        assert_eq!(spin.outcome(), expected, "{spin}");
        assert!(!seen.contains(&spin), "{spin} is listed twice");
        seen.push(spin);
    }
    assert_eq!(seen.len(), 256);
}

#[test]
fn the_winning_slots_are_picked_out() {
    for (spin, marks) in [
        ("gggg", "####"),
        ("bwgy", "####"),
        ("ggbw", "##.."),
        ("gbbg", ".##."),
        ("bwww", ".###"),
        ("bbww", "####"),
        ("ggbg", "##.."),
        ("gbwg", "...."),
    ] {
        let shown = slots(spin).winning().map(|won| if won { '#' } else { '.' });
        assert_eq!(String::from_iter(shown), marks, "{spin}");
    }
}

#[test]
fn seeds_give_the_spins_of_an_independent_generator() {
    let recorded = include_str!("../fixtures/fruit-spins.txt");
    let runs: Vec<_> = recorded
        .lines()
        .filter_map(|line| line.split_once(' '))
        .filter(|&(seed, _)| seed != "#")
        .collect();
    assert_eq!(runs.len(), 5);
    for (seed, spins) in runs {
        let mut reels = Reels::new(seed.parse().unwrap());
        for spin in spins.split(' ') {
            assert_eq!(reels.spin(), slots(spin), "seed {seed}");
        }
    }
}
