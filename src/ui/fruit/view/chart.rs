//! How the sitting has gone.

use std::rc::Rc;

use yew::prelude::*;

use super::plot::{self, Series};
use crate::figures::counted;
use crate::fruit::holds::HoldSitting;
use crate::fruit::{Machine, Money};
use crate::ui::fruit::state::History;
use crate::ui::fruit::wording::classic::name_if_shared;
use crate::ui::fruit::wording::holds::signed;

const PLAYER_CLASSES: [&str; 4] = ["first", "second", "third", "fourth"];
const MOST_POINTS: usize = 256;

#[derive(Properties, PartialEq)]
pub struct ClassicProps {
    pub history: Rc<History>,
}

/// The purses, the machine and the free plays.
#[component]
pub fn ClassicChart(ClassicProps { history }: &ClassicProps) -> Html {
    let now = history.machine();
    let series = |class, value: &dyn Fn(&Machine) -> u64| Series {
        class,
        heights: history.samples().map(value).collect(),
    };
    let plays: Vec<u64> = history.samples().map(Machine::plays).collect();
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
            { heading(now.plays() as usize) }
            { plot::view("Money", &plays, &money, in_pounds) }
            { plot::view("Free plays", &plays, &free_plays, |top| top.to_string()) }
            <ul class="row">{ for legend }</ul>
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct HoldsProps {
    pub sitting: Rc<HoldSitting>,
}

/// The purse, and how much of its change is luck.
#[component]
pub fn HoldsChart(HoldsProps { sitting }: &HoldsProps) -> Html {
    let opening = (0, sitting.settings().purse().pence());
    let all = sitting.plays().iter().map(|play| (play.number, play.purse.pence()));
    let latest = all.clone().next_back().unwrap_or(opening);
    let sampled = all.step_by(1 + sitting.plays().len() / MOST_POINTS);
    let (plays, heights): (Vec<_>, _) =
        [opening].into_iter().chain(sampled).chain([latest]).unzip();
    let luck = sitting.luck().rounded();
    let account = [
        ("Luck", luck.luck),
        ("Your holds, against the best", -luck.cost_of_choices),
        ("The house’s edge", -luck.house_edge),
        ("In all", luck.gain),
    ];
    html! {
        <section class="card fruit-chart">
            { heading(sitting.plays().len()) }
            { plot::view("Purse", &plays, &[Series { class: "first", heights }], in_pounds) }
            <dl class="fruit-luck">
                for (cause, pence) in account {
                    <div><dt>{ cause }</dt><dd>{ signed(pence) }</dd></div>
                }
            </dl>
        </section>
    }
}

fn heading(plays: usize) -> Html {
    html! {
        <div class="row">
            <h2>{ "This sitting" }</h2>
            <p class="muted">{ counted(plays, "play") }</p>
        </div>
    }
}

fn in_pounds(pence: u64) -> String {
    Money::from_pence(pence).to_string()
}

fn key(class: &'static str, label: &str) -> Html {
    html! {
        <li>
            <svg viewBox="0 0 24 4" aria-hidden="true"><polyline {class} points="1,2 23,2" /></svg>
            { label }
        </li>
    }
}
