//! Short ways to build a night and to describe one.

use std::path::PathBuf;

use super::election::{Night, Returns, Role, Seat, Sources};

pub fn file(role: Role, bytes: impl AsRef<[u8]>) -> Returns {
    Returns::read(role, bytes).expect("the file is not refused")
}

/// A file of the public data.
pub fn data(name: &str) -> Vec<u8> {
    let folder = PathBuf::from(std::env::var_os("PARLOUR_DATA").expect("PARLOUR_DATA is set"));
    std::fs::read(folder.join("elections").join(name)).expect("the data file is there")
}

pub fn results(bytes: impl AsRef<[u8]>) -> Sources {
    Sources::new().with(file(Role::Results, bytes))
}

pub fn against(now: &str, before: &str) -> Sources {
    results(now).with(file(Role::Previous, before))
}

pub fn overridden(feed: &str, overrides: &str) -> Sources {
    results(feed).with(file(Role::Override, overrides))
}

/// "L 9, C 5".
pub fn figures(seat: &Seat) -> String {
    let candidates = seat.candidates().map(|one| format!("{} {}", one.party().code(), one.votes()));
    candidates.collect::<Vec<_>>().join(", ")
}

/// "Gower: L 9, C 5" for each seat.
pub fn seats(night: &Night) -> Vec<String> {
    night.seats().iter().map(|seat| format!("{}: {}", seat.name(), figures(seat))).collect()
}

/// "results 2 error" for each problem.
pub fn problems(night: &Night) -> Vec<String> {
    night
        .problems()
        .map(|problem| {
            format!(
                "{} {} {}",
                problem.role().as_str(),
                problem.line(),
                problem.severity().as_str()
            )
        })
        .collect()
}

pub fn messages(night: &Night) -> String {
    night.problems().map(|problem| format!("{problem}\n")).collect()
}

#[track_caller]
pub fn assert_near(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 5e-5, "{found} is not {wanted}");
}
