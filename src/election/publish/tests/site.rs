//! The readers' site, and the folder that it is kept in.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::Cursor;
use std::rc::Rc;

use super::{THREE_DECLARED, night};
use crate::election::model::ElectionKind;
use crate::election::publish::site::{
    Embed, Folder, PublishError, Publisher, Site, SiteFile, SiteSettings,
};
use crate::election::publish::{Choices, Method, Patch, Report};
use crate::election::{Night, Returns, Role, Sources};

#[derive(Default)]
struct InMemory {
    files: RefCell<BTreeMap<String, String>>,
    is_full: Cell<bool>,
    /// The names in the last write, in order.
    written: RefCell<Vec<String>>,
}

impl Folder for InMemory {
    async fn names(&self) -> Result<Vec<String>, String> {
        Ok(self.files.borrow().keys().cloned().collect())
    }

    async fn heads(&self, names: &[&str]) -> Result<Vec<String>, String> {
        Ok(names.iter().map(|name| self.text(name).chars().take(Self::HEAD).collect()).collect())
    }

    async fn write(&self, files: &[SiteFile]) -> Result<(), String> {
        if self.is_full.get() {
            return Err("The disk is full.".into());
        }
        self.files.borrow_mut().extend(files.iter().map(|it| (it.name.clone(), it.text.clone())));
        self.written.replace(files.iter().map(|it| it.name.clone()).collect());
        Ok(())
    }

    async fn remove(&self, name: &str) -> Result<(), String> {
        self.files.borrow_mut().remove(name).map(drop).ok_or("It is not there.".into())
    }
}

impl InMemory {
    fn with(site: &Site) -> Self {
        let folder = Self::default();
        folder.take(&mut Publisher::default(), site, 1000).unwrap();
        folder
    }

    fn take(
        &self,
        publisher: &mut Publisher,
        site: &Site,
        now: u64,
    ) -> Result<usize, PublishError> {
        pollster::block_on(publisher.publish(self, now, async |order| Some(site.draw(order))))
    }

    fn text(&self, name: &str) -> String {
        self.files.borrow().get(name).cloned().unwrap_or_default()
    }

    fn pages(&self) -> String {
        let files = self.files.borrow();
        files
            .iter()
            .filter(|(name, _)| name.ends_with(".html"))
            .map(|(_, text)| text.as_str())
            .collect()
    }

    fn live(&self, key: &str) -> serde_json::Value {
        serde_json::from_str::<serde_json::Value>(&self.text("live.json")).unwrap()[key].clone()
    }
}

fn site(night: Rc<Night>) -> Site {
    Site {
        night,
        method: Method::Forecast,
        timeline: Rc::default(),
        choices: Choices::default(),
        settings: SiteSettings::default(),
        map: None,
        read_at: Some(1_576_206_600_000),
    }
}

fn with_forecast(site: Site) -> Site {
    Site { settings: SiteSettings { has_forecast: true, ..site.settings }, ..site }
}

#[test]
fn every_contest_has_a_page_and_every_link_leads_somewhere() {
    let folder = InMemory::with(&site(night(THREE_DECLARED)));
    let front = folder.text("index.html");
    for wanted in ["Labour Party past the winning post", "3 of 5 declared", "03:10 UTC, 2019-12-13"]
    {
        assert!(front.contains(wanted), "{wanted}");
    }
    assert!(folder.text("seat-ash.html").contains("5,200"));
    assert!(folder.text("seat-elm.html").contains("Elm: awaited"));
    for link in folder
        .pages()
        .split(['"', '?'])
        .filter(|it| it.ends_with(".html") || it.starts_with("results."))
    {
        assert!(!folder.text(link).is_empty(), "{link}");
    }
}

#[test]
fn the_forecast_appears_only_if_it_is_turned_on_and_is_then_the_desks() {
    let early = night("Ash, 5200, L, 4800, C\nCedar, 5500, UKIP\n");
    let plain = InMemory::with(&site(early.clone())).pages().to_lowercase();
    assert!(["forecast", "predict", "chance"].iter().all(|word| !plain.contains(word)));
    assert!(
        InMemory::with(&with_forecast(site(early.clone())))
            .text("index.html")
            .contains("Forecast: Con hold")
    );
    let calls = |night: Rc<Night>| {
        let report = Report::new(night, Method::Forecast);
        let chance = |seat| report.find(seat).unwrap().call().unwrap().chance();
        (["Birch", "Cedar", "Elm"].map(chance), report.projections()[0].range)
    };
    assert_eq!(calls(Rc::new(early.for_readers(true))), calls(early));
}

#[test]
fn a_held_seat_is_awaited_and_nothing_of_the_desks_own_is_published() {
    let feed = "Ash, 5200, L, 4800, C\nError, 503, Service Unavailable\nBirch, 61O0, L, 3900, C\nCedar, 3001, UKIP, 2900, G\n";
    for site in [site(night(feed)), with_forecast(site(night(feed)))] {
        let folder = InMemory::with(&site);
        assert!(folder.text("seat-cedar.html").contains("Cedar: awaited"));
        for secret in ["3,001", "UKIP", "503", "Error", "61O0", "held", "checking", "line "] {
            let pages = folder.pages();
            let words: String =
                pages.split('<').filter_map(|it| Some(it.split_once('>')?.1)).collect();
            assert!(!words.contains(secret), "{secret} is in {words}");
        }
    }
}

#[test]
fn users_text_stays_text() {
    let markup = "<img src=x onerror=\"alert(1)\">";
    let mut site = site(night("<i>Ash</i>, 9, <u>P, 4, L\n"));
    site.choices.source = markup.into();
    let logo = "data:image/png;base64,AA\"); } body { display: none".into();
    let (title, comparison, address) = (markup.into(), markup.into(), format!("\">{markup}"));
    site.settings = SiteSettings { title, comparison, logo, address, ..site.settings };
    let folder = InMemory::with(&site);
    let all = folder.pages() + &site.settings.snippet(&Embed::bar());
    assert!(
        all.contains("&lt;i&gt;Ash") && ["<img", "<i>", "<u>"].iter().all(|tag| !all.contains(tag))
    );
    assert!(!folder.text("results.css").contains("base64"));
}

#[test]
fn a_result_rewrites_its_own_page_and_the_overviews_and_tells_of_them_last() {
    let (folder, mut publisher) = (InMemory::default(), Publisher::default());
    folder
        .take(&mut publisher, &with_forecast(site(night("Ash, 5200, L, 4800, C\n"))), 5000)
        .unwrap();
    let later = with_forecast(site(night("Ash, 5200, L, 4800, C\nElm, 7000, C, 3000, L\n")));
    // The clock has gone back, and the edition must not.
    folder.take(&mut publisher, &later, 2000).unwrap();
    let wanted =
        "seat-elm.html embed-bar.html embed-map.html embed-parties.html index.html live.json";
    assert_eq!(
        (folder.written.borrow().join(" ").as_str(), folder.live("edition")),
        (wanted, 5001.into())
    );

    for mut publisher in [publisher, Publisher::default()] {
        assert_eq!(folder.take(&mut publisher, &later, 9000), Ok(0));
        assert_eq!([folder.live("edition"), folder.live("alive_at")], [5001, 9000]);
    }
}

#[test]
fn only_the_sites_own_files_are_ever_replaced_or_deleted() {
    let whole = site(night(THREE_DECLARED));
    let folder = InMemory::with(&whole);
    let own = [
        ("notes.txt", "Mine".into()),
        ("seat-elm.html", "Mine".into()),
        ("seat-copy.html", folder.text("seat-cedar.html")),
    ];
    folder.files.borrow_mut().extend(own.clone().map(|(name, text)| (name.to_owned(), text)));
    let before = folder.files.borrow().clone();
    let refusal = folder.take(&mut Publisher::default(), &whole, 2000);
    assert_eq!(
        (refusal, &*folder.files.borrow()),
        (Err(PublishError::InTheWay("seat-elm.html".into())), &before)
    );

    let settings = SiteSettings { patch: Patch::Region("North".into()), ..SiteSettings::default() };
    folder.take(&mut Publisher::default(), &Site { settings, ..whole }, 2000).unwrap();
    assert!(
        folder.text("seat-cedar.html").is_empty()
            && !folder.pages().replace(&own[2].1, "").contains("Cedar")
    );
    assert!(own.iter().all(|(name, text)| folder.text(name) == *text));
}

#[test]
fn a_failed_write_is_made_good_by_the_next() {
    let (folder, mut publisher) = (InMemory::default(), Publisher::default());
    folder.take(&mut publisher, &site(night("Ash, 5200, L, 4800, C\n")), 1000).unwrap();
    let later = site(night(THREE_DECLARED));
    folder.is_full.set(true);
    assert!(
        folder
            .take(&mut publisher, &later, 2000)
            .unwrap_err()
            .to_string()
            .contains("last whole one")
    );
    folder.is_full.set(false);
    folder.take(&mut publisher, &later, 3000).unwrap();
    assert!(folder.text("seat-cedar.html").contains("Lab gain Cedar from Con"));
}

#[test]
fn made_up_figures_are_marked_on_every_page_and_never_replace_real_ones() {
    let (real, made_up) =
        (site(night(THREE_DECLARED)), site(night(&format!("# FICTIONAL\n{THREE_DECLARED}"))));
    let practice = InMemory::with(&made_up);
    assert_eq!(practice.pages().matches("These figures are made up").count(), 9);
    practice.take(&mut Publisher::default(), &real, 2000).unwrap();
    assert!(
        !practice.files.borrow().values().any(|text| text.to_lowercase().contains("fictional"))
    );
    assert_eq!(
        practice.take(&mut Publisher::default(), &made_up, 3000),
        Err(PublishError::Fictional)
    );
}

#[test]
fn the_earlier_of_two_publishers_stops() {
    let (folder, mut first) = (InMemory::default(), Publisher::default());
    let early = site(night("Ash, 5200, L, 4800, C\n"));
    folder.take(&mut first, &early, 1000).unwrap();
    folder.take(&mut Publisher::default(), &site(night(THREE_DECLARED)), 2000).unwrap();
    assert_eq!(folder.take(&mut first, &early, 3000), Err(PublishError::TakenOver));
}

#[test]
fn a_seat_keeps_its_address_when_it_declares_under_another_spelling() {
    let joined = Returns::read(Role::Override, "# same seat: Ash | Ash Vale\n").unwrap();
    let night = Rc::new(super::sources("Ash Vale, 5200, L, 4800, C\n").with(joined).night());
    assert!(
        InMemory::with(&site(night)).text("seat-ash.html").contains("Lab gain Ash Vale from Con")
    );
}

#[test]
fn councils_have_pages_of_their_own_and_the_zip_has_them_all() {
    let wards = "Council,Ward,Candidate,Party,Votes\nFenton,Mill,Ann Example,Lab,9\nFenton,Mill,Bo Sample,Con,4\n\
        Ashby,Abbey,Cy Model,Con,\nAshby,Abbey,Di Pattern,Lab,\n";
    let mut sources = Sources::new().with(Returns::read(Role::Results, wards).unwrap());
    sources.decided.councils.all_out = true;
    let site = site(Rc::new(sources.night()));
    let folder = InMemory::with(&site);
    assert!(folder.text("council-fenton.html").contains("Lab win control of Fenton"));
    assert!(folder.text("seat-abbey-ashby.html").contains("Cy Model"));
    assert_eq!(folder.live("is_over"), false);
    let zip = zip::ZipArchive::new(Cursor::new(site.zip(1000).unwrap())).unwrap();
    assert_eq!(zip.len(), folder.files.borrow().len());
}

fn councils(rows: &str) -> Site {
    let wards = format!("Council,Ward,Candidate,Party,Votes\n{rows}");
    let mut sources = Sources::new().with(Returns::read(Role::Results, &wards).unwrap());
    sources.decided.kind = Some(ElectionKind::Councils);
    site(Rc::new(sources.night()))
}

#[test]
fn a_ward_keeps_its_address_and_a_council_of_no_known_size_is_never_over() {
    let first = "Fenton,Mill,Ann Example,Lab,9\nFenton,Mill,Bo Sample,Con,4\n";
    let both = format!("{first}Oxton,Mill,Cy Model,Con,9\nOxton,Mill,Di Pattern,Lab,4\n");
    for rows in [first, &both] {
        let folder = InMemory::with(&councils(rows));
        assert!(folder.text("seat-mill-fenton.html").contains("Ann Example"));
        assert_eq!(folder.live("is_over"), false);
    }
}

#[test]
fn another_elections_site_is_not_wiped() {
    let feed: String = (0..40).map(|seat| format!("Seat {seat}, 90, L, 40, C\n")).collect();
    let results = Returns::read(Role::Results, &feed).unwrap();
    let folder = InMemory::with(&site(Rc::new(Sources::new().with(results).night())));
    let outcome = folder.take(&mut Publisher::default(), &site(night(THREE_DECLARED)), 2000);
    assert_eq!(outcome, Err(PublishError::AnotherSite(40)));
    assert!(!folder.text("seat-seat-39.html").is_empty());
}

#[test]
fn a_patch_with_no_seat_yet_publishes_none() {
    let mut site = site(night(THREE_DECLARED));
    site.settings.patch = Patch::Region("Wessex".into());
    assert!(!InMemory::with(&site).pages().contains("Ash"));
}

#[test]
fn top_up_seats_owe_nothing_to_a_forecast_that_is_off() {
    let table = |rows: &str| format!("Region,Constituency,Party,Votes\n{rows}");
    let first = "North,Ash,Lab,900\nNorth,Ash,Con,500\nNorth,Ash,SNP,400\n";
    let earlier = format!(
        "{first}North,Birch,SNP,900\nNorth,Birch,Lab,100\nNorth,Elm,SNP,900\nNorth,Elm,Lab,100\n"
    );
    let lists = "Region,Party,Votes,Seats\nNorth,Lab,2400,3\nNorth,Con,700,3\nNorth,SNP,1300,3\n";
    let sources = [
        (Role::Results, table(first)),
        (Role::Previous, table(&earlier)),
        (Role::Lists, lists.into()),
    ]
    .into_iter()
    .fold(Sources::new(), |all, (role, text)| all.with(Returns::read(role, &text).unwrap()));
    let night = sources.night().for_readers(false);
    let lists = night.seats().iter().find(|seat| seat.now.is_top_up()).unwrap();
    // SNP 1,300, Labour 2,400 / 2 and Labour 2,400 / 3.
    assert_eq!(Vec::from_iter(lists.now.ahead().map(|it| it.party.code())), ["SNP", "L", "L"]);
}
