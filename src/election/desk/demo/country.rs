//! The make-up of the fictional country, and each of its seats at both elections.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::names::NameParts;

pub(super) struct Nation {
    pub names: NameParts,
    pub kinds: &'static [SeatKind],
}

/// Seats that vote in much the same way.
pub(super) struct SeatKind {
    pub seats: u8,
    /// When its seats tend to declare, in hours after the polls close.
    pub hour: u8,
    /// The regions that its seats are dealt to, in turn.
    pub regions: &'static [&'static str],
    pub parties: &'static [PartyStrength],
}

/// A party's code; its usual percentage last time and tonight, with 0 for not standing; and how far
/// it leans to the more urban of these seats (above 0) or its more rural ones.
pub(super) type PartyStrength = (&'static str, u8, u8, i8);

const CITIES: SeatKind = SeatKind {
    seats: 125,
    hour: 5,
    regions: &["Great Smoke", "Great Smoke", "Loomshire", "Anvil Country"],
    parties: &[
        ("L", 53, 48, 3),
        ("C", 27, 18, -4),
        ("LD", 11, 11, -1),
        ("G", 5, 16, 7),
        ("RUK", 3, 8, -2),
    ],
};

const TOWNS: SeatKind = SeatKind {
    seats: 140,
    hour: 4,
    regions: &["Loomshire", "Anvil Country", "Herring Coast"],
    parties: &[
        ("L", 42, 39, 3),
        ("C", 42, 25, -3),
        ("LD", 6, 5, 0),
        ("G", 3, 5, 2),
        ("RUK", 7, 27, -2),
    ],
};

const SUBURBS: SeatKind = SeatKind {
    seats: 118,
    hour: 6,
    regions: &["Great Smoke", "Privet Belt", "Privet Belt", "Anvil Country"],
    parties: &[
        ("L", 32, 35, 3),
        ("C", 51, 37, -2),
        ("LD", 11, 9, -1),
        ("G", 4, 6, 2),
        ("RUK", 0, 13, -1),
    ],
};

const SHIRES: SeatKind = SeatKind {
    seats: 80,
    hour: 5,
    regions: &["Orchard Vales", "Privet Belt"],
    parties: &[
        ("L", 12, 9, 3),
        ("C", 51, 36, -1),
        ("LD", 32, 39, 2),
        ("G", 4, 5, 1),
        ("RUK", 0, 11, -2),
    ],
};

const COUNTRY: SeatKind = SeatKind {
    seats: 79,
    hour: 6,
    regions: &["Orchard Vales", "Herring Coast"],
    parties: &[
        ("L", 22, 22, 4),
        ("C", 61, 41, -1),
        ("LD", 12, 10, 0),
        ("G", 4, 6, 1),
        ("RUK", 0, 22, -3),
    ],
};

const SPEAKERS_SEAT: SeatKind = SeatKind {
    seats: 1,
    hour: 5,
    regions: &["Loomshire"],
    parties: &[("Spk", 68, 72, 0), ("G", 12, 15, 0), ("Ind", 20, 13, 0)],
};

const SCOTLAND: SeatKind = SeatKind {
    seats: 57,
    hour: 5,
    regions: &["Thistlemark"],
    parties: &[
        ("SNP", 44, 33, 0),
        ("L", 20, 30, 6),
        ("C", 23, 14, -6),
        ("LD", 9, 10, -7),
        ("RUK", 0, 7, 0),
    ],
};

const WALES: SeatKind = SeatKind {
    seats: 32,
    hour: 5,
    regions: &["Dragon Marches"],
    parties: &[
        ("L", 41, 36, 3),
        ("C", 35, 20, -1),
        ("PC", 11, 14, -7),
        ("LD", 6, 6, 0),
        ("RUK", 5, 17, 1),
    ],
};

const NORTHERN_IRELAND: SeatKind = SeatKind {
    seats: 18,
    hour: 6,
    regions: &["Flaxland"],
    parties: &[
        ("DUP", 27, 23, 4),
        ("SF", 24, 27, -7),
        ("APNI", 16, 17, 7),
        ("SDLP", 17, 17, -4),
        ("UUP", 12, 13, 2),
        ("TUV", 0, 6, 3),
    ],
};

pub(super) const NATIONS: [Nation; 4] = [
    Nation {
        names: NameParts {
            starts: "Addle Ember Arrow Bramble Brindle Candle Cobble Damson Dimble Fallow Fennel Garnet Gossel Heron \
                     Hollin Ister Jessa Kestle Lantern Linnet Mallow Marrow Nimble Orrel Pewter Quill Russet Sorrel \
                     Tansy Teasel Umber Vetch Wimple Yarrow",
            ends: "bury by bridge caster combe dale field ford gate ham haven hurst minster mouth stead stow wick worth",
        },
        kinds: &[CITIES, TOWNS, SUBURBS, SHIRES, COUNTRY, SPEAKERS_SEAT],
    },
    Nation {
        names: NameParts {
            starts: "Auchen Bal Craig Dal Dun Glen Inver Kil Strath",
            ends: "brochan corrach drennie fallan marnie orrach tavie vennoch",
        },
        kinds: &[SCOTLAND],
    },
    Nation {
        names: NameParts {
            starts: "Aber Bryn Caer Cwm Llan Pen Tre",
            ends: "dulyn erwyn feril gwennol helyn môrwen",
        },
        kinds: &[WALES],
    },
    Nation {
        names: NameParts {
            starts: "Bally Carrick Clon Drum Lis",
            ends: "brannagh corrin darrow mullin shevlin",
        },
        kinds: &[NORTHERN_IRELAND],
    },
];

// The standard deviations of a party's vote in a seat, as proportions of that vote.
/// The variation for each step of the party's lean to town or country.
const LEAN: f64 = 0.08;
/// The variation from its local following, which is the same at both elections.
const LOCAL_FOLLOWING: f64 = 0.15;
/// The variation from the campaign, which is different each time.
const CAMPAIGN: f64 = 0.07;

const CHANCE_OF_INDEPENDENT: f64 = 0.2;

pub(super) struct Constituency {
    pub name: String,
    pub region: &'static str,
    pub electorate: u32,
    /// Each party's code and votes, last time.
    pub before: Vec<(&'static str, u32)>,
    /// The same, tonight.
    pub now: Vec<(&'static str, u32)>,
    /// When it declares.
    pub hour: f64,
}

impl Constituency {
    pub(super) fn invent(
        name: String,
        region: &'static str,
        kind: &SeatKind,
        rng: &mut Xoshiro256PlusPlus,
    ) -> Self {
        let urban = deviate(rng);
        let (mut before, mut now) = (Vec::new(), Vec::new());
        for &(party, then, tonight, lean) in kind.parties {
            let local = LEAN * f64::from(lean) * urban + LOCAL_FOLLOWING * deviate(rng);
            for (field, usual) in [(&mut before, then), (&mut now, tonight)] {
                if usual > 0 {
                    field.push((
                        party,
                        f64::from(usual) * libm::exp(local + CAMPAIGN * deviate(rng)),
                    ));
                }
            }
        }
        if rng.random::<f64>() < CHANCE_OF_INDEPENDENT {
            now.push(("Ind", libm::exp(deviate(rng))));
        }
        // Urban seats have lower turnouts, and their ballot boxes reach the count sooner.
        let size = deviate(rng);
        let turnout = 47_000.0 - 2_500.0 * urban + 3_000.0 * size;
        Self {
            name,
            region,
            electorate: (72_000.0 + 3_000.0 * size) as u32,
            before: count(&before, turnout),
            now: count(&now, turnout * (0.96 + 0.02 * deviate(rng))),
            hour: f64::from(kind.hour) - 0.4 * urban + deviate(rng),
        }
    }
}

/// Shares out the turnout in proportion to each party's appeal.
fn count(appeals: &[(&'static str, f64)], turnout: f64) -> Vec<(&'static str, u32)> {
    let total: f64 = appeals.iter().map(|(_, appeal)| appeal).sum();
    appeals.iter().map(|&(party, appeal)| (party, (turnout * appeal / total) as u32)).collect()
}

/// A bell-shaped random number between -3 and 3, with a standard deviation of 1.
fn deviate(rng: &mut Xoshiro256PlusPlus) -> f64 {
    (0..3).map(|_| 2.0 * rng.random::<f64>() - 1.0).sum()
}
