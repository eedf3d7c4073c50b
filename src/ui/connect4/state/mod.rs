//! The panel's state: what can be read from it, and how each action changes it.

mod action;
mod links;
mod past;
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
use crate::connect4::course::Theme;
use crate::connect4::engine::{Level, Verdict};
use crate::connect4::puzzle::{Goal, Puzzle, collection};
use crate::connect4::variant::Variant;
use crate::connect4::{Column, Game, IllegalMove, Move, Outcome, Pop, Power, Side, WrittenGame};
use crate::worker::protocol::{Job, Reply, Task};
pub use action::{Action, Event, HintStep, LinkTarget, Mode, PuzzleChoice, Tool};
pub use links::LinkedGame;
pub use past::{PastGame, PastGames, Scoring};
use players::Origin;
pub use players::{HelpLevel, Scores, Seat, Seats};
pub use puzzle::{Attempt, PuzzleProgress, Source, Stage};
pub use review::{Exercise, OpenReview, Step, is_worth_showing};
use timeline::Motion;
pub use timeline::{Exit, Timeline};

/// Taking back a move and its reply is part of playing. Any more is kept as a game of its own.
const TAKE_BACK_MOVES: usize = 2;
const FIRST_LEVEL: Level = Level::Easy;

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
    /// The players of the next game, if they are not this one's: it is over, or came in a link.
    next_seats: Option<Seats>,
    pub scoring: Scoring,
    played_at: Option<u64>,
    pub scores: Scores,
    pub past_games: PastGames,
    /// The level that "Play the computer" last used.
    last_level: Option<Level>,
    pub analysis: bool,
    pub threats: bool,
    pub puzzles: PuzzleProgress,
    pub screen: Screen,

    // The rest is not saved.
    /// The game in a link, while the user is asked whether it may replace theirs.
    pub linked_game: Option<Rc<PastGame>>,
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
            _ if self.attempt().is_some_and(|it| it.lesson().is_some()) => Mode::Learn,
            _ if self.attempt().is_some() => Mode::Puzzles,
            [None, None] => Mode::TwoPlayers,
            _ => Mode::Computer,
        }
    }

    /// The present game, with its undone moves, as it would be kept.
    pub fn as_past_game(&self) -> PastGame {
        let (written, seats) = (WrittenGame::of(self.timeline.whole()), self.seats.clone());
        PastGame { written, seats, scoring: self.scoring, played_at: self.played_at }
    }

    fn is_finished(&self) -> bool {
        self.timeline.whole().outcome().is_some()
    }

    fn players_for_next_game(&self) -> Seats {
        Seats { origin: Origin::Here, ..self.next_seats.as_ref().unwrap_or(&self.seats).clone() }
    }

    /// The players whose names and help can be changed. Those of a finished game cannot.
    pub fn players_to_edit(&self) -> Seats {
        if self.is_finished() { self.players_for_next_game() } else { self.seats.clone() }
    }

    /// The level to suggest after a win over the computer.
    pub fn level_to_try(&self) -> Option<Level> {
        let (seat, level) = self.seats.opponent().filter(|_| self.is_playing())?;
        let has_won = self.game().outcome() == Some(Outcome::Win(self.seats.side(seat).other()));
        self.scores.level_to_try(level).filter(|_| has_won)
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
            Screen::Game if self.is_waiting_for_friend() => false,
            Screen::Game => self.game().outcome().is_none() && self.computer().is_none(),
            Screen::Review(reviewing) => reviewing.step() == Some(Step::Retrying),
            Screen::Puzzle(attempt) => attempt.is_solvers_move(),
        }
    }

    // What help is on show, and so what the engine should be doing.

    /// The help for the person to move, or for the one who is waiting for the computer.
    pub fn help(&self) -> HelpLevel {
        match &self.screen {
            Screen::Game if self.is_playing_by_message() => HelpLevel::None,
            Screen::Game => {
                let turn = self.game().turn();
                let side = if self.computer().is_some() { turn.other() } else { turn };
                self.seats.player(self.seats.of(side)).help
            }
            Screen::Review(reviewing) if reviewing.exercise.is_none() => HelpLevel::OnRequest,
            Screen::Review(_) | Screen::Puzzle(_) => HelpLevel::None,
        }
    }

    /// A friend's move cannot be taken back.
    pub fn can_undo(&self) -> bool {
        let last = self.shown_timeline().shown().log().last();
        last.is_some_and(|(mover, _)| !self.is_playing() || Some(mover) != self.seats.friend())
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
        // They come with the numbers of the rows.
        let is_about_rows =
            self.attempt().and_then(Attempt::lesson).is_some_and(|it| it.0 == Theme::OddAndEven);
        (is_about_rows || self.help() >= least) && self.game().outcome().is_none()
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
                let is_wanted = matches!(reviewing.step(), Some(Step::PlayingOut | Step::Checking));
                let next_position = || {
                    let game = reviewing.review.game().rewound(reviewing.review.next_to_analyse()?);
                    Some(Job { game, task: Task::Review })
                };
                let next_move = about_the_board(Task::Hint).filter(|_| is_wanted);
                next_move.or_else(next_position).or_else(analysis)
            }
        }
    }

    fn ask_for_hint(&mut self) {
        if !self.can_hint() {
            return;
        }
        // A lesson's clue has given the idea already.
        let has_idea = self.hint != HintStep::None || self.mode() == Mode::Learn;
        self.hint = if has_idea { HintStep::Move } else { HintStep::Idea };
        self.warning = None;
        if let Screen::Puzzle(attempt) = &mut self.screen {
            self.puzzles.mark(attempt);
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
            Action::Undo if !self.can_undo() => {}
            Action::Undo => self.show(self.shown_timeline().back_to(&self.undo_sides())),
            Action::Redo => self.show(self.shown_timeline().forward_to(&self.undo_sides())),
            Action::Show(moves) => self.show(moves),
            Action::LetComputerMove => self.let_computer_move(),

            Action::Mode(mode) => self.choose_mode(mode),
            Action::Level(level) => self.choose_level(level),
            Action::ComputerStarts(starts) => self.choose_who_starts(starts),
            Action::Variant(variant) => self.choose_variant(variant),
            Action::NewGame(rules) => self.start(Game::new(rules), self.players_for_next_game()),
            Action::Rematch => self.rematch(),
            Action::Resume(past) => self.resume(&past),
            Action::Delete(past) => {
                self.past_games.remove(&past);
                self.kept_game.take_if(|it| *it == past);
            }
            Action::OpenLink(LinkTarget::Game(link)) => self.open_link(&link, true),
            Action::AnswerLink(accepted) => {
                if let Some(past) = self.linked_game.take().filter(|_| accepted) {
                    self.past_games.remove(&past);
                    self.take_up(&past);
                }
            }
            Action::PlayByMessage(id) => self.play_by_message(id),
            Action::PlayBothSidesHere => self.play_both_sides_here(),
            Action::Paste(LinkTarget::Game(link)) => self.open_link(&link, false),
            Action::OpenLink(LinkTarget::Puzzle(puzzle))
            | Action::Paste(LinkTarget::Puzzle(puzzle)) => {
                self.open_puzzle(puzzle);
            }

            Action::Name(seat, name) => self.edit_players(|it| it.player_mut(seat).rename(&name)),
            Action::Computer(seat, level) => self.change_player(seat, level),
            Action::Help(seat, help) => {
                self.edit_players(|it| it.player_mut(seat).help = help);
                self.clear_tool_and_advice();
            }
            Action::WithAChild(is_on) => {
                self.edit_players(|it| it.set_with_a_child(is_on));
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
            if self.reviewing().is_some_and(|it| it.step() == Some(Step::Checking)) {
                let findings = self.advice.findings();
                self.change_review(|reviewing| reviewing.judge_both_steps(&findings));
            }
            self.play_for_computer();
        }
    }

    /// Makes a change that may move discs. The animation comes from the difference.
    fn change_board(&mut self, event: Event, change: impl FnOnce(&mut State)) {
        let (before, unfinished) = (self.game().clone(), self.motion.take());
        let unsolved = self.attempt().filter(|it| it.is_worth_coming_back_to()).cloned();
        change(self);
        if unsolved.is_some() && self.mode() != Mode::Puzzles {
            self.puzzles.waiting = unsolved;
        }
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
        let mut sides = if self.is_playing() { self.seats.people() } else { Vec::new() };
        sides.retain(|&side| Some(side) != self.seats.friend());
        sides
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
            Mode::Puzzles => return self.open_puzzles(),
            Mode::Learn => {
                return self.choose_puzzle(PuzzleChoice::Lesson(self.puzzles.next_lesson()));
            }
            _ if (mode == Mode::Computer) == is_against_computer => {
                return self.change_screen(Screen::Game);
            }
            Mode::Computer => Some(self.last_level.unwrap_or(FIRST_LEVEL)),
            Mode::TwoPlayers => None,
        };
        self.last_level = self.seats.opponent().map(|it| it.1).or(self.last_level);
        let mut seats = Seats { swapped: false, ..self.players_for_next_game() };
        seats.player_mut(Seat::First).computer = None;
        seats.player_mut(Seat::Second).computer = level;
        self.start_again(seats);
    }

    /// Choosing what is on the board already changes nothing.
    fn choose_variant(&mut self, variant: Variant) {
        let rules = self.game().rules();
        if self.attempt().is_none() {
            if variant.toggled(rules) != rules {
                self.start(Game::new(variant.toggled(rules)), self.players_for_next_game());
            }
        } else if (rules, self.puzzles.variant) != (variant.rules(), variant) {
            self.choose_puzzle(PuzzleChoice::Of(variant));
        }
    }

    /// A game is played at one level, so this starts another.
    fn choose_level(&mut self, level: Level) {
        let mut seats = self.players_for_next_game();
        if let Some((seat, _)) = seats.opponent() {
            seats.player_mut(seat).computer = Some(level);
            self.last_level = Some(level);
            self.start_again(seats);
        }
    }

    fn choose_who_starts(&mut self, computer_starts: bool) {
        let seats = self.players_for_next_game();
        if let Some((seat, _)) = seats.opponent() {
            self.start_again(Seats { swapped: (seat == Seat::Second) == computer_starts, ..seats });
        }
    }

    /// A finished game keeps its players, so the change is for the next.
    fn edit_players(&mut self, edit: impl FnOnce(&mut Seats)) {
        let mut seats = self.players_to_edit();
        edit(&mut seats);
        if self.is_finished() {
            self.next_seats = Some(seats);
        } else {
            self.seats = seats;
        }
    }

    /// The computer then waits, because the user may be only part of the way through a menu, or
    /// about to change the other seat.
    fn change_player(&mut self, seat: Seat, level: Option<Level>) {
        if self.is_finished() && !self.timeline.is_rewound() {
            self.start_again(self.players_for_next_game());
        } else if self.is_finished() {
            self.keep_undone_moves();
            self.timeline = Timeline::new(self.timeline.shown().clone());
        }
        let side = self.seats.side(seat);
        let moves_made = self.timeline.whole().log().filter(|it| it.0 == side).count();
        if moves_made > 1 && self.scoring == Scoring::Due {
            self.keep_game();
            self.scoring = Scoring::LeftOut;
        }
        // Whoever brings the computer into a link's game is this browser's own player.
        if let Some(own) = self.next_seats.take() {
            self.seats = Seats { swapped: self.seats.swapped, ..own };
            Seat::BOTH.into_iter().for_each(|it| self.seats.player_mut(it).computer = None);
        }
        self.seats.player_mut(seat).computer = level;
        self.is_computer_held = true;
        self.clear_tool_and_advice();
    }

    /// A rematch by message starts with a move from here, so that there is a link to send.
    fn rematch(&mut self) {
        // Another tab may have started the rematch already.
        if self.timeline.shown().outcome().is_none() {
            return;
        }
        let mut seats = self.players_for_next_game();
        seats.swapped = !seats.swapped;
        if let Origin::Message { friend, .. } = self.seats.origin {
            let origin = Origin::Message { id: self.now, friend };
            seats = Seats { origin, swapped: friend == Seat::First, ..self.seats.clone() };
        }
        self.start_again(seats);
    }

    fn resume(&mut self, past: &PastGame) {
        if past.game().is_some() && self.past_games.remove(past) {
            self.kept_game = None;
            self.take_up(past);
        }
    }

    fn take_up(&mut self, past: &PastGame) {
        if let Some(game) = past.game() {
            self.start(game, past.seats.clone());
            (self.scoring, self.played_at) = (past.scoring, past.played_at);
        }
    }

    fn start_again(&mut self, seats: Seats) {
        self.start(Game::new(self.timeline.whole().rules()), seats);
    }

    fn start(&mut self, game: Game, seats: Seats) {
        self.change_board(Event::Started, |state| {
            state.keep_game();
            state.next_seats =
                (seats.origin != Origin::Here).then(|| state.players_for_next_game());
            (state.timeline, state.seats) = (Timeline::new(game), seats);
            (state.scoring, state.played_at) = (Scoring::Due, Some(state.now));
            state.screen = Screen::Game;
        });
    }

    /// Adds the present game to the past ones, and offers it back if it was cut short.
    fn keep_game(&mut self) {
        if self.is_worth_listing() {
            let kept = self.past_games.add(self.as_past_game());
            self.kept_game = (!self.is_finished()).then_some(kept);
        }
    }

    /// Whether there is more to the game than the computer's opening move.
    pub fn is_worth_listing(&self) -> bool {
        let opens_alone = self.seats.people() == [Side::Yellow];
        self.timeline.whole().log().any(|(side, _)| !opens_alone || side == Side::Yellow)
    }

    // Reviews.

    fn open_review(&mut self, past: &PastGame) {
        if let Some(game) = past.game().filter(|_| !past.is_awaited()) {
            self.change_screen(Screen::Review(Box::new(OpenReview::new(game, past.seats.clone()))));
        }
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
        if let Some(mistake) = review.mistakes().iter().find(|it| it.place == place)
            && people.contains(&mistake.side)
            && Some(mistake.side) != reviewing.seats.friend()
            && let Some(puzzle) =
                as_puzzle(&review.game().rewound(place), &reply.findings(), mistake)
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

    fn open_puzzles(&mut self) {
        if let Some(attempt) =
            self.puzzles.waiting.take().or_else(|| self.puzzles.next_rated(self.now))
        {
            self.change_screen(Screen::Puzzle(Box::new(attempt)));
        }
    }

    fn choose_puzzle(&mut self, choice: PuzzleChoice) {
        let special = match (choice, self.attempt().map(|it| it.source)) {
            (PuzzleChoice::Next, Some(Source::Lesson(theme, number))) => {
                Attempt::of_lesson(theme, number.saturating_add(1))
                    .or_else(|| Attempt::of_lesson(theme.next()?, 0))
            }
            (PuzzleChoice::Next, Some(Source::OwnMistake)) | (PuzzleChoice::OwnMistake, _) => {
                self.puzzles.next_own_mistake()
            }
            (PuzzleChoice::Next, _) => None,
            (PuzzleChoice::Daily, _) => self.daily_attempt(),
            (PuzzleChoice::Lesson(theme), _) => {
                Attempt::of_lesson(theme, self.puzzles.unsolved(theme).next().unwrap_or(0))
            }
            (PuzzleChoice::Of(variant), _) => {
                (self.puzzles.variant, self.puzzles.theme) = (variant, None);
                None
            }
            (PuzzleChoice::About(theme), _) => {
                self.puzzles.theme = theme;
                self.puzzles.variant = theme.map_or(self.puzzles.variant, Theme::variant);
                None
            }
        };
        if let Some(attempt) = special.or_else(|| self.puzzles.next_rated(self.now)) {
            self.change_screen(Screen::Puzzle(Box::new(attempt)));
        }
    }

    fn daily_attempt(&self) -> Option<Attempt> {
        let today = collection::day(self.now);
        Some(Attempt::new(collection::daily(today)?.puzzle()?, Source::Daily(today)))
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
            && matches!(attempt.stage, Stage::Solved | Stage::Failed)
        {
            self.puzzles.mark(attempt);
        }
    }
}
