//! The panel's state. A roll is decided and saved at once, and shown when the dice land.

use serde::{Deserialize, Serialize};

use super::draft::{Draft, Edit};
use crate::dice::{Game, Roll, Seed};
use crate::ui::restart::Restart;
use crate::ui::store::{Model, NoEarlierVersion, Save};

#[derive(Clone)]
pub struct State {
    game: Game,
    /// While the dice tumble, the game as it stood before they were thrown.
    before_throw: Option<Game>,
    pub(super) draft: Draft,
    /// The next match, while the user is asked whether it may replace this one.
    pub(super) proposed: Option<(Restart, Game)>,
    /// The finished match that "Play again" cleared away, which can be brought back.
    pub(super) last_match: Option<Game>,
    /// Another tab made the last move, so the computer's rolls are left to that one.
    other_tab_moved_last: bool,
    /// Counts what has happened in this tab, so that each thing is sounded and announced once.
    pub(super) event_count: u64,
}

/// An action that may start a match brings a random seed, in case the user has typed none.
pub enum Action {
    Roll { instant: bool, random_seed: Seed },
    ShowResult,
    Edit(Edit),
    Submit { random_seed: Seed },
    PlayAgain { random_seed: Seed },
    BringBack,
    Restart(Restart, Game),
    AnswerRestart(bool),
}

impl State {
    pub fn new(game: Game) -> Self {
        let draft = Draft::of(game.lineup());
        Self {
            game,
            before_throw: None,
            draft,
            proposed: None,
            last_match: None,
            other_tab_moved_last: false,
            event_count: 0,
        }
    }

    /// The game as far as it has been shown. Views read this, so that none gives a roll away.
    pub(super) fn shown(&self) -> &Game {
        self.before_throw.as_ref().unwrap_or(&self.game)
    }

    /// The roll that the dice are tumbling towards.
    pub(super) fn tumbling(&self) -> Option<Roll> {
        self.before_throw.as_ref().and(self.game.rolls().last().copied())
    }

    /// How many times the dice have been thrown in this match, counting a throw in the air.
    pub(super) fn throws(&self) -> usize {
        self.game.rolls().len()
    }

    /// A lone roll can be followed by another. A finished match stays until it is cleared away.
    pub(super) fn can_roll(&self) -> bool {
        self.before_throw.is_none()
            && (self.game.next_turn().is_some() || self.game.lineup().turns() == 1)
    }

    pub(super) fn computer_is_due(&self) -> bool {
        let players = self.game.lineup().players();
        let is_next =
            self.game.next_turn().is_some_and(|turn| players[turn.player()].is_computer());
        is_next
            && self.before_throw.is_none()
            && self.proposed.is_none()
            && !self.other_tab_moved_last
    }

    pub(super) fn is_under_way(&self) -> bool {
        !self.game.rolls().is_empty() && self.game.next_turn().is_some()
    }

    fn roll(&mut self, instant: bool, random_seed: Seed) {
        if !self.can_roll() {
            return;
        }
        // With no match to lose, typing a seed and pressing Roll should simply work.
        if !self.is_under_way()
            && !self.computer_is_due()
            && self.draft.differs_from(self.game.lineup())
        {
            let Some(game) = self.draft.submit(random_seed) else {
                return;
            };
            self.start(game);
        } else if self.game.next_turn().is_none() {
            self.start(Game::new(self.game.lineup().clone(), random_seed));
        }
        self.before_throw = (!instant).then(|| self.game.clone());
        self.game.roll();
        self.other_tab_moved_last = false;
        self.event_count += 1;
    }

    /// Whether it is a match with rolls on its scoreboard. A lone roll is not worth a question.
    fn has_scores(&self) -> bool {
        !self.game.rolls().is_empty() && self.game.lineup().turns() > 1
    }

    /// Starts another match, or asks first if there are scores to lose.
    fn restart(&mut self, restart: Restart, game: Game) {
        if self.has_scores() {
            self.proposed = Some((restart, game));
        } else {
            self.start(game);
        }
    }

    fn play_again(&mut self, random_seed: Seed) {
        if !self.is_under_way()
            && let Some(game) = self.draft.submit(random_seed)
        {
            let finished = self.game.clone();
            self.start(game);
            self.last_match = Some(finished);
        }
    }

    fn start(&mut self, game: Game) {
        *self = Self { event_count: self.event_count + 1, ..Self::new(game) };
    }
}

/// The game as the library serialises it.
#[derive(Serialize, Deserialize)]
pub struct SaveV1(Game);

impl Save for SaveV1 {
    const VERSION: u32 = 1;
    type Previous = NoEarlierVersion;

    fn upgrade(previous: NoEarlierVersion) -> Self {
        match previous {}
    }
}

impl Model for State {
    type Action = Action;
    type Save = SaveV1;

    const NAME: &'static str = "dice";
    const NOUN: &'static str = "dice match";

    fn update(&mut self, action: Action) {
        match action {
            Action::Roll { instant, random_seed } => self.roll(instant, random_seed),
            Action::ShowResult => self.event_count += u64::from(self.before_throw.take().is_some()),
            Action::Edit(edit) => self.draft.edit(edit),
            Action::Submit { random_seed } => {
                if let Some(game) = self.draft.submit(random_seed) {
                    self.restart(Restart::SubmitForm, game);
                }
            }
            Action::PlayAgain { random_seed } => self.play_again(random_seed),
            Action::BringBack => {
                if let Some(game) = self.last_match.clone() {
                    self.restart(Restart::BringBack, game);
                }
            }
            Action::Restart(restart, game) => self.restart(restart, game),
            Action::AnswerRestart(is_yes) => {
                if let Some((_, game)) = self.proposed.take().filter(|_| is_yes) {
                    self.start(game);
                }
            }
        }
    }

    fn save(&self) -> SaveV1 {
        SaveV1(self.game.clone())
    }

    fn restore(SaveV1(game): SaveV1) -> Option<Self> {
        Some(Self::new(game))
    }

    fn is_worth_keeping(&self) -> bool {
        self.has_scores()
    }

    fn follow(&mut self, mut theirs: Self) {
        if theirs.game.lineup() == self.game.lineup() {
            theirs.draft = self.draft.clone();
        }
        *self = Self {
            event_count: self.event_count,
            proposed: self.proposed.take(),
            other_tab_moved_last: true,
            ..theirs
        };
    }
}
