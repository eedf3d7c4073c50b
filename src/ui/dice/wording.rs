//! How a roll and a match are put into words.

use crate::dice::{Game, Kind, Roll};

const FACES: [&str; 6] = ["ones", "twos", "threes", "fours", "fives", "sixes"];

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

/// Whether there is more to the game than one roll.
pub fn is_match(game: &Game) -> bool {
    game.lineup().turns() > 1
}

pub fn name(game: &Game, player: usize) -> &str {
    game.lineup().players()[player].name()
}

/// Whose turn it is, or who has won.
pub fn progress(game: &Game) -> String {
    if let Some(turn) = game.next_turn() {
        let (round, rounds) = (turn.round() + 1, game.lineup().rounds());
        return format!("Round {round} of {rounds}: {} to roll", name(game, turn.player()));
    }
    let winners = game.winners();
    let points = game.total(winners[0]);
    let names: Vec<_> = winners.into_iter().map(|player| name(game, player)).collect();
    match names.as_slice() {
        [only] if game.lineup().players().len() == 1 => {
            format!("{only} finishes with {points} points")
        }
        [others @ .., last] if !others.is_empty() => {
            format!("{} and {last} share the win with {points} points", others.join(", "))
        }
        _ => format!("{} wins with {points} points", names[0]),
    }
}

pub fn announcement(game: &Game) -> String {
    let Some((turn, roll)) = game.last_roll() else {
        return format!("New match. {}.", progress(game));
    };
    let score = format!("{roll}. {}: {}{} points.", kind(roll), working(roll), roll.points());
    if !is_match(game) {
        return score;
    }
    let (name, total) = (name(game, turn.player()), game.total(turn.player()));
    format!("{name} rolls {score} Total {total}. {}.", progress(game))
}
