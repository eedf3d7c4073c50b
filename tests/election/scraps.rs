//! Files made of anything at all.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

const SCRAPS: &[&str] = &[
    ",",
    ", ",
    ", ",
    ";",
    "\t",
    "\"",
    "“",
    " ",
    "#",
    "-",
    ".",
    "\0",
    "Môn",
    "Leigh",
    "C",
    "L",
    "Ind",
    "Spk",
    "Yrks",
    "0",
    "5",
    "803",
    "17O3",
    "999999999",
    ", 5, C",
    ", 4, L",
    ", 4, Ind",
];

pub fn scrappy_line() -> impl Strategy<Value = String> {
    vec(select(SCRAPS), 0..10).prop_map(|scraps| scraps.concat())
}

pub fn any_file() -> impl Strategy<Value = Vec<u8>> {
    let header = select(&["", "", "Constituency,Party,Votes\n", "Leigh, 1, C, 1, L\n"][..]);
    let scrappy = (header, vec(scrappy_line(), 0..12))
        .prop_map(|(header, lines)| (header.to_owned() + &lines.join("\n")).into_bytes());
    let wide = vec(any::<u8>(), 0..60).prop_map(|bytes| [&[0xff, 0xfe], &bytes[..]].concat());
    prop_oneof![1 => vec(any::<u8>(), 0..200), 1 => wide, 6 => scrappy]
}
