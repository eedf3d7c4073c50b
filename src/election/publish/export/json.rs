//! Everything, unrounded, for scripts.

use std::collections::BTreeMap;

use serde::Serialize;

use super::json_forecast::ForecastRow;
use super::json_layout::to_lines;
use super::json_rows::{PredictionRow, ProblemRow, SeatRow, TotalRow};
use crate::election::publish::freshness::Freshness;
use crate::election::publish::report::{Method, Report};
use crate::election::results::Night;

#[derive(Serialize)]
struct Document<'a> {
    basis: String,
    fictional: bool,
    seats: Vec<SeatRow<'a>>,
    swing: BTreeMap<&'a str, f64>,
    predicted: Vec<PredictionRow<'a>>,
    forecast: Option<ForecastRow<'a>>,
    problems: Vec<ProblemRow<'a>>,
    notes: Vec<String>,
    /// The method behind `totals`.
    method: Method,
    house: Option<usize>,
    totals: Vec<TotalRow<'a>>,
    what_if: Option<WhatIf<'a>>,
    stale: Option<String>,
    read_at: Option<String>,
}

#[derive(Serialize)]
struct WhatIf<'a> {
    from: &'a str,
    to: &'a str,
    points: f64,
}

/// The results, swing, predictions, forecast and problems, with one seat or problem a line.
pub fn json(night: &Night) -> String {
    Report::new(night, Method::AverageSwing).json()
}

impl Report<'_> {
    /// See [`json()`].
    pub fn json(self) -> String {
        let night = self.night;
        let swings = night.standings().iter();
        to_lines(&Document {
            basis: self.basis(),
            fictional: night.is_fictional(),
            seats: night.seats().iter().map(SeatRow::new).collect(),
            swing: swings
                .filter_map(|row| Some((row.party().code(), row.average_swing()?)))
                .collect(),
            predicted: night.predictions().iter().map(PredictionRow::new).collect(),
            forecast: night.forecast().map(ForecastRow::new),
            problems: night.problems().map(ProblemRow::new).collect(),
            notes: night.notes(),
            method: self.method,
            house: night.house(),
            totals: self.projections().into_iter().map(TotalRow::new).collect(),
            what_if: night.what_if.as_ref().map(|swing| WhatIf {
                from: swing.from().code(),
                to: swing.to().code(),
                points: swing.points(),
            }),
            stale: self.freshness.and_then(Freshness::stale),
            read_at: self.freshness.and_then(Freshness::timestamp),
        })
    }
}
