//! The step from version 1 of the save to version 2.

use super::v1::{PlayerV1, SaveV1};
use super::v2::{GameV2, PlayerV2, PuzzlesV2, SaveV2, ScoreV2, ScoringV2, ScreenV2, SeatsV2};
use crate::connect4::{Game, Outcome, Side};
use crate::ui::store::Save;

impl Save for SaveV2 {
    const VERSION: u32 = 2;
    type Previous = SaveV1;

    /// The one score goes to those who were playing, and the shelved game becomes a past one.
    fn upgrade(old: SaveV1) -> SaveV2 {
        let (players, swapped) = (&old.seats.players, old.seats.swapped);
        let seats = SeatsV2 { players: players.each_ref().map(player), swapped };
        let mut score = ScoreV2 {
            computers: players.each_ref().map(|it| it.computer),
            wins: players.each_ref().map(|it| it.wins),
            draws: old.seats.draws,
        };
        let scoring = match old.game.outcome() {
            None => ScoringV2::Due,
            Some(_) if old.unscored => ScoringV2::LeftOut,
            Some(outcome) => {
                let count = match outcome {
                    Outcome::Win(side) => {
                        &mut score.wins[usize::from((side == Side::Red) == swapped)]
                    }
                    Outcome::Draw(_) => &mut score.draws,
                };
                *count = count.saturating_add(1);
                ScoringV2::Counted
            }
        };
        let undated =
            |game: Game, scoring| GameV2 { game, seats: seats.clone(), scoring, played: None };
        let screen = if old.review && old.game.outcome().is_some() {
            ScreenV2::Review { game: old.game.clone(), seats: seats.clone() }
        } else {
            ScreenV2::Game
        };
        SaveV2 {
            present: undated(old.game, scoring),
            shown: old.shown,
            past: Vec::from_iter(old.interrupted_game.map(|game| undated(game, ScoringV2::Due))),
            scores: vec![score],
            level: None,
            analysis: old.analysis,
            threats: false,
            link: None,
            puzzles: PuzzlesV2::default(),
            screen,
        }
    }
}

fn player(old: &PlayerV1) -> PlayerV2 {
    let (name, computer) = (old.name.clone(), old.computer);
    let computer_name = if computer.is_some() { name.clone() } else { String::new() };
    PlayerV2 { name, computer_name, computer, help: None }
}
