//! Leaving one game for another, and changing who plays. The game that is left is always kept.

use super::action::{Event, Mode, PuzzleChoice};
use super::model::{Screen, State};
use super::past_games::{PastGame, Scoring};
use super::seats::{Seat, Seats};
use super::timeline::Timeline;
use crate::connect4::engine::Level;
use crate::connect4::puzzle::variant::Variant;
use crate::connect4::{Game, Side};

const FIRST_LEVEL: Level = Level::Medium;

impl State {
    pub(super) fn choose_mode(&mut self, mode: Mode) {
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
    pub(super) fn choose_variant(&mut self, variant: Variant) {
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
    pub(super) fn choose_level(&mut self, level: Level) {
        let Some((seat, _)) = self.seats.opponent() else { return };
        if self.is_worth_listing() {
            return self.change_player(seat, Some(level));
        }
        let mut seats = self.seats.clone();
        seats.player_mut(seat).computer = Some(level);
        self.start_again(seats);
    }

    pub(super) fn choose_who_starts(&mut self, computer_starts: bool) {
        if let Some((seat, _)) = self.seats.opponent() {
            let swapped = (seat == Seat::Second) == computer_starts;
            self.start_again(Seats { swapped, ..self.seats.clone() });
        }
    }

    /// The computer then waits, because the user may be only part of the way through a menu, or
    /// about to change the other seat.
    pub(super) fn change_player(&mut self, seat: Seat, level: Option<Level>) {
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

    pub(super) fn rematch(&mut self) {
        // Another tab may have started the rematch already.
        if self.timeline.shown().outcome().is_some() {
            self.start_again(Seats { swapped: !self.seats.swapped, ..self.seats.clone() });
        }
    }

    pub(super) fn resume(&mut self, past: &PastGame) {
        if self.past_games.remove(past) {
            self.kept_game = None;
            self.start(past.game.clone(), past.seats.clone());
            (self.scoring, self.played_at) = (past.scoring, past.played_at);
        }
    }

    pub(super) fn open_link(&mut self, game: Game) {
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
    pub(super) fn open_game(&mut self, game: Game) {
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

    pub(super) fn start(&mut self, game: Game, seats: Seats) {
        self.change_board(Event::Started, |state| {
            state.keep_game();
            (state.timeline, state.seats) = (Timeline::new(game), seats);
            (state.scoring, state.played_at) = (Scoring::Due, Some(state.now));
            state.screen = Screen::Game;
        });
    }

    /// Adds the present game to the past ones, and offers it back if it was cut short.
    pub(super) fn keep_game(&mut self) {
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
}
