//! Hints, warnings and threats, in words that a child can follow.

use super::moves::{move_and_verdict, side_name, way};
use crate::connect4::coach::advice::{
    Findings, Idea, Threat, Warning, idea, one_for_each_column, row_owner, threats,
};
use crate::connect4::{Game, Move, Rules, Side};
use crate::figures::{counted, listed, listed_with};

/// The first step of a hint.
pub fn hint(game: &Game, idea: Idea) -> String {
    let them = side_name(game.turn().other());
    match idea {
        Idea::WinNow => "You can win this turn. Can you see how?".to_owned(),
        Idea::Block(threats) => {
            format!("{them} can win {}. You can still stop it.", ways(&threats))
        }
        Idea::TooLate(threats) => too_late(&them, &threats),
        Idea::DoubleThreat => format!("You can make two threats at once. {them} can’t stop both."),
        Idea::WinOnTopOfBlock => {
            format!("You can make a threat, and win on top of {them}’s block.")
        }
        Idea::ForcedWin { turns, starts_with_threat: true } => {
            format!(
                "You can force a win in {turns} turns. Start with a threat that {them} must stop."
            )
        }
        Idea::ForcedWin { turns, .. } => {
            format!("You can force a win in {turns} turns. Look beyond the obvious threats.")
        }
        Idea::Avoid(drops) => {
            let columns = listed_with("or", &Vec::from_iter(drops.iter().map(Move::to_string)));
            format!("Keep out of column {columns}: a disc there would let {them} win.")
        }
        Idea::Trap => {
            format!("{them} is setting a trap. Look for where they could make two threats.")
        }
        Idea::HoldOut(turns) => {
            format!("{them} can force a win in {turns} turns, but may not see it. Make it last.")
        }
        Idea::Centre => {
            "Think about the middle: more lines go through it than anywhere else.".to_owned()
        }
        Idea::MakeAThreat => {
            "Nothing is urgent. Look for a disc that leaves you one short of a line.".to_owned()
        }
        Idea::SpoilAThreat => {
            format!("Look for the space that {them} wants next, and take it first.")
        }
        Idea::Open => "Nothing is urgent. Build where you have room for a line.".to_owned(),
    }
}

/// The second step of a hint, and the summary of the analysis.
pub fn best_move(game: &Game, findings: &Findings, is_finished: bool) -> String {
    let Some(&best) = findings.best.first() else { return String::new() };
    if let Idea::TooLate(threats) = idea(game, findings) {
        let what_happened = too_late(&side_name(game.turn().other()), &threats);
        return match threats[..] {
            [] => what_happened,
            _ => format!("{what_happened} Try a starred move, and hope that they miss it."),
        };
    }
    let is_forced =
        game.rules() == Rules::CLASSIC && matches!(idea(game, findings), Idea::Block(_));
    let is_sure = is_finished && (is_forced || findings.outlook().is_some());
    let label = if is_sure { "Best" } else { "Best so far" };
    format!("{label}: {}.", move_and_verdict((best, findings.outlook())))
}

fn too_late(them: &str, threats: &[Move]) -> String {
    match threats {
        [] => format!("Every move that is left lets {them} win."),
        [threat] => {
            format!("{them} can win {}, and stopping that lets them win too.", way(*threat))
        }
        [_, _] => format!("{them} can win {}, and you can’t stop both.", ways(threats)),
        _ => format!("{them} can win in {} ways, and you can’t stop them all.", threats.len()),
    }
}

/// The first few ways to win.
fn ways(moves: &[Move]) -> String {
    listed_with("or", &Vec::from_iter(moves.iter().take(3).copied().map(way)))
}

pub fn warning(game: &Game, warning: Warning) -> String {
    let them = side_name(game.turn().other());
    match warning {
        Warning::MissesWin => "Wait! You can win this turn. Look again.".to_owned(),
        Warning::AllowsWin(Some(mv)) => format!("Careful! {them} could then win {}.", way(mv)),
        Warning::AllowsWin(None) => format!("Careful! That would let {them} win."),
    }
}

/// What the marks on the board mean: a sentence for each side, and one on odd and even rows.
pub fn threat_lines(game: &Game) -> Vec<String> {
    let all = threats(game);
    let of_side = |side: Side| {
        let cells: Vec<_> = all.iter().filter(|it| it.side == side).collect();
        let mut moves = one_for_each_column(game.winning_moves(side));
        moves.retain(|mv| !matches!(mv, Move::Drop(_)));
        let name = side_name(side);
        let by_dropping = (!cells.is_empty()).then(|| {
            let places = listed(&Vec::from_iter(cells.iter().map(|it| place(game, it))));
            format!("{name} has {}: {places}.", counted(cells.len(), "threat"))
        });
        let otherwise = (!moves.is_empty()).then(|| format!("{name} can win {}.", ways(&moves)));
        let sentences: Vec<String> = by_dropping.into_iter().chain(otherwise).collect();
        if sentences.is_empty() { format!("{name} has no threats.") } else { sentences.join(" ") }
    };
    let rows = match row_owner(game, 1) {
        Some(_) => {
            "As the board fills, the odd rows tend to go to Red and the even rows to Yellow. A threat is strongest on your own rows."
        }
        None => {
            "Red starts with the odd rows and Yellow the even, but a pop or a power can change that."
        }
    };
    vec![of_side(Side::Red), of_side(Side::Yellow), rows.to_owned()]
}

fn place(game: &Game, threat: &Threat) -> String {
    let parity = if threat.row % 2 == 1 { "odd" } else { "even" };
    let note = match row_owner(game, threat.row) {
        _ if threat.is_playable => "open now".to_owned(),
        Some(owner) => format!("{parity}, {}’s row", side_name(owner)),
        None => parity.to_owned(),
    };
    format!("column {}, row {} ({note})", threat.column, threat.row)
}
