//! A fictional election night, for trying the desk without any files.
//!
//! The story: a Conservative government falls, Reform UK surges in the towns, the Liberal Democrats
//! take the shires, and whether Labour has a majority is in doubt until the last few seats.

mod candidate_names;
mod constituency;
mod country;
mod place_names;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use candidate_names::candidate_name;
use constituency::Constituency;
use country::NATIONS;

const SEED: u64 = 1;

const HEADINGS: &str = "Constituency,Region,Electorate,Candidate,Party,Votes\n";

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
    let seats = invent_seats();
    Demonstration {
        results: in_order_of_declaration(&seats).map(|(_, seat)| line(seat, &seat.now)).collect(),
        previous: seats.iter().map(|seat| line(seat, &seat.before)).collect(),
    }
}

/// The same night's results and previous election as tables, which add regions, electorates and
/// candidates' names. Whoever stood for a party last time stands again.
pub(crate) fn demonstration_tables() -> (String, String) {
    let seats = invent_seats();
    let mut results = HEADINGS.to_owned();
    results
        .extend(in_order_of_declaration(&seats).map(|(index, seat)| rows(index, seat, &seat.now)));
    let mut previous = HEADINGS.to_owned();
    previous.extend(seats.iter().enumerate().map(|(index, seat)| rows(index, seat, &seat.before)));
    (results, previous)
}

fn invent_seats() -> Vec<Constituency> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut seats = Vec::new();
    for nation in &NATIONS {
        let mut names = nation.names.unused_names();
        for kind in nation.kinds {
            for region in kind.regions.iter().cycle().take(kind.seats.into()) {
                seats.push(Constituency::invent(names.draw(&mut rng), region, kind, &mut rng));
            }
        }
    }
    seats
}

/// Each seat with its index in the list.
fn in_order_of_declaration(seats: &[Constituency]) -> impl Iterator<Item = (usize, &Constituency)> {
    let mut order: Vec<_> = seats.iter().enumerate().collect();
    order.sort_by(|(_, one), (_, other)| one.hour.total_cmp(&other.hour));
    order.into_iter()
}

/// One election in a seat, as a line of a feed.
fn line(seat: &Constituency, votes: &[(&str, u32)]) -> String {
    let pairs: String = votes.iter().map(|(party, count)| format!(", {count}, {party}")).collect();
    format!("{}{pairs}\n", seat.name)
}

/// One election in a seat, as rows of a table. No invented name needs quoting.
fn rows(index: usize, seat: &Constituency, votes: &[(&str, u32)]) -> String {
    let Constituency { name, region, electorate, .. } = seat;
    let row = |&(party, count): &(&str, u32)| {
        // Everyone who stood last time stands tonight, so tonight's ballot paper numbers them all.
        let place = seat.now.iter().take_while(|(other, _)| *other != party).count();
        let candidate = candidate_name(index, place);
        format!("{name},{region},{electorate},{candidate},{party},{count}\n")
    };
    votes.iter().map(row).collect()
}

#[cfg(test)]
mod tests;
