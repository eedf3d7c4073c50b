//! Party lists in words, and each round of their allocation as a table.

use super::entry::Entry;
use super::report::Report;
use super::words::number;
use crate::election::model::{Party, SeatVotes, Vote};
use crate::figures::{count, counted, listed};

/// Each of these parties once, with how often it comes, the most frequent first.
pub(super) fn tallied<'a>(parties: impl IntoIterator<Item = &'a Party>) -> Vec<(&'a Party, usize)> {
    let mut tally: Vec<(&Party, usize)> = Vec::new();
    for party in parties {
        match tally.iter_mut().find(|(other, _)| *other == party) {
            Some((_, seats)) => *seats += 1,
            None => tally.push((party, 1)),
        }
    }
    tally.sort_by_key(|(_, seats)| std::cmp::Reverse(*seats));
    tally
}

/// "Plaid 3, Reform 2, Lab 1".
pub(super) fn seats_in_brief<'a>(winners: impl IntoIterator<Item = &'a Party>) -> String {
    let each =
        tallied(winners).into_iter().map(|(party, seats)| format!("{} {seats}", party.label()));
    each.collect::<Vec<_>>().join(", ")
}

/// "3 to Plaid Cymru, 2 to Reform UK and 1 to the Labour Party".
pub(super) fn seats_in_full<'a>(winners: impl IntoIterator<Item = &'a Party>) -> String {
    let each = tallied(winners).into_iter();
    listed(
        &each
            .map(|(party, seats)| format!("{seats} to {}", party.in_sentence()))
            .collect::<Vec<_>>(),
    )
}

/// Who has the last seat, who came nearest to it, and how many more votes they needed.
fn near_miss(lists: &SeatVotes) -> Option<(&Party, &Party, u32)> {
    let miss = lists.allocation()?.near_miss()?;
    let party = |list: usize| &lists.votes()[list].party;
    Some((party(miss.winner), party(miss.challenger), miss.votes_needed))
}

impl Entry<'_> {
    /// How the last seat of a list contest was settled, or that it is not, as a sentence.
    pub fn last_seat(self) -> Option<String> {
        let lists = self.result().map(|seat| &*seat.now).filter(|it| it.is_list())?;
        let tied = lists.tied_for_last_seat().into_iter();
        let tied: Vec<String> = tied.map(|list| lists.votes()[list].party.label().into()).collect();
        if !tied.is_empty() {
            return Some(format!("The last seat is tied between {}.", listed(&tied)));
        }
        let (winner, challenger, needed) = near_miss(lists)?;
        let (winner, challenger) = (winner.label(), challenger.label());
        Some(match self.is_won_by_lot() {
            true => format!("{winner} took the last seat by lot, after a tie with {challenger}."),
            false => format!(
                "{winner} took the last seat, and {challenger} needed {} for it.",
                counted(needed as usize, "more vote")
            ),
        })
    }
}

/// The last seat that was nearest to going another way, as a sentence.
pub(super) fn nearest_miss(report: &Report) -> Option<String> {
    let misses =
        report.night.declared().filter_map(|seat| Some((seat.name(), near_miss(&seat.now)?)));
    let (name, (winner, challenger, needed)) = misses.min_by_key(|(_, (.., needed))| *needed)?;
    Some(format!(
        "The closest list seat is in {name}, where {} needed {} to take it from {}.",
        challenger.label(),
        counted(needed as usize, "more vote"),
        winner.label()
    ))
}

/// One list's claim in each round.
pub(crate) struct Claims<'a> {
    pub list: &'a Vote,
    /// The constituencies that it starts from.
    pub head_start: usize,
    pub rounds: Vec<Claim>,
}

pub(crate) struct Claim {
    /// Its votes over the divisor, to the nearest vote. It is empty if it can take no more seats.
    pub quotient: String,
    /// "votes ÷ 2".
    pub divisor: String,
    pub takes_the_seat: bool,
}

impl<'a> Claims<'a> {
    /// Those of each list that takes a seat, and of the next few. A tied round is the last.
    pub fn all(lists: &'a SeatVotes) -> Vec<Self> {
        const LOSERS_SHOWN: usize = 3;
        let Some(allocation) = lists.allocation() else { return Vec::new() };
        let rounds = allocation.rounds.len() + usize::from(!allocation.tied.is_empty());
        let quotients: Vec<_> = (0..rounds).map(|round| allocation.quotients(round)).collect();
        let claims = |list: usize| {
            let claim = |round: usize| Claim {
                quotient: quotients[round][list]
                    .map(|it| count(it.value().round() as u64))
                    .unwrap_or_default(),
                divisor: quotients[round][list]
                    .map(|it| format!("votes ÷ {}", number(it.divisor as usize)))
                    .unwrap_or_default(),
                takes_the_seat: allocation.rounds.get(round) == Some(&list),
            };
            let list = &lists.votes()[list];
            Self {
                list,
                head_start: lists.head_start(list),
                rounds: (0..rounds).map(claim).collect(),
            }
        };
        let last_winner =
            allocation.rounds.iter().chain(&allocation.tied).max().map_or(0, |it| it + 1);
        let contenders = quotients.first().map_or(0, Vec::len);
        (0..contenders.min(last_winner + LOSERS_SHOWN)).map(claims).collect()
    }
}
