//! The classic game in words.

use super::message::Message;
use crate::figures::counted;
use crate::fruit::{BestBreaks, Entry, Machine, Money, Outcome, Play, Refusal};
use crate::ui::fruit::state::Classic;

/// "1 free play", "3 free plays".
pub fn free_plays(number: u64) -> String {
    counted(number as usize, "free play")
}

pub fn player_name(index: usize) -> String {
    format!("Player {}", index + 1)
}

/// The player's name, if there is anybody to tell them from.
pub fn name_if_shared(machine: &Machine, index: usize) -> Option<String> {
    (machine.players().len() > 1).then(|| player_name(index))
}

pub fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Jackpot => "Jackpot",
        Outcome::Different => "All different",
        Outcome::Adjacent => "Neighbours",
        Outcome::Nothing => "No prize",
    }
}

pub fn message(state: &Classic, bests: &BestBreaks) -> Message {
    let machine = state.shown();
    let name = name_if_shared(&machine, state.result().map_or(0, Entry::player));
    let (headline, detail) = match state.result().map(Entry::play) {
        Some(Some(play)) => (headline(play, name.clone()), explanation(play, &machine)),
        Some(None) => ("Refilled".into(), Some(format!("The machine holds {}.", machine.cash()))),
        None if state.refusal().is_some() => ("Not enough to play".into(), None),
        None => ("Ready to play".into(), Some("Four the same wins all the money.".into())),
    };
    let Some(plays) = state.victory() else {
        return Message::new(headline, [detail, obstacle(state, &machine)]);
    };
    let best = bests.get(machine.settings()).unwrap_or(plays);
    let (who, whose) = name.as_deref().map_or(("You", "Your"), |name| (name, "The"));
    let record = if best < plays {
        format!("{whose} best is {best}.")
    } else {
        "That is the best yet!".into()
    };
    Message::new(
        format!("{who} broke the bank in {}.", counted(plays as usize, "play")),
        [Some(record), Some(format!("{headline}.")), detail],
    )
}

/// The meters, and whose turn it is.
pub fn totals(state: &Classic) -> String {
    let machine = state.shown();
    let player = machine.players()[state.result().map_or(0, Entry::player)];
    let next = name_if_shared(&machine, machine.turn()).filter(|_| state.refusal().is_none());
    format!(
        "Purse {}, machine {}, {}.{}",
        player.purse(),
        machine.cash(),
        free_plays(player.free_plays()),
        next.map(|name| format!(" {name} to play.")).unwrap_or_default(),
    )
}

fn headline(play: &Play, name: Option<String>) -> String {
    let wins = name.as_ref().map_or("You win".into(), |name| format!("{name} wins"));
    let whose = name.map(|name| format!(" for {name}")).unwrap_or_default();
    let row = outcome_name(play.outcome());
    match play.outcome() {
        _ if play.paid() > Money::ZERO => format!("{row}! {wins} {}", play.paid()),
        Outcome::Jackpot => format!("Four the same, but no money{whose}"),
        Outcome::Different | Outcome::Adjacent => format!("{row}, but no money{whose}"),
        Outcome::Nothing => format!("{row}{whose}"),
    }
}

fn explanation(play: &Play, machine: &Machine) -> Option<String> {
    if play.free_plays_won() > 0 {
        let had = if play.paid() > Money::ZERO { play.paid().to_string() } else { "none".into() };
        let prize = machine.settings().neighbours_prize();
        let plays = free_plays(play.free_plays_won());
        return Some(if machine.players().len() > 1 {
            format!("The machine had {had} of the {prize}, so they get {plays}.")
        } else {
            format!("The machine had {had} of your {prize}, so you get {plays}.")
        });
    }
    let sentence = match play.outcome() {
        Outcome::Jackpot if play.is_paying_jackpot() => "That is every penny it held.",
        Outcome::Jackpot => "A jackpot never gives free plays.",
        Outcome::Different => "That wins half of what is in the machine.",
        Outcome::Adjacent | Outcome::Nothing => return None,
    };
    Some(sentence.into())
}

/// What stands in the way of the next play, or of its paying anything.
fn obstacle(state: &Classic, machine: &Machine) -> Option<String> {
    let stake = machine.settings().stake();
    let advice =
        if machine.plays() == 0 { "Put more in the purse." } else { "Start again to play on." };
    let broke = state.result().map(Entry::player).filter(|&index| !machine.can_pay(index));
    Some(match (state.refusal(), broke) {
        (Some(Refusal::CannotPay), _) => {
            let who = if machine.players().len() > 1 { "Nobody can" } else { "You cannot" };
            format!("{who} pay the {stake} stake. {advice}")
        }
        (Some(refusal), _) => format!("{refusal} Start again to play on."),
        (None, Some(index)) => format!("{} cannot pay, and sits out.", player_name(index)),
        _ if state.can_refill() => "The machine is empty: refill it?".into(),
        _ if machine.cash() == Money::ZERO => "The machine is empty, and has no float.".into(),
        _ => return None,
    })
}
