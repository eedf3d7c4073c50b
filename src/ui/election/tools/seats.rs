//! The table of seats, with its search, filters and order.

use yew::prelude::*;

use super::page::Page;
use super::row;
use crate::election::Party;
use crate::election::desk::{Filter, Method, Query, Sort};
use crate::figures::counted;
use crate::ui::election::roll::Roll;
use crate::ui::widgets::{Field, Select};

pub const SEARCH: &str = "election-search";
/// About a screenful, so that the pager stays in reach and a page turns at once.
const PAGE: usize = 12;
const MOST_PARTIES: usize = 30;

const FILTERS: [(&str, Filter); 5] = [
    ("All seats", Filter::All),
    ("Gains", Filter::Gains),
    ("Marginals", Filter::Marginals),
    ("Overridden", Filter::Overridden),
    ("Undeclared", Filter::Undeclared),
];

/// Each with whether it is reversed.
const ORDERS: [(&str, Sort, bool); 7] = [
    ("File order", Sort::Declaration, false),
    ("Latest first", Sort::Declaration, true),
    ("Name", Sort::Name, false),
    ("Winner", Sort::Winner, false),
    ("Closest first", Sort::Majority, false),
    ("Safest first", Sort::Majority, true),
    ("Biggest swing", Sort::Swing, true),
];

#[derive(Clone, Default)]
struct Search {
    text: String,
    filter: usize,
    order: usize,
    winner: Option<Party>,
    page: usize,
}

#[component]
pub fn Seats(roll: &Roll) -> Html {
    let search = use_state(Search::default);
    let (night, method) = (&roll.night, roll.method);
    let sorted = use_memo((night.clone(), method, search.order), |&(_, _, order)| {
        night.sorted(ORDERS[order].1, ORDERS[order].2, method)
    });
    let query = Query::new(&search.text, FILTERS[search.filter].1, search.winner.clone());
    let matches = |place: &usize| roll.entry(*place).is_some_and(|entry| query.matches(entry));
    let found: Vec<usize> = sorted.iter().copied().filter(matches).collect();
    let total = found.len();
    let page = Page::of(total, PAGE, search.page);

    let mut parties: Vec<Option<Party>> = [None]
        .into_iter()
        .chain(night.projections(method).take(MOST_PARTIES).map(|row| Some(row.party().clone())))
        .collect();
    if !parties.contains(&search.winner) {
        parties.push(search.winner.clone());
    }
    let names: Vec<String> = parties
        .iter()
        .map(|party| party.as_ref().map_or("Any party", Party::name).to_owned())
        .collect();
    let winner = parties.iter().position(|party| *party == search.winner).unwrap_or(0);
    let choose = |change: fn(&mut Search, usize, &[Option<Party>])| {
        let (search, parties) = (search.clone(), parties.clone());
        Callback::from(move |choice| {
            let mut next = Search { page: 0, ..(*search).clone() };
            change(&mut next, choice, &parties);
            search.set(next);
        })
    };
    let onfilter = choose(|search, filter, _| search.filter = filter);
    let onwinner =
        choose(|search, place, parties| search.winner = parties.get(place).cloned().flatten());
    let onorder = choose(|search, order, _| search.order = order);
    let summary = if total == 0 && night.size() > 0 {
        "No seat matches. Try fewer letters, or show all seats.".into()
    } else {
        counted(total, "seat")
    };
    let typed = search.clone();
    html! {
        <>
            <div class="search">
                <Field id={SEARCH} label="Search" placeholder="Seat name" value={search.text.clone()}
                    oninput={move |text| typed.set(Search { text, page: 0, ..(*typed).clone() })} />
                <Select label="Show" options={FILTERS.map(|(label, _)| label.to_owned()).to_vec()} chosen={search.filter} onchoose={onfilter} />
                <Select label="Won by" options={names} chosen={winner} onchoose={onwinner} />
                <Select label="Order" options={ORDERS.map(|(label, ..)| label.to_owned()).to_vec()} chosen={search.order} onchoose={onorder} />
            </div>
            <p class="muted">{ &summary }</p>
            { tables(roll, &found[page.range()]) }
            { page.turner(&choose(|search, page, _| search.page = page)) }
        </>
    }
}

/// The seats at these places, with the undeclared ones apart.
fn tables(roll: &Roll, places: &[usize]) -> Html {
    let entries = places.iter().filter_map(|&place| roll.entry(place));
    let (declared, undeclared): (Vec<_>, Vec<_>) =
        entries.partition(|entry| entry.seat().is_some());
    let guesses = if roll.method == Method::Forecast { "forecasts" } else { "predictions" };
    html! {
        <>
            { row::table(roll, "Declared seats", &declared) }
            <div class="stack" hidden={undeclared.is_empty()}>
                <h3 class="guess-heading">{ format!("Not declared: {guesses}, not results") }</h3>
                { row::table(roll, "Undeclared seats", &undeclared) }
            </div>
        </>
    }
}
