//! The headline, what it rests on, and the seat bar.

use yew::prelude::*;

use super::card_heading::caveats;
use super::seat_bar::{scores, seat_bar};
use crate::election::desk::{Event, OnScreen, Setting};
use crate::election::publish::Method;
use crate::ui::election::actions::use_actions;
use crate::ui::election::navigation::HEADLINE;
use crate::ui::widgets::Choice;

const METHODS: [Method; 2] = [Method::Forecast, Method::AverageSwing];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
}

#[component]
pub fn Lead(Props { shown }: &Props) -> Html {
    let send = use_actions().send;
    let report = shown.report();
    let explanation = report.method_in_a_line();
    let standfirst = report.standfirst();
    html! {
        <>
            <div class="kicker">
                <p>{ caveats(report) }<span>{ report.progress() }</span></p>
                if explanation.is_some() && shown.is_too_big_to_forecast() {
                    <p>{ "Too many seats to forecast here" }</p>
                } else if explanation.is_some() {
                    <Choice label="Lead with" hide_label=true name="election-method"
                        options={&["Forecast", "Average swing"][..]}
                        chosen={usize::from(report.method == METHODS[1])}
                        onchoose={send.reform(|chosen: usize| Event::Set(Setting::Method(METHODS[chosen])))} />
                }
            </div>
            <h2 id={HEADLINE} tabindex="-1">{ report.headline() }</h2>
            if let Some(explanation) = explanation {
                <p class="standfirst">
                    if !standfirst.is_empty() {
                        <span>{ standfirst.join(" ") }</span>
                    }
                    <span class="muted">{ explanation }</span>
                </p>
            }
            { seat_bar(report) }
            { scores(report) }
        </>
    }
}
