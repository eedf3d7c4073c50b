//! The readers' site: a folder of static pages, and keeping that up to date.
//!
//! Each page holds all of its own figures, so none can mix two updates. An open page learns from
//! `live.json` that there is a later edition, and then fetches itself again.

mod pages;
mod publisher;

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::rc::Rc;

use maud::html;
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;

use super::basis::Method;
use super::blog::Timeline;
use super::entry::Entry;
use super::map::HexMap;
use super::query::{Choices, Patch};
use super::report::Report;
use crate::election::model::{Colour, Name, fold};
use crate::election::results::Night;
pub(crate) use publisher::{Folder, PublishError, Publisher};
use publisher::{Stamp, live_file};

pub(crate) const FRONT_PAGE: &str = "index.html";
const STYLES: &str = "results.css";
const SCRIPT: &str = "results.js";
const EMBED_SCRIPT: &str = "results-embed.js";
const SHEETS: [&str; 6] = [
    include_str!("../../../../styles/tokens.css"),
    include_str!("../../../../styles/base.css"),
    include_str!("../../../../styles/controls.css"),
    include_str!("../../../../styles/election-figures.css"),
    include_str!("../../../../styles/election-readers.css"),
    include_str!("../../../../assets/results.css"),
];

/// What the editor has chosen for the site. These are saved as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(default)]
pub(crate) struct SiteSettings {
    pub title: String,
    /// A PNG picture as a `data:` address, or nothing.
    pub logo: String,
    pub colour: Option<Colour>,
    /// What the changes are measured by: "against notional 2019 results".
    pub comparison: String,
    /// Apart from the desk's own, so that a look at another region changes nothing for readers.
    pub patch: Patch,
    pub has_forecast: bool,
    /// Where the folder is hosted, for the embeds' snippets.
    pub address: String,
}

impl SiteSettings {
    pub const USUAL_COLOUR: Colour = Colour(0x1f2937);

    fn title(&self) -> &str {
        Some(self.title.trim()).filter(|it| !it.is_empty()).unwrap_or("Election results")
    }

    /// The logo, unless a desk file has put something else in its place.
    pub fn logo(&self) -> Option<&str> {
        let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte);
        let data = self.logo.strip_prefix("data:image/png;base64,")?;
        data.bytes().all(is_base64).then_some(&self.logo)
    }

    fn styles(&self) -> String {
        let colour = self.colour.unwrap_or(Self::USUAL_COLOUR);
        let ink = if colour.is_dark() { "#fff" } else { "#000" };
        let logo = self.logo().map(|it| format!(".logo {{ content: url(\"{it}\"); }}\n"));
        let own = format!(":root {{ --brand: {colour}; --on-brand: {ink}; }}\n");
        SHEETS.concat() + &own + &logo.unwrap_or_default()
    }

    /// The HTML that puts a part of the site into an article.
    pub fn snippet(&self, embed: &Embed) -> String {
        let folder = self.address.trim().trim_end_matches(FRONT_PAGE).trim_end_matches('/');
        let folder = if folder.is_empty() { "." } else { folder };
        let snippet = html! {
            iframe src={ (folder) "/" (embed.page) "?embed" } title=(embed.title) height="480" style="width:100%;border:0" {}
            script src={ (folder) "/" (EMBED_SCRIPT) } async {}
        };
        snippet.into_string()
    }
}

/// A part of the site that can stand in a frame.
pub(crate) struct Embed {
    page: String,
    title: String,
}

impl Embed {
    pub fn bar() -> Self {
        Self { page: "embed-bar.html".into(), title: "Seats by party".into() }
    }

    pub fn map() -> Self {
        Self { page: "embed-map.html".into(), title: "Map of the results".into() }
    }

    pub fn parties() -> Self {
        Self { page: "embed-parties.html".into(), title: "Results by party".into() }
    }

    /// The council or else the contest with this name, if the report has either.
    pub fn of(report: &Report, name: &str) -> Option<Self> {
        let (page, name) = match report.night.council(name) {
            Some(council) => (council_page(&council.name), council.name.written()),
            None => report.find(name).map(|entry| (contest_page(entry), entry.name()))?,
        };
        Some(Self { page, title: format!("The result in {name}") })
    }
}

fn council_page(name: &Name) -> String {
    format!("council-{}.html", slug(name))
}

/// An address must not change: not when a seat that was known by last time's name declares, nor
/// when another council's ward of the same name does.
fn contest_page(entry: Entry) -> String {
    let night = entry.night;
    if let Some(council) = entry.region_name().filter(|_| !night.councils().is_empty()) {
        let tonight = entry.seat().map(|seat| &*seat.now).or(entry.ballot_paper());
        let ward =
            tonight.and_then(|it| it.details.shared_name.as_ref()).unwrap_or(entry.known_as());
        return format!("seat-{}.html", slug(&Name::new(&format!("{ward} {council}"))));
    }
    let is_its_own =
        |name: &&Name| night.kind().has_house() && night.place_of(name) == Some(entry.place());
    let last_time = entry.before().map(|before| &before.name).filter(is_its_own);
    format!("seat-{}.html", slug(last_time.unwrap_or(entry.known_as())))
}

/// "ynys-mon". Names that match have the same one, and others do not.
fn slug(name: &Name) -> String {
    const LONGEST: usize = 120;
    let words = name.written().split([' ', '-', ',', '/']).map(fold).filter(|it| !it.is_empty());
    let slug = words.collect::<Vec<_>>().join("-");
    if slug.len() <= LONGEST {
        return slug;
    }
    let start = slug[..slug.floor_char_boundary(LONGEST)].trim_end_matches('-');
    format!("{start}-{:08x}", crc32fast::hash(slug.as_bytes()))
}

/// Everything that the site is made from.
#[derive(Clone, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Site {
    /// The whole night as it stands, and never a replay or a what-if.
    pub night: Rc<Night>,
    pub method: Method,
    pub timeline: Rc<Timeline>,
    pub choices: Choices,
    pub settings: SiteSettings,
    pub map: Option<Rc<HexMap>>,
    /// When the figures were read, in milliseconds since 1970. A practice night has no such time.
    pub read_at: Option<u64>,
}

/// What a [`Site`] is to be drawn for.
#[derive(Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Order {
    /// Greater than that of every earlier edition.
    pub number: u64,
    /// The digest of each file that is there already.
    pub digests: BTreeMap<String, u32>,
}

/// The difference between a site and the files that are there already.
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Edition {
    /// Each comes after those that it links to.
    pub changed: Vec<SiteFile>,
    pub gone: Vec<String>,
    pub is_fictional: bool,
    /// Whether everything has declared, so that a silent desk is no news.
    pub is_over: bool,
}

#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct SiteFile {
    pub name: String,
    /// Of all that it says, apart from its time and edition.
    pub digest: u32,
    pub text: String,
}

impl Site {
    /// What readers may be told.
    fn report(&self) -> Report {
        let choices = Choices { patch: self.settings.patch.clone(), ..self.choices.clone() };
        let night = Rc::new(self.night.for_readers(self.settings.has_forecast));
        // A patch that has no seat yet is still all that the site covers.
        Report::new(choices.part(&night).map_or(night, |part| Rc::new(part.night())), self.method)
    }

    pub fn draw(&self, Order { number, mut digests }: Order) -> Edition {
        let (report, is_fictional) = (self.report(), self.night.is_fictional());
        let stamp = |name: &str, digest| Stamp { edition: number, digest, is_fictional }.of(name);
        let styles = self.settings.styles();
        let layout = pages::Layout::new(self, &report, crc32fast::hash(styles.as_bytes()));
        let mut changed = Vec::new();

        for (name, text) in [
            (STYLES, styles.as_str()),
            (SCRIPT, include_str!("../../../../assets/results.js")),
            (EMBED_SCRIPT, include_str!("../../../../assets/results-embed.js")),
        ] {
            let digest = crc32fast::hash(format!("{is_fictional} {text}").as_bytes());
            if digests.remove(name) != Some(digest) {
                let text = format!("/* {} */\n{text}", stamp(name, digest));
                changed.push(SiteFile { name: name.into(), digest, text });
            }
        }
        let mut compare = |page: pages::Page| {
            let digest = layout.digest(&page);
            (digests.remove(&page.name) != Some(digest), digest, page)
        };
        let places: Vec<_> =
            pages::of_places(&report).map(&mut compare).filter(|it| it.0).collect();
        let overviews = pages::overviews(self, &report).map(&mut compare);
        // These are in every edition, since an open one asks again until it has the latest.
        let is_new = !changed.is_empty() || !places.is_empty() || !digests.is_empty();
        let is_new = is_new || overviews.iter().any(|it| it.0);
        for (_, digest, page) in places.into_iter().chain(overviews).filter(|_| is_new) {
            let text = layout.document(&page, &stamp(&page.name, digest), number);
            changed.push(SiteFile { name: page.name, digest, text });
        }
        // A House or a council of no known size may always have more to come.
        let is_over = report.is_over()
            && (report.size().is_some() || !report.night.kind().has_house())
            && report.night.councils().iter().all(|it| it.size.is_some() && it.is_finished());
        let gone = digests.into_keys().collect();
        Edition { changed, gone, is_fictional, is_over }
    }

    /// The whole site as a zip file, made `now`.
    pub fn zip(&self, now: u64) -> Option<Vec<u8>> {
        let edition = self.draw(Order { number: now, ..Order::default() });
        let live = live_file(&edition, now, now);
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for file in edition.changed.iter().chain([&live]) {
            zip.start_file(file.name.as_str(), SimpleFileOptions::default()).ok()?;
            zip.write_all(file.text.as_bytes()).ok()?;
        }
        Some(zip.finish().ok()?.into_inner())
    }
}

impl Edition {
    fn text_of(&self, name: &str) -> Option<&str> {
        self.changed.iter().find(|file| file.name == name).map(|file| file.text.as_str())
    }

    /// One page of a whole site, with the style sheet in place of the link to it.
    pub fn preview(&self, page: &str) -> Option<String> {
        let (before, link) = self.text_of(page)?.split_once("<link ")?;
        Some(format!("{before}<style>{}</style>{}", self.text_of(STYLES)?, link.split_once('>')?.1))
    }
}
