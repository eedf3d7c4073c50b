//! What outlives the page: each version of the save, and the way to and from the state.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::players::{HelpLevel, NAME_CHARS, Player, Scores, Seats, Tally};
use super::puzzle::{Attempt, PuzzleProgress, Source, VariantProgress};
use super::review::OpenReview;
use super::timeline::{PastGame, Scoring, Timeline};
use super::{Screen, State};
use crate::connect4::engine::Level;
use crate::connect4::puzzle::{Puzzle, Rating};
use crate::connect4::variant::Variant;
use crate::connect4::{Game, Outcome, Side};
use crate::ui::store::{FirstSave, Model, Save};

/// Version 1: one game, one more on a shelf, and one score.
#[derive(Serialize, Deserialize)]
pub struct SaveV1 {
    /// With its undone moves.
    game: Game,
    /// How many of its moves are on the board.
    shown: usize,
    /// Whether its result is left out of the score.
    #[serde(rename = "borrowed")]
    unscored: bool,
    #[serde(rename = "shelved")]
    interrupted_game: Option<Game>,
    seats: SeatsV1,
    analysis: bool,
    review: bool,
}

/// The score does not yet include the present game.
#[derive(Serialize, Deserialize)]
struct SeatsV1 {
    players: [PlayerV1; 2],
    swapped: bool,
    draws: u32,
}

#[derive(Serialize, Deserialize)]
struct PlayerV1 {
    name: String,
    computer: Option<Level>,
    wins: u32,
}

impl FirstSave for SaveV1 {}

/// Version 2. docs/stored-formats.md describes each field.
#[derive(Serialize, Deserialize)]
pub struct SaveV2 {
    present: GameV2,
    shown: usize,
    past: Vec<GameV2>,
    scores: Vec<ScoreV2>,
    level: Option<Level>,
    analysis: bool,
    threats: bool,
    link: Option<Game>,
    puzzles: PuzzlesV2,
    screen: ScreenV2,
}

#[derive(Serialize, Deserialize)]
struct GameV2 {
    game: Game,
    seats: SeatsV2,
    scoring: ScoringV2,
    played: Option<u64>,
}

#[derive(Clone, Serialize, Deserialize)]
struct SeatsV2 {
    players: [PlayerV2; 2],
    swapped: bool,
}

/// What is usual is left out, since a save holds up to 400 of these.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct PlayerV2 {
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    computer_name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    computer: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<HelpV2>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum HelpV2 {
    None,
    Warnings,
    Threats,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ScoringV2 {
    Due,
    Counted,
    LeftOut,
}

#[derive(Serialize, Deserialize)]
struct ScoreV2 {
    computers: [Option<Level>; 2],
    wins: [u32; 2],
    draws: u32,
}

#[derive(Default, Serialize, Deserialize)]
struct PuzzlesV2 {
    variant: Option<String>,
    standings: Vec<StandingV2>,
    solved: u32,
    daily_solved: Option<u64>,
    mistakes: Vec<PuzzleV2>,
}

#[derive(Serialize, Deserialize)]
struct StandingV2 {
    variant: String,
    rating: u16,
    seen: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct PuzzleV2 {
    game: Game,
    goal: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ScreenV2 {
    Game,
    Review { game: Game, seats: SeatsV2 },
    Puzzle { puzzle: PuzzleV2, source: SourceV2, marked: bool },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SourceV2 {
    Rated(u16),
    Daily(u64),
    Mistake,
    Link,
}

impl Save for SaveV2 {
    const VERSION: u32 = 2;
    type Previous = SaveV1;

    /// The one score goes to those who were playing, and the shelved game becomes a past one.
    fn upgrade(old: SaveV1) -> SaveV2 {
        let (players, swapped) = (&old.seats.players, old.seats.swapped);
        let seats = SeatsV2 { players: players.each_ref().map(upgrade_player), swapped };
        let mut score = ScoreV2 {
            computers: players.each_ref().map(|it| it.computer),
            wins: players.each_ref().map(|it| it.wins),
            draws: old.seats.draws,
        };
        let scoring = match old.game.outcome() {
            None => ScoringV2::Due,
            Some(_) if old.unscored => ScoringV2::LeftOut,
            Some(outcome) => {
                let count = match outcome {
                    Outcome::Win(side) => {
                        &mut score.wins[usize::from((side == Side::Red) == swapped)]
                    }
                    Outcome::Draw(_) => &mut score.draws,
                };
                *count = count.saturating_add(1);
                ScoringV2::Counted
            }
        };
        let undated =
            |game: Game, scoring| GameV2 { game, seats: seats.clone(), scoring, played: None };
        let screen = if old.review && old.game.outcome().is_some() {
            ScreenV2::Review { game: old.game.clone(), seats: seats.clone() }
        } else {
            ScreenV2::Game
        };
        SaveV2 {
            present: undated(old.game, scoring),
            shown: old.shown,
            past: Vec::from_iter(old.interrupted_game.map(|game| undated(game, ScoringV2::Due))),
            scores: vec![score],
            level: None,
            analysis: old.analysis,
            threats: false,
            link: None,
            puzzles: PuzzlesV2::default(),
            screen,
        }
    }
}

fn upgrade_player(old: &PlayerV1) -> PlayerV2 {
    let (name, computer) = (old.name.clone(), old.computer);
    let computer_name = if computer.is_some() { name.clone() } else { String::new() };
    PlayerV2 { name, computer_name, computer, help: None }
}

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
                    Screen::Review(Box::new(OpenReview::new(game, restore_seats(seats)?)))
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

fn save_game(past: &PastGame) -> GameV2 {
    let scoring = match past.scoring {
        Scoring::Due => ScoringV2::Due,
        Scoring::Counted => ScoringV2::Counted,
        Scoring::LeftOut => ScoringV2::LeftOut,
    };
    let (game, seats) = (past.game.clone(), save_seats(&past.seats));
    GameV2 { game, seats, scoring, played: past.played_at }
}

fn restore_game(saved: GameV2) -> Option<PastGame> {
    let scoring = match saved.scoring {
        ScoringV2::Due => Scoring::Due,
        ScoringV2::Counted => Scoring::Counted,
        ScoringV2::LeftOut => Scoring::LeftOut,
    };
    let seats = restore_seats(saved.seats)?;
    Some(PastGame { game: saved.game, seats, scoring, played_at: saved.played })
}

fn save_seats(seats: &Seats) -> SeatsV2 {
    let save = |player: &Player| PlayerV2 {
        name: player.person_name.clone(),
        computer_name: player.computer_name.clone(),
        computer: player.computer,
        help: match player.help {
            HelpLevel::None => Some(HelpV2::None),
            HelpLevel::OnRequest => None,
            HelpLevel::Warnings => Some(HelpV2::Warnings),
            HelpLevel::Threats => Some(HelpV2::Threats),
        },
    };
    SeatsV2 { players: seats.players.each_ref().map(save), swapped: seats.swapped }
}

fn restore_seats(saved: SeatsV2) -> Option<Seats> {
    let is_too_long = |name: &str| name.chars().count() > NAME_CHARS;
    if saved.players.iter().any(|it| is_too_long(&it.name) || is_too_long(&it.computer_name)) {
        return None;
    }
    let restore = |player: PlayerV2| Player {
        person_name: player.name,
        computer_name: player.computer_name,
        computer: player.computer,
        help: match player.help {
            Some(HelpV2::None) => HelpLevel::None,
            None => HelpLevel::OnRequest,
            Some(HelpV2::Warnings) => HelpLevel::Warnings,
            Some(HelpV2::Threats) => HelpLevel::Threats,
        },
    };
    Some(Seats { players: saved.players.map(restore), swapped: saved.swapped })
}

fn save_progress(progress: &PuzzleProgress) -> PuzzlesV2 {
    let save = |(variant, standing): (&Variant, &VariantProgress)| StandingV2 {
        variant: variant.name().to_owned(),
        rating: standing.rating.0,
        seen: standing.seen.clone(),
    };
    PuzzlesV2 {
        variant: Some(progress.variant.name().to_owned()),
        standings: Variant::ALL.iter().zip(&progress.standings).map(save).collect(),
        solved: progress.solved,
        daily_solved: progress.daily_solved,
        mistakes: progress.own_mistakes.iter().map(save_puzzle).collect(),
    }
}

fn restore_progress(saved: PuzzlesV2) -> Option<PuzzleProgress> {
    let mistakes: Option<Vec<Puzzle>> = saved.mistakes.into_iter().map(restore_puzzle).collect();
    let mut progress = PuzzleProgress {
        variant: saved.variant.map(|name| name.parse()).transpose().ok()?.unwrap_or_default(),
        solved: saved.solved,
        daily_solved: saved.daily_solved,
        own_mistakes: Rc::new(mistakes?),
        ..PuzzleProgress::default()
    };
    for StandingV2 { variant, rating, seen } in saved.standings {
        let variant: Variant = variant.parse().ok()?;
        progress.standings[variant as usize] = VariantProgress { rating: Rating(rating), seen };
    }
    Some(progress)
}

/// The moves tried are not saved, so a reload shows the puzzle from its start.
fn save_attempt(attempt: &Attempt) -> ScreenV2 {
    let source = match attempt.source {
        Source::Rated(rating) => SourceV2::Rated(rating.0),
        Source::Daily(day) => SourceV2::Daily(day),
        Source::OwnMistake => SourceV2::Mistake,
        Source::Link => SourceV2::Link,
    };
    ScreenV2::Puzzle { puzzle: save_puzzle(&attempt.puzzle), source, marked: attempt.is_marked }
}

fn restore_attempt(puzzle: PuzzleV2, source: SourceV2, is_marked: bool) -> Option<Attempt> {
    let source = match source {
        SourceV2::Rated(rating) => Source::Rated(Rating(rating)),
        SourceV2::Daily(day) => Source::Daily(day),
        SourceV2::Mistake => Source::OwnMistake,
        SourceV2::Link => Source::Link,
    };
    Some(Attempt { is_marked, ..Attempt::new(restore_puzzle(puzzle)?, source) })
}

fn save_puzzle(puzzle: &Puzzle) -> PuzzleV2 {
    PuzzleV2 { game: puzzle.game.clone(), goal: puzzle.goal.to_string() }
}

fn restore_puzzle(PuzzleV2 { game, goal }: PuzzleV2) -> Option<Puzzle> {
    let goal = goal.parse().ok()?;
    game.outcome().is_none().then_some(Puzzle { game, goal })
}
