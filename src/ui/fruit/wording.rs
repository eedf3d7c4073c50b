//! What the machine says in each game, on its display and to a screen reader.

use std::fmt;

use super::state::{Classic, Game, HoldAndSpin, State};
use crate::figures::{counted, listed};
use crate::fruit::holds::{HoldPlay, HoldSitting, Holds, best_holds, expected_prize};
use crate::fruit::{BestBreaks, Entry, Machine, Money, Outcome, Play, Refusal, Slots};

/// A headline, and the sentences under it. It displays as all of them, to be read out.
pub struct Message {
    pub headline: String,
    pub detail: String,
}

impl Message {
    pub fn new(
        headline: impl Into<String>,
        sentences: impl IntoIterator<Item = Option<String>>,
    ) -> Self {
        let sentences: Vec<_> = sentences.into_iter().flatten().collect();
        Self { headline: headline.into(), detail: sentences.join(" ") }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.", self.headline.trim_end_matches('.'))?;
        if self.detail.is_empty() { Ok(()) } else { write!(f, " {}", self.detail) }
    }
}

pub fn message(state: &State) -> Message {
    // The form's own messages are out of sight on a phone.
    let is_stopped = !state.has_begun(state.game) || is_refused(state);
    match state.game {
        _ if state.is_spinning() => Message::new("Spinning…", []),
        _ if is_stopped && state.draft.has_errors() => Message::new(
            "Check the settings",
            [Some("One of them needs mending before you can play.".into())],
        ),
        Game::Classic => classic_message(&state.classic, &state.bests),
        Game::Holds => holds_message(&state.holds),
    }
}

/// The slots, the message and the totals, which is all that a sighted player takes in.
pub fn announcement(state: &State) -> String {
    let (slots, totals) = match state.game {
        Game::Classic => {
            let play = state.classic.result().and_then(|entry| entry.play());
            (play.map(|play| play.slots()), totals(&state.classic))
        }
        Game::Holds => (state.holds.reels()[0], format!("Purse {}.", state.holds.purse())),
    };
    let slots = slots.map(|slots| format!("{slots}. ")).unwrap_or_default();
    format!("{slots}{} {totals}", message(state))
}

/// Whether the sitting on show can go no further.
pub fn is_refused(state: &State) -> bool {
    match state.game {
        Game::Classic => state.classic.refusal().is_some(),
        Game::Holds => state.holds.shown().refusal().is_some(),
    }
}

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

pub fn classic_outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Jackpot => "Jackpot",
        Outcome::Different => "All different",
        Outcome::Adjacent => "Neighbours",
        Outcome::Nothing => "No prize",
    }
}

fn classic_message(state: &Classic, bests: &BestBreaks) -> Message {
    let machine = state.shown();
    let name = name_if_shared(&machine, state.result().map_or(0, Entry::player));
    let (headline, detail) = match state.result().map(Entry::play) {
        Some(Some(play)) => (classic_headline(play, name.clone()), explanation(play, &machine)),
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
fn totals(state: &Classic) -> String {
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

fn classic_headline(play: &Play, name: Option<String>) -> String {
    let wins = name.as_ref().map_or("You win".into(), |name| format!("{name} wins"));
    let whose = name.map(|name| format!(" for {name}")).unwrap_or_default();
    let row = classic_outcome(play.outcome());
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

pub fn holds_outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Jackpot => "Four the same",
        Outcome::Different => "All different",
        Outcome::Adjacent => "Three neighbours",
        Outcome::Nothing => "No prize",
    }
}

/// An amount to the nearest penny, without its sign.
fn amount(pence: f64) -> Money {
    Money::from_pence(pence.abs().round() as u64)
}

/// An amount to the nearest penny: "+£1.20", "−5p", "£0".
pub fn signed(pence: f64) -> String {
    match amount(pence) {
        Money::ZERO => Money::ZERO.to_string(),
        size if pence < 0.0 => format!("−{size}"),
        size => format!("+{size}"),
    }
}

fn holds_message(state: &HoldAndSpin) -> Message {
    let sitting = state.shown();
    let stake = sitting.settings().stake();
    if let Some(first) = state.choosing() {
        return state.advice().map_or_else(
            || Message::new("Hold any reels", [Some("Then spin the rest once more.".into())]),
            |best| advice(first, best, stake),
        );
    }
    let ending = sitting.refusal().map(|refusal| match refusal {
        Refusal::CannotPay => format!("You cannot pay the {stake} stake."),
        refusal => refusal.to_string(),
    });
    match state.result() {
        Some(_) if ending.is_some() => {
            Message::new("That was your last play", [ending, luck(sitting)])
        }
        Some(play) => Message::new(holds_headline(play), [Some(verdict(play, stake))]),
        None if ending.is_some() => Message::new("Not enough to play", [ending]),
        None => Message::new(
            "Ready to play",
            [Some("One stake buys a spin, and a second of any reels that you do not hold.".into())],
        ),
    }
}

/// How much of a sitting came from luck, and how much its choices cost.
pub fn luck(sitting: &HoldSitting) -> Option<String> {
    let (plays, luck) = (sitting.plays().len(), sitting.luck().rounded());
    let fortune = if luck.luck < 0.0 { "cost" } else { "gave" };
    (plays > 0).then(|| {
        format!(
            "In {}, luck {fortune} you {}, your holds cost {} and the house’s edge {}.",
            counted(plays, "play"),
            amount(luck.luck),
            amount(luck.cost_of_choices),
            amount(luck.house_edge),
        )
    })
}

fn advice(first: Slots, best: Holds, stake: Money) -> Message {
    let average = stake.times(expected_prize(first, best));
    let how = if best == Holds::ALL_FOUR { "for certain" } else { "on average" };
    Message::new(
        format!("Best: hold {}", reels(best)),
        [Some(format!("That pays {average} {how}."))],
    )
}

fn holds_headline(play: &HoldPlay) -> String {
    match play.paid {
        Money::ZERO => holds_outcome(play.outcome()).to_owned(),
        paid => format!("{}! You win {paid}", holds_outcome(play.outcome())),
    }
}

fn verdict(play: &HoldPlay, stake: Money) -> String {
    match play.cost_of_choice() {
        0.0 => "You could not have held better.".into(),
        cost => {
            let extra = match stake.times(cost) {
                Money::ZERO => "a fraction of a penny".into(),
                extra => extra.to_string(),
            };
            format!("Holding {} pays {extra} more on average.", reels(best_holds(play.first)))
        }
    }
}

/// "nothing", "reel 2", "reels 1, 2 and 4" or "all four".
pub fn reels(holds: Holds) -> String {
    let numbers = holds.numbers();
    match numbers.as_slice() {
        [] => "nothing".into(),
        [only] => format!("reel {only}"),
        [_, _, _, _] => "all four".into(),
        _ => format!("reels {}", listed(&numbers)),
    }
}
