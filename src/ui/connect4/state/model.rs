//! The state, and what can be read from it.

use std::rc::Rc;

use super::action::{Event, HintStep, Mode, Tool};
use super::attempt::Attempt;
use super::motion::Motion;
use super::past_games::{PastGame, PastGames, Scoring};
use super::puzzle_progress::PuzzleProgress;
use super::reviewing::{Reviewing, Step};
use super::scores::Scores;
use super::seats::Seats;
use super::timeline::Timeline;
use crate::connect4::coach::warning::Warning;
use crate::connect4::engine::Level;
use crate::connect4::{Column, Game, Move, Power};
use crate::worker::protocol::Reply;

/// What is on the board. The game waits, untouched, behind a review or a puzzle.
#[derive(Clone, Default)]
pub enum Screen {
    #[default]
    Game,
    Review(Box<Reviewing>),
    Puzzle(Box<Attempt>),
}

#[derive(Clone, Default)]
pub struct State {
    pub timeline: Timeline,
    pub seats: Seats,
    pub scoring: Scoring,
    pub(super) played_at: Option<u64>,
    pub scores: Scores,
    pub past_games: PastGames,
    /// The level that "Play the computer" last used.
    pub(super) last_level: Option<Level>,
    pub analysis: bool,
    pub threats: bool,
    /// The game in a link, while the user is asked whether it may replace theirs.
    pub linked_game: Option<Game>,
    pub puzzles: PuzzleProgress,
    pub screen: Screen,

    // The rest is not saved.
    pub tool: Tool,
    pub hint: HintStep,
    /// A move that has been held back. Choosing it again plays it.
    pub warning: Option<(Move, Warning)>,
    /// What the engine has found about the position on show.
    pub advice: Reply,
    pub motion: Option<Motion>,
    pub event: Event,
    /// Goes up at each event, so that each is announced and sounded once.
    pub event_count: u64,
    /// An unfinished game that has just left the board, while bringing it back is on offer.
    pub kept_game: Option<Rc<PastGame>>,
    /// The computer waits to be told to move: its seat is being set up, or another tab moved last.
    pub(super) is_computer_held: bool,
    /// The time of the latest action, in milliseconds since 1970.
    pub(super) now: u64,
}

impl State {
    /// The position on the board.
    pub fn game(&self) -> &Game {
        match &self.screen {
            Screen::Game => self.timeline.shown(),
            Screen::Review(reviewing) => reviewing.game(),
            Screen::Puzzle(attempt) => &attempt.game,
        }
    }

    /// The game that Undo, Redo and the move list go through.
    pub fn shown_timeline(&self) -> &Timeline {
        self.reviewing().map_or(&self.timeline, |it| &it.timeline)
    }

    pub fn shown_seats(&self) -> &Seats {
        self.reviewing().map_or(&self.seats, |it| &it.seats)
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Game)
    }

    pub fn reviewing(&self) -> Option<&Reviewing> {
        if let Screen::Review(reviewing) = &self.screen { Some(reviewing) } else { None }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        if let Screen::Puzzle(attempt) = &self.screen { Some(attempt) } else { None }
    }

    pub fn mode(&self) -> Mode {
        match self.seats.line_up() {
            _ if self.attempt().is_some() => Mode::Puzzles,
            [None, None] => Mode::TwoPlayers,
            _ => Mode::Computer,
        }
    }

    /// The present game, with its undone moves, as it would be kept.
    pub fn as_past_game(&self) -> PastGame {
        let (game, seats) = (self.timeline.whole().clone(), self.seats.clone());
        PastGame { game, seats, scoring: self.scoring, played_at: self.played_at }
    }

    /// The unfinished game that has just left the board, if a game has taken its place.
    pub fn game_to_bring_back(&self) -> Option<&Rc<PastGame>> {
        self.kept_game.as_ref().filter(|_| self.is_playing())
    }

    /// The move that choosing `column` would play.
    pub fn move_in(&self, column: Column) -> Move {
        match (self.game().pending(), self.tool) {
            (Some(Power::Bomb), _) | (None, Tool::Pop) => Move::Pop(column),
            (None, Tool::Power(power)) => Move::Power(power, column),
            _ => Move::Drop(column),
        }
    }

    /// The level of the computer, if it is to move in the game.
    pub fn computer(&self) -> Option<Level> {
        let level = self.seats.player(self.seats.of(self.game().turn())).computer;
        level.filter(|_| self.is_playing() && self.game().outcome().is_none())
    }

    /// Whether the computer is to move but is waiting to be told to.
    pub fn is_paused(&self) -> bool {
        self.computer().is_some() && (self.is_computer_held || self.timeline.is_rewound())
    }

    pub fn is_thinking(&self) -> bool {
        self.computer().is_some() && !self.is_paused()
    }

    pub fn person_to_move(&self) -> bool {
        match &self.screen {
            Screen::Game => self.game().outcome().is_none() && self.computer().is_none(),
            Screen::Review(reviewing) => reviewing.step() == Some(Step::Retrying),
            Screen::Puzzle(attempt) => attempt.is_solvers_move(),
        }
    }
}
