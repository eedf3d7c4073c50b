//! The games that have left the board. None is replayed until it is listed or opened.

use std::rc::Rc;

use super::players::Seats;
use crate::connect4::{Game, WrittenGame};

/// How a game stands with the score.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Scoring {
    /// It will be counted when it ends.
    #[default]
    Due,
    Counted,
    /// It is left out, because its players did not play all of it or its ending was taken back.
    LeftOut,
}

#[derive(Clone, PartialEq, Eq)]
pub struct PastGame {
    pub written: WrittenGame,
    pub seats: Seats,
    pub scoring: Scoring,
    /// When it was last played, in milliseconds since 1970. The first version of the save had no dates.
    pub played_at: Option<u64>,
}

impl PastGame {
    /// `None` if its moves have been damaged.
    pub fn game(&self) -> Option<Game> {
        self.written.replay().ok()
    }

    /// Whether it is `other`, or is the same game by message at a later move.
    pub(super) fn covers(&self, other: &PastGame) -> bool {
        match self.seats.message_id() {
            None => self.played_at == other.played_at && self.written == other.written,
            id => id == other.seats.message_id() && self.written.continues(&other.written),
        }
    }

    /// Whether it is a game by message that has not ended.
    pub fn is_awaited(&self) -> bool {
        self.seats.friend().is_some() && self.game().is_some_and(|it| it.outcome().is_none())
    }
}

/// The latest first. It is shared, since it is seldom changed and often copied and compared.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct PastGames(Rc<Vec<Rc<PastGame>>>);

impl PastGames {
    pub fn all(&self) -> &[Rc<PastGame>] {
        &self.0
    }

    /// Puts a game first. One that is there already is moved, unless it has been played out again.
    pub(super) fn add(&mut self, past: PastGame) -> Rc<PastGame> {
        let games = Rc::make_mut(&mut self.0);
        let is_same = |it: &Rc<PastGame>| it.written == past.written && it.seats == past.seats;
        let same = games.iter().position(is_same).filter(|_| past.scoring != Scoring::Counted);
        let latest = same.map_or_else(|| Rc::new(past), |index| games.remove(index));
        games.insert(0, latest.clone());
        latest
    }

    /// Takes a game out, and says whether it was there.
    pub(super) fn remove(&mut self, past: &PastGame) -> bool {
        let index = self.0.iter().position(|it| **it == *past);
        index.map(|index| Rc::make_mut(&mut self.0).remove(index)).is_some()
    }

    /// Adds games from elsewhere, each in its place by date.
    pub(super) fn insert_all(&mut self, others: Vec<Rc<PastGame>>) {
        let games = Rc::make_mut(&mut self.0);
        games.retain(|own| !others.iter().any(|it| it.covers(own)));
        games.extend(others);
        games.sort_by_key(|it| std::cmp::Reverse(it.played_at));
    }
}

impl FromIterator<PastGame> for PastGames {
    fn from_iter<I: IntoIterator<Item = PastGame>>(games: I) -> PastGames {
        PastGames(Rc::new(games.into_iter().map(Rc::new).collect()))
    }
}
