//! The panel's state. A play is decided and saved at once, and shown when the reels stop.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::draft::{Draft, Input, Setup};
use super::history::History;
use crate::fruit::{Entry, Machine, Play, Refusal, Settings, Sitting};
use crate::ui::restart::Restart;
use crate::ui::store::{Model, NoEarlierVersion, Save};

/// A ledger this long is more than a first try of the machine.
const ENTRIES_WORTH_KEEPING: usize = 20;

#[derive(Clone)]
pub struct State {
    /// Every play so far. It is one play ahead of `history` while the reels turn.
    sitting: Sitting,
    /// What the player has been shown. Views read this, so that none can give a result away.
    pub(super) history: Rc<History>,
    /// The play that the reels are turning towards.
    pub(super) spinning_to: Option<Entry>,
    pub(super) autoplay: bool,
    pub(super) draft: Draft,
    /// The next sitting, while the user is asked whether it may replace this one.
    pub(super) proposed: Option<(Restart, Setup)>,
    /// Counts what has happened in this tab, so that each thing is sounded and announced once.
    pub(super) event_count: u64,
}

/// An action that may start a sitting brings a random seed, in case the user has typed none.
pub enum Action {
    Spin { instant: bool, random_seed: u64 },
    ShowResult,
    Autoplay(bool),
    Refill,
    Edit(Input, String),
    Submit { random_seed: u64 },
    Restart(Restart, Setup),
    AnswerRestart(bool),
}

impl State {
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self::resuming(Sitting::new(settings, seed))
    }

    fn resuming(sitting: Sitting) -> Self {
        Self {
            history: Rc::new(History::of(&sitting)),
            draft: Draft::of(sitting.machine().settings()),
            sitting,
            spinning_to: None,
            autoplay: false,
            proposed: None,
            event_count: 0,
        }
    }

    pub(super) fn setup(&self) -> Setup {
        Setup { settings: self.sitting.machine().settings(), seed: self.sitting.seed() }
    }

    pub(super) fn is_spinning(&self) -> bool {
        self.spinning_to.is_some()
    }

    /// The totals on show: while the reels turn, the stake has gone in but no prize has come out.
    pub(super) fn shown(&self) -> Machine {
        let settled = *self.history.machine();
        self.spinning_to.and_then(|_| settled.staked().ok()).unwrap_or(settled)
    }

    /// The entry whose result is on show.
    pub(super) fn result(&self) -> Option<&Entry> {
        self.history.latest().filter(|_| !self.is_spinning())
    }

    /// Why play cannot go on, once the reels have stopped.
    pub(super) fn refusal(&self) -> Option<Refusal> {
        self.sitting.refusal().filter(|_| !self.is_spinning())
    }

    pub(super) fn can_refill(&self) -> bool {
        !self.is_spinning() && self.shown().refill().is_ok()
    }

    /// The whole ledger as CSV, as far as it has been shown.
    pub(super) fn ledger_csv(&self) -> String {
        let rows = self.sitting.ledger().take(self.history.entries()).map(|entry| entry.csv_row());
        rows.fold(Entry::csv_header(self.setup().settings), |csv, row| csv + &row)
    }

    fn spin(&mut self, instant: bool, random_seed: u64) {
        if self.is_spinning() {
            return;
        }
        // With nothing to lose yet, typing a stake and pressing Spin should simply work.
        if self.history.entries() == 0 && self.draft.differs_from(self.setup()) {
            let Some(setup) = self.draft.submit(random_seed) else {
                self.autoplay = false;
                return;
            };
            let autoplay = self.autoplay;
            self.start(setup);
            self.autoplay = autoplay;
        }
        self.spinning_to = self.sitting.play().ok();
        self.autoplay &= self.is_spinning();
        self.event_count += 1;
        if instant {
            self.show_result();
        }
    }

    fn show_result(&mut self) {
        let Some(entry) = self.spinning_to.take() else {
            return;
        };
        Rc::make_mut(&mut self.history).push(entry);
        self.autoplay &= !stops_autoplay(&entry) && self.sitting.refusal().is_none();
        self.event_count += 1;
    }

    fn refill(&mut self) {
        if !self.is_spinning()
            && let Ok(entry) = self.sitting.refill()
        {
            Rc::make_mut(&mut self.history).push(entry);
            self.event_count += 1;
        }
    }

    /// Starts another sitting, or asks first if there is a ledger to lose.
    fn restart(&mut self, restart: Restart, setup: Setup) {
        if self.sitting.ledger().next().is_some() {
            self.proposed = Some((restart, setup));
            self.autoplay = false;
        } else {
            self.start(setup);
        }
    }

    fn start(&mut self, setup: Setup) {
        *self = Self { event_count: self.event_count + 1, ..Self::new(setup.settings, setup.seed) };
    }
}

/// A jackpot that pays, or a play that leaves its player unable to pay for another.
fn stops_autoplay(entry: &Entry) -> bool {
    entry.play().is_some_and(Play::is_paying_jackpot) || !entry.after().can_pay(entry.player())
}

/// The game as the library serialises it.
#[derive(Serialize, Deserialize)]
pub struct SaveV1(Sitting);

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

    const NAME: &'static str = "fruit";
    const NOUN: &'static str = "fruit machine";

    fn update(&mut self, action: Action) {
        match action {
            Action::Spin { instant, random_seed } => self.spin(instant, random_seed),
            Action::ShowResult => self.show_result(),
            Action::Autoplay(on) => self.autoplay = on,
            Action::Refill => self.refill(),
            Action::Edit(input, text) => self.draft.edit(input, text),
            Action::Submit { random_seed } => {
                if let Some(setup) = self.draft.submit(random_seed) {
                    self.restart(Restart::SubmitForm, setup);
                }
            }
            Action::Restart(restart, setup) => self.restart(restart, setup),
            Action::AnswerRestart(is_yes) => {
                if let Some((_, setup)) = self.proposed.take().filter(|_| is_yes) {
                    self.start(setup);
                }
            }
        }
    }

    fn save(&self) -> SaveV1 {
        SaveV1(self.sitting.clone())
    }

    fn restore(SaveV1(sitting): SaveV1) -> Option<Self> {
        Some(Self::resuming(sitting))
    }

    fn is_worth_keeping(&self) -> bool {
        self.history.entries() >= ENTRIES_WORTH_KEEPING
    }

    fn follow(&mut self, mut theirs: Self) {
        if theirs.setup() == self.setup() {
            theirs.draft = self.draft.clone();
        }
        *self = Self { event_count: self.event_count, proposed: self.proposed, ..theirs };
    }
}
