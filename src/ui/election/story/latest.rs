//! The latest declarations and corrections, gains first.

use yew::prelude::*;

use crate::election::Party;
use crate::election::desk::Entry;
use crate::ui::election::desk::Desk;
use crate::ui::election::news::Item;
use crate::ui::election::parts::{chip, clock, outcome, seat_link};
use crate::ui::election::view::Action;
use crate::ui::widgets::{muted, text};

pub fn view(desk: &Desk, news: &[Item]) -> Html {
    let declared = |item: &Item| {
        desk.night.seat(&item.seat).and_then(|_| desk.night.find(&item.seat, desk.method))
    };
    let entries: Vec<(&Item, Entry)> =
        news.iter().filter_map(|item| Some((item, declared(item)?))).collect();
    let gains_first = [true, false]
        .into_iter()
        .flat_map(|gain| entries.iter().filter(move |(_, entry)| entry.is_gain() == gain));
    html! {
        <section class="card latest">
            { text("h2", "", "Latest") }
            if entries.is_empty() {
                { muted("Declarations and corrections appear here as they arrive.") }
            } else {
                <ol>{ for gains_first.map(|(item, entry)| line(desk, item, *entry)) }</ol>
            }
        </section>
    }
}

fn line(desk: &Desk, item: &Item, entry: Entry) -> Html {
    let what = if item.corrected { "Corrected" } else { "Declared" };
    html! {
        <li key={item.seat.as_str()}>
            { chip(entry.winner()) }
            <div>
                { seat_link(entry.name(), None, desk.steer(Action::Select(item.seat.clone()))) }
                { text("span", "unseen", entry.winner().map_or("", Party::name)) }
                <p>
                    { entry.winner().map_or_else(|| text("span", "tag caution", "Tie"), |_| outcome(entry)) }
                    { item.at.map(|at| text("small", "", &format!("{what} {}", clock(at)))) }
                </p>
            </div>
        </li>
    }
}
