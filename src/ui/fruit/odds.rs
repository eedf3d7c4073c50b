//! The odds sheet: what the rules promise, beside what has happened.

use yew::prelude::*;

use super::record::Record;
use super::sheet;
use super::words::{count, outcome_name};
use crate::figures::fixed;
use crate::fruit::{Expectation, Money, Outcome, Settings, Slots};
use crate::ui::widgets::{muted, text};

pub fn view(record: &Record) -> Html {
    let machine = record.machine();
    let next = Expectation::of(machine).ok();
    let row = |&outcome: &Outcome| {
        let (ways, times) = (outcome.ways(), record.times(outcome));
        sheet::row(vec![
            outcome_name(outcome).into(),
            share(ways, Slots::COUNT.into()),
            share(times, machine.plays()),
            next.map(|next| pays(&next, outcome)).unwrap_or_default(),
        ])
    };
    let rows = Outcome::ALL.iter().map(row).collect();
    html! {
        <>
            { sheet::view("Chances", &["Outcome", "Chance", "So far", "Pays now"], rows) }
            if let Some(next) = next {
                { text("p", "callout", &worth(&next)) }
            }
            { muted(&prize_effect(machine.settings())) }
        </>
    }
}

/// What the size of the neighbours prize does to the machine.
pub fn prize_effect(settings: Settings) -> String {
    let returned = settings.neighbours_return();
    let effect = if returned > 100 {
        "so the machine soon empties, and then pays in free plays"
    } else {
        "so money builds up for the two big prizes"
    };
    let prize = count(settings.prize(), "stake");
    format!("At {prize}, the neighbours prize alone gives back {returned}% of the stake, {effect}.")
}

fn share(part: u32, whole: u64) -> Html {
    if whole == 0 {
        return "–".into();
    }
    noted(fixed(100.0 * f64::from(part) / whole as f64, 1) + "%", format!("{part} of {whole}"))
}

fn pays(next: &Expectation, outcome: Outcome) -> Html {
    let note = match next.free_plays_for(outcome) {
        0 => String::new(),
        plays => format!("and {plays} free"),
    };
    noted(next.paid_for(outcome).to_string(), note)
}

fn noted(figure: String, note: String) -> Html {
    html! { <>{ figure }{ " " }<small>{ note }</small></> }
}

fn worth(next: &Expectation) -> String {
    let cost = match next.cost() {
        Money::ZERO => "is free".into(),
        cost => format!("costs {cost}"),
    };
    let value = match next.loss() {
        Money::ZERO if next.gain() == Money::ZERO => Money::ZERO.to_string(),
        Money::ZERO => format!("+{}", next.gain()),
        loss => format!("−{loss}"),
    };
    let free_plays = match next.free_plays() {
        0.0 => String::new(),
        plays => format!(", plus {} free plays", fixed(plays, 1)),
    };
    let paid = next.paid();
    format!(
        "The next play {cost} and pays {paid} on average: an expected value of {value}{free_plays}."
    )
}
