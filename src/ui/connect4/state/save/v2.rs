//! Version 2 of the save. docs/stored-formats.md describes each field.

use serde::{Deserialize, Serialize};

use crate::connect4::Game;
use crate::connect4::engine::Level;

#[derive(Serialize, Deserialize)]
pub struct SaveV2 {
    pub present: GameV2,
    pub shown: usize,
    pub past: Vec<GameV2>,
    pub scores: Vec<ScoreV2>,
    pub level: Option<Level>,
    pub analysis: bool,
    pub threats: bool,
    pub link: Option<Game>,
    pub puzzles: PuzzlesV2,
    pub screen: ScreenV2,
}

#[derive(Serialize, Deserialize)]
pub struct GameV2 {
    pub game: Game,
    pub seats: SeatsV2,
    pub scoring: ScoringV2,
    pub played: Option<u64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SeatsV2 {
    pub players: [PlayerV2; 2],
    pub swapped: bool,
}

/// What is usual is left out, since a save holds up to 400 of these.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerV2 {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub computer_name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<HelpV2>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HelpV2 {
    None,
    Warnings,
    Threats,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScoringV2 {
    Due,
    Counted,
    LeftOut,
}

#[derive(Serialize, Deserialize)]
pub struct ScoreV2 {
    pub computers: [Option<Level>; 2],
    pub wins: [u32; 2],
    pub draws: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct PuzzlesV2 {
    pub variant: Option<String>,
    pub standings: Vec<StandingV2>,
    pub solved: u32,
    pub daily_solved: Option<u64>,
    pub mistakes: Vec<PuzzleV2>,
}

#[derive(Serialize, Deserialize)]
pub struct StandingV2 {
    pub variant: String,
    pub rating: u16,
    pub seen: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub struct PuzzleV2 {
    pub game: Game,
    pub goal: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScreenV2 {
    Game,
    Review { game: Game, seats: SeatsV2 },
    Puzzle { puzzle: PuzzleV2, source: SourceV2, marked: bool },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SourceV2 {
    Rated(u16),
    Daily(u64),
    Mistake,
    Link,
}
