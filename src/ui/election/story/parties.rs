//! The party table.

use yew::prelude::*;

use crate::election::Standing;
use crate::election::desk::OnScreen;
use crate::election::publish::Method;
use crate::figures::{change, count, counted, share};
use crate::ui::election::parts::{number, party};
use crate::ui::widgets::{Button, Look};

const AT_FIRST: usize = 10;
const MOST: usize = 300;

/// Whether it is shown, its heading, its class, and its text for a party.
type Column<'a> = (bool, &'a str, &'static str, &'a dyn Fn(&Standing) -> String);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
}

#[component]
pub fn Parties(Props { shown }: &Props) -> Html {
    let (report, is_expanded) = (shown.report(), use_state(|| false));
    let all = *is_expanded;
    let standings = report.night.standings();
    let compared = report.night.has_previous();
    let guessing = !report.night.predictions().is_empty();
    let projections: Vec<_> = report.projections().into_iter().take(MOST).collect();
    let outlook = |row: &Standing| {
        let projection = projections.iter().find(|projection| projection.party == row.party());
        let range = projection
            .and_then(|projection| projection.range)
            .map(|(low, high)| format!(" ({low}–{high})"));
        number(projection.map_or(0, |projection| projection.total)) + &range.unwrap_or_default()
    };
    let signed = |net: i64| if net > 0 { format!("+{net}") } else { net.to_string() };
    let columns: [Column; 9] = [
        (true, "Seats", "number strong", &|row| number(row.seats())),
        (
            guessing,
            if report.method == Method::Forecast { "Forecast total" } else { "Predicted total" },
            "number guess",
            &outlook,
        ),
        (compared, "Gains", "number", &|row| number(row.gains())),
        (compared, "Losses", "number", &|row| number(row.losses())),
        (compared, "Net", "number", &|row| signed(row.net())),
        (true, "Votes", "number", &|row| count(row.votes())),
        (true, "Share", "number", &|row| share(row.share())),
        (compared, "Change", "number", &|row| row.change().map(change).unwrap_or_default()),
        (compared, "Average swing", "number swing", &|row| {
            row.average_swing().map(change).unwrap_or_default()
        }),
    ];
    let columns = || columns.iter().filter(|(shown, ..)| *shown);
    let (label, shown) = if all {
        ("Show fewer".into(), MOST)
    } else {
        (
            format!(
                "Show {}",
                counted(standings.len().min(MOST).saturating_sub(AT_FIRST), "other")
            ),
            AT_FIRST,
        )
    };
    html! {
        <section class="card parties">
            <h2>{ "Parties" }</h2>
            <div class="scroller" tabindex="0" role="group" aria-label="Party table">
                <table class="table">
                    <thead><tr>
                        <th>{ "Party" }</th>
                        { for columns().map(|(_, heading, class, _)| html! { <th class={*class}>{ *heading }</th> }) }
                    </tr></thead>
                    <tbody>
                        for row in standings.iter().take(shown) {
                            <tr>
                                <th scope="row" title={row.party().name().to_owned()}>{ party(Some(row.party())) }</th>
                                { for columns().map(|(.., class, cell)| html! { <td class={*class}>{ cell(row) }</td> }) }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            if standings.len() > AT_FIRST {
                <Button label={label.to_owned()} look={Look::Quiet} onpress={move |()| is_expanded.set(!all)} />
            }
        </section>
    }
}
