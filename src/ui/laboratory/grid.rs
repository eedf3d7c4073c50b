//! Every possible spin or roll, grouped by outcome, with how often it came up.

use yew::prelude::*;

use super::report::Report;

pub fn view(report: &Report) -> Html {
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
