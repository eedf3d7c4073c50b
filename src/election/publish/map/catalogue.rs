//! Open Innovations' public hex maps, and which of them fit a night. None is part of Parlour.

use crate::election::model::{ElectionKind, Name, fold};
use crate::election::publish::entry::Entry;
use crate::election::results::Night;

const HOME: &str = "https://raw.githubusercontent.com/odileeds/hexmaps/gh-pages/maps";
pub(super) const CREDIT: &str = "Hex map: Open Innovations, under the MIT licence.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PublicMap {
    pub title: &'static str,
    file: &'static str,
}

const SEATS_2024: PublicMap =
    PublicMap { title: "UK constituencies since 2024", file: "uk-constituencies-2023.hexjson" };
const SEATS_2010: PublicMap =
    PublicMap { title: "UK constituencies, 2010 to 2019", file: "constituencies.hexjson" };
const COUNCILS: PublicMap =
    PublicMap { title: "UK councils", file: "uk-local-authority-districts-2023.hexjson" };
const DISTRICTS: PublicMap =
    PublicMap { title: "US congressional districts", file: "us-congressional-districts.hexjson" };

/// The first of the Office for National Statistics' codes for the English seats of 2024.
const FIRST_CODE_OF_2024: &str = "e14001063";
/// Seats that declare early, and are on only one of the two maps.
const ONLY_IN_2024: [&str; 4] = [
    "Blyth and Ashington",
    "Washington and Gateshead South",
    "Newcastle upon Tyne Central and West",
    "Cramlington and Killingworth",
];
const ONLY_IN_2010: [&str; 4] =
    ["Blyth Valley", "Washington and Sunderland West", "Newcastle upon Tyne Central", "Wansbeck"];

impl PublicMap {
    pub fn address(self) -> String {
        format!("{HOME}/{}", self.file)
    }

    pub(super) fn is_named(file: &str) -> bool {
        [SEATS_2024, SEATS_2010, COUNCILS, DISTRICTS].iter().any(|map| map.file == file)
    }

    /// Those that fit the night's codes, names and parties. Both of the UK's are given until it is clear which does.
    pub fn fitting(night: &Night) -> Vec<Self> {
        let has_party = |names: &[&str]| {
            night.standings().iter().any(|it| names.contains(&fold(it.party().code()).as_str()))
        };
        let is_british = has_party(&["l", "ld", "ruk", "ukip", "snp"]);
        match night.kind() {
            _ if night.is_fictional() || night.has_lists() => Vec::new(),
            ElectionKind::Councils if is_british && night.councils().len() > 1 => vec![COUNCILS],
            ElectionKind::General if has_party(&["democrat", "republican", "dem", "rep"]) => {
                vec![DISTRICTS]
            }
            ElectionKind::General if is_british => westminster(night),
            _ => Vec::new(),
        }
    }
}

fn westminster(night: &Night) -> Vec<PublicMap> {
    let mut codes = Entry::all(night).filter_map(Entry::code).map(Name::key);
    let has_any = |names: [&str; 4]| names.iter().any(|it| Entry::find(night, it).is_some());
    match codes.find(|code| code.starts_with("e14")) {
        Some(code) if code >= FIRST_CODE_OF_2024 => vec![SEATS_2024],
        Some(_) => vec![SEATS_2010],
        None if has_any(ONLY_IN_2024) => vec![SEATS_2024],
        None if has_any(ONLY_IN_2010) => vec![SEATS_2010],
        None => vec![SEATS_2024, SEATS_2010],
    }
}
