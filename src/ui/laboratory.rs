//! The laboratory: thousands of plays or rolls at once, apart from the game in hand.

use std::rc::Rc;

use yew::prelude::*;

use super::browser::{announce, download, new_seed};
use super::widgets::{Button, Icon};
use crate::experiment::Experiment;
use crate::figures::{count, counted, decimal, fixed, share};

/// How many trials to make, and the seed to make them from.
#[derive(Clone, Copy)]
pub struct Run {
    pub trials: usize,
    pub seed: u64,
}

#[derive(PartialEq)]
pub struct Report {
    pub experiment: Experiment,
    /// The rows of the prize table, in order.
    pub outcomes: Vec<&'static str>,
    /// What came of the run, in a sentence or two.
    pub conclusion: String,
    /// What is averaged, such as "Average points".
    pub average_title: &'static str,
    /// The average above which the player wins, where there is a stake.
    pub break_even: Option<f64>,
    pub grid_title: &'static str,
    /// How to read the grid.
    pub grid_note: String,
    pub file_name: String,
    pub csv_headings: [&'static str; 5],
}

const SIZES: [usize; 3] = [100, 1_000, 10_000];

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What is tried, in a sentence or two.
    pub description: AttrValue,
    /// What one trial is called: "play" or "roll".
    pub trial: &'static str,
    pub onrun: Callback<Run, Report>,
}

#[component]
pub fn Laboratory(props: &Props) -> Html {
    let report = use_state(|| None);
    let run = |trials| {
        let (onrun, report) = (props.onrun.clone(), report.setter());
        move |()| {
            let fresh = onrun.emit(Run { trials, seed: new_seed() });
            announce(&fresh.conclusion);
            report.set(Some(Rc::new(fresh)));
        }
    };
    html! {
        <div class="stack laboratory">
            <p class="muted">{ &props.description }{ " Your own game is not touched." }</p>
            <div class="row">
                for trials in SIZES {
                    <Button label={format!("Run {}", counted(trials, props.trial))} onpress={run(trials)} />
                }
            </div>
            if let Some(report) = &*report {
                <p class="callout">{ &report.conclusion }</p>
                <div class="laboratory-pair">
                    { frequency_table(report) }
                    { average_chart(report, props.trial) }
                </div>
                { possibility_grid(report) }
                <div class="row">
                    <Button label="Download as CSV" icon={Icon::Download} onpress={save(report.clone())} />
                </div>
            }
        </div>
    }
}

fn save(report: Rc<Report>) -> Callback<()> {
    Callback::from(move |()| {
        // Writing to memory cannot fail.
        let csv = report.experiment.to_csv(report.csv_headings).unwrap_or_default();
        download(&report.file_name, "text/csv", &csv);
    })
}

/// How often each outcome came up, beside how often it should.
fn frequency_table(report: &Report) -> Html {
    let rows = report.outcomes.iter().map(|&name| (name, report.experiment.frequency(name)));
    html! {
        <table class="table laboratory-table" aria-label="Observed and expected">
            <thead>
                <tr>
                    <th scope="col">{ "Outcome" }</th>
                    <th scope="col" class="number">{ "Observed" }</th>
                    <th scope="col" class="number">{ "Expected" }</th>
                </tr>
            </thead>
            <tbody>
                for (name, frequency) in rows {
                    <tr>
                        <th scope="row">{ name }</th>
                        <td class="number">
                            <b>{ count(frequency.observed as u64) }</b>{ " " }
                            <small>{ share(100.0 * frequency.observed_share) }</small>
                        </td>
                        <td class="number">
                            { expected_count(frequency.expected) }{ " " }
                            <small>{ share(100.0 * frequency.chance) }</small>
                        </td>
                    </tr>
                }
            </tbody>
        </table>
    }
}

/// Only a small number needs its fraction.
fn expected_count(expected: f64) -> String {
    if expected < 100.0 { decimal(expected) } else { count(expected.round() as u64) }
}

/// The width and height of the plot's own coordinates, which are stretched to fit.
const PLOT_SIZE: f64 = 1000.0;
const MOST_POINTS: usize = 500;
/// The first averages swing so widely that they would flatten the rest, so the scale is set by
/// those after this fraction of the run.
const EARLY_PART: usize = 25;

/// The running average, closing in on the true one.
fn average_chart(report: &Report, trial: &str) -> Html {
    let (averages, truth) =
        (report.experiment.running_averages(), report.experiment.true_average());
    let in_view = averages[averages.len() / EARLY_PART..].iter().chain(&report.break_even);
    let widest = in_view.map(|average| (average - truth).abs()).fold(0.01, f64::max);
    let reach = 1.15 * widest;
    let y = |value: f64| fixed(PLOT_SIZE / 2.0 * (1.0 - (value - truth) / reach), 0);

    let step = averages.len().div_ceil(MOST_POINTS);
    let point = |(index, &average)| {
        format!(
            "{},{} ",
            fixed(PLOT_SIZE * (index + 1) as f64 / averages.len() as f64, 0),
            y(average)
        )
    };
    let points: String =
        averages.iter().enumerate().skip(step - 1).step_by(step).map(point).collect();
    let level = |value| format!("0,{0} {PLOT_SIZE},{0}", y(value));
    let last = averages.last().copied().unwrap_or(truth);
    html! {
        <figure class="line-chart laboratory-chart">
            <figcaption>{ report.average_title }</figcaption>
            <div class="scale" aria-hidden="true">
                for value in [truth + reach, truth, truth - reach] {
                    <span>{ fixed(value, 2) }</span>
                }
            </div>
            <svg viewBox={format!("0 0 {PLOT_SIZE} {PLOT_SIZE}")} preserveAspectRatio="none" role="img"
                aria-label={format!("The average after each {trial}")}>
                if let Some(break_even) = report.break_even {
                    <polyline class="break-even" points={level(break_even)} />
                }
                <polyline class="truth" points={level(truth)} />
                <polyline {points} />
            </svg>
            <p class="axis" aria-hidden="true"><span>{ "1" }</span><span>{ counted(averages.len(), trial) }</span></p>
            <ul class="row">
                { legend_item("", &format!("This run {}", fixed(last, 3))) }
                { legend_item("truth", &format!("True {}", fixed(truth, 3))) }
                if report.break_even.is_some() {
                    { legend_item("break-even", "Breaking even") }
                }
            </ul>
        </figure>
    }
}

/// Names the line of this class, in the legend of a `line-chart`.
pub fn legend_item(class: &'static str, label: &str) -> Html {
    html! {
        <li>
            <svg viewBox="0 0 24 4" aria-hidden="true"><polyline {class} points="1,2 23,2" /></svg>
            { label }
        </li>
    }
}

/// Every possible spin or roll, grouped by outcome, with how often it came up.
fn possibility_grid(report: &Report) -> Html {
    let counts = report.experiment.counts();
    let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    let group = |outcome: &str| {
        let cells: Vec<_> = counts.iter().filter(|(each, _)| each.outcome == outcome).collect();
        html! {
            <>
                <h4>{ format!("{outcome}: {} of {}", cells.len(), counts.len()) }</h4>
                <ul>
                    for (possibility, count) in cells {
                        <li style={format!("--shade:{}%", 100 * count / most)}>
                            { &possibility.label }<b>{ *count }</b>
                        </li>
                    }
                </ul>
            </>
        }
    };
    html! {
        <>
            <h3>{ report.grid_title }</h3>
            <p class="muted">{ &report.grid_note }</p>
            <div class="laboratory-grid" role="region" aria-label={report.grid_title} tabindex="0">
                for outcome in &report.outcomes {
                    { group(outcome) }
                }
            </div>
        </>
    }
}
