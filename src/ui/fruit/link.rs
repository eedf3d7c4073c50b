//! Links that replay a sitting, such as `#/fruit?stake=20p&seed=7`.

use super::draft::{Input, Terms};
use crate::ui::link::Link;

/// A link to these terms, which leaves out any setting that is the default.
pub fn write_link(terms: Terms) -> Link {
    let defaults = Terms::default_with(terms.seed);
    Input::ALL
        .into_iter()
        .filter(|&input| input == Input::Seed || input.write(terms) != input.write(defaults))
        .fold(Link::default(), |link, input| {
            link.with(input.name(), input.write(terms).trim_start_matches('£'))
        })
}

/// The terms in a link, or a sentence saying what is wrong with it.
pub fn read_link(link: &Link) -> Result<Terms, String> {
    link.get(Input::Seed.name()).ok_or("It has no seed.")?;
    Input::ALL.into_iter().try_fold(Terms::default_with(0), |terms, input| {
        let Some(text) = link.get(input.name()) else {
            return Ok(terms);
        };
        input.read(text, terms).map_err(|fault| format!("Check its {}. {fault}", input.name()))
    })
}
