//! How each action changes the state.

use super::{Action, Edit, Progress, Record, State};
use crate::dice::three_throws::Keep;
use crate::dice::{AnyGame, Rules, Seed};
use crate::ui::restart::{Cause, Proposal};

impl State {
    pub(super) fn apply(&mut self, action: Action) {
        match action {
            Action::Roll { instant, random_seed } => self.roll(instant, random_seed),
            Action::ComputerPlays { instant, step_count } => {
                if self.computer_is_due() && self.now.game.step_count() == step_count {
                    self.step(self.kept(), instant);
                }
            }
            Action::ShowResult if self.is_tumbling() => self.show_result(),
            Action::ToggleKeep(die) if self.is_choosing() => self.kept.0[die] = !self.kept.0[die],
            Action::Stop if self.is_choosing() => self.step(Keep::ALL_THREE, true),
            Action::AskForAdvice if self.is_choosing() => {
                self.wants_advice = true;
                self.event_count += 1;
            }
            Action::ShowResult | Action::ToggleKeep(_) | Action::Stop | Action::AskForAdvice => {}
            Action::Edit { edit, random_seed } => self.edit(edit, random_seed),
            Action::ChooseRules { rules, random_seed } if self.has_something_to_lose() => {
                if self.draft.check() {
                    self.propose(Proposal::new(
                        Cause::StartAgain,
                        self.typed_game(rules, random_seed),
                    ));
                }
            }
            Action::ChooseRules { rules, random_seed } => {
                self.follow_form(rules, self.unused_seed().unwrap_or(random_seed));
            }
            Action::PlayComputer { random_seed } => self.play_computer(random_seed),
            Action::StartAgain { random_seed } => self.start_again(random_seed),
            Action::ClearRecord => {
                *self.now.records.get_mut(self.now.game.rules()) = Record::default()
            }
            Action::OpenLink(game) => self.propose(Proposal::new(Cause::Link, game)),
            Action::Answer(answer) => {
                if let Some(game) =
                    self.proposal.take().and_then(|proposal| proposal.accept(answer))
                {
                    self.start(game);
                }
            }
        }
    }

    fn roll(&mut self, instant: bool, random_seed: Seed) {
        let is_first = !self.has_something_to_lose();
        if !self.can_roll() || (is_first && !self.draft.check()) {
            return;
        }
        if self.now.game.is_over() {
            self.follow_form(self.now.game.rules(), random_seed);
        }
        self.step(self.kept(), instant);
    }

    fn step(&mut self, keep: Keep, instant: bool) {
        if self.now.game.step_count() == 0 {
            self.draft.seed.clear();
        }
        self.before_throw = Some(self.now.clone());
        self.now.game.step(keep);
        self.now.records.add(&self.now.game);
        self.wants_advice = false;
        self.other_tab_moved_last = false;
        self.event_count += 1;
        if instant || keep == Keep::ALL_THREE {
            self.show_result();
        }
    }

    fn show_result(&mut self) {
        self.before_throw = None;
        if self.now.game.hand().is_none() {
            self.kept = Keep::NONE;
        }
        self.event_count += 1;
    }

    fn edit(&mut self, edit: Edit, random_seed: Seed) {
        // Clearing the seed's box leaves the seed to chance. No other edit changes it.
        let kept_seed = self.unused_seed().filter(|_| !matches!(edit, Edit::Seed(_)));
        self.draft.edit(edit);
        if !self.has_something_to_lose() {
            self.follow_form(self.now.game.rules(), kept_seed.unwrap_or(random_seed));
        }
    }

    /// The game's seed, until a throw has been made from it.
    fn unused_seed(&self) -> Option<Seed> {
        (self.now.game.step_count() == 0).then(|| self.now.game.seed().clone())
    }

    fn typed_game(&self, rules: Rules, seed_if_blank: Seed) -> AnyGame {
        self.draft.game(rules, self.now.game.lineup(), seed_if_blank)
    }

    fn follow_form(&mut self, rules: Rules, seed_if_blank: Seed) {
        self.now.game = self.typed_game(rules, seed_if_blank);
        self.before_throw = None;
        self.kept = Keep::NONE;
        self.is_being_set_up = true;
    }

    fn play_computer(&mut self, random_seed: Seed) {
        if !self.draft.check() {
            return;
        }
        let typed_seed = self.draft.read_seed().ok().flatten();
        let seed = typed_seed.or(self.unused_seed()).unwrap_or(random_seed);
        let game = AnyGame::new(Rules::ThreeThrows, self.draft.against_computer(), seed);
        self.propose(Proposal::new(Cause::StartAgain, game));
    }

    fn start_again(&mut self, random_seed: Seed) {
        if !self.draft.check() {
            return;
        }
        let (rules, same_seed) = (self.now.game.rules(), self.now.game.seed().clone());
        self.propose(Proposal {
            cause: Cause::StartAgain,
            next: self.typed_game(rules, self.unused_seed().unwrap_or(random_seed)),
            with_same_seed: (!self.draft.names_a_seed()).then(|| self.typed_game(rules, same_seed)),
        });
    }

    /// Starts a game, or asks first if there are scores to lose or a choice of dice to make.
    fn propose(&mut self, proposal: Proposal<AnyGame>) {
        let has_choice = proposal.with_same_seed.is_some() && self.unused_seed().is_none();
        if self.has_something_to_lose() || has_choice {
            self.proposal = Some(proposal);
        } else {
            self.start(proposal.next);
        }
    }

    fn start(&mut self, game: AnyGame) {
        *self = Self {
            event_count: self.event_count + 1,
            start_count: self.start_count + 1,
            ..Self::resuming(Progress { game, records: self.now.records.clone() })
        };
    }
}
