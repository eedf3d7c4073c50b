//! What a panel's state must provide in order to be saved, and the versions of its save.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// State that changes by actions and outlives the page.
pub trait Model: Clone + 'static {
    type Action: Clone + 'static;
    /// The latest version of what is stored: the input, never what is derived from it.
    type Save: Save;

    /// It is stored under `parlour.NAME`.
    const NAME: &'static str;
    /// What the user calls it, to follow "Your saved".
    const NOUN: &'static str;

    fn update(&mut self, action: Self::Action);

    fn save(&self) -> Self::Save;

    /// Rebuilds the state. A save can hold anything: `None` means that it makes no sense.
    fn restore(save: Self::Save) -> Option<Self>;

    /// Takes up what another tab has saved. Override it to keep what only this tab knows, and to
    /// stop anything automatic from being played in both.
    fn follow(&mut self, theirs: Self) {
        *self = theirs;
    }

    /// Takes in what a backup holds, and loses nothing that is here. Doing it twice changes nothing.
    fn merge(&mut self, _backup: Self) {}

    /// Whether the user would mind if the browser cleared it away.
    fn is_worth_keeping(&self) -> bool {
        false
    }
}

/// The model as it is stored.
pub fn to_json<M: Model>(model: &M) -> String {
    write(model.save())
}

/// The model in a save of any version so far.
pub fn from_json<M: Model>(text: &str) -> Result<M, OpenError> {
    M::restore(read(text)?).ok_or(OpenError::Damaged)
}

/// One version of what a model stores. A version that has been released never changes: write the
/// next one, with this as its `Previous`, and older saves are upgraded a step at a time.
pub trait Save: Serialize + DeserializeOwned {
    /// Counts from 1.
    const VERSION: u32;
    /// The version before this.
    type Previous: Save;

    fn upgrade(previous: Self::Previous) -> Self;
}

/// Marks version 1 of a save, which has nothing to be upgraded from.
pub trait FirstSave: Serialize + DeserializeOwned {}

impl<S: FirstSave> Save for S {
    const VERSION: u32 = 1;
    type Previous = NoEarlierVersion;

    fn upgrade(previous: NoEarlierVersion) -> Self {
        match previous {}
    }
}

/// What comes before version 1. It has no values, so no save can be read as one.
#[derive(Serialize, Deserialize)]
pub enum NoEarlierVersion {}

impl Save for NoEarlierVersion {
    const VERSION: u32 = 0;
    type Previous = Self;

    fn upgrade(previous: Self) -> Self {
        previous
    }
}

/// Why a save cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenError {
    Damaged,
    Newer,
}

/// What is stored: `{"version": 1, "data": …}`.
#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

pub fn write<S: Save>(data: S) -> String {
    // Saves hold only strings, numbers and lists, which always serialise.
    serde_json::to_string(&Versioned { version: S::VERSION, data }).unwrap_or_default()
}

/// Reads a save of this version or any earlier one.
pub fn read<S: Save>(text: &str) -> Result<S, OpenError> {
    // The version is read first, since it decides what shape the data has.
    let Versioned::<&RawValue> { version, data } =
        serde_json::from_str(text).or(Err(OpenError::Damaged))?;
    if version > S::VERSION {
        return Err(OpenError::Newer);
    }
    read_data(version, data.get()).ok_or(OpenError::Damaged)
}

fn read_data<S: Save>(version: u32, data: &str) -> Option<S> {
    if version < S::VERSION {
        read_data(version, data).map(S::upgrade)
    } else {
        serde_json::from_str(data).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct FourSlots([u8; 4]);

    #[derive(Serialize, Deserialize)]
    struct FiveSlots([u8; 5]);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct AnySlots {
        slots: Vec<u8>,
    }

    impl FirstSave for FourSlots {}

    impl Save for FiveSlots {
        const VERSION: u32 = 2;
        type Previous = FourSlots;

        fn upgrade(FourSlots([a, b, c, d]): FourSlots) -> Self {
            Self([a, b, c, d, 0])
        }
    }

    impl Save for AnySlots {
        const VERSION: u32 = 3;
        type Previous = FiveSlots;

        fn upgrade(FiveSlots(slots): FiveSlots) -> Self {
            Self { slots: slots.into() }
        }
    }

    #[test]
    fn every_version_is_upgraded_to_the_latest() {
        let latest = || AnySlots { slots: vec![1, 2, 3, 4, 0] };
        for text in
            [write(FourSlots([1, 2, 3, 4])), write(FiveSlots([1, 2, 3, 4, 0])), write(latest())]
        {
            assert_eq!(read(&text), Ok(latest()), "{text}");
        }
    }

    #[test]
    fn a_newer_save_is_recognised_whatever_its_shape() {
        assert_eq!(read::<AnySlots>(r#"{"data":"?","version":4}"#), Err(OpenError::Newer));
    }

    #[test]
    fn anything_else_is_damaged() {
        let wrong_shape = r#"{"version":1,"data":[1,2,3,4,5]}"#;
        let version_0 = r#"{"version":0,"data":1}"#;
        for text in ["", "null", r#"{"version":1,"data":[7"#, version_0, wrong_shape] {
            assert_eq!(read::<AnySlots>(text), Err(OpenError::Damaged), "{text}");
        }
    }
}
