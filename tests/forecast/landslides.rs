//! Invented landslides, made by moving voters from party to party in any earlier election.
//!
//! They are built unlike the forecast's model on purpose: voters move in proportion, vote tactically,
//! and follow a local mood that the files do not show and that is tied to the order of declaration.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::elections::{Constituency, Election};

/// A kind of night.
pub struct Landslide {
    pub name: &'static str,
    flows: fn(&mut Voters),
}

pub const LANDSLIDES: [Landslide; 5] = [
    Landslide { name: "tactical rout", flows: tactical_rout },
    Landslide { name: "collapse and split", flows: collapse_and_split },
    Landslide { name: "new party sweeps", flows: new_party_sweeps },
    Landslide { name: "regional wave", flows: regional_wave },
    Landslide { name: "heartlands fall", flows: heartlands_fall },
];

/// Like 1997: the government loses a quarter of its vote, to whoever is best placed to beat it.
fn tactical_rout(voters: &mut Voters) {
    let (challenger, other) = voters.challengers();
    voters.shift("C", challenger, 0.26);
    voters.shift(other, challenger, 0.2);
}

/// Like 2024: the government loses most where it had most, much of it to a party from nowhere, while
/// the winner slips in its own safest seats and takes Scotland.
fn collapse_and_split(voters: &mut Voters) {
    let (challenger, other) = voters.challengers();
    voters.shift("C", "RUK", 0.2 + 0.2 * voters.share("C"));
    voters.shift("C", challenger, 0.2);
    voters.shift(other, challenger, 0.25);
    voters.shift("L", "G", 0.5 * (voters.share("L") - 0.35));
    voters.shift("SNP", "L", 0.3);
}

/// A party that did not exist takes a large part of both main parties' votes, and hundreds of seats.
fn new_party_sweeps(voters: &mut Voters) {
    voters.shift("C", "RUK", 0.42);
    voters.shift("L", "RUK", 0.27);
    voters.shift("L", "G", 0.12);
}

/// Like 2015: Scotland goes its own way, and the third party collapses everywhere.
fn regional_wave(voters: &mut Voters) {
    voters.shift("SNP", "C", 0.4);
    voters.shift("LD", "L", 0.35);
    voters.shift("LD", "C", 0.45);
}

/// The opposition loses most in its safest seats, which are the first to declare.
fn heartlands_fall(voters: &mut Voters) {
    voters.shift("L", "C", 0.4 * voters.share("L"));
    voters.shift("L", "LD", 0.1);
}

impl Landslide {
    /// The night that follows `previous`. Labour's seats tend to declare first, as they really do.
    pub fn after(&self, previous: &Election, seed: u64) -> Election {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut declarations = Vec::new();
        for seat in &previous.seats {
            let mood = deviate(&mut rng);
            let mut voters = Voters { seat: seat.clone(), zeal: 1.0 + 0.15 * mood };
            let hour = deviate(&mut rng) - 4.0 * voters.share("L") - 0.2 * mood;
            (self.flows)(&mut voters);
            for (_, votes) in &mut voters.seat.votes {
                *votes = (f64::from(*votes) * (1.0 + 0.06 * deviate(&mut rng))) as u32;
            }
            declarations.push((hour, voters.seat));
        }
        declarations.sort_by(|one, other| one.0.total_cmp(&other.0));
        Election { seats: declarations.into_iter().map(|(_, seat)| seat).collect() }
    }
}

/// One seat's voters, on the move.
struct Voters {
    seat: Constituency,
    /// How much more than elsewhere they move.
    zeal: f64,
}

impl Voters {
    fn share(&self, party: &str) -> f64 {
        let total: u32 = self.seat.votes.iter().map(|(_, votes)| votes).sum();
        let own = self.seat.votes.iter().find(|(code, _)| code == party);
        own.map_or(0.0, |(_, votes)| f64::from(*votes) / f64::from(total))
    }

    /// The better and the worse placed of the government's two main opponents.
    fn challengers(&self) -> (&'static str, &'static str) {
        if self.share("LD") > self.share("L") { ("LD", "L") } else { ("L", "LD") }
    }

    /// Moves a fraction of one party's voters to another, which stands if it did not before.
    fn shift(&mut self, from: &str, to: &str, fraction: f64) {
        let votes = &mut self.seat.votes;
        let Some((_, source)) = votes.iter_mut().find(|(code, _)| code == from) else { return };
        let moved = (f64::from(*source) * (fraction * self.zeal).clamp(0.0, 1.0)) as u32;
        *source -= moved;
        match votes.iter_mut().find(|(code, _)| code == to) {
            Some((_, target)) => *target += moved,
            None if moved > 0 => votes.push((to.to_owned(), moved)),
            None => {}
        }
    }
}

/// A bell-shaped random number with mean 0 and variance 1.
fn deviate(rng: &mut Xoshiro256PlusPlus) -> f64 {
    (0..12).map(|_| rng.random::<f64>() - 0.5).sum()
}
