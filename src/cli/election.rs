//! `parlour election`: the desk's exports, for scripts.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use crate::election::{Refusal, Returns, Role, Sources, export};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Tonight's feed, or a table with one row per candidate
    results: PathBuf,
    /// Figures to use in place of the feed's
    #[arg(long = "override", value_name = "FILE")]
    overrides: Option<PathBuf>,
    /// The election before, for change, swing, predictions and the forecast
    #[arg(long, value_name = "FILE")]
    previous: Option<PathBuf>,
    /// Write the error log here instead of to standard error
    #[arg(long, value_name = "FILE")]
    errors: Option<PathBuf>,
    /// How to write the results
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// How many seats the House has
    #[arg(long, value_name = "SEATS", default_value_t = Sources::USUAL_HOUSE as u32, value_parser = clap::value_parser!(u32).range(1..))]
    house: u32,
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

pub(super) fn run(args: Args) -> Result<ExitCode> {
    let mut sources = Sources::new().house(args.house as usize);
    for (role, path) in [
        (Role::Results, Some(args.results)),
        (Role::Override, args.overrides),
        (Role::Previous, args.previous),
    ] {
        let Some(path) = path else { continue };
        sources = sources.with(read(role, &path).with_context(|| path.display().to_string())?);
        if args.errors.as_ref().is_some_and(|errors| is_same_file(errors, &path)) {
            bail!("the error log would overwrite {}; give --errors another file", path.display());
        }
    }
    let night = sources.night();
    let log = export::log(&night);
    match &args.errors {
        Some(path) => fs::write(path, log)
            .with_context(|| format!("cannot write the error log to {}", path.display()))?,
        None => super::console::print_to_stderr(&log)?,
    }
    let report = match args.format {
        Format::Text => export::text(&night),
        Format::Csv => export::csv(&night),
        Format::Json => export::json(&night),
    };
    super::console::print(&report)?;
    let failed = args.strict && night.errors() > 0;
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn read(role: Role, path: &Path) -> Result<Returns> {
    let file = File::open(path)?;
    Refusal::check_size(file.metadata()?.len())?;
    // A pipe has no size to check beforehand.
    let mut bytes = Vec::new();
    file.take(Refusal::LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    Ok(Returns::read(role, bytes)?)
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}
