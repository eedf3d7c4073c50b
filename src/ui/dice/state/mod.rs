//! The panel's state. A throw is decided and saved at once, and shown when the dice land.
//!
//! While there is nothing to lose, every edit of the form is applied to the game at once. During a
//! match or a turn, the form describes the next one.

mod draft;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::dice::three_throws::Keep;
use crate::dice::{AnyGame, Game, Lineup, Roll, Rules, Seed};
use crate::ui::game_form::{Answer, Cause, PendingRestart};
use crate::ui::store::{FirstSave, Model, Save};
pub use draft::{Draft, Edit, Seat, read_link, read_rounds, write_link};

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
    pub proposal: Option<PendingRestart<AnyGame>>,
    /// If so, that tab is given time to make the computer's throws.
    pub other_tab_moved_last: bool,
    /// Goes up at each thing that happens in this tab, so that it is announced and sounded once.
    pub event_count: u64,
    /// Goes up when the user starts a match, so that the table is brought into view.
    pub start_count: u64,
}

/// An action that may start a game brings a random seed, in case the user has typed none.
#[derive(Clone)]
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
    fn can_roll(&self) -> bool {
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

    fn apply(&mut self, action: Action) {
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
                    self.propose(PendingRestart::new(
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
            Action::OpenLink(game) => self.propose(PendingRestart::new(Cause::Link, game)),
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
        self.propose(PendingRestart::new(Cause::StartAgain, game));
    }

    fn start_again(&mut self, random_seed: Seed) {
        if !self.draft.check() {
            return;
        }
        let (rules, same_seed) = (self.now.game.rules(), self.now.game.seed().clone());
        self.propose(PendingRestart {
            cause: Cause::StartAgain,
            next: self.typed_game(rules, self.unused_seed().unwrap_or(random_seed)),
            with_same_seed: (!self.draft.names_a_seed()).then(|| self.typed_game(rules, same_seed)),
        });
    }

    /// Starts a game, or asks first if there are scores to lose or a choice of dice to make.
    fn propose(&mut self, proposal: PendingRestart<AnyGame>) {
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

const MOST_RECENT: usize = 8;

/// One for each game, since three throws score more than one.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    one_throw: Record,
    three_throws: Record,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The faces of the latest rolls, newest first.
    recent: Vec<[u8; 3]>,
    pub best: u32,
}

impl Records {
    pub fn get(&self, rules: Rules) -> &Record {
        match rules {
            Rules::OneThrow => &self.one_throw,
            Rules::ThreeThrows => &self.three_throws,
        }
    }

    fn get_mut(&mut self, rules: Rules) -> &mut Record {
        match rules {
            Rules::OneThrow => &mut self.one_throw,
            Rules::ThreeThrows => &mut self.three_throws,
        }
    }

    /// Adds the game's roll, if it is one player's single turn and is over.
    fn add(&mut self, game: &AnyGame) {
        let record = self.get_mut(game.rules());
        if let (false, [roll]) = (game.is_match(), game.scoreboard().rolls()) {
            record.recent.insert(0, roll.faces());
            record.recent.truncate(MOST_RECENT);
            record.best = record.best.max(roll.points());
        }
    }
}

impl Record {
    /// Newest first.
    pub fn recent(&self) -> impl Iterator<Item = Roll> + '_ {
        self.recent.iter().take(MOST_RECENT).filter_map(|&faces| Roll::new(faces))
    }

    fn is_full(&self) -> bool {
        self.recent.len() >= MOST_RECENT
    }
}

#[derive(Serialize, Deserialize)]
pub struct SaveV1(Game);

#[derive(Serialize, Deserialize)]
pub struct SaveV2 {
    game: AnyGame,
    records: Records,
    setting_up: bool,
    kept: [bool; 3],
}

impl FirstSave for SaveV1 {}

impl Save for SaveV2 {
    const VERSION: u32 = 2;
    type Previous = SaveV1;

    fn upgrade(SaveV1(game): SaveV1) -> Self {
        let (game, mut records) = (AnyGame::OneThrow(game), Records::default());
        records.add(&game);
        Self { game, records, setting_up: false, kept: Keep::NONE.0 }
    }
}

impl Model for State {
    type Action = Action;
    type Save = SaveV2;

    const NAME: &'static str = "dice";
    const NOUN: &'static str = "dice match";

    fn update(&mut self, action: Action) {
        self.apply(action);
    }

    fn save(&self) -> SaveV2 {
        SaveV2 {
            game: self.now.game.clone(),
            records: self.now.records.clone(),
            setting_up: self.is_being_set_up,
            kept: self.now.game.hand().map_or(Keep::NONE, |_| self.kept).0,
        }
    }

    fn restore(SaveV2 { game, records, setting_up, kept }: SaveV2) -> Option<Self> {
        let kept = game.hand().map_or(Keep::NONE, |_| Keep(kept));
        Some(Self {
            is_being_set_up: setting_up,
            kept,
            ..Self::resuming(Progress { game, records })
        })
    }

    fn follow(&mut self, mut theirs: Self) {
        // Only a form for the next match is this tab's own. Otherwise it must be the game's.
        if self.has_something_to_lose()
            && theirs.has_something_to_lose()
            && theirs.now.game.lineup() == self.now.game.lineup()
        {
            theirs.draft = self.draft.clone();
        }
        *self = Self {
            event_count: self.event_count,
            start_count: self.start_count,
            proposal: self.proposal.take(),
            other_tab_moved_last: true,
            ..theirs
        };
    }

    /// A game that has begun here stays.
    fn merge(&mut self, mut other: Self) {
        if self.now.game.step_count() == 0 {
            std::mem::swap(self, &mut other);
        }
        for rules in [Rules::OneThrow, Rules::ThreeThrows] {
            let (record, theirs) = (self.now.records.get_mut(rules), other.now.records.get(rules));
            record.best = record.best.max(theirs.best);
            if record.recent.is_empty() {
                record.recent.clone_from(&theirs.recent);
            }
        }
    }

    fn is_worth_keeping(&self) -> bool {
        let Progress { game, records } = &self.now;
        (game.is_match() && game.step_count() > 0) || records.get(game.rules()).is_full()
    }
}
