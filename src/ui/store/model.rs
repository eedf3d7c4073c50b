//! What a panel's state must provide in order to be saved.

use super::versions::{self, OpenError, Save};

/// State that changes by actions and outlives the page.
pub trait Model: Clone + 'static {
    type Action: 'static;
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

    /// Whether the user would mind if the browser cleared it away.
    fn is_worth_keeping(&self) -> bool {
        false
    }
}

/// The model as it is stored.
pub fn to_json<M: Model>(model: &M) -> String {
    versions::write(model.save())
}

/// The model in a save of any version so far.
pub fn from_json<M: Model>(text: &str) -> Result<M, OpenError> {
    M::restore(versions::read(text)?).ok_or(OpenError::Damaged)
}
