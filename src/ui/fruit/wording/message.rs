//! What the display shows.

use std::fmt;

/// A headline, and the sentences under it. It displays as all of them, to be read out.
pub struct Message {
    pub headline: String,
    pub detail: String,
}

impl Message {
    pub fn new(
        headline: impl Into<String>,
        sentences: impl IntoIterator<Item = Option<String>>,
    ) -> Self {
        let sentences: Vec<_> = sentences.into_iter().flatten().collect();
        Self { headline: headline.into(), detail: sentences.join(" ") }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.", self.headline.trim_end_matches('.'))?;
        if self.detail.is_empty() { Ok(()) } else { write!(f, " {}", self.detail) }
    }
}
