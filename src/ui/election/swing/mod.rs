//! The Swing view: the swing-o-meter, what average swing predicts, and what each party needs.

mod meter;
mod targets;

use yew::prelude::*;

use super::files::DropTarget;
use super::summary::{party_table, section_heading};
use crate::election::desk::{OnScreen, Slot};
use crate::election::model::ElectionKind;
use crate::election::publish::{
    Choices, Headline, Method, PartyColumn, PartyTable, Report, why_methods_differ,
};
use meter::Swingometer;
use targets::{Battleground, CoalitionBuilder};

const MOST_PARTIES: usize = 7;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub choices: Choices,
}

#[component]
pub fn SwingView(Props { shown, choices }: &Props) -> Html {
    let has_previous = shown.night.has_previous();
    html! {
        <div class="sections">
            if has_previous {
                <div class="two-columns">
                    <Swingometer {shown} />
                    { prediction(shown.report()) }
                </div>
            } else {
                <section class="stack needs-previous">
                    <h2>{ "Swing-o-meter" }</h2>
                    <p>{ "With the previous election's results, the desk shows the swing and predicts the seats still to declare." }</p>
                    <DropTarget slot={Slot::Previous} />
                </section>
            }
            <div class="two-columns">
                if has_previous && shown.night.kind() != ElectionKind::Lists {
                    <Battleground {shown} />
                }
                if !shown.night.whole().seats().is_empty() {
                    <CoalitionBuilder {shown} choices={choices.clone()} />
                }
            </div>
        </div>
    }
}

/// Always by average swing, whichever method the other views use.
fn prediction(on_show: &Report) -> Html {
    let report = &on_show.by(Method::AverageSwing);
    let mut table = PartyTable::new(report, MOST_PARTIES);
    table.columns.retain(|column| {
        matches!(column, PartyColumn::Seats | PartyColumn::Total(_) | PartyColumn::AverageSwing)
    });
    let Headline { title, method, .. } = Headline::new(report);
    let is_predicting = report.night.has_outlook();
    html! {
        <section class="stack prediction">
            { section_heading(if is_predicting { "Prediction by average swing" } else { "Average swing" }, report, Html::default()) }
            <p class="headline">{ title }</p>
            if let Some(explanation) = why_methods_differ(on_show).or(method.map(String::from)) {
                <p class="muted">{ explanation }</p>
            }
            { party_table(&table) }
        </section>
    }
}
