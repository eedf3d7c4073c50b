//! Whole elections as plain figures, to be rearranged and handed back to the desk.

use std::fmt::Write;
use std::path::PathBuf;

use parlour::election::{Returns, Role, Sources};

/// The general elections in the public data.
pub const YEARS: [u16; 4] = [2010, 2015, 2017, 2019];

#[derive(Clone, Debug)]
pub struct Constituency {
    pub name: String,
    /// Each candidate's party code and votes.
    pub votes: Vec<(String, u32)>,
}

#[derive(Debug)]
pub struct Election {
    /// In the order of declaration.
    pub seats: Vec<Constituency>,
}

impl Election {
    pub fn real(year: u16) -> Self {
        let data = PathBuf::from(std::env::var_os("PARLOUR_DATA").expect("PARLOUR_DATA is set"));
        let path = data.join(format!("elections/ge{year}.csv"));
        Self::read(&std::fs::read_to_string(path).expect("the election's file is in PARLOUR_DATA"))
    }

    /// The election before the demonstration night.
    pub fn fictional() -> Self {
        Self::read(include_str!("../fixtures/demonstration-previous.csv"))
    }

    fn read(feed: &str) -> Self {
        let file = Returns::read(Role::Results, feed).expect("a feed");
        let night = Sources::new().with(file).night();
        let seats = night.seats().iter().map(|seat| Constituency {
            name: seat.name().to_owned(),
            votes: seat
                .candidates()
                .map(|one| (one.party().code().to_owned(), one.votes()))
                .collect(),
        });
        Self { seats: seats.collect() }
    }

    /// The desk's files on this election's night.
    pub fn following(&self, previous: &Self) -> Sources {
        sources(&self.feed(), &previous.feed())
    }

    fn feed(&self) -> String {
        let mut feed = String::new();
        for seat in &self.seats {
            feed += &seat.name;
            for (party, votes) in &seat.votes {
                write!(feed, ", {votes}, {party}").expect("a string can be written to");
            }
            feed.push('\n');
        }
        feed
    }
}

/// The desk's files, from their text.
pub fn sources(results: &str, previous: &str) -> Sources {
    let read = |role, feed| Returns::read(role, feed).expect("a feed");
    Sources::new().with(read(Role::Results, results)).with(read(Role::Previous, previous))
}
