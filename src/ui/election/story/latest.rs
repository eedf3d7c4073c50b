//! The latest declarations and corrections, gains first.

use yew::prelude::*;

use crate::election::Party;
use crate::election::desk::Entry;
use crate::ui::election::desk::Desk;
use crate::ui::election::news::Item;
use crate::ui::election::parts::{chip, clock, outcome, seat_link};
use crate::ui::election::view::Action;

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
            <h2>{ "Latest" }</h2>
            if entries.is_empty() {
                <p class="muted">{ "Declarations and corrections appear here as they arrive." }</p>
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
                <span class="unseen">{ entry.winner().map_or("", Party::name) }</span>
                <p>
                    { entry.winner().map_or_else(|| html! { <span class="tag caution">{ "Tie" }</span> }, |_| outcome(entry)) }
                    { item.at.map(|at| html! { <small>{ format!("{what} {}", clock(at)) }</small> }) }
                </p>
            </div>
        </li>
    }
}
