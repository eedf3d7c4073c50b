//! Seats, predictions, totals and problems, as the JSON export gives them.

use serde::Serialize;

use crate::election::model::{Name, Party, Problem};
use crate::election::publish::projection::Projection;
use crate::election::results::{Prediction, Seat};

#[derive(Serialize)]
pub(super) struct SeatRow<'a> {
    name: &'a str,
    winner: Option<&'a str>,
    majority: u32,
    incomplete: bool,
    candidates: Vec<CandidateRow<'a>>,
    elected: Vec<&'a str>,
    doubts: Vec<String>,
    id: Option<&'a str>,
    region: Option<&'a str>,
    electorate: Option<u32>,
    turnout: Option<f64>,
    status: &'static str,
    leader: Option<&'a str>,
}

#[derive(Serialize)]
struct CandidateRow<'a> {
    code: &'a str,
    party: &'a str,
    votes: Option<u32>,
    share: Option<f64>,
    change: Option<f64>,
    overridden: bool,
    name: Option<&'a str>,
}

impl<'a> SeatRow<'a> {
    pub fn new(seat: &'a Seat) -> Self {
        let candidates = seat.candidates().map(|one| CandidateRow {
            code: one.party().code(),
            party: one.party().name(),
            votes: one.has_count().then(|| one.votes()),
            share: one.has_count().then(|| one.share()),
            change: one.change(),
            overridden: one.is_overridden(),
            name: one.name(),
        });
        Self {
            name: seat.name(),
            winner: seat.winner().map(Party::code),
            majority: seat.majority(),
            incomplete: seat.is_incomplete(),
            candidates: candidates.collect(),
            elected: seat.elected().map(Party::code).collect(),
            doubts: seat.doubts().iter().map(ToString::to_string).collect(),
            id: seat.now.details.id.as_ref().map(Name::written),
            region: seat.region(),
            electorate: seat.now.details.electorate,
            turnout: seat.now.turnout(),
            status: seat.status().as_str(),
            leader: seat.leader().map(Party::code),
        }
    }
}

#[derive(Serialize)]
pub(super) struct PredictionRow<'a> {
    name: &'a str,
    winner: Option<&'a str>,
    candidates: Vec<ShareRow<'a>>,
    broken_line: Option<usize>,
}

#[derive(Serialize)]
struct ShareRow<'a> {
    code: &'a str,
    party: &'a str,
    share: f64,
}

impl<'a> PredictionRow<'a> {
    pub fn new(prediction: &'a Prediction) -> Self {
        let row = |(party, share): (&'a Party, f64)| ShareRow {
            code: party.code(),
            party: party.name(),
            share,
        };
        Self {
            name: prediction.name(),
            winner: prediction.winner().map(Party::code),
            candidates: prediction.shares().map(row).collect(),
            broken_line: prediction.broken_line,
        }
    }
}

#[derive(Serialize)]
pub(super) struct TotalRow<'a> {
    code: &'a str,
    declared: usize,
    total: usize,
}

impl<'a> TotalRow<'a> {
    pub fn new(Projection { party, declared, total, .. }: Projection<'a>) -> Self {
        Self { code: party.code(), declared, total }
    }
}

#[derive(Serialize)]
pub(super) struct ProblemRow<'a> {
    file: &'static str,
    line: usize,
    severity: &'static str,
    message: String,
    seat: Option<&'a str>,
    text: &'a str,
    mended: bool,
}

impl<'a> ProblemRow<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self {
            file: problem.role().as_str(),
            line: problem.line(),
            severity: problem.severity().as_str(),
            message: problem.to_string(),
            seat: problem.seat(),
            text: problem.text(),
            mended: problem.is_mended(),
        }
    }
}
