//! Computes the opening book, deepest positions first, so that the rest follow almost for free.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::{Book, Position, Solver, bits, book};

/// One table of up to 4 GB serves every position, since neighbours share much of their search.
const TABLE_BITS: u32 = 28;

/// How far the work on one ply has come.
pub struct Progress {
    pub ply: u32,
    pub done: usize,
    pub total: usize,
}

/// The book of every position of up to `plies` discs, at most [`MOST_PLIES`].
///
/// Each score is appended to the `journal` as it is found, and a later run starts from those.
pub fn build(
    plies: u32,
    journal: &Path,
    mut onprogress: impl FnMut(Progress),
) -> io::Result<Vec<u8>> {
    let (mut journal, mut scores) = open_journal(journal)?;
    let mut solver = Solver::custom(TABLE_BITS, super::WEIGHTS);
    let mut book = BTreeMap::new();
    let mut bytes = Vec::new();
    for ply in (0..=plies.min(MOST_PLIES)).rev() {
        let positions = positions_at(ply);
        for (index, &position) in positions.iter().enumerate() {
            let number = book::number(position);
            let score = match scores.remove(&number) {
                Some(score) => score,
                None => {
                    let score = solver.solve(position);
                    journal.write_all(format!("{number} {score}\n").as_bytes())?;
                    score
                }
            };
            book.insert(number, score);
            onprogress(Progress { ply, done: index + 1, total: positions.len() });
        }
        bytes = book::to_bytes(book.iter().map(|(&number, &score)| (number, score)));
        solver.set_book(Book::from_bytes(&bytes).map_err(io::Error::other)?);
    }
    Ok(bytes)
}

pub const MOST_PLIES: u32 = book::LAST_PLY as u32;

/// The journal, ready to append to, and the scores in it. A last line cut short is dropped.
fn open_journal(path: &Path) -> io::Result<(File, BTreeMap<u32, i8>)> {
    let file = File::options().create(true).append(true).open(path)?;
    let text = fs::read_to_string(path)?;
    let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
    let entry = |line: &str| {
        let (number, score) = line.split_once(' ')?;
        Some((number.parse().ok()?, score.parse().ok()?))
    };
    let scores = whole.lines().map(entry).collect::<Option<_>>();
    let scores = scores.ok_or_else(|| io::Error::other("it is not a book's journal"))?;
    file.set_len(whole.len() as u64)?;
    Ok((file, scores))
}

/// The positions with this many discs that need a search, one of each mirrored pair, with
/// relatives side by side.
fn positions_at(ply: u32) -> Vec<Position> {
    let mut positions = vec![Position::EMPTY];
    for _ in 0..ply {
        let mut seen = HashSet::new();
        positions = positions
            .into_iter()
            .flat_map(|from| {
                bits::each(from.playable() & !from.my_threats).map(move |cell| from.fill(cell))
            })
            .filter(|position| seen.insert(position.symmetric_key()))
            .collect();
    }
    positions.retain(|position| !position.can_win_now() && position.safe_moves() != 0);
    positions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_resumes_from_a_journal_that_was_cut_short() {
        // The published scores of the first four columns, from the second player's side.
        let line =
            |(column, score)| format!("{} {score}\n", book::number(Position::EMPTY.play(column)));
        let lines: String = [2, 1, 0, -1].into_iter().enumerate().map(line).collect();
        let journal = tempfile::NamedTempFile::new().unwrap();
        fs::write(&journal, format!("{lines}0 -")).unwrap();

        let book = Book::from_bytes(&build(1, journal.path(), |_| {}).unwrap()).unwrap();

        assert_eq!(book.get(Position::EMPTY), Some(1));
        assert_eq!(book.get(Position::EMPTY.play(6)), Some(2));
        assert_eq!(fs::read_to_string(&journal).unwrap(), format!("{lines}0 1\n"));
    }
}
