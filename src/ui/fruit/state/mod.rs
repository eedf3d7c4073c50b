//! The panel's state: a sitting of each game, the one on show, and its form.
//!
//! Until a sitting's first spin, every edit of the form is applied to it, so the two cannot differ.
//! After that the form describes the next sitting.

mod classic;
mod hold_and_spin;
mod setup;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::fruit::holds::{HoldSitting, Holds};
use crate::fruit::{BestBreaks, Settings, Sitting};
use crate::ui::game_form::{Answer, Cause, PendingRestart};
use crate::ui::store::{FirstSave, Model, Save};
pub use classic::{Classic, History, RECENT};
pub use hold_and_spin::HoldAndSpin;
pub use setup::{Draft, Game, Input, Setup, read_link, write_link};

pub type Store = crate::ui::store::Store<State>;

#[derive(Clone)]
pub struct State {
    pub game: Game,
    pub classic: Classic,
    pub holds: HoldAndSpin,
    pub bests: BestBreaks,

    // The rest is not saved.
    pub draft: Draft,
    pub proposal: Option<PendingRestart<Setup>>,
    /// Goes up at each thing that happens in this tab, so that it is announced and sounded once.
    pub event_count: u64,
    /// Goes up when the user starts a sitting, so that the cabinet is brought into view.
    pub start_count: u64,
}

/// An action that may start a sitting brings a random seed, in case the user has typed none.
#[derive(Clone)]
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

    fn apply(&mut self, action: Action) {
        match action {
            Action::ChooseGame(game) => self.choose_game(game),
            Action::Spin { instant } => self.spin(instant),
            Action::ShowResult => self.show_result(),
            Action::Autoplay(on) => self.classic.autoplay = on,
            Action::Refill if self.classic.can_refill() => {
                self.classic.refill();
                self.event_count += 1;
            }
            Action::Refill => {}
            Action::ToggleHold(reel) => self.holds.toggle(reel),
            Action::AskForAdvice => {
                self.holds.ask_for_advice();
                self.event_count += 1;
            }
            Action::Edit { input, text, random_seed } => {
                self.draft.edit(input, text);
                // Clearing the seed's box leaves the seed to chance. No other edit changes it.
                self.follow_form(if input == Input::Seed {
                    random_seed
                } else {
                    self.setup().seed
                });
            }
            Action::UseDefaults => {
                self.draft = Draft::of(Setup::with_defaults(self.game, 0));
                self.follow_form(self.setup().seed);
            }
            Action::StartAgain { random_seed } => self.start_again(random_seed),
            Action::OpenLink(setup) => self.propose(PendingRestart::new(Cause::Link, setup)),
            Action::Answer(answer) => {
                if let Some(setup) =
                    self.proposal.take().and_then(|proposal| proposal.accept(answer))
                {
                    self.start(setup);
                }
            }
        }
    }

    /// The other game's sitting waits as it is.
    fn choose_game(&mut self, game: Game) {
        if game != self.game {
            self.classic.autoplay = false;
            self.classic.show_result();
            self.holds.show_result();
            self.game = game;
            self.draft = Draft::of(self.setup());
        }
    }

    fn spin(&mut self, instant: bool) {
        if self.is_spinning() {
            return;
        }
        self.event_count += 1;
        let is_first = !self.has_begun(self.game);
        if is_first && !self.draft.check(self.setup()) {
            self.classic.autoplay = false;
            return;
        }
        match self.game {
            Game::Classic => {
                if let Some(plays) = self.classic.spin() {
                    self.bests.record(self.setup().settings, plays);
                }
            }
            Game::Holds => self.holds.spin(),
        }
        if is_first && self.has_begun(self.game) {
            self.draft.clear_seed();
        }
        if instant {
            self.show_result();
        }
    }

    fn show_result(&mut self) {
        if self.is_spinning() {
            self.classic.show_result();
            self.holds.show_result();
            self.event_count += 1;
        }
    }

    fn follow_form(&mut self, seed_if_blank: u64) {
        if !self.has_begun(self.game) {
            self.replace_sitting(
                self.draft.applied_to(Setup { seed: seed_if_blank, ..self.setup() }),
            );
        }
    }

    fn start_again(&mut self, random_seed: u64) {
        if !self.draft.check(self.setup()) {
            return;
        }
        if !self.has_begun(self.game) {
            // The sitting is already what the form says.
            self.start_count += 1;
            return;
        }
        let with_seed = |seed| self.draft.applied_to(Setup { seed, ..self.setup() });
        self.propose(PendingRestart {
            cause: Cause::StartAgain,
            next: with_seed(random_seed),
            with_same_seed: (!self.draft.names_a_seed()).then(|| with_seed(self.setup().seed)),
        });
    }

    /// Starts a sitting, or asks first if there is a ledger to lose.
    fn propose(&mut self, proposal: PendingRestart<Setup>) {
        if self.has_begun(proposal.next.game) {
            self.classic.autoplay = false;
            self.proposal = Some(proposal);
        } else {
            self.start(proposal.next);
        }
    }

    fn start(&mut self, setup: Setup) {
        self.choose_game(setup.game);
        self.replace_sitting(setup);
        self.draft = Draft::of(setup);
        self.proposal = None;
        self.event_count += 1;
        self.start_count += 1;
    }

    fn replace_sitting(&mut self, Setup { game, settings, seed }: Setup) {
        match game {
            Game::Classic => self.classic = Classic::new(Sitting::new(settings, seed)),
            Game::Holds => self.holds = HoldAndSpin::new(HoldSitting::new(settings, seed)),
        }
    }
}

/// Hold & Spin for someone who has not yet tried it. Its seed is not the other game's, whose spins
/// they may have seen.
fn first_hold_sitting(classic: &Sitting) -> HoldSitting {
    HoldSitting::new(Settings::default(), classic.seed().wrapping_add(1))
}

/// A ledger this long is more than a first try of the machine.
const PLAYS_WORTH_KEEPING: usize = 20;

#[derive(Serialize, Deserialize)]
pub struct SaveV1(Sitting);

#[derive(Serialize, Deserialize)]
pub struct SaveV2 {
    game: Game,
    classic: Sitting,
    holds: HoldSitting,
    bests: BestBreaks,
    held: [bool; 4],
}

impl FirstSave for SaveV1 {}

impl Save for SaveV2 {
    const VERSION: u32 = 2;
    type Previous = SaveV1;

    fn upgrade(SaveV1(classic): SaveV1) -> Self {
        let (holds, bests) = (first_hold_sitting(&classic), BestBreaks::of(&classic));
        Self { game: Game::Classic, classic, holds, bests, held: Holds::default().0 }
    }
}

impl Model for State {
    type Action = Action;
    type Save = SaveV2;

    const NAME: &'static str = "fruit";
    const NOUN: &'static str = "fruit machine";

    fn update(&mut self, action: Action) {
        self.apply(action);
    }

    fn save(&self) -> SaveV2 {
        SaveV2 {
            game: self.game,
            classic: self.classic.sitting.clone(),
            holds: HoldSitting::clone(&self.holds.sitting),
            bests: self.bests.clone(),
            held: self.holds.choosing().map_or(Holds::default(), |_| self.holds.held).0,
        }
    }

    fn restore(save: SaveV2) -> Option<Self> {
        let mut state = Self::resuming(save.game, save.classic, save.holds, save.bests);
        state.holds.held = state.holds.choosing().map_or(Holds::default(), |_| Holds(save.held));
        Some(state)
    }

    fn follow(&mut self, mut theirs: Self) {
        // A form that has started a sitting is used up, whichever tab made the first spin.
        if theirs.setup() == self.setup()
            && theirs.has_begun(self.game) == self.has_begun(self.game)
        {
            theirs.draft = self.draft.clone();
        }
        let Self { event_count, start_count, .. } = *self;
        *self = Self { event_count, start_count, proposal: self.proposal.take(), ..theirs };
    }

    /// A sitting that has begun here stays.
    fn merge(&mut self, backup: Self) {
        let sitting_of = |game| if self.has_begun(game) { &*self } else { &backup };
        let classic = sitting_of(Game::Classic).classic.sitting.clone();
        let holds = HoldSitting::clone(&sitting_of(Game::Holds).holds.sitting);
        *self = Self::resuming(self.game, classic, holds, self.bests.merged(&backup.bests));
    }

    fn is_worth_keeping(&self) -> bool {
        let plays = self.classic.history.entries() + self.holds.sitting.plays().len();
        !self.bests.is_empty() || plays >= PLAYS_WORTH_KEEPING
    }
}
