//! The brief's feed: a line for each contest, with its name and then pairs of count and party.

use std::collections::HashSet;

use super::collector::Collector;
use super::fault::{Fault, read_vote};
use super::labels::names_a_total;
use super::lines::{Line, Lines, is_numbered, is_space};
use super::numbers::{
    before_count, has_digit, is_digits, is_split_count, mentions_votes, read_count, resembles_code,
    resembles_count, runs_together,
};
use super::table::is_feed_heading;
use crate::election::model::{
    At, MOST_CANDIDATES, Name, Party, SeatVotes, Vote, fold, is_letter, unguarded,
};

/// Reads a line, and hands the outcome to `collector`.
pub(super) fn enter(line: &Line, usual: Order, collector: &mut Collector) {
    let is_seat = || is_numbered(&line.text) && matches!(read(line, usual), Reading::Good(..));
    if line.is_blank() && !is_seat() {
        return collector.note_comment(line.number, &line.text);
    }
    let at = At { line: line.number, text: &line.text, seat: None };
    match read(line, usual) {
        Reading::NoVotes => collector.skip(line.number, &line.text),
        Reading::Broken(seat, fault) => collector.reject(At { seat: seat.as_ref(), ..at }, &fault),
        Reading::Good(seat, _) => {
            let at = At { seat: Some(&seat.name), ..at };
            // Only an override, which may be for a ward, can give two namesakes in one party.
            if let Some(party) =
                repeated_name(&seat).filter(|_| !collector.returns.role.overrides())
            {
                return collector.reject(at, &Fault::Twice(party.clone()));
            }
            if let Some((name, last)) = seat.name.written().rsplit_once(", ")
                && collector.has_seen_party(last)
            {
                let at = At { seat: Some(&Name::new(name)), ..at };
                return collector.reject(at, &Fault::NameOrParty(last.into()));
            }
            seat.votes().iter().for_each(|vote| collector.note_party(&vote.party, at));
            collector.accept(seat);
        }
    }
}

/// Reads one typed line.
pub(crate) fn read_line(text: &str) -> Result<SeatVotes, Fault> {
    let line = Lines::new(text).find(|line| !line.is_blank() || is_numbered(&line.text));
    match line.map(|line| read(&Line { ended: true, ..line }, Order::CountFirst)) {
        Some(Reading::Good(seat, _)) => Ok(seat),
        Some(Reading::Broken(_, fault)) => Err(fault),
        Some(Reading::NoVotes) | None => Err(Fault::NothingNew),
    }
}

/// How well a file's opening lines read as a feed: counts of the lines that read well.
#[derive(Default)]
pub(super) struct Evidence {
    lines: usize,
    count_first: usize,
    code_first: usize,
    pub with_known_party: usize,
    /// With a known party and at least one other.
    pub with_rivals: usize,
    /// With at least two known parties.
    pub with_known_rivals: usize,
    /// With one candidate, in the same seat as the line before but for another party.
    continuing_a_seat: usize,
}

impl Evidence {
    pub fn of(sample: &[Line]) -> Self {
        let mut evidence = Self { lines: sample.len(), ..Self::default() };
        let mut last: Option<SeatVotes> = None;
        for line in sample {
            let Reading::Good(seat, order) = read(line, Order::CountFirst) else { continue };
            let known = seat.votes().iter().filter(|vote| vote.party.is_known()).count();
            evidence.count_first += usize::from(order == Order::CountFirst);
            evidence.code_first += usize::from(order == Order::CodeFirst);
            evidence.with_known_party += usize::from(known > 0);
            evidence.with_rivals += usize::from(known > 0 && seat.votes().len() > 1);
            evidence.with_known_rivals += usize::from(known > 1);
            if let (Some(last), [only]) = (&last, seat.votes()) {
                let continues = last.name == seat.name && !last.has(&only.party);
                evidence.continuing_a_seat += usize::from(continues && last.votes().len() == 1);
            }
            last = Some(seat);
        }
        evidence
    }

    pub fn usual_order(&self) -> Order {
        if self.code_first > self.count_first { Order::CodeFirst } else { Order::CountFirst }
    }

    /// Whether `count` is at least half of the lines.
    pub fn is_most(&self, count: usize) -> bool {
        count > 0 && 2 * count >= self.lines
    }

    pub fn is_plainly_a_feed(&self) -> bool {
        self.is_most(self.with_known_rivals)
    }

    pub fn has_no_good_lines(&self) -> bool {
        self.count_first + self.code_first == 0
    }

    pub fn has_rivals_below_a_heading(&self) -> bool {
        self.with_rivals > 0 && 2 * self.with_rivals + 1 >= self.lines
    }

    /// Whether this is really a table of candidates, in which each line would replace the last.
    pub fn is_one_candidate_a_line(&self) -> bool {
        self.continuing_a_seat > self.with_rivals
    }
}

enum Reading {
    Good(SeatVotes, Order),
    /// A title, a header, or a name with no votes yet.
    NoVotes,
    Broken(Option<Name>, Fault),
}

/// Reads a line. The file's `usual` order only settles lines that could be read either way.
fn read(line: &Line, usual: Order) -> Reading {
    let mut cells = match split_line(line) {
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
        last.text = last.text[..start].trim_end_matches(is_space).into();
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
    if earlier.is_empty() && names_a_total(last) {
        return Some(Reading::Broken(None, Fault::Total((*last).into())));
    }
    // Two capitals may be a point of the compass.
    let is_code = last.len() >= 3 && last.bytes().all(|byte| byte.is_ascii_uppercase());
    if is_code && earlier.iter().any(|part| part.contains(char::is_lowercase)) {
        return Some(Reading::Broken(Some(name(earlier)), Fault::NameOrParty((*last).into())));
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

/// Which of a pair comes first.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    CountFirst,
    CodeFirst,
}

/// Splits `C [Ann Example]` into the code and the candidate's name, which may be empty.
fn split_candidate(cell: &str) -> (&str, &str) {
    let parts = cell.strip_suffix(']').and_then(|cell| cell.split_once('['));
    let parts = parts.filter(|(code, name)| code.contains(is_letter) && name.contains(is_letter));
    parts.map_or((cell, ""), |(code, name)| (code.trim_end(), name.trim()))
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

/// Adds the candidates to `seat`. Each of `cells` has its candidate's name, if any, in `names`.
fn read_pairs(
    cells: &[&str],
    names: &[&str],
    order: Order,
    seat: &mut SeatVotes,
) -> Result<(), Fault> {
    if let Some(pair) = cells.windows(2).find(|pair| is_split_count(pair[0], pair[1])) {
        return Err(Fault::ThousandsComma(pair.join(",")));
    }
    for (pair, names) in cells.chunks(2).zip(names.chunks(2)) {
        let (first, second) = (pair[0], pair.get(1).copied().unwrap_or(""));
        let (count, code) =
            if order == Order::CountFirst { (first, second) } else { (second, first) };
        let party = party(count, code, order)?;
        let vote = read_vote(party, &names.concat(), count)?;
        let is_unnamed = |other: &Vote| vote.name.is_none() && other.name.is_none();
        if !vote.party.may_repeat() && seat.candidates_of(&vote.party).any(is_unnamed) {
            return Err(Fault::Twice(vote.party));
        }
        if seat.votes().len() == MOST_CANDIDATES {
            return Err(Fault::Crowded);
        }
        seat.add(vote);
    }
    Ok(())
}

/// A party that has two candidates of one name.
fn repeated_name(seat: &SeatVotes) -> Option<&Party> {
    let mut seen = HashSet::new();
    let mut named =
        seat.votes().iter().filter_map(|it| Some((&it.party, fold(it.name.as_deref()?))));
    named.find(|it| !it.0.may_repeat() && !seen.insert(it.clone())).map(|(party, _)| party)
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
        return Ok(Party::new(&unguarded(code)));
    }
    let stray = if order == Order::CodeFirst && !code.is_empty() || count.is_empty() {
        code
    } else {
        count
    };
    Err(if stray.is_empty() { Fault::Gap } else { Fault::NoParty(stray.into()) })
}

/// The second seat, if one of a line's `pairs` runs on into its name. A real party's code can look
/// much the same, so the vaguer signs count only if the line `repeats_a_party`.
fn second_seat(pairs: &[&str], repeats_a_party: bool) -> Option<Name> {
    (0..pairs.len().saturating_sub(2)).find_map(|place| {
        let cell = pairs[place];
        if read_count(cell).is_ok() || Party::known(cell).is_some() {
            return None;
        }
        let count_at = |place: usize| read_count(pairs.get(place)?).ok();
        let counts_start_again = place > 0 && count_at(place + 1) > count_at(place - 1);
        let is_line_end = |end: &str, name: &str| {
            let (spaced, end) = (end.ends_with(' '), end.trim_end());
            let in_capitals = end.bytes().all(|byte| byte.is_ascii_uppercase());
            let likely = match Party::known(end) {
                _ if read_count(end).is_ok() => return true,
                Some(_) if !spaced && name.len() > 3 => return true,
                Some(_) => in_capitals && counts_start_again,
                None => in_capitals && end.len() > 1 && !spaced && counts_start_again,
            };
            likely || (repeats_a_party && (!spaced || Party::known(end).is_some()))
        };
        let mut splits = word_starts(cell).map(|start| cell.split_at(start));
        let (_, start) =
            splits.find(|(end, name)| Party::known(name).is_none() && is_line_end(end, name))?;
        let is_more_name = |cell: &&&str| !resembles_count(cell) && Party::known(cell).is_none();
        let rest = pairs[place + 1..].iter().take_while(is_more_name);
        Some(Name::new(&rest.fold(start.to_owned(), |name, part| format!("{name}, {part}"))))
    })
}

/// Each place, after the first, where a capital is followed by a small letter.
fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let neighbours = text.char_indices().skip(1).zip(text.chars().skip(2));
    let starts =
        neighbours.filter(|((_, first), next)| first.is_uppercase() && next.is_lowercase());
    starts.map(|((start, _), _)| start)
}

/// The most bytes in a line.
const LONGEST_LINE: usize = 16 * 1024;

struct Cell {
    text: String,
    quoted: bool,
    /// Whether it follows its separator with no space between.
    tight: bool,
}

/// Splits a line at whichever of tab, semicolon and comma it seems to use. The `csv` crate forgives
/// a stray quote, and forgets the space after a comma that tells two counts from `17,803`.
fn split_line(line: &Line) -> Result<Vec<Cell>, Fault> {
    if line.text.len() > LONGEST_LINE {
        return Err(Fault::TooLong);
    } else if line.is_damaged() {
        return Err(Fault::Damaged);
    }
    let cells = split_text(line.text.trim_end_matches(|c| is_space(c) || c == ',' || c == ';'))?;
    match cells.as_slice() {
        // A spreadsheet that opened the file as one column saves each line inside quotes.
        [only] if only.quoted => split_text(&only.text),
        _ => Ok(cells),
    }
}

/// Names and counts hold commas, so a tab or a semicolon wins wherever it sets a count apart.
fn separator(text: &str) -> char {
    let times = |separator: char| text.matches(separator).count();
    let padding = text.contains(",\t") || text.contains(";\t");
    let fits = |&separator: &char| {
        let has_count = || {
            text.split(separator)
                .any(|cell| read_count(cell.trim_matches(|c| is_space(c) || c == '"')).is_ok())
        };
        let skip = !text.contains(separator) || (separator == '\t' && padding);
        !skip && (has_count() || times(separator) >= times(','))
    };
    ['\t', ';'].into_iter().find(fits).unwrap_or(',')
}

fn split_text(text: &str) -> Result<Vec<Cell>, Fault> {
    let separator = separator(text);
    let padding = |c: char| c != separator && is_space(c);
    let mut cells = Vec::with_capacity(16);
    let mut rest = Some(text);
    while let Some(raw) = rest {
        let start = raw.trim_start_matches(padding);
        let tight = start.len() == raw.len();
        let (text, quoted, after) = match unquote(start)? {
            Some((text, after)) => (text, true, after.trim_start_matches(padding)),
            None => {
                let (text, after) = start.split_at(start.find(separator).unwrap_or(start.len()));
                if text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1 {
                    return Err(Fault::StrayQuote);
                }
                (text.trim_end_matches(padding).into(), false, after)
            }
        };
        rest = after.strip_prefix(separator);
        if rest.is_none() && !after.is_empty() {
            return Err(Fault::StrayQuote);
        }
        cells.push(Cell { text, quoted, tight });
    }
    if separator == ',' {
        join_thousands(&mut cells);
    }
    while cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
    Ok(cells)
}

/// What stands inside the quotes that `text` opens with, and what follows them.
fn unquote(text: &str) -> Result<Option<(String, &str)>, Fault> {
    if let Some(inside) = text.strip_prefix('“') {
        let (inside, after) = inside.split_once('”').ok_or(Fault::StrayQuote)?;
        return Ok(Some((inside.trim_matches(is_space).into(), after)));
    }
    let Some(inside) = text.strip_prefix('"') else { return Ok(None) };
    let mut end = 0;
    loop {
        end += inside[end..].find('"').ok_or(Fault::StrayQuote)?;
        if !inside[end + 1..].starts_with('"') {
            let text = inside[..end].trim_matches(is_space).replace("\"\"", "\"");
            return Ok(Some((text, &inside[end + 1..])));
        }
        end += 2;
    }
}

/// Makes one cell of `17,803`, if the line's other commas are all followed by a space.
fn join_thousands(cells: &mut Vec<Cell>) {
    let numeric = |cell: &Cell| {
        !cell.quoted && cell.text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
    };
    let within_count = |before: &Cell, cell: &Cell| cell.tight && numeric(before) && numeric(cell);
    let (mut spaced, mut within) = (false, false);
    for pair in cells.windows(2) {
        match &pair[1] {
            cell if within_count(&pair[0], cell) => within = true,
            cell if cell.text.is_empty() => {}
            cell if cell.tight => return,
            _ => spaced = true,
        }
    }
    if spaced && within {
        cells.dedup_by(|cell, before| {
            let join = within_count(before, cell);
            if join {
                before.text.extend([",", &cell.text]);
            }
            join
        });
    }
}
