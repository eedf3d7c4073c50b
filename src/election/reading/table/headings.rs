//! The headings that publishers give their columns.
//!
//! Each list is in order of preference, in lower case without spaces or punctuation.

use crate::election::model::fold;
use crate::election::reading::count::read_count;

pub(super) type Headings = &'static [&'static str];

#[rustfmt::skip]
mod lists {
    use super::Headings;

    pub const SEAT: Headings = &["constituencyname", "constituency", "postlabel", "seatname", "seat", "pconname", "pcname", "parliamentaryconstituency", "acname", "electoraldistrictname", "electoraldistrict", "ridingname", "riding", "wardname", "ward", "electoraldivision", "divisionname", "divisionnm", "division", "districtname", "district"];
    pub const ABBREVIATION: Headings = &["partyabbreviation", "partyabbrev", "partyabbr", "partycode", "mainpartyabbreviation", "partyab"];
    pub const PARTY: Headings = &["partyname", "party", "mainpartyname", "politicalparty", "politicalaffiliation"];
    pub const VOTES: Headings = &["votes", "votescast", "candidatevotecount", "candidatevotes", "votecount", "numberofvotes", "votesobtained", "votesobtainedvotesobtenus", "votesreceived", "votespolled", "ballotscast", "vote", "totalvotes"];
    pub const ID: Headings = &["onsid", "onscode", "constituencygeographiccode", "ballotpaperid", "onswardcode", "wardcode", "electoraldistrictnumber", "electoraldistrictnumbernumerodelacirconscription", "constituencycode", "constituencyid", "seatid", "seatcode", "pconcode", "gsscode", "pcno"];
    /// These may as well number the rows or the parties, so the rows must bear them out.
    pub const VAGUE_ID: Headings = &["id", "code"];
    pub const REGION: Headings = &["regionname", "region", "englishregionname", "uppertierauthority", "localauthorityname", "localauthority", "councilname", "council", "organisationname", "lowertierauthority", "statename", "state", "province", "districtname", "district"];
    /// Used where there is no region, or a row leaves it blank.
    pub const NATION: Headings = &["countryname", "country", "nation"];
    pub const CANDIDATE: Headings = &["candidatename", "candidate", "personname", "membername"];
    pub const GIVEN_NAME: Headings = &["candidatefirstname", "candidategivenname", "memberfirstname", "mpfirstname", "firstname", "firstnames", "givenname", "givennameprenom", "forename", "forenames"];
    pub const SURNAME: Headings = &["candidatesurname", "candidatefamilyname", "membersurname", "mpsurname", "surname", "surnamenomdefamille", "lastname", "lastnames", "familyname"];
    pub const ELECTORATE: Headings = &["electorate", "totalelectorate", "electors", "totalelectors", "registeredvoters"];
    pub const SEATS: Headings = &["seatscontested", "seats", "vacancies", "numberofseats"];
    pub const ELECTED: Headings = &["elected", "iselected", "candidateelected"];
    pub const STAGE: Headings = &["typeofresults", "stage", "resulttype", "countstage"];

    pub const IS_INDEPENDENT: Headings = &["candidateisstandingasindependent", "isindependent", "independent"];
    pub const IS_SPEAKER: Headings = &["candidateisstandingascommonsspeaker", "isspeaker", "speaker"];
    pub const IS_SITTING: Headings = &["sittingmp", "candidateissittingmp", "incumbent"];
    pub const STATUS: Headings = &["status"];
    pub const FIRST_PARTY: Headings = &["firstparty", "winningparty", "winner"];
    pub const SECOND_PARTY: Headings = &["secondparty"];
    pub const OTHER_WINNER: Headings = &["ofwhichotherwinner", "otherwinner"];
    pub const MAJORITY: Headings = &["majority"];
    pub const VALID_VOTES: Headings = &["validvotes", "totalvalidvotes"];
}
pub(super) use lists::*;

/// The form in which headings are compared. "Votes %" must not become "votes".
pub(super) fn heading_key(heading: &str) -> String {
    let without_note = heading.split_once('[').map_or(heading, |(start, _)| start);
    fold(&without_note.replace('%', "percent"))
}

/// A row of headings, ready to be searched.
pub(super) struct HeadingKeys {
    whole: Vec<String>,
    /// The first part of a heading such as "Votes obtained - Votes obtenus".
    first_parts: Vec<String>,
}

impl HeadingKeys {
    pub fn new(headings: &[&str]) -> Self {
        let first_part = |heading: &&str| {
            let start = heading.split_once(" - ").or_else(|| heading.split_once('/'));
            start.map_or(String::new(), |(start, _)| heading_key(start))
        };
        let whole = headings.iter().map(|heading| heading_key(heading)).collect();
        Self { whole, first_parts: headings.iter().map(first_part).collect() }
    }

    /// The column with the most preferred of these headings, unless two columns have it.
    pub fn find(&self, wanted: Headings) -> Option<usize> {
        let in_keys = |keys: &[String]| {
            let name = wanted.iter().find(|name| keys.iter().any(|key| key == *name))?;
            let mut columns = (0..keys.len()).filter(|&column| keys[column] == *name);
            columns.next().filter(|_| columns.next().is_none())
        };
        in_keys(&self.whole).or_else(|| in_keys(&self.first_parts))
    }

    pub fn has(&self, wanted: Headings) -> bool {
        self.whole.iter().chain(&self.first_parts).any(|key| wanted.contains(&key.as_str()))
    }
}

pub(in crate::election::reading) fn names_seats(heading: &str) -> bool {
    SEAT.contains(&heading_key(heading).as_str())
}

/// Whether these are a feed's own headings, such as `Constituency, Votes 1, Party 1, …`.
pub(in crate::election::reading) fn is_feed_heading(cells: &[&str]) -> bool {
    let heads_a_pair = |cell: &&str| {
        let key = fold(cell);
        let word = key.trim_end_matches(|c: char| c.is_ascii_digit());
        let lists = [ABBREVIATION, PARTY, VOTES, &["", "code", "count", "etc"]];
        read_count(cell).is_err() && lists.iter().any(|names| names.contains(&word))
    };
    let heads_the_name = |cell: &str| names_seats(cell) || fold(cell) == "name";
    matches!(cells, [name, pairs @ ..] if heads_the_name(name) && pairs.iter().all(heads_a_pair))
}
