//! The seats in blocks, by region or else by party, for when there is no hex map.

use std::cmp::Reverse;

use super::tiling::{Bounds, Tile, Tiling, UNIT};
use crate::election::publish::entry::Entry;
use crate::election::publish::report::Report;

const ROW: i32 = 87;
const MOST_IN_BLOCKS: usize = 2000;
/// With more regions than this, the blocks go by party.
const MOST_REGIONS: usize = 16;
/// Within a block, the seats of this many parties are kept together.
const MOST_RANKED: usize = 20;
/// Parties after this many share a block.
const OWN_BLOCKS: usize = 4;

impl Report<'_> {
    pub(super) fn in_blocks(self) -> Tiling {
        let (blocks, abreast) = self.blocks();
        let largest = blocks.iter().map(|(_, places)| places.len()).max().unwrap_or(0);
        let columns =
            if abreast == 1 { (2 * largest).isqrt().max(8) } else { largest.isqrt().max(7) + 2 };
        let block_width = (columns as i32 + 1) * UNIT;
        let label_size = abreast as i32 * block_width / 30;
        let (mut tiles, mut labels, mut top) = (Vec::new(), Vec::new(), 0);
        for shelf in blocks.chunks(abreast) {
            let (baseline, first_row) = (top + label_size, top + label_size + ROW);
            for (left, (name, places)) in (0..).step_by(block_width as usize).zip(shelf) {
                labels.push(((left - 40, baseline), name.clone()));
                for (number, &place) in places.iter().enumerate() {
                    let (row, column) = ((number / columns) as i32, (number % columns) as i32);
                    let centre = (left + column * UNIT + row % 2 * UNIT / 2, first_row + row * ROW);
                    top = top.max(centre.1 + UNIT);
                    tiles.push(Tile { centre, place: Some(place) });
                }
            }
        }
        let bounds =
            Bounds { left: -UNIT / 2, top: 0, width: abreast as i32 * block_width, height: top };
        Tiling {
            labels,
            label_size,
            label_room: block_width - UNIT / 2,
            bounds,
            ..Tiling::new(tiles)
        }
    }

    /// Each block's name and seats, and how many blocks stand side by side.
    fn blocks(self) -> (Vec<(String, Vec<usize>)>, usize) {
        let parties: Vec<_> = self.projections().into_iter().take(MOST_RANKED).collect();
        let rank = |entry: &Entry| parties.iter().position(|it| entry.winner() == Some(it.party));
        let mut entries: Vec<Entry> = self.entries().take(MOST_IN_BLOCKS).collect();
        entries.sort_by_cached_key(|entry| rank(entry).unwrap_or(usize::MAX));
        let is_by_region = (2..=MOST_REGIONS).contains(&self.regions().len());
        let mut blocks: Vec<(String, Vec<usize>)> = Vec::new();
        for entry in entries {
            let own_block =
                || entry.winner().filter(|_| rank(&entry).is_some_and(|it| it < OWN_BLOCKS));
            let name = if is_by_region {
                entry.region().unwrap_or("Elsewhere").into()
            } else {
                own_block().map_or("Others".into(), |party| party.label())
            };
            match blocks.iter_mut().find(|(other, _)| *other == name) {
                Some((_, places)) => places.push(entry.place()),
                None => blocks.push((name.into(), vec![entry.place()])),
            }
        }
        if !is_by_region {
            return (blocks, 1);
        }
        blocks.sort_by_key(|(name, places)| (Reverse(places.len()), name.clone()));
        let abreast = blocks.len().min(3);
        (blocks, abreast)
    }
}
