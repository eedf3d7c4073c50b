//! The election rules.
