//! The panel's state: a sitting of each game, the one on show, and its form.
//!
//! Until a sitting's first spin, every edit of the form is applied to it, so the two cannot differ.
//! After that the form describes the next sitting.

mod classic;
mod draft;
mod history;
mod hold_and_spin;
mod save;
mod setup;
#[cfg(test)]
mod tests;
mod update;

pub use classic::Classic;
pub use draft::Draft;
pub use history::{History, RECENT};
pub use hold_and_spin::HoldAndSpin;
pub use setup::{Game, Input, Setup};

use crate::fruit::holds::HoldSitting;
use crate::fruit::{BestBreaks, Settings, Sitting};
use crate::ui::restart::{Answer, Proposal};

pub type Store = crate::ui::store::Store<State>;

#[derive(Clone)]
pub struct State {
    pub game: Game,
    pub classic: Classic,
    pub holds: HoldAndSpin,
    pub bests: BestBreaks,

    // The rest is not saved.
    pub draft: Draft,
    pub proposal: Option<Proposal<Setup>>,
    /// Goes up at each thing that happens in this tab, so that it is announced and sounded once.
    pub event_count: u64,
    /// Goes up when the user starts a sitting, so that the cabinet is brought into view.
    pub start_count: u64,
}

/// An action that may start a sitting brings a random seed, in case the user has typed none.
pub enum Action {
    ChooseGame(Game),
    Spin {
        instant: bool,
    },
    /// The reels have had time to stop.
    ShowResult,
    Autoplay(bool),
    Refill,
    ToggleHold(usize),
    AskForAdvice,
    Edit {
        input: Input,
        text: String,
        random_seed: u64,
    },
    UseDefaults,
    StartAgain {
        random_seed: u64,
    },
    OpenLink(Setup),
    Answer(Answer),
}

impl State {
    /// Both games with the default settings, before any play.
    pub fn fresh(seed: u64) -> Self {
        let classic = Sitting::new(Settings::default(), seed);
        let holds = first_hold_sitting(&classic);
        Self::resuming(Game::Classic, classic, holds, BestBreaks::default())
    }

    fn resuming(game: Game, classic: Sitting, holds: HoldSitting, bests: BestBreaks) -> Self {
        let mut state = Self {
            game,
            classic: Classic::new(classic),
            holds: HoldAndSpin::new(holds),
            bests,
            draft: Draft::of(Setup::with_defaults(game, 0)),
            proposal: None,
            event_count: 0,
            start_count: 0,
        };
        state.draft = Draft::of(state.setup());
        state
    }

    /// How the sitting on show began.
    pub fn setup(&self) -> Setup {
        let (classic, holds) = (&self.classic.sitting, &self.holds.sitting);
        let (settings, seed) = match self.game {
            Game::Classic => (classic.machine().settings(), classic.seed()),
            Game::Holds => (holds.settings(), holds.seed()),
        };
        Setup { game: self.game, settings, seed }
    }

    pub fn is_spinning(&self) -> bool {
        self.classic.is_spinning() || self.holds.is_spinning()
    }

    /// Whether this game's sitting has a ledger to lose.
    pub fn has_begun(&self, game: Game) -> bool {
        match game {
            Game::Classic => self.classic.has_begun(),
            Game::Holds => self.holds.sitting.has_begun(),
        }
    }
}

/// Hold & Spin for someone who has not yet tried it. Its seed is not the other game's, whose spins
/// they may have seen.
fn first_hold_sitting(classic: &Sitting) -> HoldSitting {
    HoldSitting::new(Settings::default(), classic.seed().wrapping_add(1))
}
