//! How each action changes the state.

use super::{Action, Classic, Draft, Game, HoldAndSpin, Input, Setup, State};
use crate::fruit::Sitting;
use crate::fruit::holds::HoldSitting;
use crate::ui::restart::{Cause, Proposal};

impl State {
    pub(super) fn apply(&mut self, action: Action) {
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
            Action::OpenLink(setup) => self.propose(Proposal::new(Cause::Link, setup)),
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
        self.propose(Proposal {
            cause: Cause::StartAgain,
            next: with_seed(random_seed),
            with_same_seed: (!self.draft.names_a_seed()).then(|| with_seed(self.setup().seed)),
        });
    }

    /// Starts a sitting, or asks first if there is a ledger to lose.
    fn propose(&mut self, proposal: Proposal<Setup>) {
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
