//! How a roll and a match are put into words.

use crate::dice::three_throws::{Hand, Keep, expected_points};
use crate::dice::{AnyGame, Kind, Roll, Scoreboard};
use crate::figures::{counted, decimal, listed};

const FACES: [&str; 6] = ["ones", "twos", "threes", "fours", "fives", "sixes"];

/// A row of the scoring table.
pub fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Triple => "Three the same",
        Kind::Straight => "Straight",
        Kind::Pair => "Pair",
        Kind::Highest => "Anything else",
    }
}

/// `A pair of fours`.
pub fn kind(roll: Roll) -> String {
    let face = roll.counted()[0];
    let faces = FACES[usize::from(face - 1)];
    match roll.kind() {
        Kind::Triple => format!("Three {faces}"),
        Kind::Straight => "A straight".into(),
        Kind::Pair => format!("A pair of {faces}"),
        Kind::Highest => "Highest die".into(),
    }
}

/// `6 + 4 = `, or nothing where one face is the whole score.
pub fn working(roll: Roll) -> String {
    match roll.kind().bonus() {
        0 => String::new(),
        bonus => {
            let add = |sum, face| format!("{sum} + {face}");
            roll.counted().into_iter().fold(bonus.to_string(), add) + " = "
        }
    }
}

pub fn throws_left(hand: Hand) -> String {
    format!("{} left.", counted(hand.throws_left, "throw"))
}

/// The best dice to keep, if there is a choice to make.
pub fn advice(game: &AnyGame) -> Option<String> {
    let (hand, keep) = (game.hand()?, game.best_keep());
    let faces: Vec<_> = keep.faces(hand.roll).iter().map(u8::to_string).collect();
    let choice = match keep {
        Keep::ALL_THREE => return Some("Best: stop here. No throw does better on average.".into()),
        Keep::NONE => "throw all three".into(),
        _ if faces.len() == 2 && faces[0] == faces[1] => format!("keep both {}s", faces[0]),
        _ => format!("keep the {}", faces.join(" and the ")),
    };
    let points = decimal(expected_points(hand.roll, hand.throws_left));
    Some(format!("Best: {choice}, for {points} points on average."))
}

/// Once a game of Three throws is over: what it should give, and what luck and choices made of it.
pub fn luck(game: &AnyGame) -> Vec<String> {
    let (AnyGame::ThreeThrows(throws), true) = (game, game.is_over()) else {
        return Vec::new();
    };
    let players = game.lineup().players().len();
    let sentence = |player| {
        let luck = throws.luck(player);
        let fortune = if luck.luck < 0.0 { "cost" } else { "added" };
        let choices = match luck.cost_of_choices {
            0.0 => "every choice was the best".into(),
            cost => format!("choices cost {}", decimal(cost.max(0.1))),
        };
        let opening = match players {
            1 => "Luck".into(),
            _ => format!("{}: luck", game.lineup().distinct_name(player)),
        };
        format!("{opening} {fortune} {}, and {choices}.", decimal(luck.luck.abs()))
    };
    let expected = format!("Best play averages {}.", decimal(throws.luck(0).expected));
    [expected].into_iter().chain((0..players).map(sentence)).collect()
}

/// Whose turn it is, or who has won.
pub fn progress(scoreboard: &Scoreboard) -> String {
    let lineup = scoreboard.lineup();
    if let Some(turn) = scoreboard.next_turn() {
        let (round, rounds) = (turn.round() + 1, lineup.rounds());
        return format!(
            "Round {round} of {rounds}: {} to roll",
            lineup.distinct_name(turn.player())
        );
    }
    let winners = scoreboard.winners();
    let points = scoreboard.total(winners[0]);
    let names: Vec<_> = winners.into_iter().map(|player| lineup.distinct_name(player)).collect();
    match names.as_slice() {
        [only] if lineup.players().len() == 1 => format!("{only} finishes with {points} points"),
        [only] => format!("{only} wins with {points} points"),
        _ => format!("{} share the win with {points} points", listed(&names)),
    }
}

pub fn announcement(game: &AnyGame) -> String {
    let scoreboard = game.scoreboard();
    let score =
        |roll| format!("{roll}. {}: {}{} points.", kind(roll), working(roll), roll.points());
    let news = match (game.hand(), scoreboard.last_roll()) {
        (Some(hand), _) => format!("{} {}", score(hand.roll), throws_left(hand)),
        (None, None) => format!("New match. {}.", progress(scoreboard)),
        (None, Some((_, roll))) if !game.is_match() => score(roll),
        (None, Some((turn, roll))) => {
            let (name, total) =
                (game.lineup().distinct_name(turn.player()), scoreboard.total(turn.player()));
            format!("{name} rolls {} Total {total}. {}.", score(roll), progress(scoreboard))
        }
    };
    [vec![news], luck(game)].concat().join(" ")
}
