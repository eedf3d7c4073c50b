//! A card's heading, which says if its figures are a patch's, a replay's or a what-if's.

use yew::prelude::*;

use crate::election::publish::Report;

pub fn card_heading(title: &str, report: Report, controls: Html) -> Html {
    html! {
        <div class="card-heading">
            <h2>{ title }</h2>
            <p>
                if let Some(patch) = report.patch_title() {
                    <span class="tag">{ patch }</span>
                }
                { caveats(report) }
            </p>
            { controls }
        </div>
    }
}

pub fn caveats(report: Report) -> Html {
    html! {
        for caveat in report.caveats() {
            <span class="tag caution">{ caveat }</span>
        }
    }
}
