//! What outlives the page.

mod games;
mod puzzles;
mod upgrade;
mod v1;
mod v2;

use games::{restore_game, restore_seats, save_game, save_seats};
use puzzles::{restore_attempt, restore_progress, save_attempt, save_progress};
use v2::{SaveV2, ScoreV2, ScreenV2};

use super::action::Action;
use super::model::{Screen, State};
use super::reviewing::Reviewing;
use super::scores::{Scores, Tally};
use super::timeline::Timeline;
use crate::ui::store::Model;

impl Model for State {
    /// With its time, in milliseconds since 1970.
    type Action = (Action, u64);
    type Save = SaveV2;

    const NAME: &'static str = "connect4";
    const NOUN: &'static str = "game of Connect Four";

    fn update(&mut self, (action, now): (Action, u64)) {
        self.apply(action, now);
    }

    fn save(&self) -> SaveV2 {
        let score = |(&computers, &Tally { wins, draws })| ScoreV2 { computers, wins, draws };
        SaveV2 {
            present: save_game(&self.as_past_game()),
            shown: self.timeline.moves_shown(),
            past: self.past_games.all().iter().map(|past| save_game(past)).collect(),
            scores: self.scores.0.iter().map(score).collect(),
            level: self.last_level,
            analysis: self.analysis,
            threats: self.threats,
            link: self.linked_game.clone(),
            puzzles: save_progress(&self.puzzles),
            screen: match &self.screen {
                Screen::Game => ScreenV2::Game,
                Screen::Review(it) => ScreenV2::Review {
                    game: it.review.game().clone(),
                    seats: save_seats(&it.seats),
                },
                Screen::Puzzle(attempt) => save_attempt(attempt),
            },
        }
    }

    fn restore(save: SaveV2) -> Option<State> {
        let present =
            restore_game(save.present).filter(|it| save.shown <= it.game.moves().len())?;
        let score = |ScoreV2 { computers, wins, draws }| (computers, Tally { wins, draws });
        Some(State {
            timeline: Timeline::new(present.game).at(save.shown),
            seats: present.seats,
            scoring: present.scoring,
            played_at: present.played_at,
            past_games: save.past.into_iter().map(restore_game).collect::<Option<_>>()?,
            scores: Scores(save.scores.into_iter().map(score).collect()),
            last_level: save.level,
            analysis: save.analysis,
            threats: save.threats,
            linked_game: save.link,
            puzzles: restore_progress(save.puzzles)?,
            screen: match save.screen {
                ScreenV2::Game => Screen::Game,
                ScreenV2::Review { game, seats } => {
                    Screen::Review(Box::new(Reviewing::new(game, restore_seats(seats)?)))
                }
                ScreenV2::Puzzle { puzzle, source, marked } => {
                    Screen::Puzzle(Box::new(restore_attempt(puzzle, source, marked)?))
                }
            },
            ..State::default()
        })
    }

    /// Each tab stays on its own review or puzzle, and only the one that moved last plays on.
    fn follow(&mut self, mut theirs: State) {
        if self.attempt().is_some() {
            theirs.puzzles.variant = self.puzzles.variant;
        }
        *self = State {
            is_computer_held: true,
            event_count: self.event_count,
            screen: std::mem::take(&mut self.screen),
            ..theirs
        };
        // The pause that would have moved an exercise on is gone.
        self.continue_exercise();
    }

    fn is_worth_keeping(&self) -> bool {
        self.scores.has_score(&self.seats)
            || !self.past_games.all().is_empty()
            || self.puzzles.solved > 0
    }
}
