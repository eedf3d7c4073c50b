//! The desk's one sort. Every other use of `sort_by` would add its own copy to the download.

use std::cmp::Ordering;

/// The numbers below `len`, sorted by `compare`. Equal ones keep their order.
pub(super) fn order(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..len).collect();
    places.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    places
}
