//! Hold & Spin in words.

use super::message::Message;
use crate::figures::{counted, listed};
use crate::fruit::holds::{HoldPlay, HoldSitting, Holds, best_holds, expected_prize};
use crate::fruit::{Money, Outcome, Refusal, Slots};
use crate::ui::fruit::state::HoldAndSpin;

pub fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Jackpot => "Four the same",
        Outcome::Different => "All different",
        Outcome::Adjacent => "Three neighbours",
        Outcome::Nothing => "No prize",
    }
}

/// An amount to the nearest penny, without its sign.
pub fn amount(pence: f64) -> Money {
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

pub fn message(state: &HoldAndSpin) -> Message {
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
        Some(play) => Message::new(headline(play), [Some(verdict(play, stake))]),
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

fn headline(play: &HoldPlay) -> String {
    match play.paid {
        Money::ZERO => outcome_name(play.outcome()).to_owned(),
        paid => format!("{}! You win {paid}", outcome_name(play.outcome())),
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
