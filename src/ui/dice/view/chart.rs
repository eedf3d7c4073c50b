//! The exact distribution of scores, with the latest roll marked.

use yew::prelude::*;

use crate::dice::{Distribution, Roll};
use crate::figures::fixed;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub latest: Option<Roll>,
}

#[component]
pub fn Chart(&Props { latest }: &Props) -> Html {
    let distribution = Distribution::exact();
    let marked = latest.map(Roll::points);
    let bars: Vec<_> =
        distribution.scores().map(|points| (points, distribution.ways(points))).collect();
    let tallest = bars.iter().map(|&(_, ways)| ways).max().unwrap_or(1);
    let verdict = match marked.map(|points| (points, distribution.percent_below(points))) {
        None => "Roll the dice to see where your score falls.".into(),
        Some((points, 0)) => format!("{points} points is as low as a roll can go."),
        Some((points, below)) => {
            format!("{points} points is better than {below}% of single throws.")
        }
    };
    let class = |points| match marked {
        Some(marked) if points == marked => "marked",
        Some(marked) if points < marked => "beaten",
        _ => "unbeaten",
    };
    html! {
        <>
            <p><b>{ verdict }</b></p>
            <ol class="dice-chart" aria-label="Rolls that give each score" style={format!("--tallest:{tallest}")}>
                for (points, ways) in bars {
                    <li class={class(points)} style={format!("--ways:{ways}")}>
                        <b>{ points }<span class="unseen">{ " points:" }</span></b>
                        <i />
                        <small>{ ways }</small>
                    </li>
                }
            </ol>
            <p class="muted">
                { format!(
                    "Each bar is a score, and shows how many of the {} possible rolls give it. \
                     The mean is {} points.",
                    Roll::COUNT,
                    fixed(distribution.mean(), 2),
                ) }
            </p>
        </>
    }
}
