//! Everything, unrounded, for scripts. It has one seat or problem a line, so that it can be searched
//! and compared as text.

use std::collections::BTreeMap;
use std::io::{Result, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

use crate::election::model::{Name, Party, Problem};
use crate::election::publish::basis::{Freshness, Method};
use crate::election::publish::report::{Projection, Report};
use crate::election::publish::words::is_bidi_control;
use crate::election::results::{Control, Council, Forecast, Prediction, Seat};

#[derive(Serialize)]
struct Document<'a> {
    basis: String,
    fictional: bool,
    seats: Vec<SeatJson<'a>>,
    swing: BTreeMap<&'a str, f64>,
    predicted: Vec<PredictionJson<'a>>,
    forecast: Option<ForecastJson<'a>>,
    problems: Vec<ProblemJson<'a>>,
    notes: Vec<String>,
    /// The method behind `totals`.
    method: Method,
    house: Option<usize>,
    totals: Vec<TotalJson<'a>>,
    what_if: Option<WhatIf<'a>>,
    stale: Option<String>,
    read_at: Option<String>,
    kind: &'static str,
    councils: Vec<CouncilJson<'a>>,
}

#[derive(Serialize)]
struct WhatIf<'a> {
    from: &'a str,
    to: &'a str,
    points: f64,
}

pub(super) fn write(report: &Report) -> String {
    let (night, freshness) = (&report.night, report.freshness.as_ref());
    let swings = night.standings().iter();
    to_lines(&Document {
        basis: report.basis(),
        fictional: night.is_fictional(),
        seats: night.seats().iter().map(SeatJson::new).collect(),
        swing: swings.filter_map(|row| Some((row.party().code(), row.average_swing()?))).collect(),
        predicted: night.predictions().iter().map(PredictionJson::new).collect(),
        forecast: night.forecast().map(ForecastJson::new),
        problems: night.problems().map(ProblemJson::new).collect(),
        notes: night.notes(),
        method: report.method,
        house: night.house(),
        totals: report.projections().iter().map(TotalJson::new).collect(),
        what_if: night.what_if.as_ref().map(|swing| WhatIf {
            from: swing.from().code(),
            to: swing.to().code(),
            points: swing.points(),
        }),
        stale: freshness.and_then(Freshness::stale),
        read_at: freshness.and_then(Freshness::timestamp),
        kind: night.kind().as_str(),
        councils: night.councils().iter().map(CouncilJson::new).collect(),
    })
}

#[derive(Serialize)]
struct SeatJson<'a> {
    name: &'a str,
    winner: Option<&'a str>,
    /// Only a result has one, and first preferences and lists give none.
    majority: Option<u32>,
    incomplete: bool,
    candidates: Vec<CandidateJson<'a>>,
    elected: Vec<&'a str>,
    doubts: Vec<String>,
    id: Option<&'a str>,
    region: Option<&'a str>,
    electorate: Option<u32>,
    turnout: Option<f64>,
    status: &'static str,
    leader: Option<&'a str>,
    first_preferences: bool,
    supplier_leader: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_seat: Option<LastSeatJson<'a>>,
}

#[derive(Serialize)]
struct LastSeatJson<'a> {
    code: &'a str,
    nearest: &'a str,
    votes_needed: u32,
}

#[derive(Serialize)]
struct CandidateJson<'a> {
    code: &'a str,
    party: &'a str,
    votes: Option<u32>,
    share: Option<f64>,
    change: Option<f64>,
    overridden: bool,
    name: Option<&'a str>,
}

impl<'a> SeatJson<'a> {
    fn new(seat: &'a Seat) -> Self {
        let has_transfers = seat.now.details.has_transfers;
        let candidates = seat.candidates().map(|one| CandidateJson {
            code: one.party().code(),
            party: one.party().name(),
            votes: one.has_count().then(|| one.votes()),
            share: one.has_count().then(|| one.share()),
            change: one.change(),
            overridden: one.is_overridden(),
            name: one.name(),
        });
        let code = |list: usize| seat.now.votes()[list].party.code();
        let miss =
            seat.now.allocation().filter(|_| seat.is_declared()).and_then(|it| it.near_miss());
        Self {
            name: seat.name(),
            winner: seat.winner().map(Party::code),
            majority: (seat.is_declared() && !has_transfers && !seat.now.is_list())
                .then(|| seat.majority()),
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
            first_preferences: has_transfers,
            supplier_leader: seat.suppliers_leader().map(Party::code),
            last_seat: miss.map(|it| LastSeatJson {
                code: code(it.winner),
                nearest: code(it.challenger),
                votes_needed: it.votes_needed,
            }),
        }
    }
}

#[derive(Serialize)]
struct PredictionJson<'a> {
    name: &'a str,
    winner: Option<&'a str>,
    candidates: Vec<ShareJson<'a>>,
    broken_line: Option<usize>,
    elected: Vec<String>,
}

#[derive(Serialize)]
struct ShareJson<'a> {
    code: &'a str,
    party: &'a str,
    share: f64,
}

impl<'a> PredictionJson<'a> {
    fn new(prediction: &'a Prediction) -> Self {
        let row = |(party, share): (&'a Party, f64)| ShareJson {
            code: party.code(),
            party: party.name(),
            share,
        };
        Self {
            name: prediction.name(),
            winner: prediction.winner().map(Party::code),
            candidates: prediction.shares().map(row).collect(),
            broken_line: prediction.broken_line,
            elected: prediction.elected().iter().map(|party| party.code().into()).collect(),
        }
    }
}

#[derive(Serialize)]
struct CouncilJson<'a> {
    name: &'a str,
    size: Option<usize>,
    /// Those who continue, and those who have been elected tonight.
    seats: BTreeMap<&'a str, usize>,
    before: Option<&'a str>,
    control: Option<&'a str>,
    won: BTreeMap<&'a str, usize>,
    to_declare: usize,
    doubts: &'a [String],
}

impl<'a> CouncilJson<'a> {
    fn new(council: &'a Council) -> Self {
        let parties = council.parties.iter().map(|it| (it.party.code(), it.seats(), it.won));
        Self {
            name: council.name.written(),
            size: council.size,
            seats: parties
                .clone()
                .filter(|it| it.1 > 0)
                .map(|(code, seats, _)| (code, seats))
                .collect(),
            before: council.before.as_ref().map(Control::code),
            control: council.control.as_ref().map(Control::code),
            won: parties.filter(|it| it.2 > 0).map(|(code, _, won)| (code, won)).collect(),
            to_declare: council.seats_up - council.declared,
            doubts: council.doubt.as_slice(),
        }
    }
}

#[derive(Serialize)]
struct TotalJson<'a> {
    code: &'a str,
    declared: usize,
    total: usize,
    leading: usize,
    called: usize,
}

impl<'a> TotalJson<'a> {
    fn new(projection: &'a Projection) -> Self {
        let Projection { declared, total, leading, called, .. } = *projection;
        Self { code: projection.party.code(), declared, total, leading, called }
    }
}

#[derive(Serialize)]
struct ProblemJson<'a> {
    file: &'static str,
    line: usize,
    severity: &'static str,
    message: String,
    seat: Option<&'a str>,
    text: &'a str,
    mended: bool,
}

impl<'a> ProblemJson<'a> {
    fn new(problem: &'a Problem) -> Self {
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

#[derive(Serialize)]
struct ForecastJson<'a> {
    seats: Vec<CallJson<'a>>,
    parties: Vec<RangeJson<'a>>,
}

#[derive(Serialize)]
struct CallJson<'a> {
    name: &'a str,
    winner: &'a str,
    chance: f64,
}

#[derive(Serialize)]
struct RangeJson<'a> {
    code: &'a str,
    seats: usize,
    low: usize,
    high: usize,
    chance_of_majority: f64,
    chance_of_largest: f64,
}

impl<'a> ForecastJson<'a> {
    fn new(forecast: &'a Forecast) -> Self {
        let seats = forecast.calls().iter().map(|call| CallJson {
            name: call.seat(),
            winner: call.winner().code(),
            chance: call.chance(),
        });
        let parties = forecast.totals().iter().map(|total| RangeJson {
            code: total.party().code(),
            seats: total.seats(),
            low: total.low(),
            high: total.high(),
            chance_of_majority: total.chance_of_majority(),
            chance_of_largest: total.chance_of_largest(),
        });
        Self { seats: seats.collect(), parties: parties.collect() }
    }
}

fn to_lines(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    // Text, numbers and lists always serialise.
    let _ = value.serialize(&mut Serializer::with_formatter(&mut bytes, Layout::default()));
    let mut lines = String::new();
    for letter in String::from_utf8(bytes).unwrap_or_default().chars() {
        // Written as it is, this would turn the rest of its line round in an editor.
        if is_bidi_control(letter) {
            lines += &format!("\\u{:04x}", u32::from(letter));
        } else {
            lines.push(letter);
        }
    }
    lines
}

/// Starts a line for each of the outermost object's keys, and each item of an outermost list.
#[derive(Default)]
struct Layout {
    open_objects: usize,
    open_lists: usize,
}

impl Formatter for Layout {
    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.open_objects += 1;
        out.write_all(if self.open_objects == 1 { b"{\n" } else { b"{" })
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.open_objects -= 1;
        out.write_all(if self.open_objects == 0 { b"\n}\n" } else { b"}" })
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> Result<()> {
        match (first, self.open_objects) {
            (true, _) => Ok(()),
            (false, 1) => out.write_all(b",\n"),
            (false, _) => out.write_all(b", "),
        }
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        out.write_all(b": ")
    }

    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.open_lists += 1;
        out.write_all(b"[")
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.open_lists -= 1;
        out.write_all(b"]")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> Result<()> {
        out.write_all(if first { b"" } else { b"," })?;
        out.write_all(if self.open_lists == 1 { b"\n  " } else { b"" })
    }
}
