//! The purses, the machine and the free plays over the sitting.

use std::rc::Rc;

use yew::prelude::*;

use super::history::History;
use super::wording::name_if_shared;
use crate::figures::counted;
use crate::fruit::{Machine, Money};

/// The width and height of a plot's own coordinates, which are stretched to fit.
const SIZE: u64 = 1000;
const PLAYER_CLASSES: [&str; 4] = ["first", "second", "third", "fourth"];

/// One line: its class, and a height for each point of the history.
struct Series(&'static str, Vec<u64>);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub history: Rc<History>,
}

#[component]
pub fn Chart(Props { history }: &Props) -> Html {
    let now = history.machine();
    let series = |class, value: &dyn Fn(&Machine) -> u64| {
        Series(class, history.samples().map(value).collect())
    };
    let Series(_, plays) = series("", &Machine::plays);
    let mut money = vec![series("machine", &|machine| machine.cash().pence())];
    let mut free_plays = Vec::new();
    let mut legend = vec![key("machine", "Machine")];
    for (index, &class) in PLAYER_CLASSES[..now.players().len()].iter().enumerate() {
        money.push(series(class, &|machine| machine.players()[index].purse().pence()));
        free_plays.push(series(class, &|machine| machine.players()[index].free_plays()));
        legend.push(key(class, name_if_shared(now, index).as_deref().unwrap_or("You")));
    }
    html! {
        <section class="card fruit-chart">
            <div class="row">
                <h2>{ "This sitting" }</h2>
                <p class="muted">{ counted(now.plays() as usize, "play") }</p>
            </div>
            { plot("Money", &plays, &money, |top| Money::from_pence(top).to_string()) }
            { plot("Free plays", &plays, &free_plays, |top| top.to_string()) }
            <ul class="row">{ for legend }</ul>
        </section>
    }
}

fn plot(title: &str, plays: &[u64], lines: &[Series], write: fn(u64) -> String) -> Html {
    let top = lines.iter().flat_map(|line| &line.1).copied().max().unwrap_or(0);
    let last = plays.last().copied().unwrap_or(0);
    let points = |heights: &[u64]| {
        let point = |(index, (&play, &height)): (usize, (&u64, &u64))| {
            // Before the first play, the opening amounts are drawn right across.
            let across = (play * SIZE).checked_div(last).unwrap_or(index as u64 * SIZE);
            format!("{across},{} ", SIZE - height * SIZE / top.max(1))
        };
        plays.iter().zip(heights).enumerate().map(point).collect::<String>()
    };
    html! {
        <figure>
            <figcaption>{ title }<span>{ format!("peak {}", write(top)) }</span></figcaption>
            <svg viewBox={format!("0 0 {SIZE} {SIZE}")} preserveAspectRatio="none" role="img"
                aria-label={format!("{title} after each play. The ledger has the figures.")}>
                for Series(class, heights) in lines {
                    <polyline class={*class} points={points(heights)} />
                }
            </svg>
        </figure>
    }
}

fn key(class: &'static str, label: &str) -> Html {
    html! {
        <li>
            <svg viewBox="0 0 24 4" aria-hidden="true"><polyline {class} points="1,2 23,2" /></svg>
            { label }
        </li>
    }
}
