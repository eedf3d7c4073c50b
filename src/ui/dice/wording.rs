//! How a roll and a match are put into words.

use crate::dice::three_throws::{Hand, Keep, ThreeThrows, best_keep, expected_points};
use crate::dice::{AnyGame, Kind, Roll, Scoreboard};
use crate::figures::{change, counted, decimal, listed};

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
    let hand = game.hand()?;
    let points = decimal(expected_points(hand.roll, hand.throws_left));
    Some(match game.best_keep() {
        Keep::ALL_THREE => "Best: stop here. No throw does better on average.".into(),
        _ => format!("Best: {}, for {points} points on average.", best_choice(hand)),
    })
}

/// "keep both 4s".
fn best_choice(hand: Hand) -> String {
    match best_keep(hand.roll, hand.throws_left).faces(hand.roll)[..] {
        [] => "throw all three".into(),
        [only] => format!("keep the {only}"),
        [low, high] if low == high => format!("keep both {low}s"),
        [low, high] => format!("keep the {low} and the {high}"),
        _ => "stop".into(),
    }
}

/// For each person, their costliest choice and what would have been better.
pub fn better_choices(game: &ThreeThrows) -> Vec<String> {
    let lineup = game.scoreboard().lineup();
    let people =
        (0..lineup.players().len()).filter(|&player| !lineup.players()[player].is_computer());
    let better_choice = |player| {
        let opening = match lineup.players() {
            [_] => String::new(),
            _ => format!("{}: ", lineup.distinct_name(player)),
        };
        match game.costliest_hand(player) {
            Some(hand) => {
                format!("{opening}With {} it was better to {}.", hand.roll, best_choice(hand))
            }
            None => format!("{opening}Every choice was the best."),
        }
    };
    people.map(better_choice).collect()
}

/// What luck and choices did to each player's score, for a screen reader.
fn luck(game: &ThreeThrows) -> Vec<String> {
    let lineup = game.scoreboard().lineup();
    let sentence = |player| {
        let (name, luck) = (lineup.distinct_name(player), game.luck(player).rounded());
        format!("{name}: luck {}, choices {}.", change(luck.luck), change(-luck.cost_of_choices))
    };
    (0..lineup.players().len()).map(sentence).collect()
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
    [vec![news], game.finished_three_throws().map(luck).unwrap_or_default()].concat().join(" ")
}
