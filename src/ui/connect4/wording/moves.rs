//! The names of sides, moves, rules and results.

use crate::connect4::engine::Verdict;
use crate::connect4::variant::Variant;
use crate::connect4::{Move, Pop, Power, Rules, Side, Size};

pub fn colour(side: Side) -> &'static str {
    match side {
        Side::Red => "red",
        Side::Yellow => "yellow",
    }
}

/// "Red" or "Yellow".
pub fn side_name(side: Side) -> String {
    capitalised(colour(side))
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub fn title(power: Power) -> String {
    capitalised(power.name())
}

pub fn explanation(power: Power) -> &'static str {
    match power {
        Power::Anvil => "Crushes every disc in its column and lands at the bottom.",
        Power::Mole => "Burrows to the bottom and lifts the whole column by one.",
        Power::Bomb => "Lands, then you pop one of your opponent’s bottom discs.",
        Power::Wall => "Lands, then you drop another disc, but not to make a line.",
        Power::Double => "Lands, then you drop another disc.",
    }
}

/// A move as something to do: "pop column 4".
pub fn move_to_play(mv: Move) -> String {
    match mv {
        Move::Drop(column) => format!("drop in column {column}"),
        Move::Pop(column) => format!("pop column {column}"),
        Move::Power(power, column) => format!("play the {} in column {column}", title(power)),
        Move::TakeDraw => "take the draw".to_owned(),
    }
}

/// A move as something done: "pops column 4".
pub fn move_played(mv: Move) -> String {
    let mut words = move_to_play(mv);
    words.insert(words.find(' ').unwrap_or_default(), 's');
    words
}

/// A move as a way to win: "in column 4", "by popping column 4".
pub fn way(mv: Move) -> String {
    match mv {
        Move::Drop(column) => format!("in column {column}"),
        Move::Pop(column) => format!("by popping column {column}"),
        Move::Power(power, column) => format!("with the {} in column {column}", title(power)),
        Move::TakeDraw => "by taking the draw".to_owned(),
    }
}

pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(turns) => format!("wins in {turns}"),
        Verdict::Draw => "draw".to_owned(),
        Verdict::Loss(0) => "loses now".to_owned(),
        Verdict::Loss(turns) => format!("loses in {turns}"),
    }
}

/// A move, and what it is proved to lead to: "drop in column 4 (wins in 21)".
pub fn move_and_verdict((mv, proved): (Move, Option<Verdict>)) -> String {
    let result = proved.map(|it| format!(" ({})", verdict(it))).unwrap_or_default();
    move_to_play(mv) + &result
}

pub fn line(size: Size) -> &'static str {
    match size {
        Size::Classic => "Four in a row",
        Size::Five => "Five in a row",
    }
}

pub fn variant(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "Classic",
        Variant::PopOut => "Pop Out",
        Variant::Five => "Five in a row",
        Variant::Powers => "Power Up",
    }
}

/// "Classic", or what differs from it: "Five in a row, Pop Out, Anvil".
pub fn rules(rules: Rules) -> String {
    let board = (rules.size() != Size::Classic).then(|| line(rules.size()));
    let pop = match rules.pop() {
        Pop::Off => None,
        Pop::Own => Some("Pop Out"),
        Pop::Any => Some("Pop Out (any disc)"),
    };
    let settings = board.into_iter().chain(pop).map(str::to_owned);
    let parts: Vec<String> = settings.chain(rules.powers().iter().map(title)).collect();
    if parts.is_empty() { "Classic".to_owned() } else { parts.join(", ") }
}
