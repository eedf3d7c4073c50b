//! The panel's state. A throw is decided and saved at once, and shown when the dice land.
//!
//! While there is nothing to lose, every edit of the form is applied to the game at once. During a
//! match or a turn, the form describes the next one.

mod draft;
mod records;
mod save;
#[cfg(test)]
mod tests;
mod update;

pub use draft::{Draft, Edit, Seat, read_rounds};
pub use records::{Record, Records};

use crate::dice::three_throws::Keep;
use crate::dice::{AnyGame, Lineup, Rules, Seed};
use crate::ui::restart::{Answer, Proposal};

pub type Store = crate::ui::store::Store<State>;

/// All that a throw changes.
#[derive(Clone)]
pub struct Progress {
    pub game: AnyGame,
    pub records: Records,
}

#[derive(Clone)]
pub struct State {
    now: Progress,
    kept: Keep,
    /// Whether the form has been edited since the game was started. A computer that plays first waits.
    is_being_set_up: bool,

    // The rest is not saved.
    /// While the dice tumble, how things stood before they were thrown.
    before_throw: Option<Progress>,
    wants_advice: bool,
    pub draft: Draft,
    pub proposal: Option<Proposal<AnyGame>>,
    /// If so, that tab is given time to make the computer's throws.
    pub other_tab_moved_last: bool,
    /// Goes up at each thing that happens in this tab, so that it is announced and sounded once.
    pub event_count: u64,
    /// Goes up when the user starts a match, so that the table is brought into view.
    pub start_count: u64,
}

/// An action that may start a game brings a random seed, in case the user has typed none.
pub enum Action {
    Roll {
        instant: bool,
        random_seed: Seed,
    },
    /// The computer's throw or stop, unless another tab has played since there were this many steps.
    ComputerPlays {
        instant: bool,
        step_count: usize,
    },
    /// The dice have had time to land.
    ShowResult,
    ToggleKeep(usize),
    Stop,
    AskForAdvice,
    Edit {
        edit: Edit,
        random_seed: Seed,
    },
    ChooseRules {
        rules: Rules,
        random_seed: Seed,
    },
    PlayComputer {
        random_seed: Seed,
    },
    StartAgain {
        random_seed: Seed,
    },
    /// Forget a lone player's rolls and best in the game on show.
    ClearRecord,
    OpenLink(AnyGame),
    Answer(Answer),
}

impl State {
    /// One player and one roll.
    pub fn fresh(seed: Seed) -> Self {
        let game = AnyGame::new(Rules::OneThrow, Lineup::default(), seed);
        Self::resuming(Progress { game, records: Records::default() })
    }

    fn resuming(now: Progress) -> Self {
        Self {
            draft: Draft::of(now.game.lineup()),
            now,
            before_throw: None,
            kept: Keep::NONE,
            wants_advice: false,
            is_being_set_up: false,
            proposal: None,
            other_tab_moved_last: false,
            event_count: 0,
            start_count: 0,
        }
    }

    /// Things as far as they have been shown. Views read this, so that none gives a throw away.
    pub fn shown(&self) -> &Progress {
        self.before_throw.as_ref().unwrap_or(&self.now)
    }

    /// The game once the dice have landed, for drawing the dice alone.
    pub fn landing(&self) -> &AnyGame {
        &self.now.game
    }

    pub fn is_tumbling(&self) -> bool {
        self.before_throw.is_some()
    }

    /// The dice that the next throw leaves alone, or that the one in the air has.
    pub fn kept(&self) -> Keep {
        let game = &self.shown().game;
        if game.is_computers_turn() { game.best_keep() } else { self.kept }
    }

    /// Whether a person is choosing which dice to keep.
    pub fn is_choosing(&self) -> bool {
        let game = &self.now.game;
        !self.is_tumbling() && game.hand().is_some() && !game.is_computers_turn()
    }

    /// The best dice to keep, if the player has asked.
    pub fn advice(&self) -> Option<Keep> {
        (self.wants_advice && self.is_choosing()).then(|| self.now.game.best_keep())
    }

    /// A lone turn can be followed by another. A finished match stays until it is cleared away.
    pub fn can_roll(&self) -> bool {
        let game = &self.now.game;
        let is_finished_match = game.is_over() && game.is_match();
        !self.is_tumbling() && !is_finished_match
    }

    pub fn computer_is_due(&self) -> bool {
        let game = &self.now.game;
        let has_begun = game.step_count() > 0 || !self.is_being_set_up;
        game.is_computers_turn() && has_begun && !self.is_tumbling() && self.proposal.is_none()
    }

    /// Whether starting another game would lose this one. A lone turn goes in the records.
    pub fn has_something_to_lose(&self) -> bool {
        let game = &self.now.game;
        game.step_count() > 0 && (game.is_match() || !game.is_over())
    }
}
