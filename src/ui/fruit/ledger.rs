//! The latest lines of the ledger, and the way to download all of it.

use yew::prelude::*;

use super::record::RECENT;
use super::state::Fruit;
use super::words::{name_if_shared, outcome_name};
use super::{sheet, symbol};
use crate::fruit::{Entry, Money, Play};
use crate::ui::browser::download;
use crate::ui::store::Store;
use crate::ui::widgets::{Icon, Look, button, muted};

const HEADINGS: &[&str] = &["Play", "Slots", "Outcome", "Paid", "Purse", "Machine", "Free"];

pub fn view(fruit: &Store<Fruit>) -> Html {
    if fruit.record.entries() == 0 {
        return muted("Every play and refill is listed here. Spin to begin.");
    }
    let numbered = (0..fruit.record.entries()).rev().zip(fruit.record.recent());
    let rows = numbered.map(|(key, &entry)| html! { <Line {key} {entry} /> }).collect();
    let save = {
        let fruit = fruit.clone();
        move |()| {
            let name = format!("fruit-ledger-{}.csv", fruit.terms().seed);
            download(&name, "text/csv", &fruit.ledger_csv());
        }
    };
    html! {
        <>
            { sheet::view("Latest plays", HEADINGS, rows) }
            <div class="row">
                { button("Download the ledger", Look::Plain, Some(Icon::Download), save.into()) }
                if fruit.record.entries() > RECENT {
                    { muted(&format!("The latest {RECENT} are shown. The file has them all.")) }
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
        (None, _) => "–".into(),
        (Some(_), None) => after.plays().to_string(),
        (Some(_), Some(name)) => format!("{} · {name}", after.plays()),
    };
    sheet::row(vec![
        number.into(),
        play.map(|play| symbol::row(play.slots())).unwrap_or_default(),
        play.map_or("Refill", |play| outcome_name(play.outcome())).into(),
        play.map(Play::paid).map(Money::in_full).unwrap_or_default().into(),
        player.purse().in_full().into(),
        after.cash().in_full().into(),
        player.free_plays().to_string().into(),
    ])
}
