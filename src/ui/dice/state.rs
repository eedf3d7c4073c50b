//! The panel's state. A roll is decided and saved at once, and shown when the dice land.

use super::draft::{Draft, Edit};
use crate::dice::{Game, Roll, Seed};
use crate::ui::store::Model;

#[derive(Clone)]
pub struct Table {
    game: Game,
    /// While the dice tumble, the game as it stood before they were thrown.
    before: Option<Game>,
    pub(super) draft: Draft,
    /// A link that waits for leave to replace the match.
    pub(super) offered: Option<Game>,
    /// Another tab made the last move, so the computer's rolls are left to that one.
    following: bool,
    /// Counts what has happened in this tab, so that each thing is sounded and announced once.
    pub(super) beat: u64,
}

/// An action that may start a match brings a spare seed, in case the user has typed none.
pub enum Action {
    Roll { instant: bool, spare_seed: Seed },
    Settle,
    Edit(Edit),
    Submit { spare_seed: Seed },
    Start(Game),
    Open(Game),
    AnswerLink(bool),
}

impl Table {
    pub fn new(game: Game) -> Self {
        let draft = Draft::of(game.lineup());
        Self { game, before: None, draft, offered: None, following: false, beat: 0 }
    }

    /// The game as far as it has been shown. Views read this, so that none gives a roll away.
    pub(super) fn shown(&self) -> &Game {
        self.before.as_ref().unwrap_or(&self.game)
    }

    /// The roll that the dice are tumbling towards.
    pub(super) fn tumbling(&self) -> Option<Roll> {
        self.before.as_ref().and(self.game.rolls().last().copied())
    }

    /// How many times the dice have been thrown in this match, counting a throw in the air.
    pub(super) fn throws(&self) -> usize {
        self.game.rolls().len()
    }

    /// A lone roll can be followed by another. A finished match stays until it is cleared away.
    pub(super) fn can_roll(&self) -> bool {
        self.before.is_none()
            && (self.game.next_turn().is_some() || self.game.lineup().turns() == 1)
    }

    pub(super) fn computer_is_due(&self) -> bool {
        let players = self.game.lineup().players();
        let is_next =
            self.game.next_turn().is_some_and(|turn| players[turn.player()].is_computer());
        is_next && self.before.is_none() && !self.following
    }

    pub(super) fn is_under_way(&self) -> bool {
        !self.game.rolls().is_empty() && self.game.next_turn().is_some()
    }

    fn roll(&mut self, instant: bool, spare_seed: Seed) {
        if !self.can_roll() {
            return;
        }
        // With no match to lose, typing a seed and pressing Roll should simply work.
        if !self.is_under_way()
            && !self.computer_is_due()
            && self.draft.differs_from(self.game.lineup())
        {
            let Some(game) = self.draft.submit(spare_seed) else {
                return;
            };
            self.start(game);
        } else if self.game.next_turn().is_none() {
            self.start(Game::new(self.game.lineup().clone(), spare_seed));
        }
        self.before = (!instant).then(|| self.game.clone());
        self.game.roll();
        self.following = false;
        self.beat += 1;
    }

    fn start(&mut self, game: Game) {
        *self = Self { beat: self.beat + 1, ..Self::new(game) };
    }
}

impl Model for Table {
    type Action = Action;
    type Save = Game;

    const NAME: &'static str = "dice";
    const NOUN: &'static str = "dice match";
    const VERSION: u32 = 1;

    fn update(&mut self, action: Action) {
        match action {
            Action::Roll { instant, spare_seed } => self.roll(instant, spare_seed),
            Action::Settle => self.beat += u64::from(self.before.take().is_some()),
            Action::Edit(edit) => self.draft.edit(edit),
            Action::Submit { spare_seed } => {
                if let Some(game) = self.draft.submit(spare_seed) {
                    self.start(game);
                }
            }
            Action::Open(game) if self.is_under_way() => self.offered = Some(game),
            Action::Open(game) | Action::Start(game) => self.start(game),
            Action::AnswerLink(yes) => {
                if let Some(game) = self.offered.take().filter(|_| yes) {
                    self.start(game);
                }
            }
        }
    }

    fn save(&self) -> Game {
        self.game.clone()
    }

    fn restore(game: Game) -> Option<Self> {
        Some(Self::new(game))
    }

    fn follow(&mut self, mut theirs: Self) {
        if theirs.game.lineup() == self.game.lineup() {
            theirs.draft = self.draft.clone();
        }
        *self = Self { beat: self.beat, offered: self.offered.take(), following: true, ..theirs };
    }
}
