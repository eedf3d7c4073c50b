//! The state of the night in a line, the bar of seats and the table of parties.

use yew::prelude::*;

use super::actions::use_actions;
use super::navigation::View;
use super::parts::shared;
use crate::election::desk::{Event, OnScreen, Setting};
use crate::election::model::ElectionKind;
use crate::election::publish::{Headline, Method, PartyTable, Report, SeatBar, markup};
use crate::ui::widgets::Choice;

const METHODS: [Method; 2] = [Method::Forecast, Method::AverageSwing];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
}

#[component]
pub fn Summary(Props { shown }: &Props) -> Html {
    let (report, kind) = (shown.report(), shown.night.kind());
    let Headline { title, standfirst, .. } = Headline::new(report);
    let is_one_story = report.sole_by_election().is_some() || report.sole_council().is_some();
    html! {
        <div class="summary">
            <p class="headline">{ title }</p>
            <a class={classes!("tag", "kind", (kind == ElectionKind::General).then_some("wide"))} href={View::Files.hash()}
                title="Change the kind of election">{ kind.title() }</a>
            <p class="kicker">{ report.progress() }</p>
            if is_one_story {
                <p class="standfirst">{ standfirst }</p>
            }
            if let Some(council) = report.sole_council() {
                <a class="link to-council" href={View::council(council.name.written()).hash()}>{ "Seats by party, sitting members and card →" }</a>
            }
            if SeatBar::new(report).winning_post.is_some() {
                { seat_bar(report) }
            }
        </div>
    }
}

/// Chooses between the forecast and average swing, where there are seats for them to call.
#[component]
pub fn MethodChoice(Props { shown }: &Props) -> Html {
    let (send, report) = (use_actions().send, shown.report());
    let is_calling = Headline::new(report).method.is_some() && report.night.forecast().is_some();
    html! {
        <div class="method">
            if is_calling {
                <Choice label="Call undeclared seats by" hide_label=true name="election-method"
                    options={&["Forecast", "Average swing"][..]}
                    chosen={usize::from(report.method == METHODS[1])}
                    onchoose={send.reform(|chosen: usize| Event::Set(Setting::Method(METHODS[chosen])))} />
            }
        </div>
    }
}

pub fn seat_bar(report: &Report) -> Html {
    shared(markup::seat_bar(report))
}

pub fn scores(report: &Report) -> Html {
    shared(markup::scores(report))
}

pub fn party_table(table: &PartyTable) -> Html {
    shared(markup::party_table(table))
}

/// A heading that says if its figures are a patch's, a replay's or a what-if's.
pub fn section_heading(title: &str, report: &Report, controls: Html) -> Html {
    html! {
        <div class="section-heading">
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

pub fn caveats(report: &Report) -> Html {
    html! {
        for caveat in report.caveats() {
            <span class="tag caution">{ caveat }</span>
        }
    }
}
