//! Sharing out seats among party lists, by D'Hondt's method.

use std::cmp::Ordering;

/// A party's list, or an independent.
#[derive(Clone, Copy, Debug)]
pub(crate) struct List {
    pub votes: u32,
    /// The constituencies that it has won, where these seats top those up.
    pub head_start: usize,
    /// The most seats that it can take.
    pub candidates: usize,
}

/// A list's claim to its next seat: its votes, divided by one more than its seats so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quotient {
    votes: u64,
    pub divisor: u64,
}

impl Quotient {
    pub fn value(self) -> f64 {
        self.votes as f64 / self.divisor as f64
    }

    /// Exact, so that rounding neither makes a tie nor hides one.
    fn compare(self, other: Self) -> Ordering {
        (self.votes * other.divisor).cmp(&(other.votes * self.divisor))
    }
}

/// Who takes each seat. Lists are given by their place among those that it was made from.
#[derive(Clone, Debug)]
pub(crate) struct Allocation {
    lists: Vec<List>,
    /// The winner of each seat in turn.
    pub rounds: Vec<usize>,
    /// The lists that are level for the seats that are left, and are too many to have one each.
    pub tied: Vec<usize>,
}

/// The list that came nearest to taking the last seat from the one that has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct NearMiss {
    pub winner: usize,
    pub challenger: usize,
    /// How many more votes would have taken it, if nobody else's had changed.
    pub votes_needed: u32,
}

impl Allocation {
    pub fn new(lists: Vec<List>, seats: usize) -> Self {
        let mut allocation = Self { lists, rounds: Vec::new(), tied: Vec::new() };
        while allocation.rounds.len() < seats {
            let highest = allocation.highest();
            if highest.is_empty() || allocation.rounds.len() + highest.len() > seats {
                allocation.tied = highest;
                break;
            }
            allocation.rounds.extend(highest);
        }
        allocation
    }

    /// Each list's claim once this many seats have been given. One that can take no more has none.
    pub fn quotients(&self, seats_given: usize) -> Vec<Option<Quotient>> {
        let mut won = vec![0; self.lists.len()];
        self.rounds.iter().take(seats_given).for_each(|&list| won[list] += 1);
        let quotient = |(list, won): (&List, usize)| {
            let divisor = (list.head_start + won + 1) as u64;
            let can_win = list.votes > 0 && won < list.candidates;
            can_win.then_some(Quotient { votes: list.votes.into(), divisor })
        };
        self.lists.iter().zip(won).map(quotient).collect()
    }

    /// The lists that have a claim to the next seat.
    fn claims(&self) -> impl Iterator<Item = (usize, Quotient)> + Clone {
        let quotients = self.quotients(self.rounds.len()).into_iter().enumerate();
        quotients.filter_map(|(list, quotient)| Some((list, quotient?)))
    }

    fn highest(&self) -> Vec<usize> {
        let claims = self.claims();
        let best = claims.clone().map(|(_, it)| it).max_by(|one, other| one.compare(*other));
        let is_best =
            |(_, it): &(usize, Quotient)| best.is_some_and(|top| top.compare(*it).is_eq());
        claims.filter(is_best).map(|(list, _)| list).collect()
    }

    /// There is none while the last seat is tied, or if it had no other claimant.
    pub fn near_miss(&self) -> Option<NearMiss> {
        let &winner = self.rounds.last().filter(|_| self.tied.is_empty())?;
        let to_beat = self.quotients(self.rounds.len() - 1)[winner]?;
        let misses = self.claims().filter(|(list, _)| *list != winner).map(|(challenger, own)| {
            let enough = to_beat.votes * own.divisor / to_beat.divisor + 1;
            let votes_needed = (enough - own.votes).try_into().unwrap_or(u32::MAX);
            NearMiss { winner, challenger, votes_needed }
        });
        misses.min_by_key(|miss| miss.votes_needed)
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Few votes, so that ties are common.
    fn random_contest(rng: &mut Xoshiro256PlusPlus) -> (Vec<List>, usize) {
        let (most_votes, lists) = ([12, 50_000][rng.random_range(0..2)], rng.random_range(1..8));
        let list = |_| List {
            votes: rng.random_range(0..most_votes),
            head_start: if rng.random_bool(0.3) { rng.random_range(0..5) } else { 0 },
            candidates: if rng.random_bool(0.2) { 1 } else { usize::MAX },
        };
        ((0..lists).map(list).collect(), rng.random_range(1..12))
    }

    /// The seats of each list, by sorting every quotient. Those level with the first loser lose too.
    fn by_sorting(lists: &[List], seats: usize) -> Vec<usize> {
        let mut quotients = Vec::new();
        for (place, list) in lists.iter().enumerate().filter(|(_, list)| list.votes > 0) {
            for seat in 1..=list.candidates.min(seats + 1) {
                quotients.push((f64::from(list.votes) / (list.head_start + seat) as f64, place));
            }
        }
        quotients.sort_by(|one, other| other.0.total_cmp(&one.0));
        let first_loser = quotients.get(seats).map_or(0.0, |(quotient, _)| *quotient);
        let won = |list| quotients.iter().filter(|it| it.1 == list && it.0 > first_loser).count();
        (0..lists.len()).map(won).collect()
    }

    #[test]
    fn the_rounds_give_the_same_seats_as_a_sort_of_all_the_quotients() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut ties = 0;
        for _ in 0..3000 {
            let (lists, seats) = random_contest(&mut rng);
            let Allocation { rounds, tied, .. } = Allocation::new(lists.clone(), seats);
            let won = |list| rounds.iter().filter(|winner| **winner == list).count();
            let seats_won: Vec<usize> = (0..lists.len()).map(won).collect();
            assert_eq!(seats_won, by_sorting(&lists, seats), "{seats} seats for {lists:?}");
            ties += usize::from(!tied.is_empty());
        }
        assert!(ties > 100);
    }

    #[test]
    fn the_votes_needed_are_just_enough_and_no_other_list_needs_fewer() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
        for _ in 0..3000 {
            let (lists, seats) = random_contest(&mut rng);
            let Some(miss) = Allocation::new(lists.clone(), seats).near_miss() else { continue };
            let gains_with = |list: usize, votes: u32| {
                let mut more = lists.clone();
                more[list].votes += votes;
                by_sorting(&more, seats)[list] > by_sorting(&lists, seats)[list]
            };
            assert!(gains_with(miss.challenger, miss.votes_needed), "{miss:?} in {lists:?}");
            let mut rivals =
                (0..lists.len()).filter(|&it| it != miss.winner && lists[it].votes > 0);
            assert!(!rivals.any(|list| gains_with(list, miss.votes_needed - 1)), "{lists:?}");
        }
    }
}
