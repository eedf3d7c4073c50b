//! The part of a line after its name: counts and party codes, in pairs.

use crate::election::model::{Party, SeatVotes, is_letter, unguarded};
use crate::election::reading::candidate::{add_vote, read_vote};
use crate::election::reading::count::{has_digit, is_digits, is_split_count, read_count};
use crate::election::reading::fault::Fault;
use crate::election::reading::looks::{resembles_code, resembles_count, runs_together};

/// Which of a pair comes first.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::election::reading) enum Order {
    CountFirst,
    CodeFirst,
}

/// Splits `C [Ann Example]` into the code and the candidate's name, which may be empty.
pub(super) fn split_candidate(cell: &str) -> (&str, &str) {
    let parts = cell.strip_suffix(']').and_then(|cell| cell.split_once('['));
    let parts = parts.filter(|(code, name)| code.contains(is_letter) && name.contains(is_letter));
    parts.map_or((cell, ""), |(code, name)| (code.trim_end(), name.trim()))
}

/// Which way round the pairs are. An unknown code in first place is taken back from the name.
pub(super) fn order(cells: &[&str], split: &mut usize, usual: Order) -> Result<Order, Fault> {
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
pub(super) fn read_pairs(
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
        add_vote(seat, read_vote(party, count)?.named(&names.concat()))?;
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
        return Ok(Party::new(&unguarded(code)));
    }
    let stray = if order == Order::CodeFirst && !code.is_empty() || count.is_empty() {
        code
    } else {
        count
    };
    Err(if stray.is_empty() { Fault::Gap } else { Fault::NoParty(stray.into()) })
}
