//! The headline and the seat bar.

use yew::prelude::*;

use crate::election::desk::Projection;
use crate::figures::decimal;
use crate::ui::election::desk::{Desk, MOST_FORECAST, guess_word};
use crate::ui::election::notes::Action;
use crate::ui::election::parts::{chip, colour, number};
use crate::ui::election::view::HEADLINE;
use crate::ui::widgets::Switch;

const MOST_IN_BAR: usize = 40;
const MOST_IN_KEY: usize = 5;

pub fn view(desk: &Desk) -> Html {
    let night = &desk.night;
    let parties: Vec<Projection> = night
        .projections(desk.method)
        .filter(|party| party.total() > 0)
        .take(MOST_IN_BAR)
        .collect();
    let guessing = !night.predictions().is_empty();
    let marks = [
        (night.is_fictional(), "Fictional"),
        (desk.view.replay.is_some(), "Replay"),
        (desk.view.what_if.is_some(), "What if"),
    ];
    let progress = format!("{} of {} declared", number(night.seats().len()), number(night.house()));
    html! {
        <>
            <div class="kicker">
                <p>
                    { for marks.iter().filter(|(on, _)| *on).map(|(_, mark)| html! { <span class="tag caution">{ mark }</span> }) }
                    <span>{ &progress }</span>
                </p>
                if desk.can_forecast() {
                    <Switch label="Forecast" on={desk.notes.forecast}
                        onswitch={desk.notes.callback(Action::Forecast)} />
                } else if night.has_previous() && night.size() > MOST_FORECAST {
                    <p class="muted">{ "Too many seats to forecast here" }</p>
                }
            </div>
            <h2 id={HEADLINE} tabindex="-1">{ night.headline(desk.method) }</h2>
            { bar(desk, &parties) }
            <ul class="key">
                for party in parties.iter().take(MOST_IN_KEY) {
                    <li>
                        { chip(Some(party.party())) }
                        <span class="unseen">{ party.party().name() }</span>
                        <b>{ number(party.declared()) }</b>
                        if guessing {
                            <span class="muted">{ outlook(*party, guess_word(desk.method)) }</span>
                        }
                    </li>
                }
            </ul>
        </>
    }
}

fn outlook(party: Projection, word: &str) -> String {
    // The joiner keeps a range on one line.
    let range = party.range().map(|(low, high)| format!(" ({low}–\u{2060}{high})"));
    format!("→ {}{} {word}", number(party.total()), range.unwrap_or_default())
}

/// The leader grows from the left and the runner-up from the right, with the rest between.
fn bar(desk: &Desk, parties: &[Projection]) -> Html {
    let night = &desk.night;
    let span = night.house().max(night.size());
    let percent = |seats: usize| decimal(100.0 * seats as f64 / span as f64);
    let block = |party: &Projection, class: &'static str| {
        let part = |class: &'static str, seats: usize, word: &str| {
            let title = format!("{}: {} {word}", party.party().name(), number(seats));
            let label = format!(
                "{} {}{}",
                party.party().code(),
                if class == "guessed" { "+" } else { "" },
                number(seats)
            );
            let style = format!("flex-grow:{seats}");
            (seats > 0).then(|| html! { <span {class} {title} {style} data-label={label} /> })
        };
        html! {
            <div {class} data-party={colour(Some(party.party()))} style={format!("width:{}%", percent(party.total()))}>
                { part("declared", party.declared(), "declared") }
                { part("guessed", party.expected(), guess_word(desk.method)) }
            </div>
        }
    };
    let halfway = decimal(50.0 * night.house() as f64 / span as f64);
    let needed = format!("{} for a majority", number(night.overall_majority()));
    let label = format!("Seats by party, declared and {}; {needed}", guess_word(desk.method));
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
                    <span class="hatched">{ guess_word(desk.method) }</span>
                </p>
            }
        </div>
    }
}
