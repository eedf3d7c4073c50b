//! What there is to see in a position: the idea of a hint, the threats, and what a move does.

use crate::connect4::engine::Verdict;
use crate::connect4::position::Position;
use crate::connect4::{Column, Game, Move, Outcome, Pop, Side, board};

/// What the engine has found about one position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// The best moves, all equally good.
    pub best: Vec<Move>,
    /// The moves whose results are proved.
    pub verdicts: Vec<(Move, Verdict)>,
    /// A move with no verdict is proved neither to win nor to lose within this many turns.
    pub turns_searched: u8,
}

impl Findings {
    pub fn verdict(&self, mv: Move) -> Option<Verdict> {
        self.verdicts.iter().find(|it| it.0 == mv).map(|it| it.1)
    }

    /// What the best move is proved to lead to.
    pub fn outlook(&self) -> Option<Verdict> {
        self.verdict(*self.best.first()?)
    }

    /// What the move that led from `before` to this position, `after`, is proved to lead to.
    pub fn verdict_before(&self, before: &Game, after: &Game) -> Option<Verdict> {
        match (after.outcome(), self.outlook()) {
            (Some(Outcome::Win(side)), _) if side == before.turn() => Some(Verdict::Win(1)),
            (Some(Outcome::Win(_)), _) => Some(Verdict::Loss(0)),
            (Some(Outcome::Draw(_)), _) => Some(Verdict::Draw),
            (None, same_turn) if after.turn() == before.turn() => same_turn,
            (None, Some(Verdict::Win(turns))) => Some(Verdict::Loss(turns)),
            (None, Some(Verdict::Loss(turns))) => Some(Verdict::Win(turns.saturating_add(1))),
            (None, level_or_unknown) => level_or_unknown,
        }
    }

    /// Adds a verdict that was proved elsewhere, which may change the best move in `game`.
    pub fn learn(&mut self, game: &Game, mv: Move, verdict: Verdict) {
        if self.verdict(mv).is_some() {
            return;
        }
        self.verdicts.push((mv, verdict));
        let rank = |mv: &Move| match self.verdict(*mv) {
            Some(Verdict::Win(turns)) => (2, u8::MAX - turns),
            Some(Verdict::Draw) | None => (1, 0),
            Some(Verdict::Loss(turns)) => (0, turns),
        };
        let top = game.legal_moves().iter().map(rank).max();
        let among = |moves: Vec<Move>| moves.into_iter().filter(|it| Some(rank(it)) == top);
        let still_best = Vec::from_iter(among(self.best.clone()));
        self.best =
            if still_best.is_empty() { among(game.legal_moves()).collect() } else { still_best };
    }
}

/// The most pressing thing that is proved about a position, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Idea {
    WinNow,
    /// The opponent threatens these moves, and can be stopped.
    Block(Vec<Move>),
    /// Every move loses at once. The opponent threatens these moves already.
    TooLate(Vec<Move>),
    /// A move makes more threats than can be blocked.
    DoubleThreat,
    /// A move makes a threat, and blocking it lets the player win on top of the block.
    WinOnTopOfBlock,
    /// There is a win in this many turns, which may start with a threat.
    ForcedWin {
        turns: u8,
        starts_with_threat: bool,
    },
    /// These drops would let the opponent win at once.
    Avoid(Vec<Move>),
    /// Most moves let the opponent win in two turns.
    Trap,
    /// The opponent can force a win in this many turns.
    HoldOut(u8),
    /// The best move is in the middle column.
    Centre,
    /// The best move makes a threat.
    MakeAThreat,
    /// The best move takes the cell where the opponent would make a threat.
    SpoilAThreat,
    /// Nothing is near enough to see.
    Open,
}

/// A result further off than this is of no use to a person.
const NEAR_TURNS: u8 = 4;

pub fn idea(game: &Game, findings: &Findings) -> Idea {
    if !game.winning_moves(game.turn()).is_empty() {
        return Idea::WinNow;
    }
    let moves = game.legal_moves();
    let threats = one_for_each_column(game.winning_moves(game.turn().other()));
    if moves.iter().all(|&mv| game.hands_over_a_win(mv)) {
        return Idea::TooLate(threats);
    }
    if !threats.is_empty() {
        return Idea::Block(threats);
    }
    let is_bad_drop = |mv: &Move| matches!(mv, Move::Drop(_)) && game.hands_over_a_win(*mv);
    let bad_drops: Vec<Move> = moves.iter().copied().filter(is_bad_drop).collect();
    let trapped = findings.verdicts.iter().filter(|it| it.1 == Verdict::Loss(2)).count();
    match findings.outlook() {
        Some(Verdict::Win(turns @ ..=NEAR_TURNS)) => winning_idea(game, findings.best[0], turns),
        Some(Verdict::Loss(turns @ ..=2)) => Idea::HoldOut(turns),
        _ if 2 * trapped > moves.len() => Idea::Trap,
        _ if !bad_drops.is_empty() => Idea::Avoid(bad_drops),
        Some(Verdict::Loss(turns @ ..=NEAR_TURNS)) => Idea::HoldOut(turns),
        _ => findings.best.first().map_or(Idea::Open, |&best| quiet_idea(game, best)),
    }
}

/// What can be seen of a good move whose result is a long way off.
fn quiet_idea(game: &Game, best: Move) -> Idea {
    let makes_a_threat = |side| {
        let position = Position { turn: side, ..game.position }.after(best);
        position.winning_cells(side) & !game.position.winning_cells(side) != 0
    };
    match best {
        _ if game.is_in_the_centre(best) => Idea::Centre,
        Move::Drop(_) if makes_a_threat(game.turn()) => Idea::MakeAThreat,
        Move::Drop(_) if makes_a_threat(game.turn().other()) => Idea::SpoilAThreat,
        _ => Idea::Open,
    }
}

/// How `mv` wins in this many turns.
pub fn winning_idea(game: &Game, mv: Move, turns: u8) -> Idea {
    match turns {
        1 => Idea::WinNow,
        2 if makes_two_threats(game, mv) => Idea::DoubleThreat,
        2 if wins_on_top_of_block(game, mv) => Idea::WinOnTopOfBlock,
        _ => Idea::ForcedWin { turns, starts_with_threat: !threats_made(game, mv).is_empty() },
    }
}

/// The ways in which `mv` threatens to win on the mover's next turn.
pub fn threats_made(game: &Game, mv: Move) -> Vec<Move> {
    let next = game.after(mv).filter(|next| next.pending().is_none());
    next.map(|next| one_for_each_column(next.winning_moves(game.turn()))).unwrap_or_default()
}

/// The plainest ways to win. Where a plain disc wins, so do most powers, which are not worth naming.
pub fn one_for_each_column(mut moves: Vec<Move>) -> Vec<Move> {
    let takes_two_steps = |mv: &Move| matches!(mv, Move::Power(it, _) if it.has_second_step());
    if !moves.iter().all(takes_two_steps) {
        moves.retain(|mv| !takes_two_steps(mv));
    }
    moves.sort_by_key(|mv| mv.column());
    moves.dedup_by_key(|mv| mv.column());
    moves
}

/// An empty cell where a disc would give `side` a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub side: Side,
    pub column: Column,
    /// From 1 at the bottom.
    pub row: u8,
    /// Whether the next disc in the column lands there.
    pub is_playable: bool,
}

/// Red's threats and then Yellow's, each from the left.
pub fn threats(game: &Game) -> Vec<Threat> {
    let (size, position) = (game.rules().size(), &game.position);
    let mut found = Vec::new();
    for side in Side::BOTH {
        let cells = position.winning_cells(side);
        for column in size.columns() {
            for row in 1..=size.height() {
                let cell = board::cell(column, row - 1);
                if cells & cell != 0 {
                    let is_playable = position.landings() & cell != 0;
                    found.push(Threat { side, column, row, is_playable });
                }
            }
        }
    }
    found
}

/// Who gets this row if the board simply fills up, each player answering on top of the other: the
/// one who started gets the odd rows. Pops and powers upset the count, so with them it is nobody's.
pub fn row_owner(game: &Game, row: u8) -> Option<Side> {
    let rules = game.rules();
    let only_drops = rules.pop() == Pop::Off && rules.powers().is_empty();
    only_drops.then_some(if row % 2 == 1 { Side::Red } else { Side::Yellow })
}

/// Why a move is held back before it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// Another move wins this turn.
    MissesWin,
    /// The opponent could then win by this move, and need not be allowed to.
    AllowsWin(Option<Move>),
}

/// What is wrong with a legal move, if a look one turn ahead shows a better one.
pub fn warning(game: &Game, mv: Move) -> Option<Warning> {
    let next = game.after(mv)?;
    let wins = game.winning_moves(game.turn());
    if !wins.is_empty() {
        return (!wins.contains(&mv)).then_some(Warning::MissesWin);
    }
    let is_avoidable = || game.legal_moves().into_iter().any(|it| !game.hands_over_a_win(it));
    (game.hands_over_a_win(mv) && is_avoidable()).then(|| {
        let replies = next.winning_moves(game.turn().other());
        Warning::AllowsWin(replies.first().copied().filter(|_| next.pending().is_none()))
    })
}

/// What a move does that anyone can see on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Wins,
    /// The opponent can then win with this move.
    AllowsWin(Move),
    /// The opponent can then make two threats at once, and is proved to win by it.
    AllowsTwoThreats,
    /// It stops a win that the opponent was threatening.
    Blocks,
    MakesTwoThreats,
}

impl Effect {
    /// Whether it helps the player who moves.
    pub fn is_good(self) -> bool {
        !matches!(self, Effect::AllowsWin(_) | Effect::AllowsTwoThreats)
    }
}

/// The plainest reason why `mv`, which has this `verdict`, is good or bad.
pub fn effect(game: &Game, mv: Move, verdict: Option<Verdict>) -> Option<Effect> {
    let (side, next) = (game.turn(), game.after(mv)?);
    if let Some(outcome) = next.outcome() {
        return (outcome == Outcome::Win(side)).then_some(Effect::Wins);
    }
    if next.pending().is_some() {
        return None;
    }
    if let Some(&reply) = one_for_each_column(next.winning_moves(side.other())).first() {
        return Some(Effect::AllowsWin(reply));
    }
    match verdict {
        Some(Verdict::Loss(2)) => {
            let mut replies = next.legal_moves().into_iter();
            replies.any(|reply| makes_two_threats(&next, reply)).then_some(Effect::AllowsTwoThreats)
        }
        _ if !game.winning_moves(side.other()).is_empty() => Some(Effect::Blocks),
        Some(Verdict::Win(2)) => makes_two_threats(game, mv).then_some(Effect::MakesTwoThreats),
        _ => None,
    }
}

/// Whether `mv` threatens to win in two columns, with no answer to both.
pub fn makes_two_threats(game: &Game, mv: Move) -> bool {
    threats_made(game, mv).len() > 1 && leaves_no_answer(game, mv)
}

/// Whether `mv` makes one threat, and wins in the same column if that is blocked.
pub fn wins_on_top_of_block(game: &Game, mv: Move) -> bool {
    let [threat @ Move::Drop(_)] = threats_made(game, mv)[..] else { return false };
    let blocked = game.after(mv).and_then(|next| next.after(threat));
    blocked.is_some_and(|it| it.winning_moves(game.turn()).contains(&threat))
        && leaves_no_answer(game, mv)
}

fn leaves_no_answer(game: &Game, mv: Move) -> bool {
    game.after(mv)
        .is_some_and(|next| next.legal_moves().into_iter().all(|it| next.hands_over_a_win(it)))
}
