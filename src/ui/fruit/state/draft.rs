//! The settings form as typed.

use super::setup::{Input, Setup};

#[derive(Clone, PartialEq)]
pub struct Draft {
    texts: [String; Input::ALL.len()],
    /// Set only by [`Draft::check`], so that `0,` is not called wrong while `0,20` is being typed.
    errors: [Option<String>; Input::ALL.len()],
    /// How many checks it has failed.
    pub refusal_count: u64,
}

impl Draft {
    /// The form for this setup, with the seed left blank.
    pub fn of(setup: Setup) -> Self {
        let mut draft = Self {
            texts: Input::ALL.map(|input| input.write(setup)),
            errors: Default::default(),
            refusal_count: 0,
        };
        draft.clear_seed();
        draft
    }

    pub fn text(&self, input: Input) -> &str {
        &self.texts[input as usize]
    }

    pub fn error(&self, input: Input) -> Option<&str> {
        self.errors[input as usize].as_deref()
    }

    pub fn has_errors(&self) -> bool {
        self.errors.iter().any(Option::is_some)
    }

    pub fn names_a_seed(&self) -> bool {
        !self.text(Input::Seed).trim().is_empty()
    }

    pub fn edit(&mut self, input: Input, text: String) {
        self.texts[input as usize] = text;
        self.errors[input as usize] = None;
    }

    pub fn clear_seed(&mut self) {
        self.edit(Input::Seed, String::new());
    }

    /// The setup with every box that can be read applied.
    pub fn applied_to(&self, setup: Setup) -> Setup {
        Input::ALL.into_iter().fold(setup, |setup, input| self.apply(input, setup).unwrap_or(setup))
    }

    pub fn is_valid(&self, setup: Setup) -> bool {
        Input::ALL.into_iter().all(|input| self.apply(input, setup).is_ok())
    }

    /// Gives each box that is wrong its message, and says whether all are right.
    pub fn check(&mut self, setup: Setup) -> bool {
        self.errors = Input::ALL.map(|input| self.apply(input, setup).err());
        self.refusal_count += u64::from(self.has_errors());
        !self.has_errors()
    }

    /// The setup with one box's text applied. A blank seed leaves it alone.
    fn apply(&self, input: Input, setup: Setup) -> Result<Setup, String> {
        match self.text(input).trim() {
            "" if input == Input::Seed => Ok(setup),
            text => input.read(text, setup),
        }
    }
}
