//! The error log: all of it for the desk, and the supplier's part as a message to send.

use crate::election::model::{Problem, Role, Severity, excerpt};
use crate::election::publish::report::Report;
use crate::election::publish::words::isolate_names;
use crate::election::results::{Night, Status};
use crate::figures::counted;

/// A file as a log names it.
#[derive(Clone, Debug, PartialEq)]
pub struct FileLabel {
    /// What the file is for.
    pub role: Role,
    /// Its name or its path.
    pub name: String,
    /// When this version of it was written or read, if that is known.
    pub time: Option<String>,
}

impl FileLabel {
    /// The last part of its path. The folders are no business of the supplier's.
    fn file_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    fn with_time(&self, name: &str) -> String {
        let name = excerpt(name, 200);
        self.time.as_ref().map_or(name.clone(), |time| format!("{name}, as at {time}"))
    }
}

pub(super) fn for_the_desk(report: &Report, files: &[FileLabel]) -> String {
    let night = &*report.night;
    let mut paragraphs = Vec::new();
    let mut section = |noun: &str, effect: &str, belongs: fn(&Problem) -> bool| {
        let problems: Vec<&Problem> = night.problems().filter(|it| belongs(it)).collect();
        if !problems.is_empty() {
            paragraphs.push(format!("{} ({effect})", counted(problems.len(), noun)));
        }
        let titled = |problem: &Problem| format!("{}. {}", problem.role().title(), quoted(problem));
        paragraphs.extend(problems.into_iter().map(titled));
    };
    section("error", "not used until corrected", |it| {
        it.severity() == Severity::Error && !it.is_mended()
    });
    section("mended error", "other figures are used", Problem::is_mended);
    section("warning", "worth checking", |it| {
        it.severity() == Severity::Warning && !it.is_unknown_party()
    });
    for role in [Role::Results, Role::Lists, Role::Override, Role::Corrections, Role::Previous] {
        let codes = unknown_codes(night, role);
        paragraphs.extend(codes.map(|codes| format!("{}. {codes}", role.title())));
    }
    let doubts = night.doubted().flat_map(|seat| {
        let held = if matches!(seat.status(), Status::Held) { " The seat is held." } else { "" };
        seat.doubts().iter().map(move |doubt| format!("Doubt, {}: {doubt}{held}", seat.name()))
    });
    paragraphs.extend(doubts);
    let councils = night.councils().iter();
    paragraphs.extend(
        councils.filter_map(|it| Some(format!("Doubt, {}: {}", it.name, it.doubt.as_ref()?))),
    );
    paragraphs.extend(night.notes().iter().map(|note| format!("Warning: {note}")));
    if paragraphs.is_empty() {
        return String::new();
    }
    let named =
        |file: &FileLabel| format!("\n{}: {}", file.role.title(), file.with_time(&file.name));
    let files: String = files.iter().map(named).collect();
    isolate_names(&format!(
        "Election error log. {}{files}\n\n{}\n",
        report.basis(),
        paragraphs.join("\n\n")
    ))
}

/// The problems with the results file alone, in line order, for whoever supplies it.
pub(crate) fn supplier_log(night: &Night, files: &[FileLabel]) -> String {
    let problems =
        night.problems().filter(|it| it.role() == Role::Results && !it.is_unknown_party());
    let mut entries: Vec<(usize, String)> = problems.map(|it| (it.line(), quoted(it))).collect();
    // A doubt about figures that the desk has changed is not the supplier's to answer.
    for seat in night.doubted().filter(|seat| !seat.is_overridden() && !seat.now.is_top_up()) {
        let (line, doubts) = (seat.now.line, seat.doubts().iter().map(ToString::to_string));
        let doubts = doubts.collect::<Vec<_>>().join(" ");
        entries.push((line, format!("Line {line}, {}: please check. {doubts}", seat.name())));
    }
    entries.sort_by_key(|(line, _)| *line);
    let mut paragraphs: Vec<String> = entries.into_iter().map(|(_, entry)| entry).collect();
    paragraphs.extend(unknown_codes(night, Role::Results));
    if paragraphs.is_empty() {
        paragraphs.push("None.".into());
    }
    let warning = if night.is_fictional() { "FICTIONAL: these figures are made up. " } else { "" };
    let file = files.iter().find(|file| file.role == Role::Results);
    let file = file.map_or("the results".into(), |file| file.with_time(file.file_name()));
    isolate_names(&format!("{warning}Problems in {file}\n\n{}\n", paragraphs.join("\n\n")))
}

fn quoted(problem: &Problem) -> String {
    format!("{problem}\n    {}", problem.text())
}

/// One entry for all of a file's unknown codes, each with the first line that has it.
fn unknown_codes(night: &Night, role: Role) -> Option<String> {
    let listed = |problem: &Problem| {
        Some(format!("\"{}\" (line {})", excerpt(problem.unknown_code()?, 60), problem.line()))
    };
    let codes: Vec<String> =
        night.problems().filter(|it| it.role() == role).filter_map(listed).collect();
    let heading = counted(codes.len(), "unknown party code");
    (!codes.is_empty()).then(|| format!("{heading} (counted as written): {}.", codes.join(", ")))
}
