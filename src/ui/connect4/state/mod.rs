//! The panel's state: what can be read from it, and how each action changes it.

mod action;
mod players;
mod puzzle;
mod review;
mod save;
#[cfg(test)]
mod tests;
mod timeline;

use std::rc::Rc;

use crate::connect4::coach::advice::{Findings, Warning, warning};
use crate::connect4::coach::review::{Mistake, as_puzzle};
use crate::connect4::engine::{Level, Verdict};
use crate::connect4::puzzle::{Goal, Puzzle, collection};
use crate::connect4::variant::Variant;
use crate::connect4::{Column, Game, IllegalMove, Move, Outcome, Pop, Power, Side};
use crate::worker::protocol::{Job, Reply, Task};
pub use action::{Action, Event, HintStep, LinkTarget, Mode, PuzzleChoice, Tool};
pub use players::{HelpLevel, Scores, Seat, Seats};
use puzzle::PuzzleProgress;
pub use puzzle::{Attempt, Source, Stage};
pub use review::{Exercise, OpenReview, Step, is_worth_showing};
use timeline::Motion;
pub use timeline::{Exit, PastGame, PastGames, Scoring, Timeline};

/// Taking back a move and its reply is part of playing. Any more is kept as a game of its own.
const TAKE_BACK_MOVES: usize = 2;
const FIRST_LEVEL: Level = Level::Medium;

/// What is on the board. The game waits, untouched, behind a review or a puzzle.
#[derive(Clone, Default)]
pub enum Screen {
    #[default]
    Game,
    Review(Box<OpenReview>),
    Puzzle(Box<Attempt>),
}

#[derive(Clone, Default)]
pub struct State {
    pub timeline: Timeline,
    pub seats: Seats,
    pub scoring: Scoring,
    played_at: Option<u64>,
    pub scores: Scores,
    pub past_games: PastGames,
    /// The level that "Play the computer" last used.
    last_level: Option<Level>,
    pub analysis: bool,
    pub threats: bool,
    /// The game in a link, while the user is asked whether it may replace theirs.
    pub linked_game: Option<Game>,
    pub puzzles: PuzzleProgress,
    pub screen: Screen,

    // The rest is not saved.
    pub tool: Tool,
    pub hint: HintStep,
    /// A move that has been held back. Choosing it again plays it.
    pub warning: Option<(Move, Warning)>,
    /// What the engine has found about the position on show.
    pub advice: Reply,
    pub motion: Option<Motion>,
    pub event: Event,
    /// Goes up at each event, so that each is announced and sounded once.
    pub event_count: u64,
    /// An unfinished game that has just left the board, while bringing it back is on offer.
    pub kept_game: Option<Rc<PastGame>>,
    /// The computer waits to be told to move: its seat is being set up, or another tab moved last.
    is_computer_held: bool,
    /// The time of the latest action, in milliseconds since 1970.
    now: u64,
}

impl State {
    // What is on the board, and whose move it is.

    /// The position on the board.
    pub fn game(&self) -> &Game {
        match &self.screen {
            Screen::Game => self.timeline.shown(),
            Screen::Review(reviewing) => reviewing.game(),
            Screen::Puzzle(attempt) => &attempt.game,
        }
    }

    /// The game that Undo, Redo and the move list go through.
    pub fn shown_timeline(&self) -> &Timeline {
        self.reviewing().map_or(&self.timeline, |it| &it.timeline)
    }

    pub fn shown_seats(&self) -> &Seats {
        self.reviewing().map_or(&self.seats, |it| &it.seats)
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Game)
    }

    pub fn reviewing(&self) -> Option<&OpenReview> {
        if let Screen::Review(reviewing) = &self.screen { Some(reviewing) } else { None }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        if let Screen::Puzzle(attempt) = &self.screen { Some(attempt) } else { None }
    }

    pub fn mode(&self) -> Mode {
        match self.seats.line_up() {
            _ if self.attempt().is_some() => Mode::Puzzles,
            [None, None] => Mode::TwoPlayers,
            _ => Mode::Computer,
        }
    }

    /// The present game, with its undone moves, as it would be kept.
    pub fn as_past_game(&self) -> PastGame {
        let (game, seats) = (self.timeline.whole().clone(), self.seats.clone());
        PastGame { game, seats, scoring: self.scoring, played_at: self.played_at }
    }

    /// The unfinished game that has just left the board, if a game has taken its place.
    pub fn game_to_bring_back(&self) -> Option<&Rc<PastGame>> {
        self.kept_game.as_ref().filter(|_| self.is_playing())
    }

    /// The move that choosing `column` would play.
    pub fn move_in(&self, column: Column) -> Move {
        match (self.game().pending(), self.tool) {
            (Some(Power::Bomb), _) | (None, Tool::Pop) => Move::Pop(column),
            (None, Tool::Power(power)) => Move::Power(power, column),
            _ => Move::Drop(column),
        }
    }

    /// The level of the computer, if it is to move in the game.
    pub fn computer(&self) -> Option<Level> {
        let level = self.seats.player(self.seats.of(self.game().turn())).computer;
        level.filter(|_| self.is_playing() && self.game().outcome().is_none())
    }

    /// Whether the computer is to move but is waiting to be told to.
    pub fn is_paused(&self) -> bool {
        self.computer().is_some() && (self.is_computer_held || self.timeline.is_rewound())
    }

    pub fn is_thinking(&self) -> bool {
        self.computer().is_some() && !self.is_paused()
    }

    pub fn person_to_move(&self) -> bool {
        match &self.screen {
            Screen::Game => self.game().outcome().is_none() && self.computer().is_none(),
            Screen::Review(reviewing) => reviewing.step() == Some(Step::Retrying),
            Screen::Puzzle(attempt) => attempt.is_solvers_move(),
        }
    }

    // What help is on show, and so what the engine should be doing.

    /// The help for the person to move, or for the one who is waiting for the computer.
    pub fn help(&self) -> HelpLevel {
        match &self.screen {
            Screen::Game => {
                let turn = self.game().turn();
                let side = if self.computer().is_some() { turn.other() } else { turn };
                self.seats.player(self.seats.of(side)).help
            }
            Screen::Review(reviewing) if reviewing.exercise.is_none() => HelpLevel::OnRequest,
            Screen::Review(_) | Screen::Puzzle(_) => HelpLevel::None,
        }
    }

    pub fn can_hint(&self) -> bool {
        self.person_to_move() && (self.help() > HelpLevel::None || self.attempt().is_some())
    }

    pub fn shows_analysis(&self) -> bool {
        let is_open = self.game().outcome().is_none() && !self.is_thinking();
        self.analysis && is_open && self.help() > HelpLevel::None
    }

    pub fn shows_threats(&self) -> bool {
        let least = if self.threats { HelpLevel::OnRequest } else { HelpLevel::Threats };
        self.help() >= least && self.game().outcome().is_none()
    }

    /// The moves that are starred on the board.
    pub fn starred_moves(&self) -> &[Move] {
        match self.reviewing().and_then(|it| it.exercise.as_ref()) {
            Some(it) if it.step == Step::ShowingBetterMove => {
                std::slice::from_ref(&it.mistake.better.0)
            }
            _ if self.shows_analysis() || self.hint == HintStep::Move => &self.advice.best,
            _ => &[],
        }
    }

    /// What the engine has found about the position, once that is enough for a hint.
    pub fn findings(&self) -> Option<Findings> {
        let is_enough = self.advice.finished || self.shows_analysis();
        let mut findings = self.advice.findings();
        let best = *findings.best.first().filter(|_| is_enough)?;
        if let Some(Goal::Win(_)) = self.attempt().map(|it| it.puzzle.goal) {
            findings.verdicts.extend(self.advice.forced_win.map(|it| (best, Verdict::Win(it))));
        }
        Some(findings)
    }

    /// Whether a person has just won a game or solved a puzzle.
    pub fn is_celebrating(&self) -> bool {
        let has_won = match (&self.screen, self.game().outcome()) {
            (Screen::Game, Some(Outcome::Win(side))) => self.seats.people().contains(&side),
            (Screen::Puzzle(attempt), _) => attempt.stage == Stage::Solved,
            _ => false,
        };
        has_won && matches!(self.event, Event::Moved | Event::Judged)
    }

    /// The one thing that the engine should be doing now.
    pub fn job(&self) -> Option<Job> {
        let about_the_board = |task| {
            let is_wanted = !self.advice.finished && self.game().outcome().is_none();
            is_wanted.then(|| Job { game: self.game().clone(), task })
        };
        let analysis = || about_the_board(Task::Analyse).filter(|_| self.shows_analysis());
        match &self.screen {
            Screen::Game => match self.computer() {
                Some(level) if self.is_thinking() => about_the_board(Task::Choose(level)),
                _ if self.hint == HintStep::None => analysis(),
                _ => analysis().or_else(|| about_the_board(Task::Hint)),
            },
            Screen::Puzzle(attempt) => about_the_board(attempt.task()?),
            Screen::Review(reviewing) => {
                let is_playing_out = reviewing.step() == Some(Step::PlayingOut);
                let next_position = || {
                    let game = reviewing.review.game().rewound(reviewing.review.next_to_analyse()?);
                    Some(Job { game, task: Task::Review })
                };
                let next_move = about_the_board(Task::Hint).filter(|_| is_playing_out);
                next_move.or_else(next_position).or_else(analysis)
            }
        }
    }

    fn ask_for_hint(&mut self) {
        if !self.can_hint() {
            return;
        }
        self.hint = if self.hint == HintStep::None { HintStep::Idea } else { HintStep::Move };
        self.warning = None;
        if let Screen::Puzzle(attempt) = &mut self.screen {
            self.puzzles.mark(attempt, false);
        }
        self.record_event(if self.findings().is_some() { Event::Hinted } else { Event::Nothing });
    }

    // How each action changes the state.

    /// `now` is in milliseconds since 1970.
    fn apply(&mut self, action: Action, now: u64) {
        self.now = now;
        match action {
            Action::Column(column) => self.play_for_person(self.move_in(column)),
            Action::Play(mv) => self.play_for_person(mv),
            Action::ChooseTool(tool) => self.choose_tool(tool),
            Action::Undo => self.show(self.shown_timeline().back_to(&self.undo_sides())),
            Action::Redo => self.show(self.shown_timeline().forward_to(&self.undo_sides())),
            Action::Show(moves) => self.show(moves),
            Action::LetComputerMove => self.let_computer_move(),

            Action::Mode(mode) => self.choose_mode(mode),
            Action::Level(level) => self.choose_level(level),
            Action::ComputerStarts(starts) => self.choose_who_starts(starts),
            Action::Variant(variant) => self.choose_variant(variant),
            Action::NewGame(rules) => self.start(Game::new(rules), self.seats.clone()),
            Action::Rematch => self.rematch(),
            Action::Resume(past) => self.resume(&past),
            Action::OpenLink(LinkTarget::Game(game)) => self.open_link(game),
            Action::AnswerLink(accepted) => {
                if let Some(game) = self.linked_game.take().filter(|_| accepted) {
                    self.open_game(game);
                }
            }
            Action::Paste(LinkTarget::Game(game)) => self.open_game(game),
            Action::OpenLink(LinkTarget::Puzzle(puzzle))
            | Action::Paste(LinkTarget::Puzzle(puzzle)) => {
                self.open_puzzle(puzzle);
            }

            Action::Name(seat, name) => self.seats.player_mut(seat).rename(&name),
            Action::Computer(seat, level) => self.change_player(seat, level),
            Action::Help(seat, help) => {
                self.seats.player_mut(seat).help = help;
                self.clear_tool_and_advice();
            }
            Action::ClearScore => self.scores.clear(&self.seats),
            Action::Reset => self.change_board(Event::Started, |state| {
                *state = State { event_count: state.event_count, ..State::default() };
            }),

            Action::Hint => self.ask_for_hint(),
            Action::Analysis(on) => {
                self.analysis = on;
                self.advice = Reply::default();
            }
            Action::Threats(on) => self.threats = on,

            Action::Review(past) => self.open_review(&past),
            Action::CloseReview => self.change_screen(Screen::Game),
            Action::Demonstrate(mistake) => self.begin_exercise(mistake, Step::ShowingBetterMove),
            Action::Retry(mistake) => self.begin_exercise(mistake, Step::Retrying),
            Action::BackToReview => self.end_exercise(),

            Action::Puzzle(choice) => self.choose_puzzle(choice),
            Action::RestartPuzzle => self.restart_puzzle(),

            Action::EngineReplied(job, reply) => self.take_reply(&job, reply),
            Action::MotionEnded => {
                self.motion = None;
                self.continue_exercise();
                self.play_for_computer();
            }
        }
    }

    fn take_reply(&mut self, job: &Job, reply: Reply) {
        // A late answer is about a position that is no longer on the board.
        if self.job().as_ref() != Some(job) {
            return;
        }
        if job.task == Task::Review {
            return self.record_findings(&reply);
        }
        self.advice = reply;
        if self.advice.finished {
            if self.hint != HintStep::None {
                self.record_event(Event::Hinted);
            }
            self.judge_puzzle();
            self.play_for_computer();
        }
    }

    /// Makes a change that may move discs. The animation comes from the difference.
    fn change_board(&mut self, event: Event, change: impl FnOnce(&mut State)) {
        let (before, unfinished) = (self.game().clone(), self.motion.take());
        change(self);
        self.motion =
            Some(Motion::between(self.event_count, &before, self.game(), unfinished.as_ref()));
        self.is_computer_held = false;
        self.clear_tool_and_advice();
        self.record_event(event);
    }

    fn change_screen(&mut self, screen: Screen) {
        self.change_board(Event::Started, |state| state.screen = screen);
    }

    fn clear_tool_and_advice(&mut self) {
        self.tool = Tool::Disc;
        self.hint = HintStep::None;
        self.warning = None;
        self.advice = Reply::default();
    }

    fn record_event(&mut self, event: Event) {
        self.event = event;
        self.event_count += 1;
    }

    // Making moves, and going back and forth through them.

    fn play_for_person(&mut self, mv: Move) {
        let game = self.game();
        if !self.person_to_move() && (game.outcome().is_none() || !self.is_playing()) {
            return self.record_event(Event::OutOfTurn);
        }
        let is_insisting = self.warning.is_some_and(|(held, _)| held == mv);
        if self.help() >= HelpLevel::Warnings
            && !is_insisting
            && let Some(warning) = warning(game, mv)
        {
            self.warning = Some((mv, warning));
            return self.record_event(Event::Warned);
        }
        if game.check(mv).is_ok() && self.is_playing() {
            self.kept_game = None;
        }
        self.play(mv);
    }

    fn play_for_computer(&mut self) {
        let is_its_move = match &self.screen {
            Screen::Game => self.is_thinking(),
            Screen::Review(reviewing) => reviewing.step() == Some(Step::PlayingOut),
            Screen::Puzzle(attempt) => attempt.is_computers_move(),
        };
        let is_ready = is_its_move && self.advice.finished && self.motion.is_none();
        if let Some(&mv) = self.advice.best.first().filter(|_| is_ready) {
            self.play(mv);
        }
    }

    fn play(&mut self, mv: Move) {
        let mut next = self.game().clone();
        if let Err(why) = next.play(mv) {
            return self.record_event(Event::Refused(why));
        }
        self.change_board(Event::Moved, |state| match &mut state.screen {
            Screen::Game => state.play_in_game(next),
            Screen::Review(reviewing) => reviewing.play(mv, next),
            Screen::Puzzle(attempt) => attempt.play(next),
        });
        self.mark_puzzle();
    }

    fn play_in_game(&mut self, next: Game) {
        let whole = self.timeline.whole();
        // The computer may answer differently this time, so against it only the last move is a redo.
        let is_redo = whole.moves().starts_with(next.moves())
            && (self.seats.people().len() == 2 || *whole == next);
        if is_redo {
            self.timeline = self.timeline.at(next.moves().len());
            return;
        }
        self.keep_undone_moves();
        if let (Some(outcome), Scoring::Due) = (next.outcome(), self.scoring) {
            self.scores.count(&self.seats, outcome);
            self.scoring = Scoring::Counted;
        }
        self.timeline = Timeline::new(next);
        self.played_at = Some(self.now);
    }

    fn let_computer_move(&mut self) {
        if self.is_paused() {
            self.change_board(Event::Navigated, |state| {
                state.keep_undone_moves();
                state.timeline = Timeline::new(state.game().clone());
            });
        }
    }

    /// Keeps the game that playing on from an earlier move would replace. Its result stands.
    fn keep_undone_moves(&mut self) {
        let whole = self.timeline.whole();
        let is_finished = whole.outcome().is_some();
        if is_finished || whole.moves().len() > self.timeline.moves_shown() + TAKE_BACK_MOVES {
            self.keep_game();
        }
        if is_finished {
            self.scoring = Scoring::LeftOut;
        }
    }

    fn choose_tool(&mut self, tool: Tool) {
        let game = self.game();
        if game.pending().is_some() || !self.person_to_move() {
            return;
        }
        let event = match tool {
            Tool::Disc if self.tool == Tool::Disc && self.warning.is_none() => return,
            Tool::Pop if game.rules().pop() == Pop::Off => Event::Refused(IllegalMove::PopOff),
            Tool::Power(power) if !game.rules().powers().contains(power) => {
                Event::Refused(IllegalMove::PowerOff(power))
            }
            Tool::Power(power) if !game.unused(game.turn()).contains(power) => {
                Event::Refused(IllegalMove::PowerUsed(power))
            }
            _ => {
                self.tool = if self.tool == tool { Tool::Disc } else { tool };
                Event::ToolChosen
            }
        };
        // A move that is typed again, as `p4`, must still count as insisting.
        self.warning = self.warning.filter(|_| tool != Tool::Disc);
        self.record_event(event);
    }

    /// The sides whose turns Undo and Redo stop at. With none, they stop at every move.
    fn undo_sides(&self) -> Vec<Side> {
        if self.is_playing() { self.seats.people() } else { Vec::new() }
    }

    fn show(&mut self, moves: usize) {
        let timeline = self.shown_timeline().at(moves);
        let is_in_exercise = self.reviewing().is_some_and(|it| it.exercise.is_some());
        if self.attempt().is_some() || (timeline.shown() == self.game() && !is_in_exercise) {
            return;
        }
        self.change_board(Event::Navigated, |state| match &mut state.screen {
            Screen::Review(reviewing) => {
                (reviewing.timeline, reviewing.exercise) = (timeline, None)
            }
            _ => state.timeline = timeline,
        });
    }

    // Leaving one game for another, and changing who plays. The game that is left is always kept.

    fn choose_mode(&mut self, mode: Mode) {
        let is_against_computer = self.seats.line_up() != [None, None];
        let level = match mode {
            _ if mode == self.mode() && self.reviewing().is_none() => return,
            Mode::Puzzles => return self.choose_puzzle(PuzzleChoice::Next),
            _ if (mode == Mode::Computer) == is_against_computer => {
                return self.change_screen(Screen::Game);
            }
            Mode::Computer => Some(self.last_level.unwrap_or(FIRST_LEVEL)),
            Mode::TwoPlayers => None,
        };
        self.last_level = self.seats.opponent().map(|it| it.1).or(self.last_level);
        let mut seats = Seats { swapped: false, ..self.seats.clone() };
        seats.player_mut(Seat::First).computer = None;
        seats.player_mut(Seat::Second).computer = level;
        self.start_again(seats);
    }

    /// Choosing what is on the board already changes nothing.
    fn choose_variant(&mut self, variant: Variant) {
        let rules = self.game().rules();
        if self.attempt().is_none() {
            if variant.toggled(rules) != rules {
                self.start(Game::new(variant.toggled(rules)), self.seats.clone());
            }
        } else if (rules, self.puzzles.variant) != (variant.rules(), variant) {
            self.choose_puzzle(PuzzleChoice::Of(variant));
        }
    }

    /// Until the person has moved the game starts again, so that it is all played at one level.
    fn choose_level(&mut self, level: Level) {
        let Some((seat, _)) = self.seats.opponent() else { return };
        if self.is_worth_listing() {
            return self.change_player(seat, Some(level));
        }
        let mut seats = self.seats.clone();
        seats.player_mut(seat).computer = Some(level);
        self.start_again(seats);
    }

    fn choose_who_starts(&mut self, computer_starts: bool) {
        if let Some((seat, _)) = self.seats.opponent() {
            let swapped = (seat == Seat::Second) == computer_starts;
            self.start_again(Seats { swapped, ..self.seats.clone() });
        }
    }

    /// The computer then waits, because the user may be only part of the way through a menu, or
    /// about to change the other seat.
    fn change_player(&mut self, seat: Seat, level: Option<Level>) {
        let side = self.seats.side(seat);
        let moves_made = self.timeline.whole().log().filter(|it| it.0 == side).count();
        if moves_made > 1 && self.scoring == Scoring::Due {
            self.scoring = Scoring::LeftOut;
        }
        // A finished game is kept under the names of those who played it.
        if self.scoring == Scoring::Counted {
            self.start_again(self.seats.clone());
        }
        self.seats.player_mut(seat).computer = level;
        self.is_computer_held = true;
        self.clear_tool_and_advice();
    }

    fn rematch(&mut self) {
        // Another tab may have started the rematch already.
        if self.timeline.shown().outcome().is_some() {
            self.start_again(Seats { swapped: !self.seats.swapped, ..self.seats.clone() });
        }
    }

    fn resume(&mut self, past: &PastGame) {
        if self.past_games.remove(past) {
            self.kept_game = None;
            self.start(past.game.clone(), past.seats.clone());
            (self.scoring, self.played_at) = (past.scoring, past.played_at);
        }
    }

    fn open_link(&mut self, game: Game) {
        self.linked_game = None;
        let shown = self.timeline.shown();
        if game == *shown {
            if !self.is_playing() {
                self.change_screen(Screen::Game);
            }
        } else if self.is_worth_listing() && shown.outcome().is_none() {
            self.linked_game = Some(game);
        } else {
            self.open_game(game);
        }
    }

    /// Takes up a game from elsewhere. People may finish it for a point, but it is no fair test
    /// against the computer.
    fn open_game(&mut self, game: Game) {
        let is_head_start = !game.moves().is_empty() && self.seats.line_up() != [None, None];
        let is_left_out = game.outcome().is_some() || is_head_start;
        self.start(game, self.seats.clone());
        if is_left_out {
            self.scoring = Scoring::LeftOut;
        }
    }

    fn start_again(&mut self, seats: Seats) {
        self.start(Game::new(self.timeline.whole().rules()), seats);
    }

    fn start(&mut self, game: Game, seats: Seats) {
        self.change_board(Event::Started, |state| {
            state.keep_game();
            (state.timeline, state.seats) = (Timeline::new(game), seats);
            (state.scoring, state.played_at) = (Scoring::Due, Some(state.now));
            state.screen = Screen::Game;
        });
    }

    /// Adds the present game to the past ones, and offers it back if it was cut short.
    fn keep_game(&mut self) {
        if self.is_worth_listing() {
            self.past_games.add(self.as_past_game());
            let latest = self.past_games.all().first();
            self.kept_game = latest.filter(|it| it.game.outcome().is_none()).cloned();
        }
    }

    /// Whether there is more to the game than the computer's opening move.
    pub fn is_worth_listing(&self) -> bool {
        let opens_alone = self.seats.people() == [Side::Yellow];
        self.timeline.whole().log().any(|(side, _)| !opens_alone || side == Side::Yellow)
    }

    // Reviews.

    fn open_review(&mut self, past: &PastGame) {
        let reviewing = OpenReview::new(past.game.clone(), past.seats.clone());
        self.change_screen(Screen::Review(Box::new(reviewing)));
    }

    /// Takes the engine's findings about the next position. A person's mistake may make a puzzle.
    fn record_findings(&mut self, reply: &Reply) {
        let Screen::Review(reviewing) = &mut self.screen else { return };
        let Some(place) = reviewing.review.next_to_analyse().filter(|_| reply.finished) else {
            return;
        };
        let review = Rc::make_mut(&mut reviewing.review);
        review.record(reply.findings());
        let people = reviewing.seats.people();
        if review.mistakes().iter().any(|it| it.place == place && people.contains(&it.side))
            && let Some(puzzle) = as_puzzle(&review.game().rewound(place), &reply.findings())
        {
            self.puzzles.add_own_mistake(puzzle);
        }
        if place == 0 {
            self.record_event(Event::Reviewed);
        }
    }

    fn begin_exercise(&mut self, mistake: Mistake, step: Step) {
        self.change_review(|reviewing| reviewing.begin(mistake, step));
    }

    fn end_exercise(&mut self) {
        self.change_review(|reviewing| reviewing.exercise = None);
    }

    /// Goes on from a step that the user has had time to read.
    fn continue_exercise(&mut self) {
        let Some(exercise) = self.reviewing().and_then(|it| it.exercise.as_ref()) else { return };
        match exercise.step {
            Step::ShowingBetterMove => self.play(exercise.mistake.move_to_play_out()),
            Step::Retried { is_right: true, .. } => self.end_exercise(),
            _ => {}
        }
    }

    fn change_review(&mut self, change: impl FnOnce(&mut OpenReview)) {
        self.change_board(Event::Navigated, |state| {
            if let Screen::Review(reviewing) = &mut state.screen {
                change(reviewing);
            }
        });
    }

    // Puzzles.

    fn choose_puzzle(&mut self, choice: PuzzleChoice) {
        let is_on_own_mistakes = self.attempt().is_some_and(|it| it.source == Source::OwnMistake);
        let special = match choice {
            PuzzleChoice::Next if !is_on_own_mistakes => None,
            PuzzleChoice::Next | PuzzleChoice::OwnMistake => self.puzzles.next_own_mistake(),
            PuzzleChoice::Daily => self.daily_attempt(),
            PuzzleChoice::Of(variant) => {
                self.puzzles.variant = variant;
                None
            }
        };
        if let Some(attempt) = special.or_else(|| self.puzzles.next_rated(self.now)) {
            self.change_screen(Screen::Puzzle(Box::new(attempt)));
        }
    }

    fn daily_attempt(&self) -> Option<Attempt> {
        let today = collection::day(self.now);
        let attempt = Attempt::new(collection::daily(today)?.puzzle()?, Source::Daily(today));
        Some(Attempt { is_marked: self.puzzles.daily_solved == Some(today), ..attempt })
    }

    fn open_puzzle(&mut self, puzzle: Puzzle) {
        self.linked_game = None;
        self.change_screen(Screen::Puzzle(Box::new(Attempt::new(puzzle, Source::Link))));
    }

    fn restart_puzzle(&mut self) {
        if let Some(attempt) = self.attempt() {
            let (game, stage) = (attempt.puzzle.game.clone(), Stage::Solving);
            self.change_screen(Screen::Puzzle(Box::new(Attempt {
                game,
                stage,
                ..attempt.clone()
            })));
        }
    }

    /// Takes the engine's finished answer as its judgement of the last move.
    fn judge_puzzle(&mut self) {
        let Screen::Puzzle(attempt) = &mut self.screen else { return };
        let before = attempt.stage;
        attempt.judge(&self.advice);
        if attempt.stage != before {
            self.mark_puzzle();
            self.record_event(Event::Judged);
        }
    }

    fn mark_puzzle(&mut self) {
        if let Screen::Puzzle(attempt) = &mut self.screen
            && let stage @ (Stage::Solved | Stage::Failed) = attempt.stage
        {
            self.puzzles.mark(attempt, stage == Stage::Solved);
        }
    }
}
