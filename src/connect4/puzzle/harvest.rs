//! Making the stored puzzles for one variant.

use std::collections::{HashMap, HashSet};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::difficulty;
use super::goal::{Goal, MOST_TURNS, Puzzle};
use super::maker::{only_win, play_game, turns_from_the_end};
use super::variant::Variant;
use crate::connect4::engine::Engine;
use crate::connect4::engine::prover::{OutOfNodes, Prover};
use crate::connect4::{Game, Move, Rules};

/// The most that a proof may cost, so that the page can check each move without a pause.
const NODES: u64 = 100_000;
/// The furthest loss that a puzzle asks the solver to see coming.
const MOST_TURNS_TO_SAVE: u8 = 4;

/// The text of a variant's file. It is the same at every run.
pub fn make_collection(variant: Variant) -> String {
    // With more moves to choose from, each game takes longer to search.
    let (games, wanted_of_each_goal) = match variant {
        Variant::Classic => (1200, 80),
        Variant::PopOut => (1200, 25),
        Variant::Five | Variant::Powers => (400, 25),
    };
    let (mut rng, mut engine) = (Xoshiro256PlusPlus::seed_from_u64(1), Engine::new());
    let (mut text, mut counts, mut seen) = (String::new(), HashMap::new(), HashSet::new());
    for _ in 0..games {
        let is_wanted = |goal| counts.get(&goal).is_none_or(|&count| count < wanted_of_each_goal);
        let game = play_game(variant.rules(), &mut rng);
        if let Some((puzzle, answer)) = best_puzzle(&game, &mut engine, is_wanted)
            && seen.insert(puzzle.game.position)
        {
            *counts.entry(puzzle.goal).or_insert(0) += 1;
            let rating = difficulty::rate(&puzzle, answer);
            text += &format!("{rating} {} {}\n", puzzle.goal, puzzle.game.notation());
        }
    }
    text
}

/// One puzzle a game, so that no two look alike. Long ones are rare, and so come first.
fn best_puzzle(
    game: &Game,
    engine: &mut Engine,
    is_wanted: impl Fn(Goal) -> bool,
) -> Option<(Puzzle, Move)> {
    let most_turns = (1..=MOST_TURNS).rfind(|&turns| is_wanted(Goal::Win(turns))).unwrap_or(1);
    let mut found = Vec::new();
    for game in turns_from_the_end(game) {
        let Ok(win) = only_win(&game, most_turns, NODES) else { break };
        let win = win.map(|(turns, answer)| (Goal::Win(turns), answer));
        let save = || only_save(&game, engine, &is_wanted).ok().flatten();
        if let Some((goal, answer)) = win.or_else(save).filter(|it| is_wanted(it.0)) {
            found.push((Puzzle { game, goal }, answer));
        }
    }
    found.into_iter().max_by_key(|(puzzle, answer)| {
        let (Goal::Win(turns) | Goal::Save(turns)) = puzzle.goal;
        (!matches!(answer, Move::Drop(_)), turns)
    })
}

/// The one move that holds, where every other loses soon. In the classic game it is proved to hold
/// for good. By other rules it is proved to hold for two turns more than the puzzle asks.
fn only_save(
    game: &Game,
    engine: &mut Engine,
    is_wanted: impl Fn(Goal) -> bool,
) -> Result<Option<(Goal, Move)>, OutOfNodes> {
    let mut prover = Prover::new(game, game.turn().other());
    prover.allow(NODES);
    let mut holding = game.legal_moves();
    for turns in 1..=MOST_TURNS_TO_SAVE {
        for mv in std::mem::take(&mut holding) {
            if !prover.wins_after(game, mv, turns)? {
                holding.push(mv);
            }
        }
        if let [answer] = holding[..] {
            let goal = Goal::Save(turns);
            let holds = match game.after(answer).filter(|next| next.outcome().is_none()) {
                Some(_) if !is_wanted(goal) => false,
                Some(next) if game.rules() == Rules::CLASSIC => {
                    engine.solve(&next).is_ok_and(|score| score.get() <= 0)
                }
                Some(_) => !prover.wins_after(game, answer, turns + 2)?,
                None => false,
            };
            return Ok(holds.then_some((goal, answer)));
        }
    }
    Ok(None)
}
