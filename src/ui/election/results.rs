//! The view that the desk opens on: the results table, with its files and its error log beside it.

use std::collections::{BTreeMap, HashSet};

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::banners::NightNotes;
use super::councils::{ControlUnknown, council_table};
use super::files::{DropTarget, slot_title};
use super::navigation::View;
use super::parts::{Page, Pager, number};
use super::patch::{ListButton, PatchPicker};
use super::seat_table::{SeatRows, SeatTable, StillCounting};
use super::summary::{MethodChoice, scores};
use crate::election::desk::{LoadedFile, OnScreen, Shared, Slot};
use crate::election::model::{CouncilEdits, ElectionKind, Pending, fold};
use crate::election::publish::{Choices, Entry, Filter, Method, Query, Report, Sort};
use crate::election::results::Council;
use crate::election::{Night, Party};
use crate::figures::counted;
use crate::ui::browser::bring_into_view;
use crate::ui::widgets::{Button, Choice, Field, Icon, Look, Select};

const SEARCH: &str = "election-search";
const PAGE_SIZES: [usize; 4] = [20, 100, 300, 1000];
const MOST_PARTIES: usize = 30;
const MOST_COUNCILS: usize = 500;
/// With fewer seats than this, the table is its own summary.
const FEWEST_FOR_TOTALS: usize = 5;
const FILTER: Icon = Icon("M4 7h16M7 12h10M10 17h4");
const UP: Icon = Icon("M12 19V5M6 11l6-6 6 6");

const FILTERS: [(&str, Filter); 7] = [
    ("All seats", Filter::All),
    ("Gains", Filter::Gains),
    ("Marginals", Filter::Marginals),
    ("Overridden", Filter::Overridden),
    ("In doubt", Filter::Doubted),
    ("Leading", Filter::Leading),
    ("Undeclared", Filter::Undeclared),
];

/// Each with whether it is reversed.
const ORDERS: [(&str, (Sort, bool)); 7] = [
    ("File order", (Sort::Declaration, false)),
    ("Latest first", LATEST_FIRST),
    ("Name", (Sort::Name, false)),
    ("Winner", (Sort::Winner, false)),
    ("Closest first", (Sort::Majority, false)),
    ("Safest first", (Sort::Majority, true)),
    ("Biggest swing", (Sort::Swing, true)),
];
const LATEST_FIRST: (Sort, bool) = (Sort::Declaration, true);

/// Which seats the table lists, and in what order.
#[derive(Clone, Default, PartialEq)]
pub struct Search {
    text: String,
    filter: Filter,
    winner: Option<Party>,
    order: (Sort, bool),
    page: usize,
    /// An index into [`PAGE_SIZES`].
    page_size: usize,
    are_filters_open: bool,
    /// Whether wards are wanted, where the table could be of councils.
    wants_wards: bool,
}

impl Search {
    /// The filters stay in view while they hide any seat.
    fn has_filters(&self) -> bool {
        self.are_filters_open || self.filter != Filter::All || self.winner.is_some()
    }

    /// The councils to list. With none, the table is of seats.
    fn councils<'a>(
        &self,
        night: &'a Night,
    ) -> impl Iterator<Item = &'a Council> + Clone + use<'a> {
        let is_wanted = night.councils().len() > 1 && !self.wants_wards && !self.has_filters();
        let typed = fold(&self.text);
        night
            .councils()
            .iter()
            .filter(move |it| is_wanted && it.name.key().contains(&typed))
            .take(MOST_COUNCILS)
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

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub live: Shared<Night>,
    pub choices: Choices,
    pub files: BTreeMap<Slot, LoadedFile>,
    pub councils: CouncilEdits,
    /// A practice night takes no files, which would change the real one.
    pub is_practice: bool,
    pub search: UseStateHandle<Search>,
}

#[component]
pub fn Results(props: &Props) -> Html {
    let Props { shown, live, choices, files, councils: edits, is_practice, search } = props;
    let (councils, unknown) = (
        search.councils(&shown.night),
        shown.night.councils().iter().filter(|it| it.size.is_none()).count(),
    );
    let slots = [
        Some(Slot::Results),
        Some(Slot::Override),
        (live.kind() == ElectionKind::Councils).then_some(Slot::Members),
        files.contains_key(&Slot::Lists).then_some(Slot::Lists),
        Some(Slot::Previous),
    ];
    let (errors, doubts) = (live.open_errors().count(), live.doubted().count());
    let counting = live
        .leading()
        .filter(|seat| seat.now.details.pending.is_some_and(Pending::is_uncounted))
        .count();
    html! {
        <div class="results">
            <h2 class="unseen">{ "Results" }</h2>
            <div class="inputs">
                for slot in slots.into_iter().flatten() {
                    if *is_practice {
                        <p class="box">{ slot_title(slot) }{ " " }<span>{ if files.contains_key(&slot) { "Made up" } else { "None" } }</span></p>
                    } else {
                        <DropTarget {slot} file={files.get(&slot).map(|file| AttrValue::from(file.copy.name.clone()))} />
                    }
                }
                <a class={classes!("box", (errors > 0).then_some("bad"))} href={View::Errors.hash()}>
                    <b>{ "Error log" }</b>{ " " }<span>{ counted(errors, "error") }</span>
                </a>
                if doubts > 0 {
                    <a class="box warning" href={View::Doubts.hash()}>
                        <b>{ "Doubts" }</b>{ " " }<span>{ counted(doubts, "seat") }</span>
                    </a>
                }
            </div>
            <div class="seats">
                if counting > 0 && shown.is_live() {
                    <StillCounting seats={counting} />
                }
                if unknown > 0 && shown.is_live() {
                    <ControlUnknown councils={unknown} edits={edits.clone()} />
                }
                if shown.report().whole().sole_by_election().is_none() {
                    <SearchBar {shown} choices={choices.clone()} search={search.clone()} />
                }
                if councils.clone().next().is_some() {
                    { council_table(councils) }
                } else {
                    <Seats {shown} search={search.clone()} />
                }
            </div>
            <div class="stack totals">
                <NightNotes night={live} />
                if live.size() >= FEWEST_FOR_TOTALS {
                    { scores(shown.report()) }
                }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SearchProps {
    shown: OnScreen,
    choices: Choices,
    search: UseStateHandle<Search>,
}

#[component]
fn SearchBar(SearchProps { shown, choices, search }: &SearchProps) -> Html {
    let (is_open, has_councils) = (search.has_filters(), shown.night.councils().len() > 1);
    let placeholder = match shown.night.kind() {
        ElectionKind::Councils => "Find a council, ward or candidate",
        _ => "Find a seat or a candidate",
    };
    let choose = change(search, |search, chosen: usize| {
        *search =
            Search { wants_wards: chosen == 1, text: search.text.clone(), ..Search::default() };
    });
    let toggle = change(search, move |search, ()| {
        (search.are_filters_open, search.filter, search.winner) = (!is_open, Filter::All, None);
    });
    html! {
        <div class={classes!("search", has_councils.then_some("with-councils"))} role="search">
            <Field id={SEARCH} label="Search" {placeholder} value={search.text.clone()}
                oninput={change(search, |search, text| search.text = text)} />
            if has_councils {
                <Choice label="List" hide_label=true name="election-list" options={&["Councils", "Wards"][..]}
                    chosen={usize::from(search.councils(&shown.night).next().is_none())} onchoose={choose} />
            }
            <Button label="Filter" icon={FILTER} pressed={is_open} onpress={toggle} />
            if is_open {
                <div class="filters">
                    { select("Show", FILTERS.to_vec(), &search.filter, change(search, |search, filter| search.filter = filter)) }
                    { winner_select(shown.report(), search) }
                    { select("Order", ORDERS.to_vec(), &search.order, change(search, |search, order| search.order = order)) }
                    <PatchPicker {shown} choices={choices.clone()} />
                    <ListButton {shown} choices={choices.clone()} />
                </div>
            }
        </div>
    }
}

fn winner_select(report: &Report, search: &UseStateHandle<Search>) -> Html {
    let mut parties: Vec<&Party> =
        report.projections().iter().take(MOST_PARTIES).map(|row| &row.party).collect();
    parties.extend(search.winner.as_ref().filter(|chosen| !parties.contains(chosen)));
    let named = parties.into_iter().map(|party| (party.name(), Some(party.clone())));
    let options = [("Any party", None)].into_iter().chain(named).collect();
    select(
        "Won by",
        options,
        &search.winner,
        change(search, |search, winner| search.winner = winner),
    )
}

fn select<T: Clone + PartialEq + 'static>(
    label: &'static str,
    options: Vec<(&str, T)>,
    chosen: &T,
    onchoose: Callback<T>,
) -> Html {
    let (options, values): (Vec<String>, Vec<T>) =
        options.into_iter().map(|(name, value)| (name.into(), value)).unzip();
    let chosen = values.iter().position(|value| value == chosen).unwrap_or(0);
    html! { <Select {label} {options} {chosen} onchoose={onchoose.reform(move |index: usize| values[index].clone())} /> }
}

#[derive(Properties, PartialEq)]
struct SeatsProps {
    shown: OnScreen,
    search: UseStateHandle<Search>,
}

#[component]
fn Seats(SeatsProps { shown, search }: &SeatsProps) -> Html {
    let report = shown.report();
    let sorted = use_memo((shown.clone(), search.order), |(_, (sort, reversed))| {
        sort.places(report, *reversed)
    });
    let query = Query::new(&search.text, search.filter, search.winner.clone());
    let found = sorted
        .iter()
        .filter_map(|&place| report.entry(place))
        .filter(|entry| query.matches(*entry));

    let is_reading = use_is_scrolled(search.order == LATEST_FIRST) || search.page > 0;
    // Results that come during reading wait, or they would push the seat being read down the page.
    let known = use_memo(is_reading && search.order == LATEST_FIRST, |is_paused| {
        let seats = report.night.whole().seats().iter();
        is_paused.then(|| seats.map(|seat| seat.name().to_owned()).collect::<HashSet<_>>())
    });
    let is_new = |entry: &Entry| {
        entry.seat().is_some()
            && (*known).as_ref().is_some_and(|known| !known.contains(entry.name()))
    };
    let (new, found): (Vec<Entry>, Vec<Entry>) = found.partition(is_new);

    let page = Page::of(found.len(), PAGE_SIZES[search.page_size], search.page);
    let (with_figures, without): (Vec<Entry>, Vec<Entry>) =
        page.items(found.iter().copied()).partition(|entry| entry.seat().is_some());
    let rows = |entries: &[Entry]| {
        entries.iter().map(|&entry| SeatRows::new(entry, shown.is_live())).collect::<Vec<_>>()
    };
    let predicted =
        found.iter().filter(|entry| entry.seat().is_none() && entry.prediction().is_some()).count();
    let plural = if report.method == Method::Forecast { "forecasts" } else { "predictions" };
    let divider = html! {
        <div>
            if without.iter().any(|entry| entry.prediction().is_some()) {
                <h3>{ format!("Not declared: {plural}, not results") }</h3>
                <MethodChoice {shown} />
            } else if without.iter().any(|entry| entry.broken_line().is_none()) {
                <h3>{ "Not declared" }</h3>
            } else {
                <h3>{ "Left out: see the error log" }</h3>
            }
        </div>
    };
    let contest =
        if report.night.kind() == ElectionKind::Councils { "Ward" } else { "Constituency" };
    let onturn = change(search, |search, page| {
        search.page = page;
        bring_into_view(SEARCH);
    });
    html! {
        <>
            <div class="new-results">
                if !new.is_empty() {
                    <Button label={counted(new.len(), "new result")} look={Look::Primary} icon={UP}
                        onpress={change(search, |_, ()| window().scroll_to_with_x_and_y(0.0, 0.0))} />
                }
            </div>
            if predicted > 0 && without.is_empty() {
                <button type="button" class="link to-predicted"
                    onclick={change(search, |search, _| search.filter = Filter::Undeclared)}>
                    { format!("Show the {}", counted(predicted, &format!("{} seat", report.method.word()))) }{ " →" }
                </button>
            }
            if sorted.is_empty() {
                <p class="nothing">{ "No results yet. They appear here as they arrive." }</p>
            } else if found.is_empty() {
                <p class="nothing">{ "No seat matches. Try fewer letters, or show all seats." }</p>
            } else {
                <SeatTable counted={rows(&with_figures)} predicted={rows(&without)} {divider}
                    {contest} has_change={report.night.has_previous()} />
            }
            if found.len() > PAGE_SIZES[0] {
                <div class="row paging">
                    <Pager {page} {onturn} />
                    <Select label="Seats to a page" options={PAGE_SIZES.map(number).to_vec()}
                        chosen={search.page_size} onchoose={change(search, |search, size| search.page_size = size)} />
                </div>
            }
        </>
    }
}

/// Whether the page is scrolled down. It listens only while the answer is wanted.
#[hook]
fn use_is_scrolled(is_wanted: bool) -> bool {
    let is_scrolled = use_state_eq(|| false);
    use_effect_with((is_wanted, is_scrolled.setter()), |(is_wanted, is_scrolled)| {
        let is_scrolled = is_scrolled.clone();
        let look = move || is_scrolled.set(window().scroll_y().is_ok_and(|y| y > 0.0));
        let listener = is_wanted.then(|| {
            look();
            EventListener::new(&window(), "scroll", move |_| look())
        });
        move || drop(listener)
    });
    *is_scrolled
}
