//! `parlour election`: the desk's exports, for scripts.

mod files;
mod publish;

use std::collections::BTreeMap;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::builder::PossibleValuesParser;

use super::console;
use crate::election::Role;
use crate::election::desk::Slot;
use crate::election::model::{Columns, ElectionKind, Filter, Selection};
use crate::election::publish::{WriteUp, supplier_log};
use files::{Counted, Saved, from_disk};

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
    /// The kind of election [default: general, unless the files show another]
    #[arg(long, value_parser = PossibleValuesParser::new(ElectionKind::ALL.map(ElectionKind::as_str)))]
    kind: Option<String>,
    /// List votes by region, for top-up seats beside a general election's constituencies
    #[arg(long, value_name = "FILE")]
    lists: Option<PathBuf>,
    /// The councils' sitting members: a row each, with Council, Party and Next election
    #[arg(long, value_name = "FILE")]
    members: Option<PathBuf>,
    /// Every seat is up, and is in the results, in each council whose members are not given
    #[arg(long)]
    all_out: bool,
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
    /// Read only the rows of the results that have this value, as in Year=2024. It may be repeated
    #[arg(long, value_name = "HEADING=VALUE")]
    only: Vec<Filter>,
    /// The same for the previous election
    #[arg(long, value_name = "HEADING=VALUE")]
    previous_only: Vec<Filter>,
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
    /// Also write the readers' site in this folder
    #[arg(long, value_name = "FOLDER")]
    publish: Option<PathBuf>,
    /// Keep that site up to date as the files change, until the command is stopped
    #[arg(long, requires = "publish", conflicts_with_all = ["format", "strict"])]
    watch: bool,
    /// The site's title [default: the desk's]
    #[arg(long, requires = "publish", value_name = "TEXT")]
    title: Option<String>,
    /// Let the site's readers see the forecast
    #[arg(long, requires = "publish")]
    with_forecast: bool,
    /// A HexJSON file, for the site's map and for the regions of seats that have none
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    /// A row for each candidate
    Csv,
    Json,
    /// CSV, with a row for each contest
    Contests,
    /// The morning-after report, as text
    Report,
    /// The same as HTML
    Html,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MethodName {
    Swing,
    Forecast,
}

impl Args {
    /// The files that are given, apart from the desk.
    fn paths(&self) -> impl Iterator<Item = (Slot, &Path)> {
        let paths = [
            (Slot::Results, &self.results),
            (Slot::Override, &self.overrides),
            (Slot::Previous, &self.previous),
            (Slot::Members, &self.members),
            (Slot::Lists, &self.lists),
            (Slot::Map, &self.map),
        ];
        paths.into_iter().filter_map(|(slot, path)| Some((slot, path.as_deref()?)))
    }

    fn selection(&self, role: Role) -> Selection {
        let (sheet, only, columns) = match role {
            Role::Results => (&self.sheet, &self.only, &self.columns),
            Role::Previous => (&self.previous_sheet, &self.previous_only, &self.previous_columns),
            _ => return Selection::default(),
        };
        Selection { sheet: sheet.clone(), only: only.clone(), columns: columns.clone() }
    }

    fn check_logs(&self) -> Result<()> {
        for input in self.paths().map(|(_, path)| path).chain(self.desk.as_deref()) {
            if self.errors.iter().chain(&self.supplier_log).any(|log| is_same_file(log, input)) {
                bail!(
                    "the error log would overwrite {}; give the log another file",
                    input.display()
                );
            }
        }
        if let (Some(full), Some(suppliers)) = (&self.errors, &self.supplier_log)
            && is_same_file(full, suppliers)
        {
            bail!(
                "the supplier's log would overwrite the full log; give --supplier-log another file"
            );
        }
        Ok(())
    }

    /// Writes whichever logs have files of their own.
    fn write_logs(&self, Counted { report, labels, .. }: &Counted) -> Result<()> {
        if let Some(path) = &self.errors {
            write_log(path, &report.log(labels))?;
        }
        if let Some(path) = &self.supplier_log {
            write_log(path, &supplier_log(&report.night, labels))?;
        }
        Ok(())
    }
}

pub(super) fn run(args: Args) -> Result<ExitCode> {
    args.check_logs()?;
    let saved = Saved::read(args.desk.as_deref())?;
    if let Some(folder) = args.publish.as_deref().filter(|_| args.watch) {
        match publish::watch(&args, saved, folder)? {}
    }
    let read = |(slot, path): (Slot, &Path)| {
        Ok((slot, from_disk(path).with_context(|| path.display().to_string())?))
    };
    let counted =
        Counted::new(&args, &saved, &args.paths().map(read).collect::<Result<BTreeMap<_, _>>>()?)?;
    let (report, night) = (&counted.report, &counted.report.night);
    args.write_logs(&counted)?;
    if args.errors.is_none() {
        console::print_to_stderr(&report.log(&counted.labels))?;
    }
    if let Some(folder) = &args.publish {
        publish::once(&counted.site, folder)?;
    }
    console::print(&match args.format {
        Format::Text => report.text(),
        Format::Csv => report.csv(),
        Format::Json => report.json(),
        Format::Contests => report.contests_csv(),
        Format::Report => WriteUp::new(report).text(),
        Format::Html => WriteUp::new(report).html(),
    })?;
    let failed =
        args.strict && (night.open_errors().next().is_some() || night.held().next().is_some());
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn write_log(path: &Path, log: &str) -> Result<()> {
    fs::write(path, log)
        .with_context(|| format!("cannot write the error log to {}", path.display()))
}

/// Whether two paths lead to one file, which need not exist yet.
fn is_same_file(a: &Path, b: &Path) -> bool {
    let resolved = |path: &Path| {
        let in_folder = || {
            Some(path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?))
        };
        path.canonicalize().ok().or_else(in_folder)
    };
    // A terminal or /dev/null can take both logs.
    let is_device = a.metadata().is_ok_and(|it| !it.is_file());
    !is_device && resolved(a).is_some_and(|a| Some(a) == resolved(b))
}
