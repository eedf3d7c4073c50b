//! Replays a night and scores both average swing and the forecast against how it ended.

use std::collections::BTreeMap;

use parlour::election::{Night, Party, Sources};

use super::elections::{Election, YEARS};

/// The numbers of declarations after which the night is stopped.
const CHECKPOINTS: [usize; 5] = [10, 50, 100, 200, 325];

/// The parties whose ranges are checked.
const RANGED: [&str; 4] = ["C", "L", "LD", "SNP"];

/// How one method did.
#[derive(Clone, Copy, Debug)]
pub struct Score {
    /// The percentage of undeclared seats called right.
    pub called: f64,
    /// The absolute error in each party's total, summed.
    pub error: f64,
}

/// How both methods did.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub swing: Score,
    pub forecast: Score,
    /// The percentage of 90% ranges that held the truth.
    pub held: f64,
    /// The percentage of calls that the forecast's own chances said would be right.
    pub claimed: f64,
}

impl Verdict {
    /// The means over the checkpoints.
    pub fn on(sources: &Sources) -> Self {
        let end = sources.clone().night();
        Self::mean(&CHECKPOINTS.map(|count| Self::at(&sources.clone().first(count).night(), &end)))
    }

    pub fn mean(verdicts: &[Self]) -> Self {
        let mean =
            |of: fn(&Self) -> f64| verdicts.iter().map(of).sum::<f64>() / verdicts.len() as f64;
        Self {
            swing: Score { called: mean(|v| v.swing.called), error: mean(|v| v.swing.error) },
            forecast: Score {
                called: mean(|v| v.forecast.called),
                error: mean(|v| v.forecast.error),
            },
            held: mean(|v| v.held),
            claimed: mean(|v| v.claimed),
        }
    }

    fn at(night: &Night, end: &Night) -> Self {
        let forecast = night.forecast().expect("there is a previous election");
        let (calls, totals) = (forecast.calls(), forecast.totals());
        let holds = |code: &str| {
            let total = totals.iter().find(|total| total.party().code() == code);
            let standing = end.standings().iter().find(|standing| standing.party().code() == code);
            let range = total.map_or(0..=0, |total| total.low()..=total.high());
            range.contains(&standing.map_or(0, |standing| standing.seats()))
        };
        Self {
            swing: Score::of(
                night.predictions().iter().map(|seat| (seat.name(), seat.winner())),
                night.standings().iter().map(|row| (row.party(), row.seats() + row.predicted())),
                end,
            ),
            forecast: Score::of(
                calls.iter().map(|call| (call.seat(), Some(call.winner()))),
                totals.iter().map(|total| (total.party(), total.seats())),
                end,
            ),
            held: percentage(RANGED.into_iter().map(holds)),
            claimed: 100.0 * calls.iter().map(|call| call.chance()).sum::<f64>()
                / calls.len() as f64,
        }
    }
}

impl Score {
    fn of<'night>(
        calls: impl Iterator<Item = (&'night str, Option<&'night Party>)>,
        totals: impl Iterator<Item = (&'night Party, usize)>,
        end: &Night,
    ) -> Self {
        let winner = |name| end.seat(name).expect("every seat declares in the end").winner();
        let mut errors: BTreeMap<_, _> =
            totals.map(|(party, seats)| (party.code(), seats as f64)).collect();
        for standing in end.standings() {
            *errors.entry(standing.party().code()).or_default() -= standing.seats() as f64;
        }
        Self {
            called: percentage(calls.map(|(name, call)| winner(name) == call)),
            error: errors.values().map(|error| error.abs()).sum(),
        }
    }
}

fn percentage(outcomes: impl Iterator<Item = bool>) -> f64 {
    let (hits, all) =
        outcomes.fold((0.0, 0.0), |(hits, all), hit| (hits + f64::from(hit), all + 1.0));
    100.0 * hits / all
}

/// The real election of `year`, replayed against that of `previous`.
pub fn replay(previous: u16, year: u16) -> Verdict {
    Verdict::on(&Election::real(year).following(&Election::real(previous)))
}

/// Each real election after the first, with the one before it.
pub fn real_nights() -> impl Iterator<Item = (u16, u16)> {
    YEARS.into_iter().zip(YEARS.into_iter().skip(1))
}

/// Every other way to pair the real elections: backwards, or with some skipped.
pub fn mismatched_nights() -> impl Iterator<Item = (u16, u16)> {
    let pairs = YEARS.into_iter().flat_map(|previous| YEARS.map(|year| (previous, year)));
    pairs.filter(|&pair| pair.0 != pair.1 && real_nights().all(|real| real != pair))
}

/// The real nights, declared in a random order.
pub fn shuffled_nights(seed: u64) -> impl Iterator<Item = Verdict> {
    real_nights().map(move |(previous, year)| {
        Verdict::on(&Election::real(year).shuffled(seed).following(&Election::real(previous)))
    })
}
