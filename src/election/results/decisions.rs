//! What has been decided about a night, as against what the supplier says of it, and the comments
//! that carry those decisions in an override file.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt;

use percent_encoding::{percent_decode_str, percent_encode_byte};
use serde::{Deserialize, Serialize};

use crate::election::model::{
    CouncilEdits, ElectionKind, Name, Party, PartyEdits, Returns, Role, SeatVotes, Vote,
};

pub(crate) const LARGEST_HOUSE: usize = 1_000_000;

/// Figures typed at the desk for one seat. It displays as a line of an override file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Correction {
    pub seat: String,
    pub figures: Vec<Figure>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<LineMark>,
    /// The text of the broken line that it was typed to replace.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mends: Option<String>,
    /// Who gave the figures. Only a desk ever shows it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given_by: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Figure {
    /// The party's code.
    party: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    candidate: Option<String>,
    votes: u32,
}

impl Correction {
    pub fn new(line: &SeatVotes, mark: Option<LineMark>) -> Self {
        let figure = |vote: &Vote| Figure {
            party: vote.party.code().into(),
            candidate: vote.name.as_deref().map(String::from),
            votes: vote.count,
        };
        let figures = line.votes().iter().map(figure).collect();
        Self { seat: line.name.to_string(), figures, mark, mends: None, given_by: None }
    }

    pub(super) fn contest(&self) -> SeatVotes {
        let mut contest = SeatVotes::new(Name::new(&self.seat), 0, "");
        for Figure { party, candidate, votes } in &self.figures {
            contest.add(
                Vote::new(Party::new(party), *votes)
                    .named(candidate.as_deref().unwrap_or_default()),
            );
        }
        // The error log quotes it.
        contest.text = contest.to_line().into();
        contest
    }
}

impl fmt::Display for Correction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.contest().text)
    }
}

/// What is special about an override line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LineMark {
    /// It settles a tie, and lapses if the tie does.
    Lot,
    /// The candidates to whom it gives 0 votes did not stand.
    Removal,
}

/// Someone has checked these doubts about a seat, while it had these figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[derive(rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Confirmation {
    pub seat: String,
    pub figures: String,
    pub doubts: Vec<String>,
}

/// Whatever was typed at the desk, or is in the override file's comments.
#[derive(Clone, Debug, Default, rkyv::Archive, rkyv::Serialize, rkyv::Deserialize)]
pub(crate) struct Decisions {
    /// They apply in turn, after the override file.
    pub corrections: Vec<Correction>,
    pub same_seats: Vec<[Name; 2]>,
    /// Tonight's name for a seat, and last time's.
    pub matches: Vec<[Name; 2]>,
    pub confirmations: Vec<Confirmation>,
    /// The text of each broken line that has been typed out afresh.
    pub mended: BTreeSet<String>,
    pub kind: Option<ElectionKind>,
    pub house: Option<usize>,
    pub councils: CouncilEdits,
    /// Whether preliminary and part counts are final.
    pub complete: bool,
    pub parties: PartyEdits,
    pub fictional: bool,
    /// By the file's role and the number of the line that is marked.
    #[rkyv(with = rkyv::with::AsVec)]
    pub marks: HashMap<(Role, usize), LineMark>,
}

impl Decisions {
    /// Adds `later` ones, which stand where the two differ.
    pub(super) fn extend(&mut self, later: Self) {
        for (correction, line) in later.corrections.iter().zip(1..) {
            self.marks.extend(correction.mark.map(|mark| ((Role::Corrections, line), mark)));
            self.mended.extend(correction.mends.clone());
        }
        self.same_seats.extend(later.same_seats);
        self.matches.extend(later.matches);
        self.confirmations.extend(later.confirmations);
        self.house = later.house.or(self.house).map(|seats| seats.clamp(1, LARGEST_HOUSE));
        self.kind = later.kind.or(self.kind);
        self.councils.all_out |= later.councils.all_out;
        for typed in later.councils.typed.0 {
            self.councils.typed.set(&typed.council.clone(), Some(typed));
        }
        self.complete |= later.complete;
        self.fictional |= later.fictional;
        later.parties.iter().for_each(|(party, edit)| self.parties.set(&party, edit.clone()));
    }

    /// A match only says what a seat was called before, so unlike a join it never makes two of the
    /// supplier's seats one. The first of them to declare has the old name.
    pub(super) fn join_matches(&mut self, results: &Returns) {
        let mut matches = std::mem::take(&mut self.matches);
        matches.sort_by_key(|[now, _]| results.index.get(now).copied());
        let mut claimed = HashSet::new();
        matches.retain(|[now, before]| {
            results.seat(now).is_none()
                || results.seat(before).is_none() && claimed.insert(before.clone())
        });
        self.same_seats.extend(matches);
    }

    pub fn mark(&self, role: Role, line: usize) -> Option<LineMark> {
        self.marks.get(&(role, line)).copied()
    }
}

/// These would end a spreadsheet's cell or one part of a directive, so they are written as `%2C`.
const ESCAPED: [char; 8] = [',', ';', '"', '|', '\t', '\r', '\n', '%'];

/// One such comment. It displays as its line.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Directive {
    Fictional,
    SameSeat([String; 2]),
    /// Tonight's name for a seat, and last time's.
    Match([String; 2]),
    Confirmed(Confirmation),
    Kind(ElectionKind),
    House(usize),
    Councils(CouncilEdits),
    Parties(PartyEdits),
    NextLine(LineMark),
    /// The broken line with this text has been typed out afresh.
    Mended(String),
}

/// Whether a file says that its figures are made up, as everything exported from practice does.
pub(crate) fn is_fictional(file: &Returns) -> bool {
    file.fictional
        || Directive::all_in(file).any(|(_, directive)| directive == Directive::Fictional)
}

impl Directive {
    /// Each with the number of its line.
    pub(super) fn all_in(file: &Returns) -> impl Iterator<Item = (usize, Self)> {
        file.comments.iter().filter_map(|(line, text)| Some((*line, Self::read(text)?)))
    }

    /// Adds what it says, on this line of `file`, to `decisions`.
    pub(super) fn follow(self, file: &Returns, line: usize, decisions: &mut Decisions) {
        match self {
            Self::Fictional => decisions.fictional = true,
            Self::SameSeat(names) => decisions.same_seats.push(names.map(|name| Name::new(&name))),
            Self::Match(names) => decisions.matches.push(names.map(|name| Name::new(&name))),
            Self::Confirmed(confirmation) => decisions.confirmations.push(confirmation),
            Self::Mended(text) => decisions.mended.extend([text]),
            Self::Kind(kind) => decisions.kind = Some(kind),
            Self::House(seats) => decisions.house = Some(seats),
            Self::Councils(edits) => decisions.councils = edits,
            Self::Parties(edits) => {
                edits.iter().for_each(|(party, edit)| decisions.parties.set(&party, edit.clone()));
            }
            Self::NextLine(mark) => {
                decisions.marks.insert((file.role, line + 1), mark);
            }
        }
    }

    /// Reads the text after a `#`. Any other comment is `None`.
    pub fn read(comment: &str) -> Option<Self> {
        // A spreadsheet pads a short row with empty cells.
        let comment = comment.trim().trim_end_matches([',', ';', '\t']);
        if comment.starts_with("FICTIONAL") {
            return Some(Self::Fictional);
        }
        let (heading, rest) = comment.split_once(':')?;
        let parts: Vec<String> = rest
            .split('|')
            .map(|part| percent_decode_str(part.trim()).decode_utf8_lossy().into())
            .collect();
        match (heading, parts.as_slice()) {
            ("same seat", [one, other]) => Some(Self::SameSeat([one.clone(), other.clone()])),
            ("was called", [now, before]) => Some(Self::Match([now.clone(), before.clone()])),
            ("confirmed", [seat, figures, doubts @ ..]) => Some(Self::Confirmed(Confirmation {
                seat: seat.clone(),
                figures: figures.clone(),
                doubts: doubts.to_vec(),
            })),
            ("mended", [text]) => Some(Self::Mended(text.clone())),
            ("seats in the House", [seats]) => seats.parse().ok().map(Self::House),
            ("kind of election", [name]) => ElectionKind::with_name(name).map(Self::Kind),
            ("councils", [edits]) => serde_json::from_str(edits).ok().map(Self::Councils),
            ("parties", [edits]) => serde_json::from_str(edits).ok().map(Self::Parties),
            ("next line", [mark]) if mark == "won by lot" => Some(Self::NextLine(LineMark::Lot)),
            ("next line", [mark]) if mark == "0 removes a candidate" => {
                Some(Self::NextLine(LineMark::Removal))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Directive {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (heading, parts) = match self {
            Self::Fictional => ("FICTIONAL", vec!["these figures are made up.".into()]),
            Self::SameSeat(names) => ("same seat", names.to_vec()),
            Self::Confirmed(Confirmation { seat, figures, doubts }) => {
                ("confirmed", [seat, figures].into_iter().chain(doubts).cloned().collect())
            }
            Self::Match(names) => ("was called", names.to_vec()),
            Self::Mended(text) => ("mended", vec![text.clone()]),
            Self::House(seats) => ("seats in the House", vec![seats.to_string()]),
            Self::Kind(kind) => ("kind of election", vec![kind.as_str().into()]),
            Self::Councils(edits) => {
                ("councils", vec![serde_json::to_string(edits).map_err(|_| fmt::Error)?])
            }
            Self::Parties(edits) => {
                ("parties", vec![serde_json::to_string(edits).map_err(|_| fmt::Error)?])
            }
            Self::NextLine(LineMark::Lot) => ("next line", vec!["won by lot".into()]),
            Self::NextLine(LineMark::Removal) => {
                ("next line", vec!["0 removes a candidate".into()])
            }
        };
        let parts: Vec<String> = parts.iter().map(|part| escaped(part)).collect();
        write!(f, "# {heading}: {}", parts.join(" | "))
    }
}

/// Other letters are left as they are, so that a name can still be read and typed.
fn escaped(text: &str) -> String {
    let encode = |c: char| percent_encode_byte(c as u8);
    ESCAPED.iter().rev().fold(text.into(), |text: String, &c| text.replace(c, encode(c)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_directive_is_one_spreadsheet_cell_and_reads_back() {
        let directive = Directive::SameSeat(["Ayr, \"Carrick\" | 5%2C".into(), "a;=1+1".into()]);
        let line = directive.to_string();
        assert!(!line.contains([',', ';', '"']), "{line}");
        assert_eq!(Directive::read(&format!("{},,,", &line[1..])), Some(directive));
        assert_eq!(Directive::read(" note: phoned in at 2 am"), None);
    }
}
