//! Judging each move against the best that was there, and ordering the mistakes as is most use to the player.

use super::advice::Findings;
use crate::connect4::engine::Verdict;
use crate::connect4::puzzle::{Goal, MOST_TURNS, Puzzle};
use crate::connect4::{Game, Move, Outcome, Side};

/// A person can be expected to see this many of their own turns ahead.
pub const VISIBLE_TURNS: u8 = 3;

/// What is proved to be wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// There was a win in this many turns.
    MissedWin(u8),
    /// The opponent was threatening to win, and could have been stopped.
    MissedBlock,
    /// It let the opponent win in this many turns, which another move would have stopped.
    AllowedWin(u8),
    /// The game was lost in `from` turns, and this made it `to`.
    HastenedLoss { from: u8, to: u8 },
}

impl MistakeKind {
    /// How many turns ahead the player had to look to avoid it.
    pub fn turns_to_see(self) -> u8 {
        match self {
            MistakeKind::MissedBlock => 1,
            MistakeKind::MissedWin(turns) | MistakeKind::AllowedWin(turns) => turns,
            MistakeKind::HastenedLoss { to, .. } => to,
        }
    }
}

/// What is wrong with playing `mv` in `game`, as far as the findings prove it.
pub fn mistake_kind(game: &Game, findings: &Findings, mv: Move) -> Option<MistakeKind> {
    use Verdict::{Draw, Loss, Win};
    let is_searched = |turns| turns <= findings.turns_searched;
    let loss = |turns| match turns {
        1 if !game.winning_moves(game.turn().other()).is_empty() => MistakeKind::MissedBlock,
        _ => MistakeKind::AllowedWin(turns),
    };
    match (findings.outlook(), findings.verdict(mv)) {
        (Some(Win(1)), Some(Win(2..))) => Some(MistakeKind::MissedWin(1)),
        (Some(Win(_)), Some(Win(_))) => None,
        // Of a win missed and a loss allowed, the nearer is the one to learn from.
        (Some(Win(missed)), Some(Loss(turns))) if turns < missed => Some(loss(turns)),
        (Some(Win(missed)), Some(_)) => Some(MistakeKind::MissedWin(missed)),
        (Some(Win(missed)), None) if is_searched(missed) => Some(MistakeKind::MissedWin(missed)),
        (Some(Loss(from)), Some(Loss(to @ ..=1))) if from > to.max(1) => Some(loss(to)),
        (Some(Loss(from)), Some(Loss(to @ ..=VISIBLE_TURNS))) if from >= to + 3 => {
            Some(MistakeKind::HastenedLoss { from, to })
        }
        (Some(Draw), Some(Loss(turns))) => Some(loss(turns)),
        (None, Some(Loss(turns))) if is_searched(turns) => Some(loss(turns)),
        _ => None,
    }
}

/// Whether `mv` puts a mistake right: it is no mistake, keeps any win, and avoids any loss that it can.
pub fn is_right(game: &Game, findings: &Findings, mv: Move) -> bool {
    let is_win = |verdict| matches!(verdict, Some(Verdict::Win(_)));
    let is_loss = |verdict| matches!(verdict, Some(Verdict::Loss(_)));
    let (verdict, outlook) = (findings.verdict(mv), findings.outlook());
    mistake_kind(game, findings, mv).is_none()
        && (is_win(verdict), is_loss(verdict)) == (is_win(outlook), is_loss(outlook))
}

/// Whether a turn whose two steps have this `verdict` does about as well as the `best` could.
pub fn keeps_up(best: Option<Verdict>, verdict: Option<Verdict>) -> bool {
    match (best, verdict) {
        (Some(Verdict::Win(_)), _) => matches!(verdict, Some(Verdict::Win(_))),
        (Some(Verdict::Loss(from)), Some(Verdict::Loss(to))) => to >= from.min(VISIBLE_TURNS + 1),
        _ => !matches!(verdict, Some(Verdict::Loss(_))),
    }
}

/// A mistake as a puzzle, if it is proved that another move would have won soon, or put off a quick
/// loss. Any move that does so is right.
pub fn as_puzzle(game: &Game, findings: &Findings, mistake: &Mistake) -> Option<Puzzle> {
    let goal = match (mistake.kind, mistake.played.1) {
        (MistakeKind::MissedWin(turns @ ..=MOST_TURNS), _) => Goal::Win(turns),
        (_, Some(Verdict::Loss(turns @ ..=MOST_TURNS))) => {
            let turns = turns.max(1);
            let holds = match mistake.better.1 {
                Some(Verdict::Loss(later)) => later > turns,
                Some(_) => true,
                None => turns <= findings.turns_searched,
            };
            holds.then_some(Goal::Save(turns))?
        }
        _ => return None,
    };
    Some(Puzzle { game: game.clone(), goal })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before it.
    pub place: usize,
    pub side: Side,
    pub kind: MistakeKind,
    /// The move that was played, and what it is proved to lead to.
    pub played: (Move, Option<Verdict>),
    pub better: (Move, Option<Verdict>),
    /// Whether it is the move that finally lost: the last before which the loss is not proved.
    pub is_decisive: bool,
}

impl Mistake {
    /// Whether a person could have seen it, or at least should know of it.
    pub fn is_worth_learning(&self) -> bool {
        self.is_decisive || self.kind.turns_to_see() <= VISIBLE_TURNS
    }

    /// The move whose consequences make the point: the missed win, or else the one that was played.
    pub fn move_to_play_out(&self) -> Move {
        if matches!(self.kind, MistakeKind::MissedWin(_)) { self.better.0 } else { self.played.0 }
    }
}

/// The findings about the position before each move of a game.
///
/// They are gathered from the end back. The late ones are quick, hold most of the plain mistakes,
/// and leave in the solver's table much of what the early ones need. What is proved about each
/// position also gives the verdict of the move before it, however far off the end is.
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
    pub fn record(&mut self, mut findings: Findings) {
        let Some(place) = self.next_to_analyse() else { return };
        let (before, after) = (self.game.rewound(place), self.game.rewound(place + 1));
        let later = self.findings(place + 1).cloned().unwrap_or_default();
        if let Some(verdict) = later.verdict_before(&before, &after) {
            findings.learn(&before, self.game.moves()[place], verdict);
        }
        self.mistakes.extend(self.judge(place, &findings));
        self.mistakes.sort_by_key(|it| {
            let turns = it.kind.turns_to_see();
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

    /// The move that finally lost, once it has been found.
    pub fn losing_move(&self) -> Option<&Mistake> {
        self.mistakes.iter().find(|it| it.is_decisive)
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
        let (verdict, outlook) = (findings.verdict(played), findings.outlook());
        let is_decisive = self.loser() == Some(side)
            && matches!(verdict, Some(Verdict::Loss(_)))
            && !matches!(outlook, Some(Verdict::Loss(_)))
            && self.was_lost_from(place + 1, side);
        let kind = match (mistake_kind(&game, findings, played), verdict) {
            (None, Some(Verdict::Loss(turns))) if is_decisive => MistakeKind::AllowedWin(turns),
            (kind, _) => kind?,
        };
        let (played, better) = ((played, verdict), (better, outlook));
        Some(Mistake { place, side, kind, played, better, is_decisive })
    }
}
