//! The panel's state, and the actions that change it.

mod motion;
mod review;
mod save;
mod seats;
#[cfg(test)]
mod tests;
mod timeline;
mod update;

pub use motion::{Exit, Motion};
pub use review::{Mistake, Review};
pub use seats::{Seat, Seats};
pub use timeline::Timeline;

use crate::connect4::engine::Level;
use crate::connect4::{Column, Game, IllegalMove, Move, Power, Rules};
use crate::worker::protocol::{Job, Reply, Task};

pub type Store = crate::ui::store::Store<State>;

/// What choosing a column will play.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Disc,
    Pop,
    Power(Power),
}

/// The last thing that happened, to be put into words and sound.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Event {
    #[default]
    Nothing,
    Started,
    Moved,
    Navigated,
    ToolChosen,
    Hinted,
    Reviewed,
    Refused(IllegalMove),
    OutOfTurn,
}

#[derive(Clone)]
pub enum Action {
    /// Play the chosen tool in this column.
    Column(Column),
    Play(Move),
    /// Choose a tool, or go back to the plain disc if it is already chosen.
    ChooseTool(Tool),
    Undo,
    Redo,
    /// Show the game after this many moves.
    Show(usize),
    /// Drop the undone moves and let the computer play on.
    Resume,
    /// Count a finished game, and play it again from after this many moves.
    TryAgain(usize),
    NewGame(Rules),
    Rematch,
    /// Go back to the interrupted game.
    BringBack,
    Name(Seat, String),
    Computer(Seat, Option<Level>),
    ClearScore,
    Hint,
    Analysis(bool),
    Review(bool),
    EngineReplied(Job, Reply),
    /// The discs have had time to land.
    MotionEnded,
    OpenLink(Game),
    AnswerLink(bool),
    Reset,
}

#[derive(Clone, Default)]
pub struct State {
    pub timeline: Timeline,
    pub seats: Seats,
    /// An unfinished game that a new one replaced. It can be brought back until someone moves.
    pub interrupted_game: Option<Game>,
    pub analysis: bool,
    pub review: Option<Review>,
    /// Whether the result is left out of the score, as when a link brought a finished game.
    unscored: bool,

    // The rest is not saved.
    pub tool: Tool,
    pub hint: bool,
    /// What the engine has found about the position on show.
    pub advice: Reply,
    pub motion: Option<Motion>,
    pub event: Event,
    /// Goes up at each event, so that each is announced and sounded once.
    pub event_count: u64,
    /// The game in a link, while the user is asked whether it may replace theirs.
    pub linked_game: Option<Game>,
    /// Another tab moved last, and the computer must not play in both.
    other_tab_moved_last: bool,
}

impl State {
    /// The game as it is on show.
    pub fn game(&self) -> &Game {
        self.timeline.shown()
    }

    /// The move that choosing `column` would play.
    pub fn move_in(&self, column: Column) -> Move {
        match (self.game().pending(), self.tool) {
            (Some(Power::Bomb), _) | (None, Tool::Pop) => Move::Pop(column),
            (None, Tool::Power(power)) => Move::Power(power, column),
            _ => Move::Drop(column),
        }
    }

    /// The level of the computer, if it is to move.
    pub fn computer(&self) -> Option<Level> {
        let level = self.seats.player(self.seats.of(self.game().turn())).computer;
        level.filter(|_| self.game().outcome().is_none())
    }

    /// Whether the computer is to move but is waiting to be told to.
    pub fn is_paused(&self) -> bool {
        self.computer().is_some() && (self.other_tab_moved_last || self.timeline.is_rewound())
    }

    pub fn is_thinking(&self) -> bool {
        self.computer().is_some() && !self.is_paused()
    }

    pub fn person_to_move(&self) -> bool {
        self.game().outcome().is_none() && self.computer().is_none()
    }

    /// Whether the engine's findings about this position are wanted on the board.
    pub fn shows_advice(&self) -> bool {
        (self.analysis || self.hint) && self.game().outcome().is_none() && !self.is_thinking()
    }

    /// The seats with the present game counted, if it is over.
    pub fn standings(&self) -> Seats {
        let mut seats = self.seats.clone();
        if let Some(outcome) = self.timeline.whole().outcome().filter(|_| !self.unscored) {
            seats.count(outcome);
        }
        seats
    }

    /// The one thing that the engine should be doing now.
    pub fn job(&self) -> Option<Job> {
        let task = match self.computer() {
            _ if self.advice.finished => None,
            Some(level) if self.is_thinking() => Some(Task::Choose(level)),
            _ if !self.shows_advice() => None,
            _ if self.analysis => Some(Task::Analyse),
            _ => Some(Task::Hint),
        };
        if let Some(task) = task {
            return Some(Job { game: self.game().clone(), task });
        }
        let moves = self.review.as_ref()?.next_to_score()?;
        Some(Job { game: self.timeline.whole().rewound(moves), task: Task::Score })
    }
}
