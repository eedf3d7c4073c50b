//! `parlour connect4 verify-pop-out`.
//!
//! It trusts nothing of the engine's: it asks `best` for each move, with no time to think, and plays
//! every legal reply until each game has ended.

use std::collections::HashSet;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use crate::connect4::engine::pop_out::LAST_MOVE;
use crate::connect4::engine::{Decision, Engine, Level};
use crate::connect4::{Game, Outcome, Pop, Powers, Rules, Side, Size};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Check only the games that begin with these moves
    moves: Option<String>,
}

#[derive(Default)]
struct Check {
    /// The boards on which Red has been asked to move, each with how many moves led to it.
    seen: HashSet<(String, usize)>,
    longest_game: usize,
    slowest_reply: (Duration, String),
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let rules = Rules::new(Size::Classic, Pop::Own, Powers::NONE);
    let mut game = Game::from_notation(rules, args.moves.as_deref().unwrap_or_default())?;
    let mut check = Check::default();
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

impl Check {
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
