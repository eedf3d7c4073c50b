//! What the user and the engine can do, and what is said about it afterwards.

use std::rc::Rc;

use super::links::LinkedGame;
use super::past::PastGame;
use super::players::{HelpLevel, Seat};
use crate::connect4::coach::review::Mistake;
use crate::connect4::course::Theme;
use crate::connect4::engine::Level;
use crate::connect4::puzzle::Puzzle;
use crate::connect4::variant::Variant;
use crate::connect4::{Column, IllegalMove, Move, Power, Rules};
use crate::worker::protocol::{Job, Reply};

/// What choosing a column will play.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Disc,
    Pop,
    Power(Power),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    TwoPlayers,
    Computer,
    Puzzles,
    Learn,
}

/// How much of a hint has been asked for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum HintStep {
    #[default]
    None,
    Idea,
    Move,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PuzzleChoice {
    /// Another of the kind that is on the board, or the next position of the course.
    Next,
    Of(Variant),
    /// Rated puzzles about this idea, or about any.
    About(Option<Theme>),
    Lesson(Theme),
    Daily,
    OwnMistake,
}

/// What a link or some pasted text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkTarget {
    Game(LinkedGame),
    Puzzle(Puzzle),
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
    /// Let the computer play on from the position on show.
    LetComputerMove,

    Mode(Mode),
    /// Start a game against the computer at this level.
    Level(Level),
    /// Start a game against the computer, in which it moves first or second.
    ComputerStarts(bool),
    /// Start a game with this variant switched on or off, or go to its puzzles.
    Variant(Variant),
    NewGame(Rules),
    Rematch,
    Resume(Rc<PastGame>),
    Delete(Rc<PastGame>),
    OpenLink(LinkTarget),
    AnswerLink(bool),
    Paste(LinkTarget),
    /// Go on by message. The number is the game's, in its links.
    PlayByMessage(u64),
    PlayBothSidesHere,

    Name(Seat, String),
    Computer(Seat, Option<Level>),
    Help(Seat, HelpLevel),
    WithAChild(bool),
    ClearScore,
    Reset,

    Hint,
    Analysis(bool),
    Threats(bool),

    Review(Rc<PastGame>),
    CloseReview,
    /// Play out what a mistake led to, or what it missed.
    Demonstrate(Mistake),
    Retry(Mistake),
    BackToReview,

    Puzzle(PuzzleChoice),
    RestartPuzzle,

    EngineReplied(Job, Reply),
    /// The discs have had time to land, and the user to look.
    MotionEnded,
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
    Warned,
    Reviewed,
    /// The engine has said whether a move in a puzzle was right.
    Judged,
    Refused(IllegalMove),
    /// A move was tried when no person could make one.
    OutOfTurn,
}
