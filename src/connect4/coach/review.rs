//! A game's mistakes, in the order that is most use to the player.

use super::findings::Findings;
use super::mistake::{self, Fault, VISIBLE_TURNS};
use crate::connect4::engine::Verdict;
use crate::connect4::{Game, Move, Outcome, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before it.
    pub place: usize,
    pub side: Side,
    pub fault: Fault,
    /// The move that was played, and what it is proved to lead to.
    pub played: (Move, Option<Verdict>),
    pub better: (Move, Option<Verdict>),
    /// Whether it is the move that finally lost: the loser had no way back after it.
    pub is_decisive: bool,
}

impl Mistake {
    /// Whether a person could have seen it, or at least should know of it.
    pub fn is_worth_learning(&self) -> bool {
        self.is_decisive || self.fault.turns_to_see() <= VISIBLE_TURNS
    }

    /// The move whose consequences make the point: the missed win, or else the one that was played.
    pub fn move_to_play_out(&self) -> Move {
        if matches!(self.fault, Fault::MissedWin(_)) { self.better.0 } else { self.played.0 }
    }
}

/// The findings about the position before each move of a game.
///
/// They are gathered from the end back. The late ones are quick, hold most of the plain mistakes,
/// and leave in the solver's table much of what the early ones need.
#[derive(Clone, PartialEq, Eq)]
pub struct Review {
    game: Game,
    findings: Vec<Option<Findings>>,
    mistakes: Vec<Mistake>,
}

impl Review {
    pub fn new(game: Game) -> Review {
        Review { findings: vec![None; game.moves().len()], game, mistakes: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many moves into the game the next position to analyse is.
    pub fn next_to_analyse(&self) -> Option<usize> {
        self.findings.iter().rposition(Option::is_none)
    }

    /// Takes the findings about the position that was next.
    pub fn record(&mut self, findings: Findings) {
        let Some(place) = self.next_to_analyse() else { return };
        self.mistakes.extend(self.judge(place, &findings));
        self.mistakes.sort_by_key(|it| {
            let turns = it.fault.turns_to_see();
            (turns > VISIBLE_TURNS, !it.is_worth_learning(), turns, it.place)
        });
        self.findings[place] = Some(findings);
    }

    pub fn findings(&self, place: usize) -> Option<&Findings> {
        self.findings.get(place)?.as_ref()
    }

    /// The mistakes that could be seen, nearest first; then the move that finally lost, if it is
    /// not among them; then the rest.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The loser, if the opponent is proved to have had a forced win at every one of their moves.
    pub fn lost_from_the_start(&self) -> Option<Side> {
        self.loser().filter(|&loser| self.was_lost_from(0, loser))
    }

    fn loser(&self) -> Option<Side> {
        match self.game.outcome()? {
            Outcome::Win(winner) => Some(winner.other()),
            Outcome::Draw(_) => None,
        }
    }

    fn was_lost_from(&self, place: usize, loser: Side) -> bool {
        let moves = self.game.log().zip(&self.findings).skip(place);
        moves.filter(|((side, _), _)| *side == loser).all(|(_, findings)| {
            matches!(findings.as_ref().and_then(Findings::outlook), Some(Verdict::Loss(_)))
        })
    }

    fn judge(&self, place: usize, findings: &Findings) -> Option<Mistake> {
        let (game, played) = (self.game.rewound(place), self.game.moves()[place]);
        let (side, better) = (game.turn(), *findings.best.first()?);
        Some(Mistake {
            place,
            side,
            fault: mistake::fault(&game, findings, played)?,
            played: (played, findings.verdict(played)),
            better: (better, findings.outlook()),
            is_decisive: self.loser() == Some(side)
                && matches!(findings.verdict(played), Some(Verdict::Loss(_)))
                && matches!(findings.outlook(), Some(Verdict::Win(_) | Verdict::Draw))
                && self.was_lost_from(place + 1, side),
        })
    }
}
