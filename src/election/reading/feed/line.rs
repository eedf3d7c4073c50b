//! One line of a feed: a name, then pairs.

use super::cells::{self, Cell};
use super::pairs::{Order, order, read_pairs, split_candidate};
use super::run_together::second_seat;
use crate::election::model::{Name, Party, SeatVotes, fold, is_letter, unguarded};
use crate::election::reading::count::{has_digit, is_digits};
use crate::election::reading::fault::Fault;
use crate::election::reading::lines::{Line, is_space};
use crate::election::reading::looks::{
    before_count, is_total, mentions_votes, resembles_count, runs_together,
};
use crate::election::reading::table::is_feed_heading;

pub(super) enum Reading {
    Good(SeatVotes, Order),
    /// A title, a header, or a name with no votes yet.
    NoVotes,
    Broken(Option<Name>, Fault),
}

/// Reads a line. The file's `usual` order only settles lines that could be read either way.
pub(super) fn read(line: &Line, usual: Order) -> Reading {
    let mut cells = match cells::split(line) {
        Ok(cells) => cells,
        Err(fault) => return Reading::Broken(probable_name(&line.text), fault),
    };
    drop_comment(&mut cells);
    let written: Vec<&str> = cells.iter().map(|cell| &*cell.text).collect();
    let (cells, names): (Vec<&str>, Vec<&str>) =
        written.iter().map(|cell| split_candidate(cell)).unzip();
    let mut split = name_length(&cells);
    if let Some(cell) = written[..split].iter().find(|cell| runs_together(cell)) {
        return Reading::Broken(probable_name(&line.text), Fault::MissingCommas((*cell).into()));
    }
    if has_no_pairs(&cells, split) {
        if !mentions_votes(&written.join(", ")) || is_feed_heading(&cells) {
            return Reading::NoVotes;
        }
        return Reading::Broken(probable_name(&line.text), Fault::UnreadVotes);
    }
    if split == 0 {
        return Reading::Broken(None, Fault::NoName);
    }
    let order = order(&cells, &mut split, usual);
    if let Some(broken) = false_name(&written[..split]) {
        return broken;
    }
    let mut seat = SeatVotes::new(name(&written[..split]), line.number, &line.text);
    seat.unfinished = !line.ended;
    let pairs = &cells[split..];
    let outcome = order
        .and_then(|order| read_pairs(pairs, &names[split..], order, &mut seat).map(|()| order));
    if let Some(second) = second_seat(pairs, matches!(outcome, Err(Fault::Twice(_)))) {
        return Reading::Broken(Some(seat.name), Fault::RunTogether(second));
    }
    match outcome {
        Ok(order) => Reading::Good(seat, order),
        Err(fault) => Reading::Broken(Some(seat.name), fault),
    }
}

fn drop_comment(cells: &mut Vec<Cell>) {
    let [_, _, .., last] = cells.as_mut_slice() else { return };
    if last.quoted {
        return;
    }
    if last.text.starts_with("# ") {
        cells.pop();
    } else if let Some((start, _)) =
        last.text.match_indices('#').find(|(start, _)| last.text[..*start].ends_with(is_space))
    {
        last.text = last.text[..start].trim_end_matches(is_space).to_owned().into();
    }
}

/// How many cells make up the name.
fn name_length(cells: &[&str]) -> usize {
    let ends_name = |(place, cell): (usize, &&str)| {
        let count = if place == 0 { !cell.contains(is_letter) } else { resembles_count(cell) };
        count || Party::known(cell).is_some()
    };
    cells.iter().enumerate().position(ends_name).unwrap_or(cells.len())
}

fn name(parts: &[&str]) -> Name {
    Name::new(&unguarded(&parts.join(", ")))
}

/// Catches what would otherwise pass for a name, and so be misread in silence.
fn false_name(parts: &[&str]) -> Option<Reading> {
    let (last, earlier) = parts.split_last()?;
    if earlier.is_empty() && is_total(last) {
        return Some(Reading::Broken(None, Fault::Total((*last).into())));
    }
    // In `Gower 15862, Yrks, 4, L` the first candidate would vanish into the name.
    let (place, words) =
        earlier.iter().enumerate().find_map(|(place, part)| Some((place, before_count(part)?)))?;
    let seat = name(&[&parts[..place], &[words]].concat());
    Some(Reading::Broken(Some(seat), Fault::MissingCommas(parts[place].into())))
}

/// The seat that a line which cannot be split is probably about.
fn probable_name(text: &str) -> Option<Name> {
    let text =
        text.replace(|c: char| matches!(c, '"' | '“' | '”') || (c.is_control() && c != '\t'), "");
    let cells: Vec<&str> = text.split([',', ';', '\t']).map(str::trim).take(8).collect();
    let parts = &cells[..name_length(&cells)];
    let whole = parts.join(", ");
    let first_figure = whole.find(|c: char| c.is_numeric());
    let is_edge = |c: char| !c.is_alphanumeric() && c != ')';
    let written = match first_figure.filter(|_| runs_together(&whole) || mentions_votes(&whole)) {
        // What stands before the first figure may end in that figure's party.
        Some(end) => {
            let start = whole[..end].trim_end_matches(is_edge);
            let last_word = start.rsplit_once(|c: char| !c.is_alphanumeric());
            let party = last_word.filter(|(_, word)| Party::with_code(word).is_some());
            party.map_or(start, |(name, _)| name.trim_end_matches(is_edge))
        }
        None => whole.trim_end_matches([' ', ',', '|', ':']),
    };
    (!written.is_empty()).then(|| Name::new(written))
}

fn has_no_pairs(cells: &[&str], split: usize) -> bool {
    let date_or_time = |cell: &str| {
        cell.contains([':', '/'])
            || cell.matches('-').count() > 1
            || (cell.contains(' ') && cell.contains(is_letter))
    };
    let figure = |cell: &&str| {
        (has_digit(cell) && !date_or_time(cell))
            || runs_together(cell)
            || Party::known(cell).is_some()
    };
    let dated_title = || match cells {
        [title, year] => year.len() == 4 && is_digits(year) && fold(title).contains("election"),
        _ => false,
    };
    !cells[split..].iter().any(figure) || is_feed_heading(cells) || dated_title()
}
