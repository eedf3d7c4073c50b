//! A fictional election night, for trying the desk without any files.
//!
//! The story: a Conservative government falls, Reform UK surges in the towns, the Liberal Democrats
//! take the shires, and whether Labour has a majority is in doubt until the last few seats.

mod country;
mod names;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use country::{Constituency, NATIONS};
use names::candidate_name;

use crate::election::model::{Name, Party, Returns, Role, SeatVotes, Vote};

const SEED: u64 = 1;

/// The demonstration's results, in the order in which the seats declare, and the election before.
/// Its places and figures are the same every time.
pub(super) fn demonstration() -> (Returns, Returns) {
    let seats = invent_seats();
    let mut order: Vec<_> = seats.iter().enumerate().collect();
    let before = order.iter().map(|&(index, seat)| contest(index, seat, &seat.before));
    let previous = table(Role::Previous, before);
    order.sort_by(|(_, one), (_, other)| one.hour.total_cmp(&other.hour));
    let tonight = order.iter().map(|&(index, seat)| contest(index, seat, &seat.now));
    (table(Role::Results, tonight), previous)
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

fn table(role: Role, contests: impl Iterator<Item = SeatVotes>) -> Returns {
    let mut table = Returns::of(role, contests);
    table.listed_seats = Some(table.len());
    table
}

/// One election in a seat. Whoever stood for a party last time stands again.
fn contest(index: usize, seat: &Constituency, votes: &[(&str, u32)]) -> SeatVotes {
    let mut contest = SeatVotes::new(Name::new(&seat.name), 0, "");
    contest.details.region = Some(Name::new(seat.region));
    contest.details.electorate = Some(seat.electorate);
    for &(party, count) in votes {
        // Everyone who stood last time stands tonight, so tonight's ballot paper numbers them all.
        let place = seat.now.iter().take_while(|(other, _)| *other != party).count();
        contest.add(Vote::new(Party::new(party), count).named(&candidate_name(index, place)));
    }
    contest
}

#[cfg(test)]
mod tests;
