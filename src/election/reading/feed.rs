//! One line of a feed: a name, then pairs.

use super::candidate::add_candidate;
use super::cells::{self, Cell};
use super::count::{has_digit, is_digits, is_split_count, read_count};
use super::fault::Fault;
use super::header;
use super::lines::{Line, Lines, is_space};
use super::looks::{before_count, is_total, resembles_code, resembles_count, runs_together};
use crate::election::model::{Name, Party, SeatVotes, fold, is_letter, unguarded};

/// Which of a pair comes first.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::election) enum Order {
    CountFirst,
    CodeFirst,
}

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
    let cells: Vec<&str> = cells.iter().map(|cell| &*cell.text).collect();
    let mut split = name_length(&cells);
    if let Some(cell) = cells[..split].iter().find(|cell| runs_together(cell)) {
        return Reading::Broken(probable_name(&line.text), Fault::MissingCommas((*cell).into()));
    }
    if holds_no_votes(&cells, split) {
        return Reading::NoVotes;
    }
    if split == 0 {
        return Reading::Broken(None, Fault::NoName);
    }
    let order = order(&cells, &mut split, usual);
    if let Some(broken) = false_name(&cells[..split]) {
        return broken;
    }
    let mut seat_votes = SeatVotes::new(name(&cells[..split]), line.number, &line.text);
    match order
        .and_then(|order| read_pairs(&cells[split..], order, &mut seat_votes).map(|()| order))
    {
        Ok(order) => Reading::Good(seat_votes, order),
        Err(fault) => Reading::Broken(Some(seat_votes.name), fault),
    }
}

/// Reads one typed line.
pub(in crate::election) fn read_line(text: &str) -> Result<SeatVotes, Fault> {
    let line = Lines::new(text.as_bytes()).find(|line| !line.is_blank());
    match line.map(|line| read(&line, Order::CountFirst)) {
        Some(Reading::Good(seat_votes, _)) => Ok(seat_votes),
        Some(Reading::Broken(_, fault)) => Err(fault),
        Some(Reading::NoVotes) | None => Err(Fault::NothingNew),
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
    Name::new(unguarded(&parts.join(", ")))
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
    let written = parts.join(", ");
    let figures = parts
        .iter()
        .any(|part| runs_together(part))
        .then(|| written.find(|c: char| c.is_ascii_digit()));
    let written = written[..figures.flatten().unwrap_or(written.len())]
        .trim_end_matches([' ', ',', '|', ':']);
    (!written.is_empty()).then(|| Name::new(written))
}

fn holds_no_votes(cells: &[&str], split: usize) -> bool {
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
    !cells[split..].iter().any(figure) || header::is_feed_header(cells) || dated_title()
}

/// Which way round the pairs are. An unknown code in first place is taken back from the name.
fn order(cells: &[&str], split: &mut usize, usual: Order) -> Result<Order, Fault> {
    let (name, pairs) = cells.split_at(*split);
    let ends_in_count = pairs.last().is_some_and(|last| resembles_count(last));
    let whole_pairs = pairs.len() % 2 == 0;
    if let Some(party) = Party::known(pairs[0]) {
        let lacks_first_count = usual == Order::CountFirst && !whole_pairs && !ends_in_count;
        return if lacks_first_count { Err(Fault::NoVotes(party)) } else { Ok(Order::CodeFirst) };
    }
    if whole_pairs && ends_in_count && pairs[0].starts_with(is_letter) && has_digit(pairs[0]) {
        return Ok(Order::CodeFirst);
    }
    let [first, .., last] = name else { return Ok(Order::CountFirst) };
    // `Birmingham, Edgbaston, 8, L, 3` is a line cut short, not 8 votes for Edgbaston.
    let lower_case = |text: &str| text.bytes().any(|byte| byte.is_ascii_lowercase());
    let abbreviation = lower_case(first) && !lower_case(last);
    if !whole_pairs && ends_in_count && (usual == Order::CodeFirst || abbreviation) {
        *split -= 1;
        return Ok(Order::CodeFirst);
    }
    if usual == Order::CodeFirst && (abbreviation || last.len() <= 5) {
        *split -= 1;
        return Err(Fault::NameOrParty((*last).into()));
    }
    Ok(Order::CountFirst)
}

fn read_pairs(cells: &[&str], order: Order, seat_votes: &mut SeatVotes) -> Result<(), Fault> {
    if let Some(pair) = cells.windows(2).find(|pair| is_split_count(pair[0], pair[1])) {
        return Err(Fault::ThousandsComma(pair.join(",")));
    }
    for pair in cells.chunks(2) {
        let (first, second) = (pair[0], pair.get(1).copied().unwrap_or(""));
        let (count, code) =
            if order == Order::CountFirst { (first, second) } else { (second, first) };
        let party = party(count, code, order)?;
        add_candidate(seat_votes, party, count)?;
    }
    Ok(())
}

fn party(count: &str, code: &str, order: Order) -> Result<Party, Fault> {
    if read_count(count).is_err() {
        if runs_together(count) {
            return Err(Fault::MissingCommas(count.into()));
        }
        if let Some(displaced) = Party::known(count) {
            return Err(Fault::NoVotes(if order == Order::CountFirst {
                displaced
            } else {
                Party::new(code)
            }));
        }
    }
    let count_inside =
        || code.rsplit_once(' ').is_some_and(|(start, _)| start.split(' ').skip(1).any(is_digits));
    if has_digit(code) && (runs_together(code) || count_inside()) {
        return Err(Fault::MissingCommas(code.into()));
    }
    if resembles_code(code) {
        return Ok(Party::new(unguarded(code)));
    }
    let stray = if order == Order::CodeFirst && !code.is_empty() || count.is_empty() {
        code
    } else {
        count
    };
    Err(if stray.is_empty() { Fault::Gap } else { Fault::NoParty(stray.into()) })
}
