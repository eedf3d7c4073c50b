//! The latest lines of the ledger, and the way to download all of it.

use std::rc::Rc;

use yew::prelude::*;

use super::sheet::Sheet;
use super::symbol;
use crate::fruit::Entry;
use crate::fruit::holds::{HoldPlay, HoldSitting};
use crate::ui::fruit::state::{History, RECENT};
use crate::ui::fruit::wording::{classic, holds};
use crate::ui::widgets::{Button, Icon};

const CLASSIC_HEADINGS: &[&str] = &["Play", "Slots", "Paid", "Purse", "Machine"];
const HOLDS_HEADINGS: &[&str] = &["Play", "First spin", "Final", "Paid", "Purse"];

#[derive(Properties, PartialEq)]
pub struct ClassicProps {
    pub history: Rc<History>,
    pub ondownload: Callback<()>,
}

#[component]
pub fn ClassicLedger(ClassicProps { history, ondownload }: &ClassicProps) -> Html {
    let lines = html! {
        for (key, &entry) in (0..history.entries()).rev().zip(history.recent()) {
            <ClassicLine {key} {entry} />
        }
    };
    ledger(CLASSIC_HEADINGS, lines, history.entries(), ondownload)
}

#[derive(Properties, PartialEq)]
pub struct HoldsProps {
    pub sitting: Rc<HoldSitting>,
    pub ondownload: Callback<()>,
}

#[component]
pub fn HoldsLedger(HoldsProps { sitting, ondownload }: &HoldsProps) -> Html {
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
            <div class="fruit-ledger"><Sheet label="Latest plays" {headings}>{ lines }</Sheet></div>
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
                <th scope="row">{ after.plays() }<small>{ classic::name_if_shared(after, entry.player()) }</small></th>
                <td>{ symbol::row(play.slots()) }<small>{ classic::outcome_name(play.outcome()) }</small></td>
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
            <td>{ symbol::row(play.first) }<small>{ format!("held {}", holds::reels(play.holds)) }</small></td>
            <td>{ symbol::row(play.last) }<small>{ holds::outcome_name(play.outcome()) }</small></td>
            <td>{ play.paid.to_string() }</td>
            <td>{ play.purse.to_string() }</td>
        </tr>
    }
}
