//! How the sitting has gone, as lines that follow it play by play.

use std::rc::Rc;

use yew::prelude::*;

use crate::figures::counted;
use crate::fruit::holds::HoldSitting;
use crate::fruit::{Machine, Money};
use crate::ui::fruit::state::History;
use crate::ui::fruit::wording::{name_if_shared, signed};
use crate::ui::laboratory::legend_item;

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
    let mut legend = vec![legend_item("machine", "Machine")];
    for (index, &class) in PLAYER_CLASSES[..now.players().len()].iter().enumerate() {
        money.push(series(class, &|machine| machine.players()[index].purse().pence()));
        free_plays.push(series(class, &|machine| machine.players()[index].free_plays()));
        legend.push(legend_item(class, name_if_shared(now, index).as_deref().unwrap_or("You")));
    }
    html! {
        <section class="card line-chart fruit-chart">
            { heading(now.plays() as usize) }
            { plot("Money", &plays, &money, in_pounds) }
            { plot("Free plays", &plays, &free_plays, |top| top.to_string()) }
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
        <section class="card line-chart fruit-chart">
            { heading(sitting.plays().len()) }
            { plot("Purse", &plays, &[Series { class: "first", heights }], in_pounds) }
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

/// The width and height of a plot's own coordinates, which are stretched to fit.
const PLOT_SIZE: u64 = 1000;

pub struct Series {
    pub class: &'static str,
    /// One for each of the plot's plays.
    pub heights: Vec<u64>,
}

/// `plays` has the number of the play at each point, and `write` puts a height into words.
fn plot(title: &str, plays: &[u64], lines: &[Series], write: fn(u64) -> String) -> Html {
    let top = lines.iter().flat_map(|line| &line.heights).copied().max().unwrap_or(0);
    let last = plays.last().copied().unwrap_or(0);
    let points = |heights: &[u64]| {
        let point = |(index, (&play, &height)): (usize, (&u64, &u64))| {
            // Before the first play, the opening amounts are drawn right across.
            let across = (play * PLOT_SIZE).checked_div(last).unwrap_or(index as u64 * PLOT_SIZE);
            format!("{across},{} ", PLOT_SIZE - height * PLOT_SIZE / top.max(1))
        };
        plays.iter().zip(heights).enumerate().map(point).collect::<String>()
    };
    html! {
        <figure>
            <figcaption>{ title }<span>{ format!("peak {}", write(top)) }</span></figcaption>
            <svg viewBox={format!("0 0 {PLOT_SIZE} {PLOT_SIZE}")} preserveAspectRatio="none" role="img"
                aria-label={format!("{title} after each play. The ledger has the figures.")}>
                for line in lines {
                    <polyline class={line.class} points={points(&line.heights)} />
                }
            </svg>
        </figure>
    }
}
