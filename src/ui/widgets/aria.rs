//! ARIA attributes.

/// The value of an attribute such as `aria-pressed`.
pub fn aria(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}
