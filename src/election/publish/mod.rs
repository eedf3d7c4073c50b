//! A night in words and in files.

mod basis;
pub mod export;
