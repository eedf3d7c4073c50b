//! Games and their players, to and from the save.

use super::v2::{GameV2, HelpV2, PlayerV2, ScoringV2, SeatsV2};
use crate::ui::connect4::state::past_games::{PastGame, Scoring};
use crate::ui::connect4::state::seats::{HelpLevel, NAME_CHARS, Player, Seats};

pub fn save_game(past: &PastGame) -> GameV2 {
    let scoring = match past.scoring {
        Scoring::Due => ScoringV2::Due,
        Scoring::Counted => ScoringV2::Counted,
        Scoring::LeftOut => ScoringV2::LeftOut,
    };
    let (game, seats) = (past.game.clone(), save_seats(&past.seats));
    GameV2 { game, seats, scoring, played: past.played_at }
}

pub fn restore_game(saved: GameV2) -> Option<PastGame> {
    let scoring = match saved.scoring {
        ScoringV2::Due => Scoring::Due,
        ScoringV2::Counted => Scoring::Counted,
        ScoringV2::LeftOut => Scoring::LeftOut,
    };
    let seats = restore_seats(saved.seats)?;
    Some(PastGame { game: saved.game, seats, scoring, played_at: saved.played })
}

pub fn save_seats(seats: &Seats) -> SeatsV2 {
    let save = |player: &Player| PlayerV2 {
        name: player.person_name.clone(),
        computer_name: player.computer_name.clone(),
        computer: player.computer,
        help: match player.help {
            HelpLevel::None => Some(HelpV2::None),
            HelpLevel::OnRequest => None,
            HelpLevel::Warnings => Some(HelpV2::Warnings),
            HelpLevel::Threats => Some(HelpV2::Threats),
        },
    };
    SeatsV2 { players: seats.players.each_ref().map(save), swapped: seats.swapped }
}

pub fn restore_seats(saved: SeatsV2) -> Option<Seats> {
    let is_too_long = |name: &str| name.chars().count() > NAME_CHARS;
    if saved.players.iter().any(|it| is_too_long(&it.name) || is_too_long(&it.computer_name)) {
        return None;
    }
    let restore = |player: PlayerV2| Player {
        person_name: player.name,
        computer_name: player.computer_name,
        computer: player.computer,
        help: match player.help {
            Some(HelpV2::None) => HelpLevel::None,
            None => HelpLevel::OnRequest,
            Some(HelpV2::Warnings) => HelpLevel::Warnings,
            Some(HelpV2::Threats) => HelpLevel::Threats,
        },
    };
    Some(Seats { players: saved.players.map(restore), swapped: saved.swapped })
}
