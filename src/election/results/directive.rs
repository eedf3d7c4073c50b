//! Comments that mean something in an override file, so that the file alone can carry everything
//! that a journalist has decided.

use std::fmt;

use super::decisions::{Confirmation, Decisions, LineMark};
use crate::election::model::{Name, PartyEdits, Returns};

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
    House(usize),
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
            Self::House(seats) => decisions.house = Some(seats),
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
        let parts: Vec<String> = rest.split('|').map(|part| unescaped(part.trim())).collect();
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

fn code(c: char) -> String {
    format!("%{:02X}", u32::from(c))
}

fn escaped(text: &str) -> String {
    ESCAPED.iter().rev().fold(text.into(), |text: String, &c| text.replace(c, &code(c)))
}

fn unescaped(text: &str) -> String {
    ESCAPED.iter().fold(text.into(), |text: String, &c| text.replace(&code(c), &c.to_string()))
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
