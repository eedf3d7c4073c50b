//! The bar of seats, and the parties' scores beneath it.

use yew::prelude::*;

use crate::election::publish::{Report, Stretch};
use crate::figures::fixed;
use crate::ui::election::parts::{number, paint};

const MOST_SCORES: usize = 4;

pub fn seat_bar(report: Report) -> Html {
    let (bar, word) = (report.seat_bar(), report.method.word());
    let stretch = |stretch: &Stretch| {
        let party = stretch.projection.party;
        let (class, status) =
            if stretch.is_declared { ("declared", "declared") } else { ("guessed", word) };
        let (left, width) = (percent(stretch.start), percent(stretch.length));
        let style = format!("{};left:{left};width:{width}", paint(party.colour()));
        html! { <span {class} {style} title={format!("{}: {} {status}", party.name(), number(stretch.seats))} /> }
    };
    let needed =
        format!("{} for a majority", number(report.night.overall_majority().unwrap_or_default()));
    let has_guesses = report.night.has_outlook();
    let label = match bar.winning_post {
        Some(_) => format!("Seats by party; {needed}"),
        None => "Seats by party".into(),
    };
    html! {
        <div class="seat-bar" role="img" aria-label={label}>
            <div class="stretches">{ for bar.stretches.iter().map(stretch) }</div>
            if let Some(post) = bar.winning_post {
                <div class="post" style={format!("left:{}", percent(post))}><span>{ needed }</span></div>
            }
            if has_guesses {
                <p class="legend"><span>{ "declared" }</span><span class="guessed">{ word }</span></p>
            }
        </div>
    }
}

pub fn scores(report: Report) -> Html {
    let has_guesses = report.night.has_outlook();
    html! {
        <ul class="scores">
            for score in report.scores(MOST_SCORES) {
                <li style={paint(score.colour)}>
                    <span>{ &score.label }</span>
                    <b>{ number(score.declared) }</b>
                    // Two elements, since a browser loses the reader's place if one changes its `position`.
                    if has_guesses {
                        <small>{ format!(" {} ", score.status) }</small>
                    } else {
                        <span class="unseen">{ format!(" {} ", score.status) }</span>
                    }
                    for part in &score.notes {
                        <small>{ part }</small>
                    }
                </li>
            }
        </ul>
    }
}

fn percent(fraction: f64) -> String {
    fixed(100.0 * fraction, 2) + "%"
}
