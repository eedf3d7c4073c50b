//! Seats as rows of a table: the winner in columns, and the other candidates on a line beneath.

use yew::prelude::*;

use crate::election::desk::OnScreen;
use crate::election::publish::{Entry, Method};
use crate::election::{Party, Seat};
use crate::figures::{self, chance, count, decimal};
use crate::ui::election::navigation::{Go, use_navigate};
use crate::ui::election::parts::{change, flags, outcome, party, seat_link, share, votes};

/// The id of the selected seat's link, to which the seat view returns.
pub const SELECTED: &str = "election-selected";
/// The rest are in the seat view.
const MOST_OTHERS: usize = 15;

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub shown: OnScreen,
    /// The places of seats that are all declared, or all undeclared.
    pub places: Vec<usize>,
    pub is_declared: bool,
    pub selected: Option<AttrValue>,
}

#[component]
pub fn SeatTable(
    &TableProps { ref shown, ref places, is_declared, ref selected }: &TableProps,
) -> Html {
    let report = shown.report();
    let headings: &[_] = match (is_declared, report.method) {
        (true, _) => &[
            ("Votes", "number wide"),
            ("Share", "number"),
            ("Change", "number wide"),
            ("Majority", "number wide"),
        ],
        (false, Method::Forecast) => &[("Share", "number wide"), ("Chance", "number")],
        (false, Method::AverageSwing) => &[("Share", "number"), ("Lead", "number wide")],
    };
    let entries = places.iter().filter_map(|&place| Some((place, report.entry(place)?)));
    html! {
        <table class={classes!("table", "seat-table", (!is_declared).then_some("guess"))}
            aria-label={if is_declared { "Declared seats" } else { "Undeclared seats" }}>
            <thead>
                <tr>
                    <th>{ "Seat" }</th>
                    <th>{ if is_declared { "Winner" } else { "Likely winner" } }</th>
                    for &(heading, class) in headings {
                        <th {class}>{ heading }</th>
                    }
                </tr>
            </thead>
            for (place, entry) in entries {
                <SeatRows shown={shown.clone()} {place} is_selected={selected.as_deref() == Some(entry.name())} />
            }
        </table>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    shown: OnScreen,
    place: usize,
    is_selected: bool,
}

#[component]
fn SeatRows(&RowProps { ref shown, place, is_selected }: &RowProps) -> Html {
    let navigate = use_navigate();
    let Some(entry) = shown.report().entry(place) else { return html! { <tbody /> } };
    let name = AttrValue::from(entry.name().to_owned());
    let select = navigate.reform(move |()| Go::Seat(name.clone()));
    let (figures, others) = entry.seat().map_or_else(|| undeclared(entry), declared);
    html! {
        <tbody class={is_selected.then_some("selected")}>
            <tr>
                <th scope="row">{ seat_link(entry.name(), is_selected.then_some(SELECTED), select) }{ flags(entry) }</th>
                <td>
                    if entry.seat().is_some() || entry.prediction().is_some() {
                        <div class="winner">{ party(entry.winner()) }{ outcome(entry) }{ entry.seat().and_then(several_seats) }</div>
                    }
                </td>
                { figures }
            </tr>
            if !others.is_empty() {
                <tr class="others">
                    <td colspan={if entry.seat().is_some() { "6" } else { "4" }}><ul>{ for others }</ul></td>
                </tr>
            }
        </tbody>
    }
}

fn several_seats(seat: &Seat) -> Option<Html> {
    let elected = || seat.elected().map(Party::label).collect::<Vec<_>>().join(", ");
    (seat.now.details.seats > 1).then(|| html! { <span class="tag">{ elected() }</span> })
}

fn declared(seat: &Seat) -> (Html, Vec<Html>) {
    let figures = seat.candidates().next().map(|top| {
        html! {
            <>
                <td class="number wide">{ votes(top) }</td>
                <td class="number">{ share(top) }</td>
                <td class="number wide">{ change(top) }</td>
                <td class="number wide">{ top.has_count().then(|| count(seat.majority().into())) }</td>
            </>
        }
    });
    // A phone has no room for the winner's columns, so there the winner is in this list too.
    let others = seat.candidates().take(MOST_OTHERS).enumerate().map(|(place, one)| {
        let class = (place == 0 && seat.winner().is_some()).then_some("narrow");
        let (name, rest) = (one.party().name(), format!(" · {} {}", share(one), change(one)));
        // One piece of text is much quicker to draw than three, and a page has hundreds of these.
        if one.has_count() && !one.is_overridden() {
            html! { <li {class}>{ format!("{name} {}{rest}", count(one.votes().into())) }</li> }
        } else {
            html! { <li {class}>{ name }{ " " }{ votes(one) }{ rest }</li> }
        }
    });
    (figures.unwrap_or_default(), others.collect())
}

fn undeclared(entry: Entry) -> (Html, Vec<Html>) {
    let shares = entry.expected_shares();
    let top = shares.first().map(|(_, top)| figures::share(*top));
    let figures = match entry.call() {
        Some(call) => {
            html! { <><td class="number wide">{ top }</td><td class="number">{ chance(call.chance()) }</td></> }
        }
        None => {
            html! { <><td class="number">{ top }</td><td class="number wide">{ entry.lead().map(decimal) }</td></> }
        }
    };
    let others = shares.into_iter().skip(entry.winner().iter().len()).take(MOST_OTHERS);
    let item = |(party, percent): (&Party, f64)| html! { <li>{ format!("{} {}", party.name(), figures::share(percent)) }</li> };
    let by_swing = entry
        .by_average_swing()
        .map(|it| html! { <li><b>{ format!("On average swing: {it}") }</b></li> });
    (figures, others.map(item).chain(by_swing).collect())
}
