//! The panel's state, and the actions that change it.

mod action;
mod attempt;
mod coaching;
mod model;
mod motion;
mod past_games;
mod playing;
mod puzzle_progress;
mod puzzles;
mod reviewing;
mod reviews;
mod save;
mod scores;
mod seats;
mod starting;
#[cfg(test)]
mod tests;
mod timeline;
mod update;

pub use action::{Action, Event, HintStep, Mode, Opening, PuzzleChoice, Tool};
pub use attempt::{Attempt, Source, Stage};
pub use model::{Screen, State};
pub use motion::Exit;
pub use past_games::{PastGame, PastGames, Scoring};
pub use reviewing::{Exercise, Reviewing, Step, is_a_lesson};
pub use scores::Scores;
pub use seats::{HelpLevel, Seat, Seats};
pub use timeline::Timeline;
