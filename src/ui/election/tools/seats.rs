//! The table of seats, with its search, filters and order.

use yew::prelude::*;

use super::page::{Page, Pager};
use super::row::SeatTable;
use crate::election::Party;
use crate::election::desk::OnScreen;
use crate::election::publish::{Filter, Method, Query, Sort};
use crate::figures::counted;
use crate::ui::election::parts::number;
use crate::ui::widgets::{Field, Select};

pub const SEARCH: &str = "election-search";
const PAGE_SIZES: [usize; 4] = [30, 100, 300, 1000];
const MOST_PARTIES: usize = 30;

const FILTERS: [(&str, Filter); 6] = [
    ("All seats", Filter::All),
    ("Gains", Filter::Gains),
    ("Marginals", Filter::Marginals),
    ("Overridden", Filter::Overridden),
    ("In doubt", Filter::Doubted),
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
    page_size: usize,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub selected: Option<AttrValue>,
}

#[component]
pub fn Seats(Props { shown, selected }: &Props) -> Html {
    let (search, report) = (use_state(Search::default), shown.report());
    let (_, sort, reversed) = ORDERS[search.order];
    let sorted = use_memo((shown.clone(), search.order), |_| report.sorted(sort, reversed));
    let query = Query::new(&search.text, FILTERS[search.filter].1, search.winner.clone());
    let matches = |place: &usize| report.entry(*place).is_some_and(|entry| query.matches(entry));
    let found: Vec<usize> = sorted.iter().copied().filter(matches).collect();
    let page = Page::of(found.len(), PAGE_SIZES[search.page_size], search.page);
    let (declared, undeclared): (Vec<usize>, Vec<usize>) =
        found[page.range()].iter().partition(|&&place| place < report.night.seats().len());

    let winners =
        report.projections().into_iter().take(MOST_PARTIES).map(|row| Some(row.party.clone()));
    let mut parties: Vec<Option<Party>> = [None].into_iter().chain(winners).collect();
    if !parties.contains(&search.winner) {
        parties.push(search.winner.clone());
    }
    let names: Vec<String> =
        parties.iter().map(|it| it.as_ref().map_or("Any party", Party::name).into()).collect();
    let winner = parties.iter().position(|party| *party == search.winner).unwrap_or(0);
    let onwinner =
        change(&search, move |it, place: usize| it.winner = parties.get(place).cloned().flatten());
    let guesses = if report.method == Method::Forecast { "forecasts" } else { "predictions" };
    html! {
        <>
            <div class="search">
                <Field id={SEARCH} label="Search" placeholder="Seat, candidate or region" value={search.text.clone()}
                    oninput={change(&search, |it, text| it.text = text)} />
                <Select label="Show" options={FILTERS.map(|(label, _)| label.into()).to_vec()}
                    chosen={search.filter} onchoose={change(&search, |it, filter| it.filter = filter)} />
                <Select label="Won by" options={names} chosen={winner} onchoose={onwinner} />
                <Select label="Order" options={ORDERS.map(|(label, ..)| label.into()).to_vec()}
                    chosen={search.order} onchoose={change(&search, |it, order| it.order = order)} />
            </div>
            <p class="muted">
                if found.is_empty() && !sorted.is_empty() {
                    { "No seat matches. Try fewer letters, or show all seats." }
                } else {
                    { counted(found.len(), "seat") }
                }
            </p>
            if !declared.is_empty() {
                <SeatTable shown={shown.clone()} places={declared} is_declared=true selected={selected.clone()} />
            }
            if !undeclared.is_empty() {
                <h3 class="guess-heading">{ format!("Not declared: {guesses}, not results") }</h3>
                <SeatTable shown={shown.clone()} places={undeclared} is_declared=false selected={selected.clone()} />
            }
            if found.len() > PAGE_SIZES[0] {
                <div class="row paging">
                    <Pager {page} onturn={change(&search, |it, page| it.page = page)} />
                    <Select label="Seats to a page" options={PAGE_SIZES.map(number).to_vec()}
                        chosen={search.page_size} onchoose={change(&search, |it, size| it.page_size = size)} />
                </div>
            }
        </>
    }
}

/// A callback that changes the search, starting again from its first page.
fn change<T>(
    search: &UseStateHandle<Search>,
    apply: impl Fn(&mut Search, T) + 'static,
) -> Callback<T> {
    let search = search.clone();
    Callback::from(move |value| {
        let mut next = Search { page: 0, ..(*search).clone() };
        apply(&mut next, value);
        search.set(next);
    })
}
