//! Finding the largest few of a list.

use std::collections::BinaryHeap;

/// The places of the `count` largest values, largest first. No value may be negative.
pub(super) fn largest(values: &[f64], count: usize) -> Vec<usize> {
    // Floats that are not negative are in the same order as their bits. A heap is far less code
    // in the page than a sort.
    let mut heap = BinaryHeap::new();
    for (place, value) in values.iter().enumerate() {
        heap.push((value.to_bits(), place));
    }
    std::iter::from_fn(|| heap.pop()).take(count).map(|(_, place)| place).collect()
}
