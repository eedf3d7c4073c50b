//! The dice rules.
