//! Replays a night and scores both average swing and the forecast against how it ended.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use parlour::election::{Forecast, Night, Party, Sources};

/// The night is stopped when so many seats in every 650 have declared.
const CHECKPOINTS: [usize; 5] = [10, 50, 100, 200, 325];

/// The ranges of this many of the largest parties are checked.
const RANGES: usize = 4;

/// A night as it stood at each checkpoint, and as it ended.
pub struct Replay {
    checkpoints: [Night; CHECKPOINTS.len()],
    end: Night,
}

impl Replay {
    pub fn of(sources: &Sources) -> Self {
        Self::with(sources, |declared| sources.clone().first(declared))
    }

    /// `part_way` gives the files as they stood after so many declarations.
    pub fn with(sources: &Sources, part_way: impl Fn(usize) -> Sources) -> Self {
        let end = sources.clone().night();
        let declared = CHECKPOINTS.map(|count| (count * end.seats().len() + 325) / 650);
        Self { checkpoints: declared.map(|count| part_way(count).night()), end }
    }

    /// The means over the checkpoints.
    pub fn verdict(&self) -> Verdict {
        self.judge(|night| night.forecast().expect("there is a previous election").clone())
    }

    /// The same for some other forecast.
    pub fn judge(&self, forecast: impl Fn(&Night) -> Forecast) -> Verdict {
        let verdict = |night| Verdict::at(night, &forecast(night), &self.end);
        Verdict::mean(&self.checkpoints.each_ref().map(verdict))
    }
}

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

    fn at(night: &Night, forecast: &Forecast, end: &Night) -> Self {
        let (calls, totals) = (forecast.calls(), forecast.totals());
        let held = final_totals(end).into_iter().take(RANGES).map(|(party, seats)| {
            let total = totals.iter().find(|total| total.party() == party);
            total.is_some_and(|total| (total.low()..=total.high()).contains(&seats))
        });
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
            held: percentage(held),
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
        let winner = |name| end.seat(name).expect("every seat has votes in the end").leader();
        let mut errors: BTreeMap<_, _> =
            totals.map(|(party, seats)| (party.code(), seats as f64)).collect();
        for (party, seats) in final_totals(end) {
            *errors.entry(party.code()).or_default() -= seats as f64;
        }
        Self {
            called: percentage(calls.map(|(name, call)| winner(name) == call)),
            error: errors.values().map(|error| error.abs()).sum(),
        }
    }
}

/// Each party that won seats, with the most first. The files are the true results, so a seat that
/// the desk holds for checking counts for its leader.
fn final_totals(end: &Night) -> Vec<(&Party, usize)> {
    let won = |party| end.seats().iter().filter(|seat| seat.leader() == Some(party)).count();
    let mut totals: Vec<_> =
        end.standings().iter().map(|row| (row.party(), won(row.party()))).collect();
    totals.retain(|&(_, seats)| seats > 0);
    totals.sort_by_key(|&(_, seats)| Reverse(seats));
    totals
}

fn percentage(outcomes: impl Iterator<Item = bool>) -> f64 {
    let (hits, all) =
        outcomes.fold((0.0, 0.0), |(hits, all), hit| (hits + f64::from(hit), all + 1.0));
    100.0 * hits / all
}
