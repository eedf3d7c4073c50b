//! The tables of figures: the odds beside what has happened, and the latest lines of the ledger.

use std::rc::Rc;

use yew::prelude::*;

use super::reels;
use crate::figures::{counted, decimal, share};
use crate::fruit::holds::{self, HoldPlay, HoldSitting};
use crate::fruit::{Entry, Expectation, Money, Outcome, Settings, Slots};
use crate::ui::fruit::state::{History, RECENT};
use crate::ui::fruit::wording::{self, classic_outcome};
use crate::ui::widgets::{Button, Icon};

#[derive(Properties, PartialEq)]
pub struct FigureTableProps {
    pub label: AttrValue,
    pub headings: &'static [&'static str],
    /// The rows.
    pub children: Html,
}

/// The table scrolls by itself if it is too long or too wide.
#[component]
fn FigureTable(props: &FigureTableProps) -> Html {
    html! {
        <div class="fruit-sheet" role="region" aria-label={props.label.clone()} tabindex="0">
            <table class="table">
                <thead>
                    <tr>
                        for heading in props.headings {
                            <th scope="col">{ *heading }</th>
                        }
                    </tr>
                </thead>
                <tbody>{ props.children.clone() }</tbody>
            </table>
        </div>
    }
}

const ODDS_HEADINGS: &[&str] = &["Outcome", "Chance", "So far", "Pays now"];

#[derive(Properties, PartialEq)]
pub struct ClassicOddsProps {
    pub history: Rc<History>,
}

#[component]
pub fn ClassicOdds(ClassicOddsProps { history }: &ClassicOddsProps) -> Html {
    let machine = history.machine();
    let next = Expectation::of(machine).ok();
    html! {
        <>
            <FigureTable label="Chances" headings={ODDS_HEADINGS}>
                for &outcome in Outcome::ALL.iter() {
                    <tr>
                        <th scope="row">{ classic_outcome(outcome) }</th>
                        <td>{ fraction(outcome.ways(), Slots::COUNT.into()) }</td>
                        <td>{ fraction(history.times(outcome), machine.plays()) }</td>
                        <td>{ next.map(|next| pays(&next, outcome)) }</td>
                    </tr>
                }
            </FigureTable>
            if let Some(next) = next {
                <p class="callout">{ expected_value(&next) }</p>
            }
            <p class="muted">{ prize_effect(machine.settings()) }</p>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct HoldsOddsProps {
    pub sitting: Rc<HoldSitting>,
}

#[component]
pub fn HoldsOdds(HoldsOddsProps { sitting }: &HoldsOddsProps) -> Html {
    let (plays, stake) = (sitting.plays(), sitting.settings().stake());
    let times = |outcome| plays.iter().filter(|play| play.outcome() == outcome).count() as u32;
    let returned = holds::best_return();
    html! {
        <>
            <FigureTable label="Chances" headings={ODDS_HEADINGS}>
                for &outcome in Outcome::ALL.iter() {
                    <tr>
                        <th scope="row">{ wording::holds_outcome(outcome) }</th>
                        <td>{ share(100.0 * holds::chance_of(outcome)) }</td>
                        <td>{ fraction(times(outcome), plays.len() as u64) }</td>
                        <td>{ stake.times(holds::prize(outcome) as f64).to_string() }</td>
                    </tr>
                }
            </FigureTable>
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

const CLASSIC_HEADINGS: &[&str] = &["Play", "Slots", "Paid", "Purse", "Machine"];
const HOLDS_HEADINGS: &[&str] = &["Play", "First spin", "Final", "Paid", "Purse"];

#[derive(Properties, PartialEq)]
pub struct ClassicLedgerProps {
    pub history: Rc<History>,
    pub ondownload: Callback<()>,
}

#[component]
pub fn ClassicLedger(ClassicLedgerProps { history, ondownload }: &ClassicLedgerProps) -> Html {
    let lines = html! {
        for (key, &entry) in (0..history.entries()).rev().zip(history.recent()) {
            <ClassicLine {key} {entry} />
        }
    };
    ledger(CLASSIC_HEADINGS, lines, history.entries(), ondownload)
}

#[derive(Properties, PartialEq)]
pub struct HoldsLedgerProps {
    pub sitting: Rc<HoldSitting>,
    pub ondownload: Callback<()>,
}

#[component]
pub fn HoldsLedger(HoldsLedgerProps { sitting, ondownload }: &HoldsLedgerProps) -> Html {
    let lines = html! {
        for &play in sitting.plays().iter().rev().take(RECENT) {
            <HoldsLine key={play.number} {play} />
        }
    };
    ledger(HOLDS_HEADINGS, lines, sitting.plays().len(), ondownload)
}

fn ledger(
    headings: &'static [&'static str],
    lines: Html,
    length: usize,
    ondownload: &Callback<()>,
) -> Html {
    if length == 0 {
        return html! { <p class="muted">{ "Every play is listed here. Spin to begin." }</p> };
    }
    html! {
        <>
            <div class="fruit-ledger"><FigureTable label="Latest plays" {headings}>{ lines }</FigureTable></div>
            <div class="row">
                <Button label="Download the ledger" icon={Icon::Download} onpress={ondownload} />
                if length > RECENT {
                    <p class="muted">{ format!("The latest {RECENT} are shown. The file has them all.") }</p>
                }
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ClassicLineProps {
    entry: Entry,
}

#[component]
fn ClassicLine(ClassicLineProps { entry }: &ClassicLineProps) -> Html {
    let after = entry.after();
    let player = after.players()[entry.player()];
    html! {
        <tr>
            if let Some(play) = entry.play() {
                <th scope="row">{ after.plays() }<small>{ wording::name_if_shared(after, entry.player()) }</small></th>
                <td>{ reels::symbol_row(play.slots()) }<small>{ wording::classic_outcome(play.outcome()) }</small></td>
                <td>{ play.paid().to_string() }</td>
            } else {
                <th scope="row">{ "–" }</th>
                <td colspan="2">{ format!("Refill of {}", after.settings().float()) }</td>
            }
            <td>
                { player.purse().to_string() }
                if player.free_plays() > 0 {
                    <small>{ format!("{} free", player.free_plays()) }</small>
                }
            </td>
            <td>{ after.cash().to_string() }</td>
        </tr>
    }
}

#[derive(Properties, PartialEq)]
struct HoldsLineProps {
    play: HoldPlay,
}

#[component]
fn HoldsLine(HoldsLineProps { play }: &HoldsLineProps) -> Html {
    html! {
        <tr>
            <th scope="row">{ play.number }</th>
            <td>{ reels::symbol_row(play.first) }<small>{ format!("held {}", wording::reels(play.holds)) }</small></td>
            <td>{ reels::symbol_row(play.last) }<small>{ wording::holds_outcome(play.outcome()) }</small></td>
            <td>{ play.paid.to_string() }</td>
            <td>{ play.purse.to_string() }</td>
        </tr>
    }
}
