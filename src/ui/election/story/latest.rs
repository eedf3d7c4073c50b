//! The latest declarations and corrections, gains first.

use yew::prelude::*;

use crate::election::desk::{NewsItem, Shared};
use crate::election::publish::{Entry, Method, Report};
use crate::election::{Night, Party};
use crate::ui::election::navigation::{Go, use_navigate};
use crate::ui::election::parts::{chip, clock, outcome, seat_link};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub night: Shared<Night>,
    pub news: Vec<NewsItem>,
}

#[component]
pub fn Latest(Props { night, news }: &Props) -> Html {
    let (navigate, report) = (use_navigate(), Report::new(night, Method::AverageSwing));
    let declared = |item: &NewsItem| report.find(&item.seat).filter(|entry| entry.seat().is_some());
    let entries: Vec<(&NewsItem, Entry)> =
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
                <ol>{ for gains_first.map(|(item, entry)| line(&navigate, item, *entry)) }</ol>
            }
        </section>
    }
}

fn line(navigate: &Callback<Go>, item: &NewsItem, entry: Entry) -> Html {
    let name = AttrValue::from(item.seat.clone());
    let what = if item.is_correction { "Corrected" } else { "Declared" };
    html! {
        <li key={item.seat.as_str()}>
            { chip(entry.winner()) }
            <div>
                { seat_link(entry.name(), None, navigate.reform(move |()| Go::Seat(name.clone()))) }
                <span class="unseen">{ entry.winner().map_or("", Party::name) }</span>
                <p>
                    { entry.winner().map_or_else(|| html! { <span class="tag caution">{ "Tie" }</span> }, |_| outcome(entry)) }
                    if !entry.doubts().is_empty() {
                        <span class="tag doubt">{ "In doubt" }</span>
                    }
                    { item.at.map(|at| html! { <small>{ format!("{what} {}", clock(at)) }</small> }) }
                </p>
            </div>
        </li>
    }
}
