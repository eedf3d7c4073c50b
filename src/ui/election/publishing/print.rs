//! The results sheet, which is printed in place of the page: the seat bar, the parties, and then
//! every seat from A to Z.

use gloo::events::EventListener;
use gloo::utils::{body, window};
use yew::prelude::*;

use crate::election::Seat;
use crate::election::desk::OnScreen;
use crate::election::publish::{Entry, Freshness, PartyTable, Report, Sort, graphics};
use crate::figures::{count, counted, share};
use crate::ui::browser::use_timeout;
use crate::ui::election::councils::council_table;
use crate::ui::election::summary::party_table;
use crate::ui::panel::PanelContext;

/// The sheet, and a way to print it. It is long, so it exists only while it is being printed, by that
/// callback or by the browser's own command.
#[hook]
pub fn use_printing(shown: &OnScreen, source: &str) -> (Html, Callback<()>) {
    let (has_sheet, is_asked) = (use_state_eq(|| false), use_state_eq(|| false));
    let is_active = use_context::<PanelContext>().is_none_or(|panel| panel.active);
    use_effect_with(has_sheet.setter(), |has_sheet| {
        let listeners =
            [("beforeprint", true), ("afterprint", false)].map(|(event, is_printing)| {
                let has_sheet = has_sheet.clone();
                EventListener::new(&window(), event, move |_| has_sheet.set(is_printing))
            });
        move || drop(listeners)
    });
    // Nothing can be drawn while `print` is running, so the button draws the sheet first.
    let print = Callback::from({
        let is_asked = is_asked.setter();
        move |()| {
            let _ = window().print();
            is_asked.set(false);
        }
    });
    use_timeout(is_asked.then_some((0, 0)), print);
    let onprint = use_callback(is_asked.setter(), |(), is_asked| is_asked.set(true));
    let portal = html! {
        <div hidden=true>
            if is_active && (*has_sheet || *is_asked) {
                { create_portal(sheet(shown.report(), source), body().into()) }
            }
        </div>
    };
    (portal, onprint)
}

const MOST_PARTIES: usize = 12;
/// About a hundred pages.
const MOST_SEATS: usize = 5000;

/// A column's heading, its class, and its text for a seat.
type Column = (&'static str, &'static str, fn(Entry) -> Option<String>);

const COLUMNS: [Column; 5] = [
    ("Council", "", |entry| entry.council_among_several().map(String::from)),
    ("Elected", "", elected),
    ("Majority", "number", |entry| {
        let majority = entry.majority()?.into();
        Some(if entry.is_won_by_lot() { "By lot".into() } else { count(majority) })
    }),
    ("Swing", "number", |entry| {
        Some(entry.seat()?.swing()?.in_brief().replace(" points from", ""))
    }),
    ("Turnout", "number", |entry| entry.result()?.now.turnout().map(share)),
];

pub fn sheet(report: &Report, source: &str) -> Html {
    let head = graphics::seat_bar(report, source);
    let entries = Sort::Name.places(report, false).into_iter().filter_map(|it| report.entry(it));
    let mut entries: Vec<Entry> = entries.filter(|entry| entry.is_in_house()).collect();
    let unlisted = entries.split_off(entries.len().min(MOST_SEATS)).len();
    let is_used = |(.., cell): &Column| entries.iter().any(|entry| cell(*entry).is_some());
    let columns: Vec<Column> = COLUMNS.into_iter().filter(is_used).collect();
    let notes: Vec<String> = (report.caveats().iter().map(|it| it.to_uppercase()))
        .chain(report.freshness.as_ref().map(Freshness::sentence))
        .collect();
    html! {
        <article class="print-sheet">
            { Html::from_html_unchecked(head.svg.into()) }
            { party_table(&PartyTable::new(report, MOST_PARTIES)) }
            if report.night.councils().len() > 1 {
                <h2>{ "Every council" }</h2>
                { council_table(report.night.councils().iter()) }
            }
            <h2>{ "Every seat, from A to Z" }</h2>
            <table class="table seats">
                // The heading is repeated on every page, and so are the time and any warning.
                <thead>
                    if !notes.is_empty() {
                        <tr><td colspan={(2 + columns.len()).to_string()}>{ notes.join(" · ") }</td></tr>
                    }
                    <tr>
                        <th>{ "Seat" }</th>
                        <th>{ "Result" }</th>
                        for (heading, class, _) in &columns {
                            <th class={*class}>{ *heading }</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for entry in entries {
                        <tr class={classes!(entry.result().is_none().then_some("guess"), entry.is_gain().then_some("gain"))}>
                            <th scope="row"><bdi>{ entry.name() }</bdi></th>
                            <td>{ result(entry) }</td>
                            for (_, class, cell) in &columns {
                                <td class={*class}>{ cell(entry) }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
            if unlisted > 0 {
                <p>{ format!("Not listed: {}.", counted(unlisted, "more seat")) }</p>
            }
        </article>
    }
}

fn result(entry: Entry) -> String {
    let note = if entry.seat().is_some_and(Seat::is_overridden) { " (corrected)" } else { "" };
    entry.qualified_outcome() + note
}

fn elected(entry: Entry) -> Option<String> {
    let candidates = entry.seat().into_iter().flat_map(Seat::candidates);
    let names: Vec<&str> =
        candidates.filter(|it| it.is_elected()).filter_map(|it| it.name()).collect();
    (!names.is_empty()).then(|| names.join(", "))
}
