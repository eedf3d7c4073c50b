//! Links that replay a match, such as `#/dice?seed=11&throws=3&rounds=3&player=Red&computer=Blue`.

use std::error::Error;

use super::state::{Seat, read_rounds};
use crate::dice::{AnyGame, Lineup, Player, Rules};
use crate::ui::link::Link;

/// A link to the start of this game.
pub fn write_link(game: &AnyGame) -> Link {
    let (mut link, lineup) =
        (Link::default().with("seed", &game.seed().to_string()), game.lineup());
    if game.rules() == Rules::ThreeThrows {
        link = link.with("throws", "3");
    }
    if *lineup == Lineup::default() {
        return link;
    }
    let link = link.with("rounds", &lineup.rounds().to_string());
    lineup.players().iter().fold(link, |link, player| {
        link.with(if player.is_computer() { "computer" } else { "player" }, player.name())
    })
}

/// The game in a link, before its first roll, or a sentence saying what is wrong with the link.
pub fn read_link(link: &Link) -> Result<AnyGame, Box<dyn Error>> {
    let seed = link.get("seed").ok_or("It has no seed.")?.parse()?;
    let rules = match link.get("throws") {
        None | Some("1") => Rules::OneThrow,
        Some("3") => Rules::ThreeThrows,
        Some(_) => return Err("A turn has 1 throw or 3.".into()),
    };
    let rounds = link.get("rounds").map_or(Ok(1), read_rounds)?;
    let mut players = Vec::new();
    for (role, name) in link.pairs() {
        if matches!(role, "player" | "computer") {
            let seat = Seat { name: name.into(), computer: role == "computer" };
            players.push(seat.player(players.len())?);
        }
    }
    if players.is_empty() {
        players.push(Player::numbered(1));
    }
    Ok(AnyGame::new(rules, Lineup::new(players, rounds)?, seed))
}
