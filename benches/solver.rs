//! The exact solver beside the `connect-four-ai` crate, on Pascal Pons's benchmark positions:
//! one thread, no book, and a table that is cleared, untimed, before each position.
//!
//! With `--check`, instead solves all 6,000 positions, with no book, and checks every score.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use parlour::connect4::engine::Engine;
use parlour::connect4::{Game, Rules};

/// Each set, and how many of its positions are raced.
const SETS: [(&str, usize); 6] = [
    ("L3_R1", 1000),
    ("L2_R1", 1000),
    ("L1_R1", 1000),
    ("L2_R2", 1000),
    ("L1_R2", 1000),
    ("L1_R3", 30),
];

struct Case {
    moves: String,
    score: i8,
}

#[derive(Default)]
struct Cost {
    time: Duration,
    nodes: u64,
}

impl Cost {
    fn mean(&self, cases: usize) -> String {
        let millis = self.time.as_secs_f64() * 1e3 / cases as f64;
        format!("{millis:.3} ms, {} nodes", self.nodes / cases as u64)
    }
}

fn read(set: &str) -> Result<Vec<Case>> {
    let data = std::env::var("PARLOUR_DATA")?;
    let path = Path::new(&data).join(format!("connect4/Test_{set}"));
    let text = std::fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    let case = |line: &str| {
        let (moves, score) = line.split_once(' ').context("a line has no score")?;
        Ok(Case { moves: moves.into(), score: score.parse()? })
    };
    text.lines().map(case).collect()
}

fn ours(engine: &mut Engine, case: &Case, cost: &mut Cost) -> Result<()> {
    let game = Game::from_notation(Rules::CLASSIC, &case.moves)?;
    engine.clear();
    let (nodes, start) = (engine.nodes(), Instant::now());
    let score = engine.solve(&game)?.get();
    cost.time += start.elapsed();
    cost.nodes += engine.nodes() - nodes;
    ensure!(score == case.score, "{} scores {}, not {score}", case.moves, case.score);
    Ok(())
}

fn theirs(peer: &mut connect_four_ai::Solver, case: &Case, cost: &mut Cost) -> Result<()> {
    let position =
        connect_four_ai::Position::from_moves(&case.moves).map_err(|error| anyhow!("{error}"))?;
    peer.reset();
    let start = Instant::now();
    let score = peer.solve(&position);
    cost.time += start.elapsed();
    cost.nodes += peer.explored_positions as u64;
    ensure!(score == case.score, "the peer is wrong about {}", case.moves);
    Ok(())
}

fn race() -> Result<()> {
    let (mut engine, mut peer) = (Engine::new(), connect_four_ai::Solver::empty());
    println!("| set | Parlour | connect-four-ai | times as fast |\n| --- | --- | --- | --- |");
    for (set, count) in SETS {
        let (mut our_cost, mut their_cost) = (Cost::default(), Cost::default());
        // Turn and turn about, so that a busy moment slows both alike.
        for case in read(set)?.iter().take(count) {
            ours(&mut engine, case, &mut our_cost)?;
            theirs(&mut peer, case, &mut their_cost)?;
        }
        let ratio = their_cost.time.div_duration_f64(our_cost.time);
        println!(
            "| `Test_{set}`, {count} | {} | {} | {ratio:.1} |",
            our_cost.mean(count),
            their_cost.mean(count)
        );
    }
    Ok(())
}

fn check() -> Result<()> {
    let mut engine = Engine::new();
    for (set, _) in SETS {
        let (cases, mut cost) = (read(set)?, Cost::default());
        cases.iter().try_for_each(|case| ours(&mut engine, case, &mut cost))?;
        println!("Test_{set}: all {} exact; mean {}", cases.len(), cost.mean(cases.len()));
    }
    Ok(())
}

fn main() -> Result<()> {
    if std::env::var_os("PARLOUR_DATA").is_none() {
        println!("skipped: needs PARLOUR_DATA");
        return Ok(());
    }
    if std::env::args().any(|argument| argument == "--check") { check() } else { race() }
}
