//! The fruit machine's rules and its command.

#![cfg(test)]

mod amounts;
mod command;
mod odds;
mod prizes;
mod properties;
mod sitting;
mod spins;

use parlour::fruit::{Colour, Machine, Setting, Settings, Slots};

/// Slots from their initials, such as `ggbw`.
fn slots(initials: &str) -> Slots {
    let colour = |initial| Colour::ALL.into_iter().find(|c| c.name().starts_with(initial)).unwrap();
    Slots::new(initials.chars().map(colour).collect::<Vec<_>>().try_into().unwrap())
}

/// The default settings with some changed.
fn settings(changes: &[(Setting, &str)]) -> Settings {
    let change = |settings: Settings, &(setting, text)| settings.with_text(setting, text).unwrap();
    changes.iter().fold(Settings::default(), change)
}

/// The first player's purse, the machine's cash and that player's free plays.
fn totals(machine: &Machine) -> (u64, u64, u64) {
    let player = machine.players()[0];
    (player.purse().pence(), machine.cash().pence(), player.free_plays())
}
