//! `parlour connect4 play`.

use std::io::{self, Write};

use super::rules::RuleFlags;
use crate::cli::console::{print_to_stderr, read_line};
use crate::connect4::{Game, Move};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    rules: RuleFlags,
    /// The moves, run together: 4453p4a3. Without them, two people play at the prompt
    moves: Option<String>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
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
