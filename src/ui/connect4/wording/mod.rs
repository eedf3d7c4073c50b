//! The game in words, for the screen and for screen readers.

mod coach;
mod game;
mod moves;
mod puzzle;
mod review;
mod status;

pub use coach::threat_lines;
pub use game::name;
pub use moves::{
    capitalised, colour, explanation, move_played, move_to_play, rules, side_name, title, variant,
    verdict,
};
pub use puzzle::source as puzzle_source;
pub use review::{mistake, summary as review_summary};
pub use status::{Tone, announcement, detail, headline};
