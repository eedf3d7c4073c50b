//! Links that replay a sitting, such as `#/fruit?stake=20p&seed=7`.

use super::draft::{Input, Setup};
use crate::ui::link::Link;

/// A link to this setup, which leaves out any setting that is the default.
pub fn write_link(setup: Setup) -> Link {
    let defaults = Setup::default_with(setup.seed);
    Input::ALL
        .into_iter()
        .filter(|&input| input == Input::Seed || input.write(setup) != input.write(defaults))
        .fold(Link::default(), |link, input| {
            link.with(input.name(), input.write(setup).trim_start_matches('£'))
        })
}

/// The setup in a link, or a sentence saying what is wrong with it.
pub fn read_link(link: &Link) -> Result<Setup, String> {
    link.get(Input::Seed.name()).ok_or("It has no seed.")?;
    Input::ALL.into_iter().try_fold(Setup::default_with(0), |setup, input| {
        let Some(text) = link.get(input.name()) else {
            return Ok(setup);
        };
        input.read(text, setup).map_err(|fault| format!("Check its {}. {fault}", input.name()))
    })
}
