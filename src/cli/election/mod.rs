//! `parlour election`: the desk's exports, for scripts.

mod files;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use super::console;
use crate::election::Role;
use crate::election::model::Columns;
use crate::election::publish::{Method, Report};
use files::Files;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Tonight's feed, table or workbook
    #[arg(required_unless_present = "desk")]
    results: Option<PathBuf>,
    /// Figures to use in place of the feed's
    #[arg(long = "override", value_name = "FILE")]
    overrides: Option<PathBuf>,
    /// The election before, for change, swing, predictions and the forecast
    #[arg(long, value_name = "FILE")]
    previous: Option<PathBuf>,
    /// A desk saved from the page: its corrections and choices, and any file not given here
    #[arg(long, value_name = "FILE")]
    desk: Option<PathBuf>,
    /// Each column's heading or number in the results, as in seat=3,party=Liste,votes=19
    #[arg(long, value_name = "ROLES")]
    columns: Option<Columns>,
    /// The same for the previous election
    #[arg(long, value_name = "ROLES")]
    previous_columns: Option<Columns>,
    /// The sheet of the results workbook
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// The same for the previous election
    #[arg(long, value_name = "NAME")]
    previous_sheet: Option<String>,
    /// Write the error log here instead of to standard error
    #[arg(long, value_name = "FILE")]
    errors: Option<PathBuf>,
    /// Also write the problems with the results alone here, for their supplier
    #[arg(long, value_name = "FILE")]
    supplier_log: Option<PathBuf>,
    /// How to write the results
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// How undeclared seats are called [default: swing, or the desk's choice]
    #[arg(long, value_enum)]
    method: Option<MethodName>,
    /// How many seats the House has [default: as many as a whole table or the previous file has]
    #[arg(long, value_name = "SEATS", value_parser = clap::value_parser!(u32).range(1..))]
    house: Option<u32>,
    /// Preliminary and part counts are final
    #[arg(long)]
    complete: bool,
    /// Exit with status 1 if a seat is held, or a line has an error that is not mended
    #[arg(long)]
    strict: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MethodName {
    Swing,
    Forecast,
}

pub(super) fn run(args: Args) -> Result<ExitCode> {
    let inputs = [&args.results, &args.overrides, &args.previous, &args.desk];
    for input in inputs.into_iter().flatten() {
        if args.errors.iter().chain(&args.supplier_log).any(|log| is_same_file(log, input)) {
            bail!("the error log would overwrite {}; give --errors another file", input.display());
        }
    }
    let mut files = Files::from_desk(args.desk.as_deref())?;
    files.add(Role::Results, args.results, args.columns, args.sheet)?;
    files.add(Role::Override, args.overrides, None, None)?;
    files.add(Role::Previous, args.previous, args.previous_columns, args.previous_sheet)?;
    let Files { mut sources, labels, settings, .. } = files;
    if let Some(seats) = args.house {
        sources = sources.house(seats as usize);
    }
    let night = if args.complete { sources.complete() } else { sources }.night();
    let method = match args.method {
        Some(MethodName::Forecast) => Method::Forecast,
        Some(MethodName::Swing) => Method::AverageSwing,
        None => settings.method.unwrap_or_default(),
    };
    let report = Report::new(night, method);
    let night = &report.night;
    match &args.errors {
        Some(path) => write_log(path, &report.log(&labels))?,
        None => console::print_to_stderr(&report.log(&labels))?,
    }
    if let Some(path) = &args.supplier_log {
        write_log(path, &report.supplier_log(labels.iter().find(|it| it.role == Role::Results)))?;
    }
    console::print(&match args.format {
        Format::Text => report.text(),
        Format::Csv => report.csv(),
        Format::Json => report.json(),
    })?;
    let failed =
        args.strict && (night.open_errors().next().is_some() || night.held().next().is_some());
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn write_log(path: &Path, log: &str) -> Result<()> {
    fs::write(path, log)
        .with_context(|| format!("cannot write the error log to {}", path.display()))
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}
