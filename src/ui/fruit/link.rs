//! Links that replay a sitting, such as `#/fruit?game=holds&stake=20p&seed=7`.

use super::state::{Game, Input, Setup};
use crate::ui::link::Link;

/// A link to this setup, which leaves out any setting that is the default.
pub fn write_link(setup: Setup) -> Link {
    let defaults = Setup::with_defaults(setup.game, setup.seed);
    let start = match setup.game {
        Game::Classic => Link::default(),
        Game::Holds => Link::default().with("game", "holds"),
    };
    (setup.game.inputs().iter())
        .filter(|&&input| input == Input::Seed || input.write(setup) != input.write(defaults))
        .fold(start, |link, input| {
            link.with(input.name(), input.write(setup).trim_start_matches('£'))
        })
}

/// The setup in a link, or a sentence saying what is wrong with it.
pub fn read_link(link: &Link) -> Result<Setup, String> {
    let game = match link.get("game") {
        None | Some("classic") => Game::Classic,
        Some("holds") => Game::Holds,
        Some(_) => return Err("Its game must be classic or holds.".into()),
    };
    link.get(Input::Seed.name()).ok_or("It has no seed.")?;
    game.inputs().iter().try_fold(Setup::with_defaults(game, 0), |setup, input| {
        let Some(text) = link.get(input.name()) else {
            return Ok(setup);
        };
        input.read(text, setup).map_err(|fault| format!("Check its {}. {fault}", input.name()))
    })
}
