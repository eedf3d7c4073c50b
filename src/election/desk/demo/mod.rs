//! A fictional election night, for trying the desk without any files.
//!
//! The story: a Conservative government falls, Reform UK surges in the towns, the Liberal Democrats
//! take the shires, and whether Labour has a majority is in doubt until the last few seats.

mod constituency;
mod names;
mod regions;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use constituency::Constituency;
use regions::NATIONS;

const SEED: u64 = 1;

/// The two files of a fictional 650-seat election night, in the feed format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Demonstration {
    results: String,
    previous: String,
}

impl Demonstration {
    /// The night's results, in the order in which the seats declare.
    #[must_use]
    pub fn results(&self) -> &str {
        &self.results
    }

    /// The election before it, in the same seats.
    #[must_use]
    pub fn previous(&self) -> &str {
        &self.previous
    }
}

/// Generates the demonstration night. Its places and figures are invented, and the same every time.
///
/// ```
/// let night = parlour::election::demonstration();
/// assert_eq!(night.results().lines().count(), 650);
/// ```
#[must_use]
pub fn demonstration() -> Demonstration {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut previous = String::new();
    let mut declarations: Vec<(f64, String)> = Vec::new();
    for nation in &NATIONS {
        let mut names = nation.names.gazetteer();
        for region in nation.regions {
            for _ in 0..region.seats {
                let name = names.draw(&mut rng);
                let seat = Constituency::invent(region, &mut rng);
                previous += &line(&name, &seat.before);
                let place = declarations.partition_point(|(hour, _)| *hour < seat.hour);
                declarations.insert(place, (seat.hour, line(&name, &seat.now)));
            }
        }
    }
    let results = declarations.into_iter().map(|(_, line)| line).collect();
    Demonstration { results, previous }
}

fn line(name: &str, votes: &[(&str, u32)]) -> String {
    let mut line = name.to_owned();
    for (party, count) in votes {
        line += &format!(", {count}, {party}");
    }
    line + "\n"
}
