//! `parlour election`: the desk's exports, for scripts.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, anyhow, bail};
use clap::builder::PossibleValuesParser;

use super::console;
use crate::election::desk::{FileCopy, Journal, SavedDesk, Settings, Slot};
use crate::election::model::{
    Columns, ElectionKind, Filter, Members, ReadOptions, Selection, excerpt,
};
use crate::election::publish::{Following, Freshness, Method, Report, supplier_log};
use crate::election::reading::{Question, Unreadable};
use crate::election::{FileLabel, Refusal, Returns, Role, Sources};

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
    let inputs =
        [&args.results, &args.overrides, &args.previous, &args.lists, &args.members, &args.desk];
    for input in inputs.into_iter().flatten() {
        if args.errors.iter().chain(&args.supplier_log).any(|log| is_same_file(log, input)) {
            bail!("the error log would overwrite {}; give the log another file", input.display());
        }
    }
    if let (Some(full), Some(suppliers)) = (&args.errors, &args.supplier_log)
        && is_same_file(full, suppliers)
    {
        bail!("the supplier's log would overwrite the full log; give --supplier-log another file");
    }
    let mut files = Files::from_desk(args.desk.as_deref())?;
    files.add(
        Role::Results,
        args.results,
        Selection { sheet: args.sheet, only: args.only, columns: args.columns },
    )?;
    files.add(Role::Override, args.overrides, Selection::default())?;
    files.add(
        Role::Previous,
        args.previous,
        Selection {
            sheet: args.previous_sheet,
            only: args.previous_only,
            columns: args.previous_columns,
        },
    )?;
    files.add(Role::Lists, args.lists, Selection::default())?;
    files.add_members(args.members)?;
    let Files { mut sources, labels, settings, freshness, .. } = files;
    sources.decided.kind = args.kind.as_deref().and_then(ElectionKind::with_name).or(settings.kind);
    sources.decided.councils.all_out |= args.all_out;
    if let Some(seats) = args.house {
        sources = sources.house(seats as usize);
    }
    let night = if args.complete { sources.complete() } else { sources }.night();
    if night.needs_kind() {
        bail!(
            "The results have contests with several seats and one figure for each party. Give --kind lists if those are party lists, or --kind councils or --kind general if the most votes win."
        );
    }
    let method = match args.method {
        Some(MethodName::Forecast) => Method::Forecast,
        Some(MethodName::Swing) => Method::AverageSwing,
        None => settings.method.unwrap_or_default(),
    };
    let report = Report::new(night, method).dated(freshness);
    let night = &report.night;
    match &args.errors {
        Some(path) => write_log(path, &report.log(&labels))?,
        None => console::print_to_stderr(&report.log(&labels))?,
    }
    if let Some(path) = &args.supplier_log {
        write_log(path, &supplier_log(night, &labels))?;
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

/// The command's files, from disk or from a saved desk.
#[derive(Default)]
struct Files {
    sources: Sources,
    labels: Vec<FileLabel>,
    settings: Settings,
    /// When the results were read, if they are a saved desk's.
    freshness: Option<Freshness>,
    /// The desk's own copies.
    saved: BTreeMap<Slot, FileCopy>,
}

impl Files {
    fn from_desk(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else { return Ok(Self::default()) };
        let open = || anyhow::Ok(SavedDesk::read(&read_up_to(path, SavedDesk::LARGEST_FILE)?)?);
        let desk = open().with_context(|| path.display().to_string())?;
        let journal: Journal = desk.records.iter().cloned().collect();
        Ok(Self {
            sources: Sources::new().decided(journal.decisions(&journal.settings(), desk.fictional)),
            labels: Vec::new(),
            freshness: None,
            settings: journal.settings(),
            saved: desk.files().collect(),
        })
    }

    /// The file at `path`, or without one the desk's copy from the slot that is wanted.
    fn copy(
        &self,
        path: Option<PathBuf>,
        is_wanted: impl Fn(Slot) -> bool,
    ) -> Result<Option<FileCopy>> {
        match path {
            Some(path) => from_disk(&path).with_context(|| path.display().to_string()).map(Some),
            None => Ok(self
                .saved
                .iter()
                .find(|(slot, _)| is_wanted(**slot))
                .map(|(_, copy)| copy.clone())),
        }
    }

    fn add_members(&mut self, path: Option<PathBuf>) -> Result<()> {
        if let Some(copy) = self.copy(path, |slot| slot == Slot::Members)? {
            self.sources.members = Some(Rc::new(Members::read(&copy.bytes).context(copy.name)?));
        }
        Ok(())
    }

    fn add(&mut self, role: Role, path: Option<PathBuf>, given: Selection) -> Result<()> {
        let is_saved = path.is_none();
        let Some(copy) = self.copy(path, |slot| slot.role() == Some(role))? else { return Ok(()) };
        let selection = Selection {
            sheet: given.sheet.or(copy.selection.sheet),
            only: if given.only.is_empty() { copy.selection.only } else { given.only },
            columns: given.columns.or(copy.selection.columns),
        };
        let options = ReadOptions { selection, layouts: self.settings.layouts.clone() };
        let returns = Returns::read_with(role, &copy.bytes, &options)
            .map_err(|why| anyhow!("{}: {why}{}", copy.name, flag_to_answer(role, &why)))?;
        if role == Role::Results {
            (self.sources.cut_short, self.sources.results_name) =
                (copy.cut_short, copy.name.clone());
        }
        let name = match &returns.sheet {
            Some(sheet) => format!("{} (sheet {sheet})", copy.name),
            None => copy.name,
        };
        self.sources = self.sources.clone().with(returns);
        let mut freshness =
            Freshness { read_at: copy.read_at, time: String::new(), following: Following::Stopped };
        let time = freshness.timestamp().filter(|_| copy.read_at > 0);
        if let Some(time) = time.clone().filter(|_| role == Role::Results && is_saved) {
            freshness.time = time;
            self.freshness = Some(freshness);
        }
        self.labels.push(FileLabel { role, name, time });
        Ok(())
    }
}

fn from_disk(path: &Path) -> Result<FileCopy> {
    let metadata = fs::metadata(path)?;
    Refusal::check_size(metadata.len())?;
    let modified = metadata.modified().ok().and_then(|it| it.duration_since(UNIX_EPOCH).ok());
    let millis = modified.filter(|_| metadata.is_file()).map_or(0, |it| it.as_millis() as u64);
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    Ok(FileCopy::new(name, read_up_to(path, Refusal::LARGEST_FILE)?, millis))
}

/// Stops one byte past the limit, since a pipe has no size to check beforehand.
fn read_up_to(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// How to answer the question that a file raises, as a sentence to follow its refusal.
fn flag_to_answer(role: Role, why: &Unreadable) -> String {
    let Some(question) = why.question().filter(|_| matches!(role, Role::Results | Role::Previous))
    else {
        return String::new();
    };
    let flag = if role == Role::Previous { "--previous-" } else { "--" };
    let first = |choices: &[String]| excerpt(choices.first().map_or("NAME", String::as_str), 60);
    match question {
        Question::Columns => format!(
            " Name its columns by heading or number, as in {flag}columns seat=1,party=2,votes=3."
        ),
        Question::Sheet(sheets) => format!(" Choose one, as in {flag}sheet \"{}\".", first(sheets)),
        Question::Election { heading, values } => {
            format!(" Choose one, as in {flag}only \"{heading}={}\".", first(values))
        }
        Question::Repeats { heading, values } => format!(
            " Choose one, as in {flag}only \"{heading}={}\". Or give {flag}columns \"part={heading}\" to add them up, \"region={heading}\" if they are different seats, or \"unused={heading}\" if a later row replaces an earlier.",
            first(values)
        ),
        Question::Parties(_) if role == Role::Previous => {
            " For this file the flag is --previous-columns.".into()
        }
        Question::Parties(_) => String::new(),
    }
}
