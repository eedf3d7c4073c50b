//! Plays each level against the one below, and `easy` against a model of a child.
//!
//! `cargo bench --bench levels [-- RULES...]`, where RULES is as in `"five own anvil,mole"`.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use parlour::connect4::engine::{Decision, Engine, Level};
use parlour::connect4::{Game, Move, Outcome, Rules, Side};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const DEFAULT_RULES: [&str; 2] = ["classic off", "five own anvil,mole"];
/// Each opening is played twice, with the sides swapped.
const OPENINGS: u64 = 50;
/// A tenth of what `best` gets on the page.
const THINKING_TIME: Duration = Duration::from_millis(100);
const TARGET_PERCENT: u64 = 70;

#[derive(Clone, Copy)]
enum Player {
    Computer(Level),
    /// Takes a win and stops a line that is one disc short, but plans nothing.
    Child,
}

impl Player {
    fn name(self) -> &'static str {
        match self {
            Player::Computer(level) => level.name(),
            Player::Child => "child",
        }
    }
}

struct Arena {
    engine: Engine,
    rng: Xoshiro256PlusPlus,
}

impl Arena {
    /// The wins, draws and losses of `player`.
    fn contest(&mut self, rules: Rules, player: Player, opponent: Player) -> [u64; 3] {
        let mut tally = [0; 3];
        for number in 0..OPENINGS {
            self.rng = Xoshiro256PlusPlus::seed_from_u64(number);
            let opening = self.opening(rules, 2 + number % 3);
            for side in Side::BOTH {
                let mut game = opening.clone();
                while game.outcome().is_none() {
                    let mover = if game.turn() == side { player } else { opponent };
                    game = after(&game, self.choose(mover, &game));
                }
                match game.outcome() {
                    Some(Outcome::Win(winner)) if winner == side => tally[0] += 1,
                    Some(Outcome::Win(_)) => tally[2] += 1,
                    _ => tally[1] += 1,
                }
            }
        }
        tally
    }

    fn opening(&mut self, rules: Rules, discs: u64) -> Game {
        let drops: Vec<Move> = rules.size().columns().map(Move::Drop).collect();
        (0..discs).fold(Game::new(rules), |game, _| after(&game, self.any_of(&drops)))
    }

    fn choose(&mut self, player: Player, game: &Game) -> Move {
        let Player::Computer(level) = player else {
            return self.any_of(&childs_choices(game));
        };
        let start = Instant::now();
        let decision = Decision::new(game, level, self.rng.random()).expect("a game in progress");
        decision.finish(&mut self.engine, || start.elapsed() >= THINKING_TIME)
    }

    fn any_of(&mut self, moves: &[Move]) -> Move {
        *moves.choose(&mut self.rng).expect("a legal move")
    }
}

fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv).expect("a legal move");
    game
}

fn childs_choices(game: &Game) -> Vec<Move> {
    let is_drop = |mv: &Move| matches!(mv, Move::Drop(_));
    let drops =
        |game: &Game| -> Vec<Move> { game.legal_moves().into_iter().filter(is_drop).collect() };
    let wins = |game: &Game| {
        let mut moves = drops(game);
        moves.retain(|&mv| after(game, mv).outcome() == Some(Outcome::Win(game.turn())));
        moves
    };
    // A block is a column where the opponent would win if the child played somewhere else.
    let mut blocks = Vec::new();
    for elsewhere in drops(game) {
        let threats = wins(&after(game, elsewhere));
        blocks.extend(threats.into_iter().filter(|&mv| mv != elsewhere));
    }
    let by_preference = [wins(game), blocks, drops(game), game.legal_moves()];
    let first = by_preference.into_iter().find(|moves| !moves.is_empty());
    first.unwrap_or_default()
}

fn main() -> anyhow::Result<ExitCode> {
    let mut settings: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    if settings.is_empty() {
        settings = DEFAULT_RULES.map(String::from).into();
    }
    let mut arena = Arena { engine: Engine::new(), rng: Xoshiro256PlusPlus::seed_from_u64(0) };
    arena.engine.load_book(include_bytes!("../assets/book.bin"))?;
    let mut pairs = vec![(Player::Child, Player::Computer(Level::Easy))];
    for pair in Level::ALL.windows(2) {
        pairs.push((Player::Computer(pair[1]), Player::Computer(pair[0])));
    }

    let mut status = ExitCode::SUCCESS;
    for setting in settings {
        let mut words = setting.split(' ');
        let mut word = || words.next().unwrap_or_default();
        let rules = Rules::new(word().parse()?, word().parse()?, word().parse()?);
        println!("{setting}");
        for &(player, opponent) in &pairs {
            let [won, drawn, lost] = arena.contest(rules, player, opponent);
            let percent = 100.0 * (won as f64 + drawn as f64 / 2.0) / (2 * OPENINGS) as f64;
            let (name, other) = (player.name(), opponent.name());
            println!(
                "  {name:>6} v {other:<6} {percent:5.1}%  won {won}, drew {drawn}, lost {lost}"
            );
            if matches!(player, Player::Computer(_)) && percent < TARGET_PERCENT as f64 {
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}
