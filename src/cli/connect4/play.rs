//! `parlour connect4 play`.

use std::io::{self, BufRead, Write};

use super::rules::RuleFlags;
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
fn play_at_prompt(mut game: Game) -> io::Result<()> {
    writeln!(io::stderr(), "Type a move ({}) or undo.", choices(&game))?;
    let mut lines = io::stdin().lock().split(b'\n');
    while game.outcome().is_none() {
        if let Some(power) = game.pending() {
            writeln!(io::stderr(), "The {power} has a second step: {}", choices(&game))?;
        }
        write!(io::stderr(), "{}> ", game.turn())?;
        let Some(line) = lines.next().transpose()? else {
            return writeln!(io::stderr());
        };
        match obey(&mut game, String::from_utf8_lossy(&line).trim()) {
            Ok(()) => writeln!(io::stdout(), "\n{game}")?,
            Err(why) => writeln!(io::stderr(), "{why}; try {}", choices(&game))?,
        }
    }
    Ok(())
}

fn obey(game: &mut Game, typed: &str) -> anyhow::Result<()> {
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
