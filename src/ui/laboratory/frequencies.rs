//! How often each outcome came up, beside how often it should.

use yew::prelude::*;

use super::report::Report;
use crate::figures::{count, decimal, share};

pub fn view(report: &Report) -> Html {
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
