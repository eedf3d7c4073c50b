//! Games that arrive in links: a new one with its own players, or the next move of one that is here.

use std::rc::Rc;

use super::past::{PastGame, Scoring};
use super::players::{Origin, Seats};
use super::{Event, Screen, State, Timeline};
use crate::connect4::{Game, Side, WrittenGame};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkedGame {
    pub game: Game,
    /// Red's and Yellow's, each perhaps blank.
    pub names: [String; 2],
    /// Every link of one game by message has the same.
    pub id: Option<u64>,
}

impl From<Game> for LinkedGame {
    fn from(game: Game) -> LinkedGame {
        LinkedGame { game, names: Default::default(), id: None }
    }
}

impl LinkedGame {
    /// Whether it is `past` as it was, is now, or has gone on to be. A plain link has nothing but
    /// its moves to know it by, so it must add just one turn to a game between the same people.
    fn is_about(&self, past: &PastGame, written: &WrittenGame) -> bool {
        if self.id != past.seats.message_id() {
            return false;
        }
        if self.id.is_some() {
            return written.continues(&past.written) || past.written.continues(written);
        }
        let adds_one_turn = |game: Game| {
            let added = Vec::from_iter(self.game.log().skip(game.moves().len()));
            !added.is_empty() && added.iter().all(|it| it.0 == game.turn())
        };
        let has_its_name = |side: Side| {
            let name = self.names[side as usize].trim();
            name.is_empty() || name == past.seats.player(past.seats.of(side)).typed_name().trim()
        };
        written.continues(&past.written)
            && Side::BOTH.into_iter().all(has_its_name)
            && past.seats.people().len() == 2
            && !past.written.moves().is_empty()
            && past.game().is_some_and(adds_one_turn)
    }

    /// Whoever opens a message has the side that did not send it.
    fn seats(&self) -> Seats {
        let mut seats = Seats { origin: Origin::Link, ..Seats::default() };
        if let Some(id) = self.id {
            let sender = self.game.log().last().map_or(Side::Yellow, |it| it.0);
            seats.origin = Origin::Message { id, friend: seats.of(sender) };
        }
        for (side, name) in Side::BOTH.into_iter().zip(&self.names) {
            seats.player_mut(seats.of(side)).rename(name);
        }
        seats
    }
}

impl State {
    /// With `asks`, a new game waits in Past games for the user's answer, if another is in progress.
    pub(super) fn open_link(&mut self, link: &LinkedGame, asks: bool) {
        self.linked_game = None;
        let written = WrittenGame::of(&link.game);
        let is_on_the_board = link.id.is_none() && link.game == *self.timeline.shown();
        if is_on_the_board || link.is_about(&self.as_past_game(), &written) {
            return self.take_moves(link);
        }
        let is_busy = self.is_worth_listing() && self.timeline.shown().outcome().is_none();
        let asks = asks && is_busy && self.seats.friend().is_none();
        let mut kept = self.past_games.all().iter().filter(|it| it.seats.origin != Origin::Here);
        if let Some(past) = kept.find(|it| link.is_about(it, &written)).cloned() {
            if asks && past.written.continues(&written) {
                self.linked_game = Some(past);
                return;
            }
            self.resume(&past);
            return self.take_moves(link);
        }
        let scoring = if link.game.outcome().is_some() { Scoring::LeftOut } else { Scoring::Due };
        let (seats, played_at) = (link.seats(), Some(self.now));
        let past = PastGame { written, seats, scoring, played_at };
        if !asks {
            self.take_up(&past);
        } else if link.game.moves().is_empty() {
            self.linked_game = Some(Rc::new(past));
        } else {
            self.linked_game = Some(self.past_games.add(past));
        }
    }

    /// Plays whatever the link adds to the present game.
    fn take_moves(&mut self, link: &LinkedGame) {
        if !self.is_playing() {
            self.change_screen(Screen::Game);
        }
        let known = self.timeline.whole().moves().len();
        if link.game.moves().len() <= known {
            self.show(if link.id.is_some() { known } else { link.game.moves().len() });
            return;
        }
        if let Some(friend) = self.seats.friend()
            && let name = &link.names[friend as usize]
            && !name.is_empty()
        {
            self.seats.player_mut(self.seats.of(friend)).rename(name);
        }
        self.timeline = Timeline::new(self.timeline.whole().clone());
        self.change_board(Event::Moved, |state| state.play_in_game(link.game.clone()));
    }

    /// Makes the present game one by message, in which the friend is to move.
    pub(super) fn play_by_message(&mut self, id: u64) {
        if self.can_send_move() && self.seats.friend().is_none() {
            self.next_seats = Some(self.players_for_next_game());
            self.seats.origin = Origin::Message { id, friend: self.seats.of(self.game().turn()) };
            self.clear_tool_and_advice();
        }
    }

    /// The game by message is kept, and a copy that does not count takes its place.
    pub(super) fn play_both_sides_here(&mut self) {
        if self.is_playing_by_message() {
            self.keep_game();
            (self.seats.origin, self.scoring) = (Origin::Link, Scoring::LeftOut);
        }
    }

    /// Whether a whole turn has just been played here that a friend could answer.
    pub fn can_send_move(&self) -> bool {
        let game = self.game();
        let Some((mover, _)) = game.log().last() else { return false };
        let is_ready = match self.seats.friend() {
            Some(friend) => mover != friend,
            None => self.seats.people().len() == 2 && game.outcome().is_none(),
        };
        is_ready && self.is_playing() && game.pending().is_none() && !self.timeline.is_rewound()
    }

    /// Whether the next move on show is the friend's to make, or comes before one that they have made.
    pub fn is_waiting_for_friend(&self) -> bool {
        let later = self.timeline.whole().log().skip(self.timeline.moves_shown());
        let mut movers = later.map(|it| it.0).chain([self.timeline.shown().turn()]);
        self.is_playing() && self.seats.friend().is_some_and(|friend| movers.any(|it| it == friend))
    }

    /// Whether Past games has another line of this game by message, since a move has been changed.
    pub fn has_forked(&self) -> bool {
        let id = self.seats.message_id();
        id.is_some() && self.past_games.all().iter().any(|it| it.seats.message_id() == id)
    }

    /// Whether a game by message is in progress, in which the coach is off.
    pub fn is_playing_by_message(&self) -> bool {
        self.is_playing() && self.seats.friend().is_some() && !self.is_finished()
    }
}
