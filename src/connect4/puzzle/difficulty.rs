//! How hard a puzzle is for a person.
//!
//! People find a run of threats easily, however long, because each reply is forced. They overlook
//! quiet moves, diagonals, pops and powers, and are drawn to threats that lead nowhere. The weights
//! are a judgement, and are not fitted to anyone's results.

use super::goal::{Goal, Puzzle};
use super::rating::Rating;
use crate::connect4::engine::prover::Prover;
use crate::connect4::{Game, Move};

const EASIEST: usize = 350;
const EACH_FORCING_TURN: usize = 130;
const EACH_QUIET_TURN: usize = 300;
/// A block needs no thought.
const EACH_BLOCKING_TURN: usize = 50;
const EACH_TEMPTING_MOVE: usize = 45;
const EACH_POP_OR_POWER: usize = 170;
const DIAGONAL_LINE: usize = 110;
const EACH_DISC: usize = 4;
/// Seeing the opponent's plan is harder than making one's own.
const DEFENDING: usize = 90;

pub(super) fn rate(puzzle: &Puzzle, answer: Move) -> Rating {
    let game = &puzzle.game;
    let others = || game.legal_moves().into_iter().filter(|&mv| mv != answer);
    let is_tempting = |&mv: &Move| !game.hands_over_a_win(mv) && makes_a_threat(game, mv);
    let mut points = EASIEST + EACH_DISC * game.discs().len();
    if puzzle.goal != Goal::Win(1) {
        points += EACH_TEMPTING_MOVE * others().filter(is_tempting).count().min(4);
    }
    points += match puzzle.goal {
        Goal::Win(_) => rate_win(puzzle, game.clone()),
        // The solver has to see the win that follows a wrong move.
        Goal::Save(_) => {
            let wins = others().filter_map(|mv| Some(rate_win(puzzle, game.after(mv)?)));
            DEFENDING + rate_tool(answer) + wins.max().unwrap_or(0)
        }
    };
    Rating(u16::try_from(points).unwrap_or(u16::MAX))
}

/// Plays the attacker's win against the longest defence, and adds up what is hard to see in it.
fn rate_win(puzzle: &Puzzle, mut game: Game) -> usize {
    let (attacker, turns) = puzzle.attack(&game);
    let mut prover = Prover::new(&game, attacker);
    let mut points = 0;
    while let Some(mv) = prover.prove(&game, turns).ok().and_then(|proof| proof.best)
        && let Some(next) = game.after(mv)
    {
        if game.turn() == attacker {
            points += rate_tool(mv);
            points += match next.outcome() {
                Some(_) => 0,
                None if !game.winning_moves(attacker.other()).is_empty() => EACH_BLOCKING_TURN,
                None if makes_a_threat(&game, mv) => EACH_FORCING_TURN,
                None => EACH_QUIET_TURN,
            };
        }
        game = next;
    }
    points + if is_won_diagonally(&game) { DIAGONAL_LINE } else { 0 }
}

fn rate_tool(mv: Move) -> usize {
    if matches!(mv, Move::Drop(_)) { 0 } else { EACH_POP_OR_POWER }
}

fn makes_a_threat(game: &Game, mv: Move) -> bool {
    game.after(mv).is_some_and(|next| !next.winning_moves(game.turn()).is_empty())
}

fn is_won_diagonally(game: &Game) -> bool {
    let line: Vec<_> = game.discs().into_iter().filter(|disc| disc.is_winning()).collect();
    line.windows(2)
        .all(|pair| pair[0].row() != pair[1].row() && pair[0].column() != pair[1].column())
}
