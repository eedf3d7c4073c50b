//! A night in HTML: the parts that the desk, the readers' site, the printed sheet and the big screen
//! share. `styles/election-figures.css` and `election-readers.css` give them their look.

use maud::{Markup, html};

use super::basis::Freshness;
use super::blog::{Mark, Post, Timeline};
use super::entry::Entry;
use super::headline::{Headline, own_swing};
use super::map::{Area, Bounds, Colouring, HexMap, Tiling};
use super::party_table::{PartyColumn, PartyRow, PartyTable};
use super::query::Sort;
use super::report::Report;
use super::seat_bar::{Score, SeatBar};
use super::shade::{Fill, Shade};
use super::words::{capitalised, what_if};
use crate::election::model::{Colour, Party};
use crate::election::results::{Control, Council, Seat};
use crate::figures::{count, counted, fixed, share};

const MOST_SCORES: usize = 4;

/// A `style` that gives `--party`, with which the style sheets fill shapes.
pub(crate) fn paint(colour: Colour) -> String {
    format!("--party:{colour}")
}

fn fill_class(fill: Fill) -> &'static str {
    match fill {
        Fill::Solid => "declared",
        Fill::Doubted => "spotted",
        Fill::Hollow => "hollow",
        Fill::Leading => "leading",
        Fill::Held => "held",
    }
}

impl Shade {
    pub fn class(self) -> String {
        format!("shaded {}", fill_class(self.fill))
    }

    pub fn style(self) -> String {
        format!("{};--strength:{}%", paint(self.colour), self.strength)
    }
}

/// The headline, the bar of seats and the largest parties' scores.
pub(super) fn lead(report: &Report) -> Markup {
    let Headline { title, standfirst, method } = Headline::new(report);
    let standfirst = what_if(&report.night).unwrap_or(standfirst);
    html! {
        div.night-lead {
            p.progress { (report.progress()) }
            h1 { (title) }
            @for sentence in [standfirst].into_iter().chain(own_swing(report)).filter(|it| !it.is_empty()) {
                p.standfirst { (sentence) }
            }
            (seat_bar(report))
            (scores(report))
            @if let Some(method) = method {
                p.muted.method { (method) }
            }
        }
    }
}

pub(crate) fn seat_bar(report: &Report) -> Markup {
    let (bar, fills) = (SeatBar::new(report), report.fills());
    let percent = |fraction: f64| fixed(100.0 * fraction, 2) + "%";
    let label = match &bar.winning_post {
        Some(needed) => format!("{}; {needed}", capitalised(bar.meaning)),
        None => capitalised(bar.meaning),
    };
    html! {
        div.seat-bar role="img" aria-label=(label) {
            div.stretches {
                @for it in &bar.stretches {
                    span class=(fill_class(it.shade.fill)) title=(it.title)
                        style={ (paint(it.shade.colour)) ";left:" (percent(it.start)) ";width:" (percent(it.length)) } {}
                }
            }
            @if let Some(needed) = &bar.winning_post {
                div.post { span { (needed) } }
            }
            @if !fills.is_empty() {
                p.legend {
                    @for (fill, meaning) in fills {
                        span class=(fill_class(fill)) style=(paint(Colour::GREY)) { (meaning.to_lowercase()) }
                    }
                }
            }
        }
    }
}

pub(crate) fn scores(report: &Report) -> Markup {
    html! {
        ul.scores {
            @for score in Score::all(report, MOST_SCORES) {
                li style=(paint(score.colour)) {
                    bdi { (score.label) }
                    b { (score.figure) }
                    small.unseen[report.is_all_declared()] { " " (score.status) " " }
                    @for note in &score.notes {
                        small { (note) }
                    }
                }
            }
        }
    }
}

pub(crate) fn party_table(table: &PartyTable) -> Markup {
    let class = |column: &PartyColumn| match column {
        PartyColumn::Seats | PartyColumn::Councillors => "number strong",
        PartyColumn::Total(_) => "number guess",
        PartyColumn::Votes => "number votes",
        _ => "number",
    };
    let row = |name: &str, label: &str, colour: Colour, rows: &[PartyRow]| {
        html! {
            tr {
                th scope="row" style=(paint(colour)) title=(name) {
                    span.full-name data-label=(label) { span { (name) } }
                }
                @for column in &table.columns {
                    td class=(class(column)) {
                        (column.cell(rows))
                        @if let (PartyColumn::Total(_), [only]) = (column, rows) {
                            @if let Some(range) = only.projection.range_in_brief() {
                                small { " (" (range) ")" }
                            }
                        }
                    }
                }
            }
        }
    };
    html! {
        table.table.party-table {
            thead {
                tr {
                    th { "Party" }
                    @for column in &table.columns {
                        th class=(class(column)) { (column.heading()) }
                    }
                }
            }
            tbody {
                @for own in &table.rows {
                    @let party = own.standing.party();
                    (row(party.name(), &party.label(), party.colour(), std::slice::from_ref(own)))
                }
                @if !table.others.is_empty() {
                    (row(&counted(table.others.len(), "other"), "Others", Colour::GREY, &table.others))
                }
            }
        }
    }
}

pub(crate) fn map_key(report: &Report, tiling: &Tiling, colouring: Colouring) -> Markup {
    html! {
        div.map-keys {
            @for items in colouring.key(report, tiling).into_iter().filter(|it| !it.is_empty()) {
                ul.map-key {
                    @for (shade, meaning) in items {
                        li class=(shade.class()) style=(shade.style()) { (meaning) }
                    }
                }
            }
        }
    }
}

/// The address of a seat's or a council's own page, where there are such pages.
pub(super) type Links<'a> = &'a dyn Fn(Area) -> Option<String>;

/// The map by winner. Screen readers and the keyboard have the table of the same places instead.
pub(super) fn map(report: &Report, tiling: &Tiling, links: Links) -> Markup {
    let Bounds { left, top, width, height } = tiling.bounds;
    let pages = tiling
        .tiles
        .iter()
        .filter_map(|tile| Some((tiling.path(tile), links(tile.area?)?, tile.area?.name(report)?)));
    html! {
        div.seat-map {
            svg viewBox={ (left) " " (top) " " (width) " " (height) } font-size=(tiling.label_size) aria-hidden="true" {
                @for (shade, path) in Colouring::Winner.layers(report, tiling, false) {
                    path d=(path) class=(shade.class()) style=(shade.style()) {}
                }
                @for (path, page, name) in pages {
                    a href=(page) tabindex="-1" { title { (name) } path d=(path) {} }
                }
                @for ((x, y), label) in &tiling.labels {
                    text x=(x) y=(y) { (tiling.fitted(label)) }
                }
            }
            (map_key(report, tiling, Colouring::Winner))
            @if let Some(credit) = tiling.credit {
                p.muted { (credit) }
            }
        }
    }
}

/// A name, linked to its page if it has one.
fn place(name: &str, page: Option<String>) -> Markup {
    html! {
        @if let Some(page) = page { a href=(page) { (name) } } @else { bdi { (name) } }
    }
}

pub(super) fn council_table(report: &Report, links: Links) -> Markup {
    let colour = |council: &Council| {
        let party = council.control.as_ref().map(Control::party)?;
        Some(paint(party.map_or(Colour::GREY, Party::colour)))
    };
    html! {
        table.table.places {
            thead { tr { th { "Council" } th { "Control" } th.wide { "Seats" } } }
            tbody {
                @for (number, council) in report.night.councils().iter().enumerate() {
                    tr.gain[council.has_changed_hands()] {
                        th scope="row" { (place(council.name.written(), links(Area::Council(number)))) }
                        td style=[colour(council)] { (council.outcome()) }
                        td.wide { (council.seats_by_party(3)) }
                    }
                }
            }
        }
    }
}

/// A column's heading, its class, and its text for a contest.
type Column = (&'static str, &'static str, fn(Entry) -> Option<String>);

const COLUMNS: [Column; 5] = [
    ("Council", "wide", |entry| entry.council_among_several().map(String::from)),
    ("Elected", "wide", |entry| {
        let names: Vec<&str> =
            entry.seat()?.winners().filter_map(|it| it.name.as_deref()).collect();
        (!names.is_empty()).then(|| names.join("; "))
    }),
    ("Majority", "number", |entry| {
        let majority = entry.majority()?.into();
        Some(if entry.is_won_by_lot() { "By lot".into() } else { count(majority) })
    }),
    ("Swing", "number wide", |entry| {
        Some(entry.seat()?.swing()?.in_brief().replace(" points from", ""))
    }),
    ("Turnout", "number wide", |entry| entry.result()?.now.turnout().map(share)),
];

/// The first `most` contests from A to Z. On paper, `note` is repeated at the top of every page.
pub(super) fn contest_table(report: &Report, links: Links, most: usize, note: &str) -> Markup {
    let entries = Sort::Name.places(report, false).into_iter().filter_map(|it| report.entry(it));
    let mut entries: Vec<Entry> = entries.filter(|entry| entry.is_in_house()).collect();
    entries.sort_by(|one, other| one.known_as().key().cmp(other.known_as().key()));
    let unlisted = entries.split_off(entries.len().min(most)).len();
    let is_used = |(.., cell): &Column| entries.iter().any(|entry| cell(*entry).is_some());
    let columns: Vec<Column> = COLUMNS.into_iter().filter(is_used).collect();
    html! {
        table.table.places.seats {
            thead {
                @if !note.is_empty() {
                    tr { td colspan=(2 + columns.len()) { (note) } }
                }
                tr {
                    th { (capitalised(report.night.kind().contest())) }
                    th { "Result" }
                    @for (heading, class, _) in &columns {
                        th class=(class) { (heading) }
                    }
                }
            }
            tbody {
                @for entry in entries {
                    @let winner = entry.seat().and_then(Seat::winner);
                    tr.guess[entry.result().is_none()].gain[winner.is_some() && entry.is_gain()] {
                        th scope="row" { (place(entry.name(), links(Area::Seat(entry.place())))) }
                        td style=[winner.map(|party| paint(party.colour()))] { (entry.qualified_outcome()) }
                        @for (_, class, cell) in &columns {
                            td class=(class) { (cell(entry).unwrap_or_default()) }
                        }
                    }
                }
            }
        }
        @if unlisted > 0 {
            p { "Not listed: " (counted(unlisted, "more seat")) "." }
        }
    }
}

/// The latest entries in the blog that still stand. `item` gives what is said of each.
pub(super) fn news(
    report: &Report,
    timeline: &Timeline,
    most: usize,
    item: impl Fn(&Post) -> Markup,
) -> Markup {
    let is_major = |mark: &Mark| matches!(mark, Mark::Gain | Mark::ChangeOfControl);
    html! {
        ol.news {
            @for post in timeline.posts(report).filter(|post| post.stands).take(most) {
                li.gain[post.marks().iter().any(is_major)] style=(paint(post.colour())) { (item(&post)) }
            }
        }
    }
}

/// Whatever must be known before the figures are believed, and their time.
fn cautions(report: &Report) -> (Vec<String>, Option<String>) {
    let freshness = report.freshness.as_ref();
    let warnings = report.caveats().into_iter().chain(freshness.and_then(Freshness::warning));
    (warnings.map(str::to_uppercase).collect(), freshness.map(Freshness::as_at))
}

fn dateline(report: &Report) -> Markup {
    let (warnings, time) = cautions(report);
    html! {
        p.dateline {
            @for warning in warnings { strong.flag { (warning) } " " }
            (time.unwrap_or_default())
        }
    }
}

/// What is printed in place of the desk: the headline, the parties, and then every contest.
pub(crate) fn print_sheet(report: &Report, source: &str) -> Markup {
    const MOST_PARTIES: usize = 12;
    /// About a hundred pages.
    const MOST_CONTESTS: usize = 5000;
    let (warnings, time) = cautions(report);
    let note = warnings.into_iter().chain(time).collect::<Vec<_>>().join(" · ");
    html! {
        article.readers.print-sheet {
            (dateline(report))
            (lead(report))
            (party_table(&PartyTable::new(report, MOST_PARTIES)))
            p.muted { (report.basis_for_readers()) @if !source.trim().is_empty() { " Source: " (source) } }
            @if report.night.councils().len() > 1 {
                h2 { "Every council" }
                (council_table(report, &|_| None))
            }
            h2 { "Every " (report.night.kind().contest()) ", from A to Z" }
            (contest_table(report, &|_| None, MOST_CONTESTS, &note))
        }
    }
}

/// What fills the newsroom's big screen.
pub(crate) fn big_screen(report: &Report, timeline: &Timeline, hexes: Option<&HexMap>) -> Markup {
    const MOST_POSTS: usize = 3;
    html! {
        article.readers {
            (dateline(report))
            (lead(report))
            (news(report, timeline, MOST_POSTS, |post| html! { (post.qualified_title()) }))
            @if report.sole_by_election().is_none() {
                (map(report, &Tiling::new(report, hexes), &|_| None))
            }
        }
    }
}
