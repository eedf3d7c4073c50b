//! How seats are painted, so that their status shows without colour.

use crate::election::model::Colour;

/// How a shape is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shade {
    pub colour: Colour,
    /// The percentage of that colour inside the shape. The rest is the background.
    pub strength: u8,
    pub fill: Fill,
}

/// Every fill but the first is faint, with an outline in full colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fill {
    /// For a seat that has been won.
    Solid,
    /// For one that has been won, with a doubt about its figures. It has a solid spot.
    Doubted,
    /// For one that is only expected.
    Hollow,
    /// The lower half is solid.
    Leading,
    /// It is grey, with a cross.
    Held,
}

impl Shade {
    /// For a seat that has nothing to show.
    pub const BLANK: Self = Self { colour: Colour::GREY, strength: 16, fill: Fill::Solid };
    /// It has no party's colour. This grey shows on light paper and on dark.
    pub const HELD: Self = Self { colour: Colour(0x858a93), strength: 22, fill: Fill::Held };

    pub fn new(colour: Colour, fill: Fill) -> Self {
        match fill {
            Fill::Solid => Self { colour, strength: 100, fill },
            Fill::Doubted | Fill::Hollow | Fill::Leading => Self { colour, strength: 22, fill },
            Fill::Held => Self::HELD,
        }
    }

    pub fn solid(colour: Colour) -> Self {
        Self::new(colour, Fill::Solid)
    }

    pub fn is_outlined(self) -> bool {
        self.fill != Fill::Solid
    }
}
