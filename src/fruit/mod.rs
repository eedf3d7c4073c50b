//! The fruit rules.
