//! The headings that publishers give their columns, and telling a party's from a statistic's.
//!
//! Each list is in order of preference, in lower case without spaces or punctuation.

use crate::election::model::{Party, fold, is_letter};
use crate::election::reading::labels::not_votes;
use crate::election::reading::numbers::{has_digit, read_count};

pub type Headings = &'static [&'static str];

#[rustfmt::skip]
mod lists {
    use super::Headings;

    pub const SEAT: Headings = &["constituencyname", "constituency", "postlabel", "seatname", "seat", "pconname", "pcname", "parliamentaryconstituency", "acname", "assemblyconstituency", "electoraldistrictname", "electoraldistrictnameenglish", "electoraldistrict", "ridingname", "riding", "libcirelec", "libellecirconscriptionlegislative", "libelledelacirconscription", "circonscription", "wahlkreisname", "wahlkreis", "wardname", "ward", "electoralward", "electoraldivision", "divisionname", "divisionnm", "division", "congressionaldistrict", "districtname", "district"];
    /// Small seats, which often elect several people and often share a name.
    pub const WARD: Headings = &["wardname", "ward", "electoralward", "electoraldivision"];
    pub const DISTRICT: Headings = &["districtname", "district"];
    pub const ABBREVIATION: Headings = &["partyabbreviation", "partyabbrev", "partyabbr", "partycode", "mainpartyabbreviation", "partyab", "codnuacand", "nuancecandidat", "nuance"];
    pub const PARTY: Headings = &["partyname", "party", "mainpartyname", "politicalparty", "politicalaffiliation", "politicalaffiliationnameenglish", "partynm", "partydetailed", "partysimplified", "candidateparty", "choiceparty", "affiliation", "candidatedescription", "description", "ballotlabel", "libnuacand", "parti", "partei"];
    pub const VOTES: Headings = &["votes", "votescast", "candidatevotecount", "candidatevotes", "candidatepollvotescount", "votecount", "numberofvotes", "noofvotes", "votesobtained", "votesobtainedvotesobtenus", "votesreceived", "votespolled", "votessecured", "firstpreferences", "firstpreferencevotes", "firstprefs", "nbvoix", "voix", "stimmen", "listvotes", "regionalvotes", "ballotscast", "vote", "totalvotes", "ordinaryvotes"];
    pub const ID: Headings = &["onsid", "onscode", "constituencygeographiccode", "ballotpaperid", "onswardcode", "wardcode", "electoraldistrictnumber", "electoraldistrictnumbernumerodelacirconscription", "constituencycode", "constituencyid", "constituencyno", "seatid", "seatcode", "pconcode", "gsscode", "pcno", "acno", "divisionid", "codcirelec", "codecirconscriptionlegislative"];
    /// These may as well number the rows or the parties, so the rows must bear them out.
    pub const VAGUE_ID: Headings = &["id", "code"];
    pub const REGION: Headings = &["regionname", "region", "englishregionname", "uppertierauthority", "localauthorityname", "localauthority", "councilname", "council", "organisationname", "lowertierauthority", "boroughname", "borough", "authority", "statename", "state", "stateab", "statepo", "province", "libelledepartement", "libelledudepartement", "departement", "districtname", "district"];
    pub const COUNCIL: Headings = &["uppertierauthority", "localauthorityname", "localauthority", "councilname", "council", "lowertierauthority"];
    /// In a table of sitting members.
    pub const NEXT_ELECTION: Headings = &["nextelection", "nextelectiondate", "nextelectionyear", "termends"];
    /// Used where there is no region, or a row leaves it blank.
    pub const NATION: Headings = &["countryname", "country", "nation"];
    /// Part of a constituency, but the region of a ward.
    pub const AREA: Headings = &["countyname", "county", "parish", "jurisdictionname", "municipality", "township", "town", "city", "libellecommune", "libelledelacommune", "commune"];
    pub const POLL: Headings = &["precinctname", "precinct", "pollingstationnumber", "pollingstationname", "pollingstation", "pollingplaceid", "pollingplace", "pollingdivisionnumber", "pollingdivision", "pollingdistrict", "reportingunit", "poll", "booth", "codebv"];
    pub const MODE: Headings = &["mode", "votetype", "votingmethod", "method", "countinggroup"];
    pub const CANDIDATE: Headings = &["candidatename", "candidate", "personname", "membername", "choicename", "choice"];
    pub const VAGUE_CANDIDATE: Headings = &["name", "fullname"];
    pub const GIVEN_NAME: Headings = &["candidatefirstname", "candidatesfirstname", "candidategivenname", "memberfirstname", "mpfirstname", "firstname", "firstnames", "givenname", "givennameprenom", "givennm", "forename", "forenames", "prenompsn", "prenomcandidat"];
    pub const SURNAME: Headings = &["candidatesurname", "candidatefamilyname", "candidatesfamilyname", "membersurname", "mpsurname", "surname", "surnamenomdefamille", "lastname", "lastnames", "familyname", "nompsn", "nomcandidat"];
    pub const ELECTORATE: Headings = &["electorate", "totalelectorate", "electors", "totalelectors", "registeredvoters", "enrolment", "inscrits"];
    pub const SEATS: Headings = &["seatscontested", "seats", "vacancies", "numberofseats", "seatsavailable", "noofseats", "seatsup", "numberofvacancies", "tobeelected", "numbertobeelected", "councillorstobeelected", "magnitude", "votefor", "nbsap"];
    pub const ELECTED: Headings = &["elected", "iselected", "candidateelected", "electedcandidateindicator", "iswinner", "elu", "gewahlt"];
    /// These count only where their cells say yes and no.
    pub const VAGUE_ELECTED: Headings = &["winner", "won", "result", "outcome", "candidatestatus", "status"];
    pub const STAGE: Headings = &["typeofresults", "stage", "resulttype", "countstage"];
    pub const YEAR: Headings = &["year", "electionyear", "annee", "jahr"];
    pub const OFFICE: Headings = &["office", "officename", "officetitle"];
    pub const ELECTION_ID: Headings = &["electionid", "ballotpaperid"];
    /// These tell elections apart only where one seat has several of their values.
    pub const ELECTION: Headings = &["election", "electionname", "electiondate", "pollingdate", "pollingday", "electiontype", "date", "round", "roundnumber", "countnumber", "tour", "pollno", "stage", "runoff", "special", "byelection"];
    pub const IS_INDEPENDENT: Headings = &["candidateisstandingasindependent", "isindependent", "independent"];
    pub const IS_SPEAKER: Headings = &["candidateisstandingascommonsspeaker", "isspeaker", "speaker"];
    pub const IS_SITTING: Headings = &["sittingmp", "candidateissittingmp", "incumbent", "incumbentindicator"];
    pub const IS_CANCELLED: Headings = &["cancelledpoll", "cancelled", "canceled", "countermanded", "postponed"];
    pub const IS_FINAL: Headings = &["declared", "isdeclared", "called", "final", "isfinal", "complete", "countcomplete", "counted"];
    pub const STATUS: Headings = &["status", "countstatus", "resultstatus", "result"];
    pub const FIRST_PARTY: Headings = &["firstparty", "winningparty", "winner"];
    pub const SECOND_PARTY: Headings = &["secondparty"];
    pub const OTHER_WINNER: Headings = &["ofwhichotherwinner", "otherwinner"];
    pub const MAJORITY: Headings = &["majority"];
    pub const QUOTA: Headings = &["quota", "requiredtoreachquota"];
    /// These three are parts of headings.
    pub const PARTS: Headings = &["precinct", "polls", "stations", "booths", "pollingplaces", "boxes"];
    pub const COUNTED: Headings = &["reporting", "reported", "counted", "rptg", "eevp"];
    pub const OUTSTANDING: Headings = &["outstanding", "remaining", "notreport", "unreported"];
}
pub use lists::*;

/// The form in which headings are compared. "Votes %" must not become "votes".
pub fn heading_key(heading: &str) -> String {
    let without_note = heading.split_once('[').map_or(heading, |(start, _)| start);
    fold(&without_note.replace('%', "percent"))
}

fn has_any(key: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| key.contains(part))
}

/// Whether a heading is of what is still to be counted, unlike "Remaining parties".
fn is_outstanding(key: &str) -> bool {
    let is_of_the_count = has_any(key, PARTS) || has_any(key, &["vote", "ballot", "percent"]);
    OUTSTANDING.contains(&key) || has_any(key, OUTSTANDING) && is_of_the_count
}

/// What a bare number means in a column that says how far a count has got.
#[derive(Clone, Copy, PartialEq)]
pub enum Gauge {
    /// The share counted, out of 100 or out of 1.
    Share { full: f64 },
    /// The precincts or polls that have reported.
    Parts,
    /// Whatever is still to be counted.
    Outstanding,
    /// Nothing: only such cells as `3/21` and `45%` are read.
    Words,
}

/// A row of headings, ready to be searched.
pub struct HeadingKeys {
    whole: Vec<String>,
    /// The first part of a heading such as "Votes obtained - Votes obtenus", or of "Party 1"
    /// where there is a "Party 2".
    first_parts: Vec<String>,
}

impl HeadingKeys {
    pub fn new(headings: &[&str]) -> Self {
        let first_part = |heading: &&str| {
            let start = heading.split_once(" - ").or_else(|| heading.split_once('/'));
            start.map_or(String::new(), |(start, _)| heading_key(start))
        };
        let whole = headings.iter().map(|heading| heading_key(heading)).collect();
        let mut keys = Self { whole, first_parts: headings.iter().map(first_part).collect() };
        for column in 0..headings.len() {
            if keys.repeat_of(column, 2).is_some() && !is_feed_heading(headings) {
                keys.first_parts[column] = keys.whole[column].trim_end_matches('1').into();
            }
        }
        keys
    }

    /// Given the column "Party 1", the column "Party `number`".
    pub fn repeat_of(&self, column: usize, number: usize) -> Option<usize> {
        let key =
            self.whole.get(column)?.strip_suffix('1').filter(|stem| stem.ends_with(is_letter));
        let wanted = format!("{}{number}", key?);
        self.whole.iter().position(|key| *key == wanted)
    }

    /// Whether this column has one of these headings.
    pub fn is(&self, column: usize, wanted: Headings) -> bool {
        let keys = [self.whole.get(column), self.first_parts.get(column)];
        keys.into_iter().flatten().any(|key| wanted.contains(&key.as_str()))
    }

    /// How this column says what has been counted, if it does.
    pub fn gauge(&self, column: usize) -> Option<Gauge> {
        let key = self.whole.get(column)?;
        let has = |words: &[&str]| has_any(key, words);
        let ends_in = |words: &[&str]| words.iter().any(|word| key.ends_with(word));
        let is_share = has(&["percent", "pct"]);
        let says_so = has(COUNTED)
            || ends_in(&["percentin", "pctin", "precinctsin", "pollsin"])
            || (is_share && has(&["votein", "votesin", "complete"]));
        let is_something_else =
            has(&["vote", "ballot", "unit", "time", "date"]) || ends_in(&["by", "at"]);
        if is_outstanding(key) || key == "unofficial" {
            Some(Gauge::Outstanding)
        } else if !says_so || (!is_share && is_something_else) {
            // A "Result" may be a share of the vote.
            let is_status = self.is(column, STATUS) && key != "result";
            (is_status || self.is(column, &["round"])).then_some(Gauge::Words)
        } else if !is_share && (has(PARTS) || self.parts_in_all().is_some()) {
            Some(Gauge::Parts)
        } else {
            Some(Gauge::Share { full: 100.0 })
        }
    }

    /// The column that says how many precincts there are.
    pub fn parts_in_all(&self) -> Option<usize> {
        self.whole.iter().position(|key| {
            (has_any(key, PARTS) && (has_any(key, &["total", "expected"]) || key.ends_with('s')))
                && ![COUNTED, OUTSTANDING, &["vote"]].iter().any(|words| has_any(key, words))
        })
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

pub fn names_seats(heading: &str) -> bool {
    SEAT.contains(&heading_key(heading).as_str())
}

/// Whether these are a feed's own headings, such as `Constituency, Votes 1, Party 1, …`.
pub fn is_feed_heading(cells: &[&str]) -> bool {
    let heads_a_pair = |cell: &&str| {
        let key = fold(cell);
        let word = key.trim_end_matches(|c: char| c.is_ascii_digit());
        let lists = [ABBREVIATION, PARTY, VOTES, &["", "code", "count", "etc"]];
        read_count(cell).is_err()
            && key.len() < word.len() + 4
            && lists.iter().any(|names| names.contains(&word))
    };
    let heads_the_name = |cell: &str| names_seats(cell) || fold(cell) == "name";
    matches!(cells, [name, pairs @ ..] if heads_the_name(name) && pairs.iter().all(heads_a_pair))
}

/// A heading that holds any of these is not a party's.
#[rustfmt::skip]
const STATISTICS: [&str; 33] = [
    "electorate", "electors", "valid", "turnout", "majorit", "total", "ballot", "share", "percent",
    "change", "swing", "margin", "population", "registered", "postal", "voters", "spoil", "reject",
    "winner", "number", "position", "previous", "lasttime", "seats", "vacanc", "polling", "reporting",
    "precinct", "counted", "eligible", "updated", "votants", "stations",
];

/// Nor is one that has any of these as a word.
#[rustfmt::skip]
const STATISTIC_WORDS: [&str; 19] = [
    "id", "no", "code", "year", "date", "time", "rank", "order", "row", "maj", "pct", "lead",
    "cast", "count", "polled", "candidates", "polls", "fips", "round",
];

/// The party that a heading such as "Con", "Lab votes" or "UUP (as UCUNF)" plainly stands for.
pub fn recognised_party(heading: &str) -> Option<Party> {
    let recognised =
        |name: &str| Some(Party::new(name)).filter(|party| party.usual_look().is_some());
    if heading.contains(['%', '+', '±']) {
        return None;
    }
    recognised(without_votes(heading)).or_else(|| {
        let (start, _) = heading.split_once('(')?;
        recognised(start).filter(|_| !is_statistic(heading))
    })
}

/// The party whose votes a column holds, given that it holds a party's.
pub fn party_of_heading(heading: &str) -> Party {
    recognised_party(heading).unwrap_or_else(|| Party::new(without_votes(heading)))
}

/// Whether a column of counts with this heading is something other than a party's votes.
pub fn is_statistic(heading: &str) -> bool {
    let key = heading_key(heading);
    let is_statistic_word = |word: &str| {
        let is_year = word.len() == 4 && has_digit(word) && !word.contains(is_letter);
        is_year || STATISTIC_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word))
    };
    !without_votes(heading).contains(is_letter)
        || heading.contains(['+', '±'])
        || not_votes(heading).is_some()
        || has_any(&key, &STATISTICS)
        || is_outstanding(&key)
        || heading.split(|c: char| !c.is_alphanumeric()).any(is_statistic_word)
}

/// Whether a heading that we do not recognise at least has the look of a party's.
pub fn resembles_party(heading: &str) -> bool {
    let name = without_votes(heading);
    name.len() < heading.len() || name.chars().count() <= 5 || heading_key(name).contains("party")
}

/// "Lab votes" and "votes_lab" without the word for votes.
pub fn without_votes(heading: &str) -> &str {
    let is_gap = |c: char| matches!(c, ' ' | '_' | ':' | '(' | ')');
    let is_votes = |word: &str| ["votes", "vote"].iter().any(|w| w.eq_ignore_ascii_case(word));
    let trimmed = heading.trim_end_matches(')');
    match (trimmed.rsplit_once(is_gap), trimmed.split_once(is_gap)) {
        (Some((name, last)), _) if is_votes(last) => name.trim_matches(is_gap),
        (_, Some((first, name))) if is_votes(first) => name.trim_matches(is_gap),
        _ if is_votes(heading) => "",
        _ => heading,
    }
}
