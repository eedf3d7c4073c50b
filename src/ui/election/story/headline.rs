//! The headline and the seat bar.

use yew::prelude::*;

use crate::election::desk::{Event, OnScreen, Setting};
use crate::election::publish::{Method, Projection, Report};
use crate::figures::decimal;
use crate::ui::election::actions::use_actions;
use crate::ui::election::navigation::HEADLINE;
use crate::ui::election::parts::{chip, colour, number};
use crate::ui::widgets::Switch;

const MOST_IN_BAR: usize = 40;
const MOST_IN_KEY: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
}

#[component]
pub fn Headline(Props { shown }: &Props) -> Html {
    let (report, night) = (shown.report(), &shown.night);
    let onswitch = use_actions().send.reform(|on| {
        Event::Set(Setting::Method(if on { Method::Forecast } else { Method::AverageSwing }))
    });
    let parties: Vec<Projection> = report
        .projections()
        .into_iter()
        .filter(|party| party.total > 0)
        .take(MOST_IN_BAR)
        .collect();
    let guessing = !night.predictions().is_empty();
    let marks = [
        (night.is_fictional(), "Fictional"),
        (night.sources.first.is_some(), "Replay"),
        (night.what_if.is_some(), "What if"),
    ];
    let progress =
        format!("{} of {} declared", number(night.seats_declared()), number(night.house()));
    html! {
        <>
            <div class="kicker">
                <p>
                    { for marks.iter().filter(|(on, _)| *on).map(|(_, mark)| html! { <span class="tag caution">{ mark }</span> }) }
                    <span>{ &progress }</span>
                </p>
                if night.has_previous() && shown.is_too_big_to_forecast() {
                    <p class="muted">{ "Too many seats to forecast here" }</p>
                } else if night.has_previous() && night.what_if.is_none() {
                    <Switch label="Forecast" on={shown.method == Method::Forecast} {onswitch} />
                }
            </div>
            <h2 id={HEADLINE} tabindex="-1">{ report.headline() }</h2>
            { bar(report, &parties) }
            <ul class="key">
                for party in parties.iter().take(MOST_IN_KEY) {
                    <li>
                        { chip(Some(party.party)) }
                        <span class="unseen">{ party.party.name() }</span>
                        <b>{ number(party.declared) }</b>
                        if guessing {
                            <span class="muted">{ outlook(*party, report.method.word()) }</span>
                        }
                    </li>
                }
            </ul>
        </>
    }
}

fn outlook(party: Projection, word: &str) -> String {
    // The joiner keeps a range on one line.
    let range = party.range.map(|(low, high)| format!(" ({low}–\u{2060}{high})"));
    format!("→ {}{} {word}", number(party.total), range.unwrap_or_default())
}

/// The leader grows from the left and the runner-up from the right, with the rest between.
fn bar(report: Report, parties: &[Projection]) -> Html {
    let night = report.night;
    let span = night.house().max(night.size());
    let percent = |seats: usize| decimal(100.0 * seats as f64 / span as f64);
    let block = |party: &Projection, class: &'static str| {
        let part = |class: &'static str, seats: usize, word: &str| {
            let title = format!("{}: {} {word}", party.party.name(), number(seats));
            let label = format!(
                "{} {}{}",
                party.party.code(),
                if class == "guessed" { "+" } else { "" },
                number(seats)
            );
            let style = format!("flex-grow:{seats}");
            (seats > 0).then(|| html! { <span {class} {title} {style} data-label={label} /> })
        };
        html! {
            <div {class} style={format!("{}width:{}%", colour(Some(party.party)), percent(party.total))}>
                { part("declared", party.declared, "declared") }
                { part("guessed", party.expected(), report.method.word()) }
            </div>
        }
    };
    let halfway = decimal(50.0 * night.house() as f64 / span as f64);
    let needed = format!("{} for a majority", number(night.overall_majority()));
    let label = format!("Seats by party, declared and {}; {needed}", report.method.word());
    html! {
        <div class="seat-bar" role="img" aria-label={label}>
            <div class="blocks">
                { for parties.iter().take(1).chain(parties.iter().skip(2)).map(|party| block(party, "block")) }
                { parties.get(1).map(|party| block(party, "block runner-up")) }
            </div>
            <div class="post" style={format!("left:{halfway}%")}><span>{ &needed }</span></div>
            if !night.predictions().is_empty() {
                <p class="legend">
                    <span class="solid">{ "declared" }</span>
                    <span class="hatched">{ report.method.word() }</span>
                </p>
            }
        </div>
    }
}
