//! Finding out what each legal move leads to.

use std::collections::VecDeque;

use super::pop_out::ProvedWins;
use super::search::{self, Candidate, MAX_DEPTH, Search, UNLIMITED_MARGIN};
use super::{Engine, Verdict, value};
use crate::connect4::{Game, Move, Rules};

/// How far to search a classic game before turning to the solver: enough for a fair first guess.
const FIRST_GUESS_DEPTH: u8 = 4;

/// What is known so far about each legal move of a game.
///
/// In a classic game every move gets its verdict in the end. By other rules the search may never
/// finish, and a move has a verdict only once that is proved.
pub struct Analysis {
    game: Game,
    search: Search,
    solved: Vec<Candidate>,
    /// The classic moves still to solve, each with whether it has had a first slice.
    queue: VecDeque<(Move, bool)>,
    /// The search for Red's known win in Pop Out, until it has finished.
    pop_out: Option<Box<ProvedWins>>,
}

impl Analysis {
    /// An analysis that knows nothing yet.
    pub fn new(game: &Game) -> Analysis {
        let (depth, to_solve) = match game.rules() {
            Rules::CLASSIC => (FIRST_GUESS_DEPTH, game.legal_moves()),
            _ => (MAX_DEPTH, Vec::new()),
        };
        Analysis {
            game: game.clone(),
            search: Search::new(game, depth, UNLIMITED_MARGIN),
            solved: Vec::new(),
            queue: to_solve.into_iter().map(|mv| (mv, false)).collect(),
            pop_out: ProvedWins::new(game).map(Box::new),
        }
    }

    /// Works for a few milliseconds.
    pub fn advance(&mut self, engine: &mut Engine) {
        if let Some(pop_out) = self.pop_out.as_mut().filter(|_| self.search.is_usable()) {
            if let Some(verdicts) = pop_out.advance() {
                let candidate = |(mv, it)| Candidate { mv, value: value::of(it), proved: true };
                self.solved = verdicts.into_iter().map(candidate).collect();
                self.pop_out = None;
            }
            return;
        }
        if !self.search.is_finished() {
            return self.search.advance();
        }
        let Some((mv, begun)) = self.queue.pop_front() else {
            return;
        };
        let mut game = self.game.clone();
        // A move that ends the game has no score, and the search has its verdict already.
        match game.play(mv).map(|()| engine.solve_slice(&game)) {
            Ok(Ok(Some(score))) => self.solved.push(Candidate {
                mv,
                value: value::from_opponents_score(score, game.moves().len()),
                proved: true,
            }),
            // Each move gets one slice before any gets a second, so quick answers come first.
            Ok(Ok(None)) if begun => self.queue.push_front((mv, true)),
            Ok(Ok(None)) => self.queue.push_back((mv, true)),
            Ok(Err(_)) | Err(_) => {}
        }
    }

    /// Whether there is nothing more to learn.
    pub fn is_finished(&self) -> bool {
        self.search.is_finished() && self.queue.is_empty()
    }

    /// Whether the choice is plain already: a move is known to win at once or by a trap, or at most
    /// one avoids losing at once.
    pub(crate) fn is_obvious(&self) -> bool {
        let verdicts = self.verdicts();
        let losing = verdicts.iter().filter(|it| matches!(it.1, Verdict::Loss(..=1))).count();
        let wins = verdicts.iter().any(|it| matches!(it.1, Verdict::Win(..=2)));
        self.search.is_usable() && (wins || losing + 1 >= self.search.ranking().len())
    }

    /// Whether it has only the open-ended search left to do.
    pub(crate) fn is_only_searching(&self) -> bool {
        self.search.is_usable() && self.pop_out.is_none() && self.queue.is_empty()
    }

    /// A move with no verdict is proved neither to win nor to lose within this many turns.
    pub(crate) fn turns_searched(&self) -> u8 {
        self.search.depth() / 2
    }

    /// The moves whose results are proved.
    pub fn verdicts(&self) -> Vec<(Move, Verdict)> {
        let proved = self.candidates().into_iter().filter(|it| it.proved);
        proved.map(|it| (it.mv, value::verdict(it.value))).collect()
    }

    /// The best moves so far, all equally good. There are none until it has looked two turns ahead.
    pub fn best(&self) -> Vec<Move> {
        if !self.search.is_usable() {
            return Vec::new();
        }
        self.game.best_blocks(search::best_moves(&self.candidates(), 0))
    }

    fn candidates(&self) -> Vec<Candidate> {
        let exact_or_guess = |guess: &Candidate| {
            let exact = self.solved.iter().find(|it| it.mv == guess.mv);
            // In Pop Out the search may prove a quicker win than the one that is known.
            *exact.filter(|_| !guess.proved).unwrap_or(guess)
        };
        self.search.ranking().iter().map(exact_or_guess).collect()
    }
}
