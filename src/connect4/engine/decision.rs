//! Choosing the computer's move, at each level.

use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::pop_out::ProvedWins;
use super::search::{self, Candidate, MAX_DEPTH, MIN_DEPTH, Search, UNLIMITED_MARGIN};
use super::value::{self, Value};
use super::{Analysis, Engine, Verdict};
use crate::connect4::rules::by_name;
use crate::connect4::{Game, Move, Rules, Side, UnknownName};

/// How well the computer plays. From `Medium` up it never misses a win in one, or a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Drops a winning disc, sees half of the threats against it, and otherwise plays at random.
    Easy,
    /// Looks two turns ahead.
    Medium,
    /// Looks up to five turns ahead.
    Hard,
    /// Perfect in the classic game, and wins Pop Out if it starts; otherwise searches for as long as it is allowed.
    Best,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Level] = &[Level::Easy, Level::Medium, Level::Hard, Level::Best];

    /// Its name in flags and saves.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Best => "best",
        }
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Level, UnknownName> {
        by_name("level", Level::ALL, Level::name, text)
    }
}

/// How a level searches. It counts moves within `margin` of the best as equal.
#[derive(Clone, Copy)]
struct SearchLimits {
    depth: u8,
    slices: u32,
    margin: Value,
}

impl SearchLimits {
    fn of(level: Level) -> SearchLimits {
        let (depth, slices, margin) = match level {
            Level::Easy => (MIN_DEPTH, 0, UNLIMITED_MARGIN),
            Level::Medium => (MIN_DEPTH, 0, 14),
            Level::Hard => (5, 4, 3),
            Level::Best => (MAX_DEPTH, u32::MAX, 0),
        };
        SearchLimits { depth, slices, margin }
    }
}

enum Method {
    Solving(Analysis),
    Searching(Search, SearchLimits),
    /// Looking for Red's known win in Pop Out.
    PopOut(ProvedWins),
}

impl Method {
    fn searching(game: &Game, level: Level) -> Method {
        let limits = SearchLimits::of(level);
        Method::Searching(Search::new(game, limits.depth, limits.margin), limits)
    }
}

/// The computer's choice of one move or step, worked out a little at a time.
pub struct Decision {
    game: Game,
    method: Method,
    level: Level,
    rng: Xoshiro256PlusPlus,
}

impl Decision {
    /// Starts to think, unless the game is over. `seed` chooses among equal moves.
    pub fn new(game: &Game, level: Level, seed: u64) -> Option<Decision> {
        if game.outcome().is_some() {
            return None;
        }
        let method = match (level, game.rules(), game.turn()) {
            (Level::Best, Rules::CLASSIC, _) => Some(Method::Solving(Analysis::new(game))),
            (Level::Best, _, Side::Red) => ProvedWins::new(game).map(Method::PopOut),
            _ => None,
        };
        let method = method.unwrap_or_else(|| Method::searching(game, level));
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Some(Decision { game: game.clone(), method, level, rng })
    }

    /// Thinks for a few milliseconds, and returns the move once it is chosen.
    ///
    /// With `out_of_time` it settles for the best so far, though it always looks two turns ahead.
    /// Perfect play is never hurried unless the engine lacks a book, when it could take minutes.
    /// Nor is the search for the first player's known win in Pop Out.
    pub fn advance(&mut self, engine: &mut Engine, out_of_time: bool) -> Option<Move> {
        let choices = match &mut self.method {
            Method::Solving(analysis) => {
                analysis.advance(engine);
                let hurried = out_of_time && !engine.has_book();
                (analysis.is_finished() || hurried || wins_at_once(analysis))
                    .then(|| analysis.best())?
            }
            Method::PopOut(wins) => {
                let winning_move = wins.advance()?.first().map(|it| it.0);
                if winning_move.is_none() {
                    self.method = Method::searching(&self.game, self.level);
                }
                return winning_move;
            }
            Method::Searching(search, limits) => {
                search.advance();
                limits.slices = limits.slices.saturating_sub(1);
                let enough = out_of_time || limits.slices == 0 || is_settled(search.ranking());
                if !(search.is_finished() || (enough && search.is_usable())) {
                    return None;
                }
                self.game.best_blocks(match self.level {
                    Level::Easy => beginner_moves(search.ranking(), &mut self.rng),
                    _ => search::best_moves(search.ranking(), limits.margin),
                })
            }
        };
        // A `u32` is sampled alike on every machine, which a `usize` is not.
        let count = u32::try_from(choices.len()).ok().filter(|&n| n > 0)?;
        Some(choices[self.rng.random_range(0..count) as usize])
    }

    /// Calls [`Decision::advance`] until the move is chosen.
    pub fn finish(mut self, engine: &mut Engine, mut out_of_time: impl FnMut() -> bool) -> Move {
        loop {
            if let Some(mv) = self.advance(engine, out_of_time()) {
                return mv;
            }
        }
    }
}

/// Whether a move wins immediately, so that there is no need to solve the others.
fn wins_at_once(analysis: &Analysis) -> bool {
    let verdicts = analysis.verdicts();
    verdicts.iter().any(|&(_, it)| it == Verdict::Win(1))
}

/// Whether more search could not change the choice: the game is decided, or the move is forced.
fn is_settled(ranking: &[Candidate]) -> bool {
    match ranking {
        [best, ..] if value::is_decisive(best.value) => best.proved,
        [_, next, ..] => value::is_decisive(next.value),
        _ => true,
    }
}

/// The moves that a beginner might play.
fn beginner_moves(ranking: &[Candidate], rng: &mut impl RngExt) -> Vec<Move> {
    let mut choices = ranking.to_vec();
    // Each preference narrows the choice, unless it would leave nothing.
    let mut prefer = |liked: &dyn Fn(&Candidate) -> bool| {
        if choices.iter().any(liked) {
            choices.retain(liked);
        }
    };
    let is_drop = |it: &Candidate| matches!(it.mv, Move::Drop(_));
    prefer(&|it| is_drop(it) && it.value == value::win_on(1));
    if rng.random_ratio(7, 8) {
        prefer(&is_drop);
    }
    let turns_seen = if rng.random_ratio(1, 2) { 2 } else { 1 };
    prefer(&|it| it.value > -value::win_on(turns_seen));
    choices.iter().map(|it| it.mv).collect()
}
