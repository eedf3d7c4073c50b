//! The running average, closing in on the true one.

use yew::prelude::*;

use super::report::Report;
use crate::figures::{counted, fixed};

/// The width and height of the plot's own coordinates, which are stretched to fit.
const SIZE: f64 = 1000.0;
const MOST_POINTS: usize = 500;
/// The first averages swing so widely that they would flatten the rest, so the scale is set by
/// those after this fraction of the run.
const EARLY_PART: usize = 25;

pub fn view(report: &Report, trial: &str) -> Html {
    let (averages, truth) =
        (report.experiment.running_averages(), report.experiment.true_average());
    let in_view = averages[averages.len() / EARLY_PART..].iter().chain(&report.break_even);
    let widest = in_view.map(|average| (average - truth).abs()).fold(0.01, f64::max);
    let reach = 1.15 * widest;
    let y = |value: f64| fixed(SIZE / 2.0 * (1.0 - (value - truth) / reach), 0);

    let step = averages.len().div_ceil(MOST_POINTS);
    let point = |(index, &average)| {
        format!("{},{} ", fixed(SIZE * (index + 1) as f64 / averages.len() as f64, 0), y(average))
    };
    let points: String =
        averages.iter().enumerate().skip(step - 1).step_by(step).map(point).collect();
    let level = |value| format!("0,{0} {SIZE},{0}", y(value));
    let last = averages.last().copied().unwrap_or(truth);
    html! {
        <figure class="laboratory-chart">
            <figcaption>{ report.average_title }</figcaption>
            <div class="scale" aria-hidden="true">
                for value in [truth + reach, truth, truth - reach] {
                    <span>{ fixed(value, 2) }</span>
                }
            </div>
            <svg viewBox={format!("0 0 {SIZE} {SIZE}")} preserveAspectRatio="none" role="img"
                aria-label={format!("The average after each {trial}")}>
                if let Some(break_even) = report.break_even {
                    <polyline class="break-even" points={level(break_even)} />
                }
                <polyline class="truth" points={level(truth)} />
                <polyline {points} />
            </svg>
            <p class="axis" aria-hidden="true"><span>{ "1" }</span><span>{ counted(averages.len(), trial) }</span></p>
            <ul class="row">
                { key("", format!("This run {}", fixed(last, 3))) }
                { key("truth", format!("True {}", fixed(truth, 3))) }
                if report.break_even.is_some() {
                    { key("break-even", "Breaking even".to_owned()) }
                }
            </ul>
        </figure>
    }
}

fn key(class: &'static str, label: String) -> Html {
    html! {
        <li>
            <svg viewBox="0 0 24 4" aria-hidden="true"><polyline {class} points="1,2 23,2" /></svg>
            { label }
        </li>
    }
}
