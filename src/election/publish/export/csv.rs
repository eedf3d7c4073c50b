//! One row per candidate, for a spreadsheet.

use crate::election::model::{Party, guarded};
use crate::election::results::Night;
use crate::figures::decimal;

const HEADINGS: [&str; 11] = [
    "seat",
    "status",
    "code",
    "party",
    "votes",
    "share",
    "change",
    "winner",
    "overridden",
    "supplied_votes",
    "incomplete",
];

/// One row per candidate, declared seats first. It begins with a byte-order mark, without which
/// Excel mangles accents.
pub fn csv(night: &Night) -> String {
    let mut sheet = Vec::from("\u{feff}");
    let mut write = |row: [&str; 11]| write_row(&mut sheet, &row);
    write(HEADINGS);
    let yes = |flag: bool| if flag { "yes" } else { "no" };
    let names = |party: &Party| [party.code(), party.name()].map(guarded);
    let (declared, predicted) = (night.status("declared"), night.status("predicted"));
    for seat in night.seats() {
        let name = guarded(seat.name());
        for (place, candidate) in seat.candidates().enumerate() {
            let [code, party] = names(candidate.party());
            let (votes, share) = (candidate.votes().to_string(), decimal(candidate.share()));
            let change = candidate.change().map(decimal).unwrap_or_default();
            let supplied =
                candidate.supplied_votes().map(|votes| votes.to_string()).unwrap_or_default();
            let won = yes(place == 0 && seat.winner().is_some());
            write([
                &name,
                &declared,
                &code,
                &party,
                &votes,
                &share,
                &change,
                won,
                yes(candidate.is_overridden()),
                &supplied,
                yes(seat.is_incomplete()),
            ]);
        }
    }
    for prediction in night.predictions() {
        let name = guarded(prediction.name());
        for (place, (party, share)) in prediction.shares().enumerate() {
            let [code, party] = names(party);
            let won = yes(place == 0 && prediction.winner().is_some());
            write([&name, &predicted, &code, &party, "", &decimal(share), "", won, "", "", ""]);
        }
    }
    String::from_utf8(sheet).unwrap_or_default()
}

/// Uses the `csv` crate's core alone. Its `Writer` would bring a float parser, and 16 KB, to the page.
fn write_row(sheet: &mut Vec<u8>, cells: &[&str]) {
    for (index, cell) in cells.iter().enumerate() {
        if cell.contains([',', '"', '\r', '\n']) {
            let mut escaped = vec![0; 2 * cell.len()];
            let (_, _, length) = csv_core::quote(cell.as_bytes(), &mut escaped, b'"', b'"', true);
            sheet.extend([b"\"", &escaped[..length], b"\""].concat());
        } else {
            sheet.extend(cell.as_bytes());
        }
        sheet.push(if index + 1 < cells.len() { b',' } else { b'\n' });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn a_row_is_what_the_csv_crate_would_write(cells in prop::array::uniform3("[aô ,\"\r\n]{0,6}")) {
            let mut expected = ::csv::Writer::from_writer(Vec::new());
            expected.write_record(&cells).unwrap();
            let mut written = Vec::new();
            super::write_row(&mut written, &cells.each_ref().map(String::as_str));
            prop_assert_eq!(written, expected.into_inner().unwrap());
        }
    }
}
