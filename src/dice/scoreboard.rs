//! The rolls of a match, dealt out to its players round by round.

use super::lineup::Lineup;
use super::roll::Roll;

/// A place on the scoreboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    round: usize,
    player: usize,
}

impl Turn {
    /// The round, counting from 0.
    pub fn round(self) -> usize {
        self.round
    }

    /// Who rolls, as an index into [`Lineup::players`].
    pub fn player(self) -> usize {
        self.player
    }
}

/// The roll that each finished turn scored. Both games keep one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scoreboard {
    lineup: Lineup,
    rolls: Vec<Roll>,
}

impl Scoreboard {
    pub(super) fn new(lineup: Lineup) -> Self {
        Self { lineup, rolls: Vec::new() }
    }

    /// Ends the present turn with this roll.
    pub(super) fn score(&mut self, roll: Roll) {
        self.rolls.push(roll);
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// Oldest first.
    pub fn rolls(&self) -> &[Roll] {
        &self.rolls
    }

    /// Whose turn it is, or `None` when the match is over.
    pub fn next_turn(&self) -> Option<Turn> {
        (self.rolls.len() < self.lineup.turns()).then(|| self.turn_of(self.rolls.len()))
    }

    pub fn last_roll(&self) -> Option<(Turn, Roll)> {
        let &roll = self.rolls.last()?;
        Some((self.turn_of(self.rolls.len() - 1), roll))
    }

    /// One player's rolls so far, a round each.
    pub fn rolls_of(&self, player: usize) -> impl Iterator<Item = Roll> + '_ {
        let rounds = self.rolls.chunks(self.lineup.players().len());
        rounds.filter_map(move |round| round.get(player).copied())
    }

    pub fn total(&self, player: usize) -> u32 {
        self.total_after(player, self.lineup.rounds())
    }

    /// One player's points from this many rounds.
    pub fn total_after(&self, player: usize, rounds: usize) -> u32 {
        self.rolls_of(player).take(rounds).map(Roll::points).sum()
    }

    /// The players who share the highest total. There are none until the match is over.
    pub fn winners(&self) -> Vec<usize> {
        if self.next_turn().is_some() {
            return Vec::new();
        }
        let players = 0..self.lineup.players().len();
        let best = players.clone().map(|player| self.total(player)).max();
        players.filter(|&player| Some(self.total(player)) == best).collect()
    }

    fn turn_of(&self, roll: usize) -> Turn {
        let players = self.lineup.players().len();
        Turn { round: roll / players, player: roll % players }
    }
}
