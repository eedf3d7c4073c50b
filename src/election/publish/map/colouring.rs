//! What colour each hexagon is, and the key that says why.

use std::cmp::Reverse;

use super::tiling::Tiling;
use crate::election::model::{Colour, Party};
use crate::election::publish::entry::Entry;
use crate::election::publish::labels::capitalised;
use crate::election::publish::report::Report;
use crate::figures::count;

const MOST_IN_KEY: usize = 14;
/// A swing of less than so many points has this strength of colour.
const SWING_BANDS: [(f64, u8, &str); 4] = [
    (2.5, 25, "Under 2.5 points"),
    (5.0, 48, "2.5 to 5"),
    (10.0, 74, "5 to 10"),
    (f64::INFINITY, 100, "10 or more"),
];

/// What a map's colours show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Colouring {
    #[default]
    Winner,
    /// Only the seats that change hands are coloured.
    Gains,
    /// The party that each declared seat has swung to, the stronger the further.
    Swing,
}

/// How a hexagon is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shade {
    pub colour: Colour,
    /// The percentage of that colour. The rest is the background.
    pub strength: u8,
    /// A seat that has not declared is only outlined in full colour.
    pub is_hollow: bool,
}

impl Shade {
    /// For a seat that has nothing to show.
    pub const BLANK: Self = Self { colour: Colour::GREY, strength: 16, is_hollow: false };

    pub fn solid(colour: Colour) -> Self {
        Self { colour, strength: 100, is_hollow: false }
    }

    pub fn hollow(colour: Colour) -> Self {
        Self { colour, strength: 22, is_hollow: true }
    }
}

impl Colouring {
    /// The party whose colour a seat takes, and the shade of it.
    fn of(self, entry: Entry) -> Option<(Party, Shade)> {
        if self == Self::Swing {
            let swing = entry.seat()?.swing()?;
            let (_, strength, _) =
                *SWING_BANDS.iter().find(|(limit, ..)| swing.points() < *limit)?;
            return Some((
                swing.to().clone(),
                Shade { strength, ..Shade::solid(swing.to().colour()) },
            ));
        }
        let winner = entry.winner().filter(|_| self == Self::Winner || entry.is_gain())?;
        let shade = if entry.seat().is_some() { Shade::solid } else { Shade::hollow };
        Some((winner.clone(), shade(winner.colour())))
    }

    pub fn shade(self, entry: Entry) -> Shade {
        self.of(entry).map_or(Shade::BLANK, |(_, shade)| shade)
    }

    /// One path for all the tiles that look alike. An element for each seat is slow to draw.
    pub fn layers(self, report: Report, tiling: &Tiling) -> Vec<(Shade, String)> {
        let mut layers: Vec<(Shade, String)> = Vec::new();
        for tile in &tiling.tiles {
            let entry = tile.place.and_then(|place| report.entry(place));
            let shade = entry.map_or(Shade::BLANK, |entry| self.shade(entry));
            match layers.iter_mut().find(|(other, _)| *other == shade) {
                Some((_, path)) => *path += &tiling.path(tile),
                None => layers.push((shade, tiling.path(tile))),
            }
        }
        layers
    }

    /// The parties that have their colour on the map, each with its number of seats, most first.
    pub fn tally(self, report: Report, tiling: &Tiling) -> Vec<(Party, usize)> {
        let mut tally: Vec<(Party, usize)> = Vec::new();
        for (party, _) in tiling.tiles.iter().filter_map(|tile| self.of(report.entry(tile.place?)?))
        {
            match tally.iter_mut().find(|(other, _)| *other == party) {
                Some((_, seats)) => *seats += 1,
                None => tally.push((party, 1)),
            }
        }
        tally.sort_by_key(|(_, seats)| Reverse(*seats));
        tally
    }

    /// The key: first the parties' colours, and then what the shades mean.
    pub fn key(self, report: Report, tiling: &Tiling) -> [Vec<(Shade, String)>; 2] {
        let mut tally = self.tally(report, tiling);
        let (grey, all) = (Shade::solid(Colour::GREY), tally.len());
        // Parties that have no colour of their own cannot be told apart.
        if tally.iter().filter(|(party, _)| party.colour() == Colour::GREY).count() > 1 {
            tally.retain(|(party, _)| party.colour() != Colour::GREY);
        }
        let smaller =
            (all > tally.len().min(MOST_IN_KEY)).then(|| (grey, "Smaller parties".into()));
        let commonest = tally.first().map_or(grey, |(party, _)| Shade::solid(party.colour()));
        let parties = tally.into_iter().take(MOST_IN_KEY).map(|(party, seats)| {
            let label = match self {
                Self::Gains if !report.night.has_outlook() => {
                    format!("{} {}", party.label(), count(seats as u64))
                }
                Self::Winner | Self::Gains => party.label().into(),
                Self::Swing => format!("To {}", party.label()),
            };
            (Shade::solid(party.colour()), label)
        });
        let mut shades = Vec::new();
        if self == Self::Swing {
            shades.extend(
                SWING_BANDS
                    .map(|(_, strength, band)| (Shade { strength, ..commonest }, band.into())),
            );
        } else if report.night.has_outlook() {
            shades.extend(report.declared_and_expected_key());
        }
        match self {
            Self::Winner => {}
            Self::Gains => shades.push((Shade::BLANK, "No gain to show".into())),
            Self::Swing if !report.night.has_outlook() => {
                shades.push((Shade::BLANK, "No swing to show".into()))
            }
            Self::Swing => shades.push((Shade::BLANK, "Not declared, or no swing to show".into())),
        }
        [parties.chain(smaller).collect(), shades]
    }
}

impl Report<'_> {
    /// What solid and hollow shapes mean.
    pub fn declared_and_expected_key(self) -> [(Shade, String); 2] {
        let expected = capitalised(self.method.word());
        [(Shade::solid(Colour::GREY), "Declared".into()), (Shade::hollow(Colour::GREY), expected)]
    }
}
