//! The key `parlour.election`, which held everything in version 1.

use serde::{Deserialize, Serialize};

use crate::election::desk::{Record, SaveV1};
use crate::ui::store::{FirstSave, Model, Save};

/// Version 2: the records made from a version 1 save, until each is safely under its own key.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct UpgradedSave {
    pub(super) records: Vec<Record>,
}

impl FirstSave for SaveV1 {}

impl Save for UpgradedSave {
    const VERSION: u32 = 2;
    type Previous = SaveV1;

    fn upgrade(previous: SaveV1) -> Self {
        Self { records: previous.into_records() }
    }
}

impl Model for UpgradedSave {
    /// The records have been stored.
    type Action = ();
    type Save = Self;

    const NAME: &'static str = "election";
    const NOUN: &'static str = "election desk";

    fn update(&mut self, (): ()) {
        self.records.clear();
    }

    fn save(&self) -> Self {
        self.clone()
    }

    fn restore(save: Self) -> Option<Self> {
        Some(save)
    }
}
