//! The odds sheet: what the rules promise, beside what has happened.

use std::rc::Rc;

use yew::prelude::*;

use super::sheet::Sheet;
use crate::figures::{counted, decimal, share};
use crate::fruit::holds::{self, HoldSitting};
use crate::fruit::{Expectation, Money, Outcome, Settings, Slots};
use crate::ui::fruit::state::History;
use crate::ui::fruit::wording::{self, classic::outcome_name};

const HEADINGS: &[&str] = &["Outcome", "Chance", "So far", "Pays now"];

#[derive(Properties, PartialEq)]
pub struct ClassicProps {
    pub history: Rc<History>,
}

#[component]
pub fn ClassicOdds(ClassicProps { history }: &ClassicProps) -> Html {
    let machine = history.machine();
    let next = Expectation::of(machine).ok();
    html! {
        <>
            <Sheet label="Chances" headings={HEADINGS}>
                for &outcome in Outcome::ALL.iter() {
                    <tr>
                        <th scope="row">{ outcome_name(outcome) }</th>
                        <td>{ fraction(outcome.ways(), Slots::COUNT.into()) }</td>
                        <td>{ fraction(history.times(outcome), machine.plays()) }</td>
                        <td>{ next.map(|next| pays(&next, outcome)) }</td>
                    </tr>
                }
            </Sheet>
            if let Some(next) = next {
                <p class="callout">{ expected_value(&next) }</p>
            }
            <p class="muted">{ prize_effect(machine.settings()) }</p>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct HoldsProps {
    pub sitting: Rc<HoldSitting>,
}

#[component]
pub fn HoldsOdds(HoldsProps { sitting }: &HoldsProps) -> Html {
    let (plays, stake) = (sitting.plays(), sitting.settings().stake());
    let times = |outcome| plays.iter().filter(|play| play.outcome() == outcome).count() as u32;
    let returned = holds::best_return();
    html! {
        <>
            <Sheet label="Chances" headings={HEADINGS}>
                for &outcome in Outcome::ALL.iter() {
                    <tr>
                        <th scope="row">{ wording::holds::outcome_name(outcome) }</th>
                        <td>{ share(100.0 * holds::chance_of(outcome)) }</td>
                        <td>{ fraction(times(outcome), plays.len() as u64) }</td>
                        <td>{ stake.times(holds::prize(outcome) as f64).to_string() }</td>
                    </tr>
                }
            </Sheet>
            <p class="callout">
                { format!(
                    "The best holds win back {} of the stake, so the house’s edge is {}.",
                    share(100.0 * returned),
                    share(100.0 * (1.0 - returned)),
                ) }
            </p>
            <p class="muted">{ "The chances are for the best holds, counted over every first and second spin." }</p>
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
    let prize = counted(settings.prize() as usize, "stake");
    format!("At {prize}, the neighbours prize alone gives back {returned}% of the stake, {effect}.")
}

fn fraction(part: u32, whole: u64) -> Html {
    if whole == 0 {
        return "–".into();
    }
    with_note(share(100.0 * f64::from(part) / whole as f64), format!("{part} of {whole}"))
}

fn pays(next: &Expectation, outcome: Outcome) -> Html {
    let note = match next.free_plays_for(outcome) {
        0 => String::new(),
        plays => format!("and {plays} free"),
    };
    with_note(next.paid_for(outcome).to_string(), note)
}

fn with_note(figure: String, note: String) -> Html {
    html! { <>{ figure }{ " " }<small>{ note }</small></> }
}

fn expected_value(next: &Expectation) -> String {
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
        plays => format!(", plus {} free plays", decimal(plays)),
    };
    let paid = next.paid();
    format!(
        "The next play {cost} and pays {paid} on average: an expected value of {value}{free_plays}."
    )
}
