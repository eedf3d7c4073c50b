//! The laboratory: thousands of plays or rolls at once, apart from the game in hand.

mod average_chart;
mod frequencies;
mod grid;
mod report;

use std::rc::Rc;

use yew::prelude::*;

use super::browser::{announce, download, new_seed};
use super::widgets::{Button, Icon};
use crate::figures::counted;
pub use report::{Report, Run};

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
                    { frequencies::view(report) }
                    { average_chart::view(report, props.trial) }
                </div>
                { grid::view(report) }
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
