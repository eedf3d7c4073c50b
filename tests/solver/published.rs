//! Pascal Pons's benchmark positions. `cargo bench --bench solver -- --check` goes through them all.

use std::path::Path;

use parlour::connect4::engine::Engine;

use crate::{game, score};

#[test]
#[ignore = "needs PARLOUR_DATA"]
fn a_sample_of_each_set_is_exact() {
    let data = std::env::var("PARLOUR_DATA").unwrap();
    let mut engine = Engine::new();
    for (set, count) in [
        ("L3_R1", 1000),
        ("L2_R1", 1000),
        ("L1_R1", 1000),
        ("L2_R2", 300),
        ("L1_R2", 20),
        ("L1_R3", 3),
    ] {
        let text =
            std::fs::read_to_string(Path::new(&data).join(format!("connect4/Test_{set}"))).unwrap();
        assert_eq!(text.lines().count(), 1000);
        for (moves, expected) in text.lines().take(count).map(|line| line.split_once(' ').unwrap())
        {
            assert_eq!(score(&mut engine, &game(moves)).to_string(), expected, "{set} {moves}");
        }
    }
}
