//! Making the stored puzzles for one variant, and rating them.

use std::collections::{HashMap, HashSet};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::maker::{only_win, play_game, turns_from_the_end};
use super::{Goal, MOST_TURNS, Puzzle, Rating};
use crate::connect4::engine::Engine;
use crate::connect4::engine::prover::{OutOfNodes, Prover};
use crate::connect4::variant::Variant;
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
            let rating = rate(&puzzle, answer);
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
        let (_, turns) = puzzle.attack(&puzzle.game);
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

/// How hard a puzzle is for a person.
///
/// People find a run of threats easily, however long, because each reply is forced. They overlook
/// quiet moves, diagonals, pops and powers, and are drawn to threats that lead nowhere. The weights
/// are a judgement, and are not fitted to anyone's results.
pub(super) fn rate(puzzle: &Puzzle, answer: Move) -> Rating {
    let game = &puzzle.game;
    let others = || game.legal_moves().into_iter().filter(|&mv| mv != answer);
    let is_tempting = |&mv: &Move| !game.hands_over_a_win(mv) && makes_a_threat(game, mv);
    let mut points = EASIEST + EACH_DISC * game.discs().len();
    if puzzle.goal != Goal::Win(1) {
        points += EACH_TEMPTING_MOVE * others().filter(is_tempting).count().min(4);
    }
    points += match puzzle.goal {
        Goal::Win(_) | Goal::Lead => rate_win(puzzle, game.clone()),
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
