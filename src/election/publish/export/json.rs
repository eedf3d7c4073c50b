//! Everything, unrounded, for scripts.

use serde::Serialize;

use crate::election::model::{Party, Problem};
use crate::election::results::{Candidate, Forecast, Night, Prediction, Seat};

/// The results, swing, predictions, forecast and problems, with one seat or problem a line.
pub fn json(night: &Night) -> String {
    let swings = night
        .standings()
        .iter()
        .filter_map(|row| Some((row.party().code(), text(row.average_swing()?))));
    let sections = [
        ("basis", text(&*night.basis())),
        ("fictional", text(night.is_fictional())),
        ("seats", list(&mut night.seats().iter().map(seat), "\n  ")),
        ("swing", object(&swings.collect::<Vec<_>>())),
        ("predicted", list(&mut night.predictions().iter().map(prediction), "\n  ")),
        ("forecast", night.forecast().map_or("null".into(), forecast)),
        ("problems", list(&mut night.problems().map(problem), "\n  ")),
        ("notes", list(&mut night.notes().iter().map(|note| text(&**note)), "")),
    ];
    format!("{{\n{}\n}}\n", members(&sections, ",\n"))
}

fn seat(seat: &Seat) -> String {
    object(&[
        ("name", text(seat.name())),
        ("winner", text(seat.winner().map(Party::code))),
        ("majority", seat.majority().to_string()),
        ("incomplete", text(seat.is_incomplete())),
        ("candidates", list(&mut seat.candidates().map(candidate), "")),
    ])
}

fn candidate(candidate: Candidate) -> String {
    object(&[
        ("code", text(candidate.party().code())),
        ("party", text(candidate.party().name())),
        ("votes", candidate.votes().to_string()),
        ("share", text(candidate.share())),
        ("change", text(candidate.change())),
        ("overridden", text(candidate.is_overridden())),
    ])
}

fn prediction(prediction: &Prediction) -> String {
    let candidate = |(party, share): (&Party, f64)| {
        object(&[
            ("code", text(party.code())),
            ("party", text(party.name())),
            ("share", text(share)),
        ])
    };
    object(&[
        ("name", text(prediction.name())),
        ("winner", text(prediction.winner().map(Party::code))),
        ("candidates", list(&mut prediction.shares().map(candidate), "")),
    ])
}

fn forecast(forecast: &Forecast) -> String {
    let mut seats = forecast.calls().iter().map(|call| {
        object(&[
            ("name", text(call.seat())),
            ("winner", text(call.winner().code())),
            ("chance", text(call.chance())),
        ])
    });
    let mut parties = forecast.totals().iter().map(|total| {
        object(&[
            ("code", text(total.party().code())),
            ("seats", text(total.seats())),
            ("low", text(total.low())),
            ("high", text(total.high())),
        ])
    });
    object(&[("seats", list(&mut seats, "\n  ")), ("parties", list(&mut parties, "\n  "))])
}

fn problem(problem: &Problem) -> String {
    object(&[
        ("file", text(problem.role().as_str())),
        ("line", text(problem.line())),
        ("severity", text(problem.severity().as_str())),
        ("message", text(&*problem.to_string())),
        ("seat", text(problem.seat())),
        ("text", text(problem.text())),
    ])
}

// serde_json writes each value. Joining them here keeps the keys in order, and spares the page a
// serialiser for every kind of record.
fn text(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default()
}

fn members(pairs: &[(&str, String)], between: &str) -> String {
    pairs
        .iter()
        .map(|(key, value)| format!("{}: {value}", text(*key)))
        .collect::<Vec<_>>()
        .join(between)
}

fn object(pairs: &[(&str, String)]) -> String {
    format!("{{{}}}", members(pairs, ", "))
}

fn list(items: &mut dyn Iterator<Item = String>, before_each: &str) -> String {
    let mut list = String::from("[");
    for (place, item) in items.enumerate() {
        list.extend([if place == 0 { "" } else { "," }, before_each, &item]);
    }
    list + "]"
}
