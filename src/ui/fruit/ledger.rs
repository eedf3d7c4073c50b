//! The latest lines of the ledger, and the way to download all of it.

use std::rc::Rc;

use yew::prelude::*;

use super::history::{History, RECENT};
use super::sheet::Sheet;
use super::symbol;
use super::wording::{name_if_shared, outcome_name};
use crate::fruit::{Entry, Money, Play};
use crate::ui::widgets::{Button, Icon};

const HEADINGS: &[&str] = &["Play", "Slots", "Outcome", "Paid", "Purse", "Machine", "Free"];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub history: Rc<History>,
    pub ondownload: Callback<()>,
}

#[component]
pub fn Ledger(Props { history, ondownload }: &Props) -> Html {
    if history.entries() == 0 {
        return html! { <p class="muted">{ "Every play and refill is listed here. Spin to begin." }</p> };
    }
    html! {
        <>
            <Sheet label="Latest plays" headings={HEADINGS}>
                for (key, &entry) in (0..history.entries()).rev().zip(history.recent()) {
                    <Line {key} {entry} />
                }
            </Sheet>
            <div class="row">
                <Button label="Download the ledger" icon={Icon::Download} onpress={ondownload} />
                if history.entries() > RECENT {
                    <p class="muted">{ format!("The latest {RECENT} are shown. The file has them all.") }</p>
                }
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct LineProps {
    entry: Entry,
}

/// A component, so that a spin draws one new line and leaves the others alone.
#[component]
fn Line(LineProps { entry }: &LineProps) -> Html {
    let (play, after) = (entry.play(), entry.after());
    let player = after.players()[entry.player()];
    let number = match (play, name_if_shared(after, entry.player())) {
        (None, _) => "–".to_owned(),
        (Some(_), None) => after.plays().to_string(),
        (Some(_), Some(name)) => format!("{} · {name}", after.plays()),
    };
    html! {
        <tr>
            <th scope="row">{ number }</th>
            <td>{ play.map(|play| symbol::row(play.slots())) }</td>
            <td>{ play.map_or("Refill", |play| outcome_name(play.outcome())) }</td>
            <td>{ play.map(Play::paid).map(Money::in_full) }</td>
            <td>{ player.purse().in_full() }</td>
            <td>{ after.cash().in_full() }</td>
            <td>{ player.free_plays() }</td>
        </tr>
    }
}
