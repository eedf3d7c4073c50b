//! What each page of the readers' site says.

use maud::{Markup, PreEscaped, html};

use super::{Embed, FRONT_PAGE, SCRIPT, STYLES, Site, contest_page, council_page};
use crate::election::model::Name;
use crate::election::publish::basis::timestamp;
use crate::election::publish::blog::{Post, result_in_brief};
use crate::election::publish::entry::Entry;
use crate::election::publish::headline::Headline;
use crate::election::publish::map::{Area, Tiling};
use crate::election::publish::markup::{self, paint};
use crate::election::publish::party_table::{PartyColumn, PartyTable};
use crate::election::publish::report::Report;
use crate::election::publish::words::{isolate_names, joined};
use crate::election::results::Seat;
use crate::figures::{change, count, counted, decimal, share};

const MOST_POSTS: usize = 8;
const MOST_PARTIES: usize = 8;
/// With fewer places than this there is no search, and no map unless there is a real one.
const MANY_PLACES: usize = 10;

pub(super) struct Page {
    pub name: String,
    title: String,
    description: String,
    /// What comes above the search box, and what comes below it. A page with only the first has none.
    lead: Markup,
    rest: Option<Markup>,
}

impl Page {
    fn new(name: String, title: String, description: String, lead: Markup) -> Self {
        Self { name, title, description, lead, rest: None }
    }
}

/// What every page has around it.
pub(super) struct Layout<'a> {
    site: &'a Site,
    styles: String,
    masthead: Markup,
    credits: Markup,
}

impl<'a> Layout<'a> {
    pub fn new(site: &'a Site, report: &Report, styles_digest: u32) -> Self {
        let (settings, source) = (&site.settings, site.choices.source.trim());
        let comparison = settings.comparison.trim().trim_end_matches('.');
        let comparison = match comparison {
            "" => report.night.has_previous().then(|| "against the previous election".into()),
            _ if comparison.contains("against") => Some(comparison.to_owned()),
            _ => Some(format!("against {comparison}")),
        };
        Self {
            site,
            styles: format!("{STYLES}?{styles_digest:08x}"),
            masthead: html! {
                a href=(FRONT_PAGE) {
                    @if settings.logo().is_some() { span.logo aria-hidden="true" {} }
                    bdi { (settings.title()) }
                }
            },
            credits: html! {
                @if let Some(comparison) = comparison { "Change is measured " bdi { (comparison) } ". " }
                @if !source.is_empty() { "Source: " bdi { (source) } }
            },
        }
    }

    pub fn digest(&self, page: &Page) -> u32 {
        crc32fast::hash(self.around(page, None, 0).0.as_bytes())
    }

    pub fn document(&self, page: &Page, stamp: &str, edition: u64) -> String {
        format!(
            "<!doctype html><!-- {stamp} -->\n{}\n",
            self.around(page, self.site.read_at, edition).0
        )
    }

    /// `assets/results.js` replaces each part that is `data-live`.
    fn around(&self, page: &Page, read_at: Option<u64>, edition: u64) -> Markup {
        let is_fictional = self.site.night.is_fictional();
        html! {
            html lang="en-GB" data-edition=(edition) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { @if is_fictional { "FICTIONAL: " } (page.title) " | " (self.site.settings.title()) }
                    meta name="description" content=(page.description);
                    @if is_fictional { meta name="robots" content="noindex"; }
                    link rel="stylesheet" href=(self.styles);
                    script src=(SCRIPT) defer {}
                }
                body.readers {
                    header #masthead data-live { (self.masthead) }
                    main {
                        p #dateline .dateline data-live {
                            @if is_fictional { strong.flag { "FICTIONAL" } " These figures are made up. " }
                            @if let Some(at) = read_at { "As at " (time(at, true)) }
                        }
                        div #quiet role="status" {}
                        div #lead data-live { (page.lead) }
                        @if page.name == FRONT_PAGE {
                            div #search role="search" hidden {
                                label.field {
                                    span.label { "Find a result" }
                                    input type="search" placeholder="A place or a winner" autocomplete="off";
                                }
                                div #found aria-live="polite" {}
                            }
                        }
                        @if let Some(rest) = &page.rest { div #rest data-live { (rest) } }
                    }
                    footer #credits .muted data-live { (self.credits) }
                }
            }
        }
    }
}

/// It is in UTC until the script has put it on the reader's clock.
fn time(at: u64, has_date: bool) -> Markup {
    let Some(moment) = timestamp(at) else { return PreEscaped(String::new()) };
    let (date, minute) = (&moment[..10], &moment[11..16]);
    html! { time.dated[has_date] datetime=(moment) { (minute) " UTC" @if has_date { ", " (date) } } }
}

fn link(report: &Report, area: Area) -> Option<String> {
    let council = || Some(council_page(&area.council(report)?.name));
    area.entry(report).map(contest_page).or_else(council)
}

fn section(id: &str, heading: &str, contents: Markup) -> Markup {
    html! { section id=(id) { h2 { (heading) } (contents) } }
}

/// The embeds of the whole night, and the front page.
pub(super) fn overviews(site: &Site, report: &Report) -> [Page; 4] {
    let Headline { title, standfirst, .. } = Headline::new(report);
    let description = joined([Some(report.progress() + "."), Some(standfirst)]);
    let links = |area| link(report, area);
    let (tiling, sole) = (Tiling::new(report, site.map.as_deref()), report.sole_by_election());
    let (map, parties) = (markup::map(report, &tiling, &links), parties(report));
    let has_results = !report.night.seats().is_empty();

    let rest = html! {
        @if let Some(entry) = sole {
            (section("result", "The full result", candidates(entry)))
        } @else {
            @if report.night.declared().next().is_some() {
                (section("news", "Latest", markup::news(report, &site.timeline, MOST_POSTS, |post| news_item(report, post))))
            }
            @if tiling.is_map || tiling.tiles.len() >= MANY_PLACES {
                (section("map", "Map", map.clone()))
            }
            @if has_results { (section("parties", "Parties", parties.clone())) }
            @if report.night.councils().len() > 1 {
                (section("councils", "Every council", markup::council_table(report, &links)))
            }
            @if report.entries().next().is_some() {
                @let heading = format!("Every {}", report.night.kind().contest());
                (section("contests", &heading, markup::contest_table(report, &links, usize::MAX, "")))
            }
        }
    };
    let embed = |Embed { page, title }, contents: Markup| {
        let lead =
            html! { p.progress { (report.progress()) } h1 { (report.titled(&title)) } (contents) };
        Page::new(page, title, description.clone(), lead)
    };
    let page = |name| Page::new(name, title.clone(), description.clone(), markup::lead(report));
    [
        page(Embed::bar().page),
        embed(Embed::map(), map),
        embed(Embed::parties(), parties),
        Page { rest: Some(rest), ..page(FRONT_PAGE.into()) },
    ]
}

fn parties(report: &Report) -> Markup {
    use PartyColumn::{AverageSwing, Gains, Losses};
    let mut table = PartyTable::new(report, MOST_PARTIES).without_fringe();
    table.columns.retain(|column| ![Gains, Losses, AverageSwing].contains(column));
    html! {
        div.scroller tabindex="0" role="group" aria-label="Party table" { (markup::party_table(&table)) }
    }
}

/// An entry's own words may have the desk's doubts in them, so its story is told afresh.
fn news_item(report: &Report, post: &Post) -> Markup {
    let (page, words) = match post.is_of_council() {
        true => {
            let council = report.night.council(post.seat());
            (Some(council_page(&Name::new(post.seat()))), council.map(|it| it.in_words()))
        }
        false => {
            let entry = report.find(post.seat());
            (entry.map(contest_page), entry.map(story))
        }
    };
    html! {
        @if let Some(at) = post.at() { (time(at, false)) }
        h3 { a href=[page] { (post.qualified_title()) } }
        @if let Some(words) = words { p { (words) } }
    }
}

/// A page for each contest, and then for each council.
pub(super) fn of_places(report: &Report) -> impl Iterator<Item = Page> {
    let councils = report.night.councils().iter().filter_map(|council| {
        let wards = report.of_council(council.name.written()).unwrap_or_else(|| report.clone());
        // A patch's own pages are the only ones to link to.
        let links = |area: Area| Some(contest_page(report.find(area.name(&wards)?)?));
        let lead = html! {
            (markup::lead(&wards))
            (section("wards", "Every ward", markup::contest_table(&wards, &links, usize::MAX, "")))
            (way_back(None))
        };
        wards.sole_council()?;
        Some(Page::new(council_page(&council.name), council.title(), council.in_words(), lead))
    });
    report.entries().filter(|entry| entry.is_in_house()).map(contest).chain(councils)
}

/// A seat's page has no forecast, which would change with every other result.
fn contest(entry: Entry) -> Page {
    let title = match entry.seat() {
        Some(_) => entry.qualified_title(),
        None => isolate_names(&format!("{}: awaited", entry.name())),
    };
    let council = entry.region().and_then(|name| entry.night.council(name));
    let lead = html! {
        div.night-lead {
            @if let Some(region) = entry.region() { p.progress { bdi { (region) } } }
            h1 { (title) }
            p.standfirst { (story(entry)) }
        }
        (candidates(entry))
        (way_back(council.map(|it| &it.name)))
    };
    Page::new(contest_page(entry), title, story(entry), lead)
}

fn way_back(council: Option<&Name>) -> Markup {
    html! {
        p.way-back {
            @if let Some(name) = council { a href=(council_page(name)) { (name.written()) } }
            a href=(FRONT_PAGE) { "All the results" }
        }
    }
}

fn story(entry: Entry) -> String {
    isolate_names(&match (entry.result(), entry.seat().and_then(Seat::why_leading)) {
        (Some(seat), _) => result_in_brief(entry, seat),
        (None, Some(why)) => format!("Nobody has won yet. These are the figures so far: {why}."),
        (None, None) => "The result is awaited.".into(),
    })
}

/// Every candidate, with their figures if there are any yet.
fn candidates(entry: Entry) -> Markup {
    let Some(seat) = entry.seat() else {
        let standing = entry.ballot_paper().map(|it| it.votes()).unwrap_or_default();
        return html! {
            @if !standing.is_empty() {
                ul.standing aria-label="Candidates" {
                    @for it in standing {
                        li style=(paint(it.party.colour())) {
                            bdi { (it.party.name()) } " " small { (it.name.as_deref().unwrap_or_default()) }
                        }
                    }
                }
            }
        };
    };
    let has_change = seat.candidates().any(|it| it.change().is_some());
    html! {
        table.table.result {
            thead {
                tr {
                    th { "Party" }
                    th.number { @if seat.now.details.has_transfers { "First preferences" } @else { "Votes" } }
                    th.number { "Share" }
                    @if has_change { th.number { "Change" } }
                }
            }
            tbody {
                @for it in seat.candidates() {
                    tr.elected[it.is_elected()] style={ (paint(it.party().colour())) ";--share:" (decimal(it.share())) "%" } {
                        th scope="row" {
                            bdi { (it.party().name()) }
                            @if it.is_elected() {
                                " " span.flag { (it.list_seats().map_or("Elected".into(), |seats| counted(seats, "seat"))) }
                            }
                            @if let Some(name) = it.name() { " " small { (name) } }
                        }
                        td.number { @if it.has_count() { (count(it.votes().into())) } }
                        td.number { @if it.has_count() { (share(it.share())) } }
                        @if has_change {
                            td.number { (it.change().map_or(if it.is_new() { "new" } else { "" }.into(), change)) }
                        }
                    }
                }
            }
        }
    }
}
