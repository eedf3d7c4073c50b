//! Trains the move-ordering policy, from nothing but the solver's own searches.

mod examples;
mod network;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use examples::Collector;
use network::Network;

/// How many examples there are after each round. Each round searches with the last one's policy.
const ROUNDS: [usize; 5] = [10_000, 50_000, 200_000, 600_000, 1_500_000];
const STEPS_PER_EXAMPLE: usize = 20;

/// Calls `onround` with the number of examples and the weights so far. The last call is final.
pub fn train<E>(mut onround: impl FnMut(usize, &[u8]) -> Result<(), E>) -> Result<(), E> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(4);
    let mut network = Network::random(&mut random);
    let mut examples = Vec::new();
    for wanted in ROUNDS {
        let mut collector = Collector::new(&network.to_bytes());
        while examples.len() < wanted {
            collector.explore(&mut examples, &mut random);
        }
        network.fit(&examples, wanted * STEPS_PER_EXAMPLE, &mut random);
        onround(wanted, &network.to_bytes())?;
    }
    Ok(())
}
