//! `parlour election`: the desk's exports, for scripts.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail};

use super::console;
use crate::election::export::FileLabel;
use crate::election::model::{Columns, ReadOptions};
use crate::election::publish::{Method, Report};
use crate::election::{Refusal, Returns, Role, Severity, Sources};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Tonight's feed, table or workbook
    results: PathBuf,
    /// Figures to use in place of the feed's
    #[arg(long = "override", value_name = "FILE")]
    overrides: Option<PathBuf>,
    /// The election before, for change, swing, predictions and the forecast
    #[arg(long, value_name = "FILE")]
    previous: Option<PathBuf>,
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
    /// How undeclared seats are called [default: swing]
    #[arg(long, value_enum)]
    method: Option<MethodName>,
    /// How many seats the House has [default: as many as the files list, or 650]
    #[arg(long, value_name = "SEATS", value_parser = clap::value_parser!(u32).range(1..))]
    house: Option<u32>,
    /// Exit with status 1 if any line has an error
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
    let (mut sources, mut labels) = (Sources::new(), Vec::new());
    let options = |columns, sheet| ReadOptions { columns, sheet, ..ReadOptions::default() };
    for (role, path, options) in [
        (Role::Results, Some(args.results), options(args.columns, args.sheet)),
        (Role::Override, args.overrides, options(None, None)),
        (Role::Previous, args.previous, options(args.previous_columns, args.previous_sheet)),
    ] {
        let Some(path) = path else { continue };
        let name = path.display().to_string();
        sources = sources.with(read(role, &path, &options).with_context(|| name.clone())?);
        if args.errors.iter().chain(&args.supplier_log).any(|log| is_same_file(log, &path)) {
            bail!("the error log would overwrite {name}; give --errors another file");
        }
        labels.push(FileLabel { role, name, time: modified(&path) });
    }
    if let Some(seats) = args.house {
        sources = sources.house(seats as usize);
    }
    let night = sources.night();
    let method = match args.method {
        Some(MethodName::Forecast) => Method::Forecast,
        Some(MethodName::Swing) | None => Method::AverageSwing,
    };
    let report = Report::new(&night, method);
    match &args.errors {
        Some(path) => write_log(path, &report.log(&labels))?,
        None => console::print_to_stderr(&report.log(&labels))?,
    }
    if let Some(path) = &args.supplier_log {
        write_log(path, &report.supplier_log(labels.first()))?;
    }
    console::print(&match args.format {
        Format::Text => report.text(),
        Format::Csv => report.csv(),
        Format::Json => report.json(),
    })?;
    let failed = args.strict && night.problems().any(|it| it.severity() == Severity::Error);
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn read(role: Role, path: &Path, options: &ReadOptions) -> Result<Returns> {
    let file = File::open(path)?;
    Refusal::check_size(file.metadata()?.len())?;
    // A pipe has no size to check beforehand.
    let mut bytes = Vec::new();
    file.take(Refusal::LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    Returns::read_with(role, bytes, options).map_err(|why| match role {
        Role::Results | Role::Previous if why.needs_columns() => {
            let flag = if role == Role::Results { "--columns" } else { "--previous-columns" };
            anyhow!(
                "{why} Name its columns by heading or number, as in {flag} seat=1,party=2,votes=3."
            )
        }
        _ => why.into(),
    })
}

fn modified(path: &Path) -> Option<String> {
    let time =
        fs::metadata(path).ok()?.modified().ok().filter(|it| *it >= std::time::UNIX_EPOCH)?;
    Some(humantime::format_rfc3339_seconds(time).to_string())
}

fn write_log(path: &Path, log: &str) -> Result<()> {
    fs::write(path, log)
        .with_context(|| format!("cannot write the error log to {}", path.display()))
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}
