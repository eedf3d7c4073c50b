//! `parlour connect4` and its subcommands.

use std::collections::HashSet;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use super::console::{choose_seed, print, print_to_stderr, read_line};
use crate::connect4::engine::pop_out::LAST_MOVE;
use crate::connect4::engine::{Decision, Engine, Level};
use crate::connect4::puzzle::{MOST_TURNS, maker};
use crate::connect4::variant::Variant;
use crate::connect4::{Game, Move, NotationError, Outcome, Pop, Powers, Rules, Side, Size};

const BOOK: &[u8] = include_bytes!("../../assets/book.bin");

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Show the board after some moves, or play at the prompt
    Play(PlayArgs),
    /// Count the move sequences of a given length
    Perft(PerftArgs),
    /// Score classic games from standard input exactly: MOVES SCORE NODES MICROSECONDS
    Solve(SolveArgs),
    /// Choose the computer's next move or step
    Best(BestArgs),
    /// Make a puzzle with one winning first move: MOVES ANSWER
    Puzzle(PuzzleArgs),
    /// Play Pop Out as the first player against every defence, and check that each game is won
    VerifyPopOut(VerifyPopOutArgs),
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.command {
        Command::Play(args) => play(&args)?,
        Command::Perft(args) => perft(&args)?,
        Command::Solve(args) => return solve(&args),
        Command::Best(args) => best(&args)?,
        Command::Puzzle(args) => puzzle(&args)?,
        Command::VerifyPopOut(args) => verify_pop_out(&args)?,
    }
    Ok(ExitCode::SUCCESS)
}

#[derive(clap::Args)]
struct RuleFlags {
    /// classic (7 columns, four in a line) or five (9 columns, five in a line)
    #[arg(long, default_value = "classic")]
    board: Size,
    /// Whose bottom discs a player may pop: off, own or any
    #[arg(long, default_value = "off")]
    pop: Pop,
    /// Power checkers, with commas between: anvil,mole,bomb,wall,double
    #[arg(long)]
    powers: Option<Powers>,
}

impl RuleFlags {
    fn rules(&self) -> Rules {
        Rules::new(self.board, self.pop, self.powers.unwrap_or_default())
    }

    /// The game after `moves`, by these rules.
    fn game(&self, moves: Option<&str>) -> Result<Game, NotationError> {
        Game::from_notation(self.rules(), moves.unwrap_or_default())
    }
}

#[derive(clap::Args)]
struct PlayArgs {
    #[command(flatten)]
    rules: RuleFlags,
    /// The moves, run together: 4453p4a3. Without them, two people play at the prompt
    moves: Option<String>,
}

fn play(args: &PlayArgs) -> anyhow::Result<()> {
    let game = args.rules.game(args.moves.as_deref())?;
    writeln!(io::stdout(), "{game}")?;
    if args.moves.is_none() {
        play_at_prompt(game)?;
    }
    Ok(())
}

/// Prompts and refusals go to standard error, so that standard output holds only boards.
fn play_at_prompt(mut game: Game) -> anyhow::Result<()> {
    print_to_stderr(&format!("Type a move ({}) or undo.\n", choices(&game)))?;
    while game.outcome().is_none() {
        if let Some(power) = game.pending() {
            print_to_stderr(&format!("The {power} has a second step: {}\n", choices(&game)))?;
        }
        print_to_stderr(&format!("{}> ", game.turn()))?;
        let Some(line) = read_line()? else {
            return Ok(print_to_stderr("\n")?);
        };
        match play_or_undo(&mut game, line.trim()) {
            Ok(()) => writeln!(io::stdout(), "\n{game}")?,
            Err(why) => print_to_stderr(&format!("{why}; try {}\n", choices(&game)))?,
        }
    }
    Ok(())
}

fn play_or_undo(game: &mut Game, typed: &str) -> anyhow::Result<()> {
    if typed == "undo" {
        anyhow::ensure!(game.undo().is_some(), "there is nothing to undo");
    } else {
        game.play(typed.parse()?)?;
    }
    Ok(())
}

fn choices(game: &Game) -> String {
    let moves: Vec<String> = game.legal_moves().iter().map(Move::to_string).collect();
    moves.join(" ")
}

#[derive(clap::Args)]
struct PerftArgs {
    #[command(flatten)]
    rules: RuleFlags,
    /// The length of the sequences; each step of a turn is a move
    depth: u8,
    /// The moves to start after, run together: 4453p4a3
    moves: Option<String>,
}

fn perft(args: &PerftArgs) -> anyhow::Result<()> {
    let game = args.rules.game(args.moves.as_deref())?;
    Ok(writeln!(io::stdout(), "{}", game.perft(args.depth))?)
}

#[derive(clap::Args)]
struct SolveArgs {
    /// Search without the opening book
    #[arg(long)]
    no_book: bool,
    /// Clear the table, untimed, before each position
    #[arg(long)]
    cold: bool,
}

fn solve(args: &SolveArgs) -> anyhow::Result<ExitCode> {
    let mut engine = Engine::new();
    if !args.no_book {
        engine.load_book(BOOK)?;
    }
    let mut status = ExitCode::SUCCESS;
    for number in 1_u64.. {
        let Some(line) = read_line().with_context(|| format!("line {number}"))? else { break };
        // The first line's time should not include making the table.
        if args.cold || number == 1 {
            engine.clear();
        }
        let moves = line.split_whitespace().next().unwrap_or_default();
        match solve_line(&mut engine, moves) {
            Ok(report) if print(&report)? => {}
            Ok(_) => break,
            Err(why) => {
                print_to_stderr(&format!("parlour: line {number}: {why}\n"))?;
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

fn solve_line(engine: &mut Engine, moves: &str) -> anyhow::Result<String> {
    let game = Game::from_notation(Rules::CLASSIC, moves)?;
    let (nodes_before, start) = (engine.nodes(), Instant::now());
    let score = engine.solve(&game)?;
    let micros = start.elapsed().as_micros();
    Ok(format!("{moves} {score} {} {micros}\n", engine.nodes() - nodes_before))
}

#[derive(clap::Args)]
struct BestArgs {
    #[command(flatten)]
    rules: RuleFlags,
    /// easy, medium, hard or best
    #[arg(long, default_value = "best")]
    level: Level,
    /// How long to search. Perfect play in the classic game takes the time it needs
    #[arg(long, default_value_t = 1000)]
    millis: u64,
    /// Fixes the choice among equal moves
    #[arg(long)]
    seed: Option<u64>,
    /// The moves so far, run together: 4453p4a3
    moves: Option<String>,
}

fn best(args: &BestArgs) -> anyhow::Result<()> {
    let (start, limit) = (Instant::now(), Duration::from_millis(args.millis));
    let game = args.rules.game(args.moves.as_deref())?;
    let seed =
        args.seed.map_or_else(getrandom::u64, Ok).context("the system gave no random seed")?;
    let decision = Decision::new(&game, args.level, seed).context("the game is over")?;
    let mut engine = Engine::new();
    engine.load_book(BOOK)?;
    let mv = decision.finish(&mut engine, || start.elapsed() >= limit);
    Ok(writeln!(io::stdout(), "{mv}")?)
}

#[derive(clap::Args)]
struct PuzzleArgs {
    #[command(flatten)]
    rules: RuleFlags,
    /// In how many of their own turns the side to move wins, from 1 to 7
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=i64::from(MOST_TURNS)))]
    turns: u8,
    /// Fixes the puzzle. Without it, one is chosen and shown on standard error
    #[arg(long)]
    seed: Option<u64>,
}

fn puzzle(args: &PuzzleArgs) -> anyhow::Result<()> {
    let seed = args.seed.map_or_else(|| choose_seed("seed"), Ok)?;
    let (game, answer) = maker::make_win(args.rules.rules(), args.turns, seed)
        .context("no such puzzle was found; try another seed, fewer turns or fewer powers")?;
    Ok(writeln!(io::stdout(), "{} {answer}", game.notation())?)
}

#[derive(clap::Args)]
struct VerifyPopOutArgs {
    /// Check only the games that begin with these moves
    moves: Option<String>,
}

#[derive(Default)]
struct PopOutCheck {
    /// The boards on which Red has been asked to move, each with how many moves led to it.
    seen: HashSet<(String, usize)>,
    longest_game: usize,
    slowest_reply: (Duration, String),
}

/// Trusts nothing of the engine's: it asks `best` for each move, with no time to think, and plays
/// every legal reply until each game has ended.
fn verify_pop_out(args: &VerifyPopOutArgs) -> anyhow::Result<()> {
    let rules = Variant::PopOut.rules();
    let mut game = Game::from_notation(rules, args.moves.as_deref().unwrap_or_default())?;
    let mut check = PopOutCheck::default();
    check.play_out(&mut game)?;
    let (time, moves) = check.slowest_reply;
    Ok(writeln!(
        io::stdout(),
        "x wins every game\npositions: {}\nlongest game: {} moves\nslowest reply: {} ms, after \"{moves}\"",
        check.seen.len(),
        check.longest_game,
        time.as_millis(),
    )?)
}

impl PopOutCheck {
    fn play_out(&mut self, game: &mut Game) -> anyhow::Result<()> {
        let length = game.moves().len();
        if game.outcome() == Some(Outcome::Win(Side::Red)) {
            self.longest_game = self.longest_game.max(length);
            return Ok(());
        }
        ensure!(
            game.outcome().is_none() && length < LAST_MOVE,
            "x has not won after {}",
            game.notation()
        );
        let moves = match game.turn() {
            Side::Yellow => game.legal_moves(),
            Side::Red if !self.seen.insert((game.to_string(), length)) => return Ok(()),
            Side::Red => {
                let start = Instant::now();
                let decision = Decision::new(game, Level::Best, 0).context("the game is over")?;
                let mv = decision.finish(&mut Engine::new(), || true);
                if start.elapsed() > self.slowest_reply.0 {
                    self.slowest_reply = (start.elapsed(), game.notation());
                }
                vec![mv]
            }
        };
        for mv in moves {
            game.play(mv)?;
            self.play_out(game)?;
            game.undo();
        }
        Ok(())
    }
}
