//! What colour each hexagon is, and the key that says why.

use super::tiling::{Area, Tiling};
use crate::election::model::{Colour, ElectionKind, Party};
use crate::election::publish::basis::Method;
use crate::election::publish::entry::Entry;
use crate::election::publish::lists::tallied;
use crate::election::publish::report::Report;
use crate::election::publish::shade::{Fill, Shade};
use crate::election::publish::words::number;
use crate::election::results::{Control, Council, Status};

const MOST_IN_KEY: usize = 14;
/// An outline, which tells a council that is voting from one that is not.
const UNCOLOURED_COUNCIL: Shade = Shade { colour: Colour::GREY, strength: 0, fill: Fill::Hollow };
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

impl Colouring {
    const ALL: [Self; 3] = [Self::Winner, Self::Gains, Self::Swing];

    /// Those that have something to show on this night.
    pub fn offered(report: &Report) -> &'static [Self] {
        let (night, councils) = (&report.night, report.night.councils());
        let offered = match councils.len() {
            2.. => 1 + usize::from(councils.iter().any(|council| council.before.is_some())),
            _ if night.has_previous() && night.kind() != ElectionKind::Lists => 3,
            _ => 1,
        };
        &Self::ALL[..offered]
    }

    /// This one if it is offered.
    pub fn or_default_for(self, report: &Report) -> Self {
        if Self::offered(report).contains(&self) { self } else { Self::default() }
    }

    /// The party whose colour a seat takes, and the shade of it.
    fn of(self, entry: Entry) -> Option<(Party, Shade)> {
        if self == Self::Swing {
            let swing = entry.seat().filter(|seat| seat.doubts().is_empty())?.swing()?;
            let (_, strength, _) =
                *SWING_BANDS.iter().find(|(limit, ..)| swing.points() < *limit)?;
            return Some((
                swing.to().clone(),
                Shade { strength, ..Shade::solid(swing.to().colour()) },
            ));
        }
        let (party, fill) = match entry.status() {
            Some(Status::Declared(it)) if entry.doubts().is_empty() => (it.winner()?, Fill::Solid),
            Some(Status::Declared(it)) => (it.winner()?, Fill::Doubted),
            Some(Status::Leading) => (entry.seat()?.leader()?, Fill::Leading),
            Some(Status::Held) => return None,
            None => (entry.favourite()?, Fill::Hollow),
        };
        let changes_hands = entry.previous_winner().is_some_and(|holder| holder != party);
        (self == Self::Winner || changes_hands)
            .then(|| (party.clone(), Shade::new(party.colour(), fill)))
    }

    /// Who controls a council, if this colouring shows that.
    fn control(self, council: &Council) -> Option<&Control> {
        council.control.as_ref().filter(|_| self != Self::Gains || council.has_changed_hands())
    }

    pub fn shade(self, report: &Report, area: Option<Area>) -> Shade {
        if let Some(council) = area.and_then(|area| area.council(report)) {
            let colour = |control: &Control| control.party().map_or(Colour::GREY, Party::colour);
            return self.control(council).map_or(UNCOLOURED_COUNCIL, |it| Shade::solid(colour(it)));
        }
        area.and_then(|area| area.entry(report))
            .map_or(Shade::BLANK, |entry| self.seat_shade(entry))
    }

    fn seat_shade(self, entry: Entry) -> Shade {
        match (self.of(entry), entry.status()) {
            (Some((_, shade)), _) => shade,
            (_, Some(Status::Held)) => Shade::HELD,
            (_, Some(Status::Leading)) if self == Self::Winner => {
                Shade::new(Colour::GREY, Fill::Leading)
            }
            _ => Shade::BLANK,
        }
    }

    /// One path for all the tiles that look alike, since an element for each seat is slow to draw.
    /// The marks on doubted, leading and held seats come last.
    pub fn layers(self, report: &Report, tiling: &Tiling, is_named: bool) -> Vec<(Shade, String)> {
        fn add(layers: &mut Vec<(Shade, String)>, shade: Shade, path: String) {
            match layers.iter_mut().find(|(other, _)| *other == shade) {
                Some((_, paths)) => *paths += &path,
                None => layers.push((shade, path)),
            }
        }
        let (mut layers, mut marks) = (Vec::new(), Vec::new());
        for tile in &tiling.tiles {
            let shade = self.shade(report, tile.area);
            add(&mut layers, shade, tiling.path(tile));
            if let Some(mark) = tiling.mark(tile, shade.fill, is_named) {
                add(&mut marks, Shade::solid(shade.colour), mark);
            }
        }
        [layers, marks].concat()
    }

    /// The parties that have their colour on the map, each with its number of seats, most first.
    pub fn tally(self, report: &Report, tiling: &Tiling) -> Vec<(Party, usize)> {
        let party = |area: Area| match area.council(report) {
            Some(council) => self.control(council)?.party().cloned(),
            None => Some(self.of(area.entry(report)?)?.0),
        };
        let parties: Vec<Party> =
            tiling.tiles.iter().filter_map(|tile| party(tile.area?)).collect();
        tallied(&parties).into_iter().map(|(party, seats)| (party.clone(), seats)).collect()
    }

    /// The key: first the parties' colours, and then what the shades mean.
    pub fn key(self, report: &Report, tiling: &Tiling) -> [Vec<(Shade, String)>; 2] {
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
                Self::Gains if report.is_all_declared() => {
                    format!("{} {}", party.label(), number(seats))
                }
                Self::Winner | Self::Gains => party.label().into(),
                Self::Swing => format!("To {}", party.label()),
            };
            (Shade::solid(party.colour()), label)
        });

        let has_doubts = report.entries().any(|entry| self.seat_shade(entry).fill == Fill::Doubted);
        let doubted = has_doubts.then(|| (Fill::Doubted, "Declared, in doubt".into()));
        let fills = report.fills().into_iter().chain(doubted).map(|(fill, meaning)| {
            // The map shows each seat's favourite, and those need not add up to the forecast's totals.
            let is_favourite = fill == Fill::Hollow && report.method == Method::Forecast;
            (
                Shade::new(Colour::GREY, fill),
                if is_favourite { meaning + " favourite" } else { meaning },
            )
        });
        let blank = |meaning: &str| [(Shade::BLANK, meaning.to_owned())];
        let shades = match self {
            _ if tiling.is_of_councils => {
                let uncoloured =
                    if self == Self::Gains { "No change to show" } else { "Not decided" };
                let all = [
                    (grey, "No overall control"),
                    (UNCOLOURED_COUNCIL, uncoloured),
                    (Shade::BLANK, "Not voting"),
                ];
                let is_used =
                    |shade| tiling.tiles.iter().any(|tile| self.shade(report, tile.area) == shade);
                all.into_iter()
                    .filter(|it| is_used(it.0))
                    .map(|(shade, meaning)| (shade, meaning.into()))
                    .collect()
            }
            Self::Winner => fills.collect(),
            Self::Gains => fills.chain(blank("No gain to show")).collect(),
            Self::Swing => {
                let bands = SWING_BANDS
                    .map(|(_, strength, band)| (Shade { strength, ..commonest }, band.into()));
                let held = fills.filter(|(shade, _)| *shade == Shade::HELD);
                let rest = match report.is_all_declared() {
                    true => "No swing to show",
                    false => "Not declared, or no swing to show",
                };
                bands.into_iter().chain(held).chain(blank(rest)).collect()
            }
        };
        [parties.chain(smaller).collect(), shades]
    }
}
