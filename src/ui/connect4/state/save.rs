//! What outlives the page: each version of the save, and the way to and from the state.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::past::{PastGame, Scoring};
use super::players::{HelpLevel, NAME_CHARS, Origin, Pairing, Player, Scores, Seat, Seats, Tally};
use super::puzzle::{self, Attempt, PuzzleProgress, Source, Stage, VariantProgress};
use super::review::OpenReview;
use super::timeline::Timeline;
use super::{Screen, State};
use crate::connect4::course::Theme;
use crate::connect4::engine::Level;
use crate::connect4::puzzle::{Puzzle, Rating, collection};
use crate::connect4::variant::Variant;
use crate::connect4::{Game, Outcome, Side, WrittenGame};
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

/// Version 2 has a `link` more than version 3, and lacks the fields that are marked as optional.
#[derive(Serialize, Deserialize)]
pub struct SaveV2(SaveV3);

/// Version 3. docs/stored-formats.md describes each field.
#[derive(Serialize, Deserialize)]
pub struct SaveV3 {
    present: SavedGame,
    next_seats: Option<SavedSeats>,
    shown: usize,
    past: Vec<SavedGame>,
    scores: Vec<SavedScore>,
    level: Option<Level>,
    analysis: bool,
    threats: bool,
    #[serde(skip_serializing)]
    link: Option<WrittenGame>,
    puzzles: SavedPuzzles,
    screen: SavedScreen,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    game: WrittenGame,
    seats: SavedSeats,
    scoring: SavedScoring,
    played: Option<u64>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct SavedSeats {
    players: [SavedPlayer; 2],
    swapped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<SavedOrigin>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedOrigin {
    Link,
    Message { id: u64, friend: u8 },
}

/// What is usual is left out, since a save holds two of these for every game.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedPlayer {
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    computer_name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    computer: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<SavedHelp>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedHelp {
    None,
    Warnings,
    Threats,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedScoring {
    Due,
    Counted,
    LeftOut,
}

#[derive(Serialize, Deserialize)]
struct SavedScore {
    computers: [Option<Level>; 2],
    #[serde(default)]
    names: [String; 2],
    wins: [u32; 2],
    draws: u32,
}

#[derive(Default, Serialize, Deserialize)]
struct SavedPuzzles {
    variant: Option<String>,
    standings: Vec<SavedStanding>,
    solved: u32,
    daily_solved: Option<u64>,
    mistakes: Vec<SavedPuzzle>,
    theme: Option<Theme>,
    #[serde(default)]
    tried: BTreeMap<String, bool>,
    #[serde(default)]
    learnt: BTreeSet<(Theme, usize)>,
    waiting: Option<SavedAttempt>,
}

#[derive(Serialize, Deserialize)]
struct SavedStanding {
    variant: String,
    rating: u16,
    seen: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct SavedPuzzle {
    game: Game,
    goal: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedScreen {
    Game,
    Review { game: Game, seats: SavedSeats },
    Puzzle(SavedAttempt),
}

#[derive(Serialize, Deserialize)]
struct SavedAttempt {
    puzzle: SavedPuzzle,
    source: SavedSource,
    /// Only in version 2: whether it had counted.
    #[serde(default, skip_serializing)]
    marked: bool,
    /// As far as it has been played.
    game: Option<Game>,
    /// Once it is over, whether it was solved.
    solved: Option<bool>,
    #[serde(default)]
    rating_change: i32,
    #[serde(default)]
    drawn: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedSource {
    Rated(u16),
    Daily(u64),
    Mistake,
    Link,
    Lesson(Theme, usize),
}

impl Save for SaveV2 {
    const VERSION: u32 = 2;
    type Previous = SaveV1;

    /// The one score goes to those who were playing, and the shelved game becomes a past one.
    fn upgrade(old: SaveV1) -> SaveV2 {
        let (players, swapped) = (&old.seats.players, old.seats.swapped);
        let seats =
            SavedSeats { players: players.each_ref().map(upgrade_player), swapped, origin: None };
        let mut score = SavedScore {
            computers: players.each_ref().map(|it| it.computer),
            names: Default::default(),
            wins: players.each_ref().map(|it| it.wins),
            draws: old.seats.draws,
        };
        let scoring = match old.game.outcome() {
            None => SavedScoring::Due,
            Some(_) if old.unscored => SavedScoring::LeftOut,
            Some(outcome) => {
                let count = match outcome {
                    Outcome::Win(side) => {
                        &mut score.wins[usize::from((side == Side::Red) == swapped)]
                    }
                    Outcome::Draw(_) => &mut score.draws,
                };
                *count = count.saturating_add(1);
                SavedScoring::Counted
            }
        };
        let undated = |game: Game, scoring| SavedGame {
            game: WrittenGame::of(&game),
            seats: seats.clone(),
            scoring,
            played: None,
        };
        let screen = if old.review && old.game.outcome().is_some() {
            SavedScreen::Review { game: old.game.clone(), seats: seats.clone() }
        } else {
            SavedScreen::Game
        };
        SaveV2(SaveV3 {
            present: undated(old.game, scoring),
            next_seats: None,
            shown: old.shown,
            past: Vec::from_iter(old.interrupted_game.map(|game| undated(game, SavedScoring::Due))),
            scores: vec![score],
            level: None,
            analysis: old.analysis,
            threats: false,
            link: None,
            puzzles: SavedPuzzles::default(),
            screen,
        })
    }
}

impl Save for SaveV3 {
    const VERSION: u32 = 3;
    type Previous = SaveV2;

    /// The score of two people goes to the present names, an unanswered link becomes a past game,
    /// and the puzzles that are known to have counted are noted as tried.
    fn upgrade(SaveV2(mut save): SaveV2) -> SaveV3 {
        for score in save.scores.iter_mut().filter(|it| it.computers == [None, None]) {
            score.names = save.present.seats.players.each_ref().map(|it| it.name.trim().to_owned());
        }
        if let Some(game) = save.link.take() {
            let seats = SavedSeats { origin: Some(SavedOrigin::Link), ..SavedSeats::default() };
            save.past
                .insert(0, SavedGame { game, seats, scoring: SavedScoring::Due, played: None });
        }
        let daily = save.puzzles.daily_solved.and_then(|day| collection::daily(day)?.puzzle());
        save.puzzles.tried.extend(daily.map(|it| (puzzle::position(&it), true)));
        if let SavedScreen::Puzzle(SavedAttempt { puzzle, marked: true, .. }) = &save.screen
            && let Some(puzzle) = restore_puzzle(puzzle)
        {
            save.puzzles.tried.entry(puzzle::position(&puzzle)).or_default();
        }
        save
    }
}

fn upgrade_player(old: &PlayerV1) -> SavedPlayer {
    let (name, computer) = (old.name.clone(), old.computer);
    let computer_name = if computer.is_some() { name.clone() } else { String::new() };
    SavedPlayer { name, computer_name, computer, help: None }
}

impl Model for State {
    /// With its time, in milliseconds since 1970.
    type Action = (Action, u64);
    type Save = SaveV3;

    const NAME: &'static str = "connect4";
    const NOUN: &'static str = "game of Connect Four";

    fn update(&mut self, (action, now): (Action, u64)) {
        self.apply(action, now);
    }

    fn save(&self) -> SaveV3 {
        let score = |(pairing, &Tally { wins, draws }): (&Pairing, _)| SavedScore {
            computers: pairing.computers,
            names: pairing.names.clone(),
            wins,
            draws,
        };
        SaveV3 {
            next_seats: self.next_seats.as_ref().map(save_seats),
            present: save_game(&self.as_past_game()),
            shown: self.timeline.moves_shown(),
            past: self.past_games.all().iter().map(|past| save_game(past)).collect(),
            scores: self.scores.0.iter().map(score).collect(),
            level: self.last_level,
            analysis: self.analysis,
            threats: self.threats,
            link: None,
            puzzles: save_progress(&self.puzzles),
            screen: match &self.screen {
                Screen::Game => SavedScreen::Game,
                Screen::Review(it) => SavedScreen::Review {
                    game: it.review.game().clone(),
                    seats: save_seats(&it.seats),
                },
                Screen::Puzzle(attempt) => SavedScreen::Puzzle(save_attempt(attempt)),
            },
        }
    }

    fn restore(save: SaveV3) -> Option<State> {
        let present = restore_game(save.present)?;
        let game = present.game().filter(|it| save.shown <= it.moves().len())?;
        let score = |SavedScore { computers, mut names, mut wins, draws }| {
            if !names.is_sorted() {
                names.reverse();
                wins.reverse();
            }
            (Pairing { computers, names }, Tally { wins, draws })
        };
        Some(State {
            timeline: Timeline::new(game).at(save.shown),
            next_seats: save.next_seats.and_then(restore_seats),
            seats: present.seats,
            scoring: present.scoring,
            played_at: present.played_at,
            past_games: save.past.into_iter().map(restore_game).collect::<Option<_>>()?,
            scores: Scores(save.scores.into_iter().map(score).collect()),
            last_level: save.level,
            analysis: save.analysis,
            threats: save.threats,
            puzzles: restore_progress(save.puzzles)?,
            screen: match save.screen {
                SavedScreen::Game => Screen::Game,
                SavedScreen::Review { game, seats } => {
                    Screen::Review(Box::new(OpenReview::new(game, restore_seats(seats)?)))
                }
                SavedScreen::Puzzle(attempt) => Screen::Puzzle(Box::new(restore_attempt(attempt)?)),
            },
            ..State::default()
        })
    }

    /// Each tab stays on its own review, puzzle or question, and only the one that moved last plays on.
    fn follow(&mut self, mut theirs: State) {
        if self.attempt().is_some() {
            (theirs.puzzles.variant, theirs.puzzles.theme) =
                (self.puzzles.variant, self.puzzles.theme);
        }
        if theirs.timeline == self.timeline || !self.is_playing() {
            (theirs.tool, theirs.warning) = (self.tool, self.warning);
        }
        *self = State {
            is_computer_held: true,
            linked_game: self.linked_game.take(),
            event_count: self.event_count,
            screen: std::mem::take(&mut self.screen),
            ..theirs
        };
        // The pause that would have moved an exercise on is gone.
        self.continue_exercise();
    }

    /// The backup's games join the past ones. Its scores may be these at an earlier time, so they are
    /// not added: each count becomes the higher of the two.
    fn merge(&mut self, backup: State) {
        let present = backup.is_worth_listing().then(|| Rc::new(backup.as_past_game()));
        let mut games = Vec::from_iter(present.iter().chain(backup.past_games.all()).cloned());
        let here = [Rc::new(self.as_past_game())];
        games
            .retain(|theirs| !here.iter().chain(self.past_games.all()).any(|it| it.covers(theirs)));
        self.scores.raise_to(backup.scores);
        self.past_games.insert_all(games);
        self.puzzles.merge(backup.puzzles);
    }

    fn is_worth_keeping(&self) -> bool {
        self.scores.has_score(&self.seats)
            || !self.past_games.all().is_empty()
            || self.puzzles.solved > 0
            || !self.puzzles.learnt.is_empty()
    }
}

fn save_game(past: &PastGame) -> SavedGame {
    let scoring = match past.scoring {
        Scoring::Due => SavedScoring::Due,
        Scoring::Counted => SavedScoring::Counted,
        Scoring::LeftOut => SavedScoring::LeftOut,
    };
    let (game, seats) = (past.written.clone(), save_seats(&past.seats));
    SavedGame { game, seats, scoring, played: past.played_at }
}

fn restore_game(saved: SavedGame) -> Option<PastGame> {
    let scoring = match saved.scoring {
        SavedScoring::Due => Scoring::Due,
        SavedScoring::Counted => Scoring::Counted,
        SavedScoring::LeftOut => Scoring::LeftOut,
    };
    let seats = restore_seats(saved.seats)?;
    Some(PastGame { written: saved.game, seats, scoring, played_at: saved.played })
}

fn save_seats(seats: &Seats) -> SavedSeats {
    let save = |player: &Player| SavedPlayer {
        name: player.person_name.clone(),
        computer_name: player.computer_name.clone(),
        computer: player.computer,
        help: match player.help {
            HelpLevel::None => Some(SavedHelp::None),
            HelpLevel::OnRequest => None,
            HelpLevel::Warnings => Some(SavedHelp::Warnings),
            HelpLevel::Threats => Some(SavedHelp::Threats),
        },
    };
    let origin = match seats.origin {
        Origin::Here => None,
        Origin::Link => Some(SavedOrigin::Link),
        Origin::Message { id, friend } => {
            Some(SavedOrigin::Message { id, friend: friend.number() })
        }
    };
    SavedSeats { players: seats.players.each_ref().map(save), swapped: seats.swapped, origin }
}

fn restore_seats(saved: SavedSeats) -> Option<Seats> {
    let is_too_long = |name: &str| name.chars().count() > NAME_CHARS;
    if saved.players.iter().any(|it| is_too_long(&it.name) || is_too_long(&it.computer_name)) {
        return None;
    }
    let restore = |player: SavedPlayer| Player {
        person_name: player.name,
        computer_name: player.computer_name,
        computer: player.computer,
        help: match player.help {
            Some(SavedHelp::None) => HelpLevel::None,
            None => HelpLevel::OnRequest,
            Some(SavedHelp::Warnings) => HelpLevel::Warnings,
            Some(SavedHelp::Threats) => HelpLevel::Threats,
        },
    };
    let origin = match saved.origin {
        None => Origin::Here,
        Some(SavedOrigin::Link) => Origin::Link,
        Some(SavedOrigin::Message { id, friend }) => {
            Origin::Message { id, friend: Seat::BOTH.into_iter().find(|it| it.number() == friend)? }
        }
    };
    Some(Seats { players: saved.players.map(restore), swapped: saved.swapped, origin })
}

fn save_progress(progress: &PuzzleProgress) -> SavedPuzzles {
    let save = |(variant, standing): (&Variant, &VariantProgress)| SavedStanding {
        variant: variant.name().to_owned(),
        rating: standing.rating.0,
        seen: standing.seen.clone(),
    };
    SavedPuzzles {
        variant: Some(progress.variant.name().to_owned()),
        standings: Variant::ALL.iter().zip(&progress.standings).map(save).collect(),
        solved: progress.solved,
        daily_solved: progress.daily_solved,
        mistakes: progress.own_mistakes.iter().map(save_puzzle).collect(),
        theme: progress.theme,
        tried: BTreeMap::clone(&progress.tried),
        learnt: progress.learnt.clone(),
        waiting: progress.waiting.as_ref().map(save_attempt),
    }
}

fn restore_progress(saved: SavedPuzzles) -> Option<PuzzleProgress> {
    let mistakes: Option<Vec<Puzzle>> = saved.mistakes.iter().map(restore_puzzle).collect();
    let mut progress = PuzzleProgress {
        variant: saved.variant.map(|name| name.parse()).transpose().ok()?.unwrap_or_default(),
        solved: saved.solved,
        daily_solved: saved.daily_solved,
        own_mistakes: Rc::new(mistakes?),
        theme: saved.theme.filter(|it| it.has_puzzles()),
        tried: Rc::new(saved.tried),
        learnt: saved.learnt,
        waiting: saved.waiting.and_then(restore_attempt),
        ..PuzzleProgress::default()
    };
    for SavedStanding { variant, rating, seen } in saved.standings {
        let variant: Variant = variant.parse().ok()?;
        progress.standings[variant as usize] = VariantProgress { rating: Rating(rating), seen };
    }
    Some(progress)
}

fn save_attempt(attempt: &Attempt) -> SavedAttempt {
    let source = match attempt.source {
        Source::Rated(rating) => SavedSource::Rated(rating.0),
        Source::Daily(day) => SavedSource::Daily(day),
        Source::OwnMistake => SavedSource::Mistake,
        Source::Link => SavedSource::Link,
        Source::Lesson(theme, number) => SavedSource::Lesson(theme, number),
    };
    SavedAttempt {
        puzzle: save_puzzle(&attempt.puzzle),
        source,
        marked: false,
        game: Some(attempt.game.clone()),
        solved: match attempt.stage {
            Stage::Solved => Some(true),
            Stage::Failed => Some(false),
            Stage::Solving | Stage::Unsound => None,
        },
        rating_change: attempt.rating_change,
        drawn: attempt.is_drawn,
    }
}

fn restore_attempt(saved: SavedAttempt) -> Option<Attempt> {
    let source = match saved.source {
        SavedSource::Rated(rating) => Source::Rated(Rating(rating)),
        SavedSource::Daily(day) => Source::Daily(day),
        SavedSource::Mistake => Source::OwnMistake,
        SavedSource::Link => Source::Link,
        SavedSource::Lesson(theme, number) => Source::Lesson(theme, number),
    };
    let stage = match saved.solved {
        Some(true) => Stage::Solved,
        Some(false) => Stage::Failed,
        None => Stage::Solving,
    };
    let puzzle = restore_puzzle(&saved.puzzle)?;
    let game = saved.game.unwrap_or_else(|| puzzle.game.clone());
    let (rating_change, is_drawn) = (saved.rating_change, saved.drawn);
    (game.rewound(puzzle.game.moves().len()) == puzzle.game).then_some(Attempt {
        puzzle,
        source,
        game,
        stage,
        rating_change,
        is_drawn,
    })
}

fn save_puzzle(puzzle: &Puzzle) -> SavedPuzzle {
    SavedPuzzle { game: puzzle.game.clone(), goal: puzzle.goal.to_string() }
}

fn restore_puzzle(SavedPuzzle { game, goal }: &SavedPuzzle) -> Option<Puzzle> {
    let goal = goal.parse().ok()?;
    game.outcome().is_none().then(|| Puzzle { game: game.clone(), goal })
}
