//! Real elections from four countries, read from `$PARLOUR_DATA/nights`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::elections::sources;
use super::judge::{Replay, Verdict};

/// A night whose order of declaration is not known is played in this many seeded orders.
const SHUFFLES: u64 = 4;

/// An election, and the one that it is forecast from.
#[derive(Clone, Copy)]
pub struct RealNight {
    pub name: &'static str,
    pub previous: &'static str,
    /// Whether tonight's file lists the parties that are standing in each undeclared seat.
    has_nominations: bool,
}

const fn night(name: &'static str, previous: &'static str) -> RealNight {
    RealNight { name, previous, has_nominations: false }
}

/// The United Kingdom, Canada, India and the United States.
pub const NIGHTS: [RealNight; 8] = [
    night("uk2015", "uk2010"),
    night("uk2017", "uk2015"),
    night("uk2019", "uk2017"),
    night("ca2008", "ca2006"),
    night("ca2011", "ca2008"),
    night("in2019", "in2014"),
    night("us2014", "us2012"),
    night("us2018", "us2016"),
];

impl RealNight {
    /// The same two elections, the other way round.
    pub fn backwards(self) -> Self {
        Self { name: self.previous, previous: self.name, ..self }
    }

    pub fn with_nominations(self) -> Self {
        Self { has_nominations: true, ..self }
    }

    /// The means over its replays.
    pub fn verdict(self) -> Verdict {
        Verdict::mean(&self.replays().iter().map(Replay::verdict).collect::<Vec<_>>())
    }

    /// The seats that are in both elections, in their real order if that is known.
    pub fn replays(self) -> Vec<Replay> {
        let previous: BTreeMap<_, _> = read(self.previous).into_iter().collect();
        let mut seats = read(self.name);
        seats.retain(|(name, _)| previous.contains_key(name));
        let previous = table(seats.iter().map(|(name, _)| &previous[name]));
        let replay = |seats: &[(String, String)]| {
            let files = |declared: usize| {
                let awaited = seats[declared..].iter().map(|(_, rows)| nominations(rows));
                let results = table(seats[..declared].iter().map(|(_, rows)| rows));
                sources(&(results + &awaited.collect::<String>()), &previous).house(seats.len())
            };
            let end = files(seats.len());
            if self.has_nominations { Replay::with(&end, files) } else { Replay::of(&end) }
        };
        if self.name.starts_with("uk") {
            return vec![replay(&seats)];
        }
        let shuffles = (0..SHUFFLES).map(|seed| {
            seats.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
            replay(&seats)
        });
        shuffles.collect()
    }
}

/// Each seat's name and its rows, in the file's order.
fn read(election: &str) -> Vec<(String, String)> {
    let data = PathBuf::from(std::env::var_os("PARLOUR_DATA").expect("PARLOUR_DATA is set"));
    let mut file = csv::Reader::from_path(data.join(format!("nights/{election}.csv")))
        .expect("the election's file is in PARLOUR_DATA");
    let rows: Vec<_> = file.records().map(|row| row.expect("a row of CSV")).collect();
    let line =
        |row: &csv::StringRecord| format!("\"{}\"\n", row.iter().collect::<Vec<_>>().join("\",\""));
    let seats = rows.chunk_by(|one, next| one[0] == next[0]);
    seats.map(|rows| (rows[0][0].to_owned(), rows.iter().map(line).collect())).collect()
}

/// The same rows without their votes, and in an order that does not tell who will win.
fn nominations(rows: &str) -> String {
    let without_votes =
        rows.lines().filter_map(|row| Some(format!("{},\n", row.rsplit_once(',')?.0)));
    let mut rows: Vec<String> = without_votes.collect();
    rows.sort();
    rows.concat()
}

fn table<'a>(seats: impl Iterator<Item = &'a String>) -> String {
    seats.fold("Constituency,Region,Party,Votes\n".to_owned(), |table, rows| table + rows)
}
