//! The connect4 rules.
