//! The command's files, from disk or from a saved desk, and the night that they give.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::rc::Rc;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, anyhow, bail};

use super::{Args, MethodName};
use crate::election::desk::{Contents, FileCopy, Journal, SavedDesk, Settings, Shared, Slot};
use crate::election::model::{ElectionKind, Members, ReadOptions, Selection, excerpt};
use crate::election::publish::site::{Site, SiteSettings};
use crate::election::publish::{Following, Freshness, HexMap, Method, Report};
use crate::election::reading::{Question, Unreadable};
use crate::election::results::Decisions;
use crate::election::{FileLabel, Refusal, Returns, Role, Sources};

/// What a saved desk gives, if there is one.
#[derive(Default)]
pub(super) struct Saved {
    pub settings: Settings,
    decisions: Decisions,
    files: BTreeMap<Slot, FileCopy>,
}

impl Saved {
    pub fn read(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else { return Ok(Self::default()) };
        let open = || anyhow::Ok(SavedDesk::read(&read_up_to(path, SavedDesk::LARGEST_FILE)?)?);
        let desk = open().with_context(|| path.display().to_string())?;
        let journal: Journal = desk.records.iter().cloned().collect();
        let settings = journal.settings();
        let decisions = journal.decisions(&settings, desk.fictional);
        Ok(Self { settings, decisions, files: desk.files().collect() })
    }

    /// Reads a file by the command's flags, and by the desk's choices where there are none.
    pub fn contents(&self, args: &Args, slot: Slot, copy: &FileCopy) -> Result<Contents> {
        let name = || copy.name.clone();
        let Some(role) = slot.role() else {
            return Ok(match slot {
                Slot::Map => {
                    let map = HexMap::read(&copy.bytes).with_context(name)?;
                    Contents::Map(Shared::new(map.named(&copy.name)))
                }
                _ => Contents::Members(Shared::new(Members::read(&copy.bytes).with_context(name)?)),
            });
        };
        let (given, saved) = (args.selection(role), copy.selection.clone());
        let selection = Selection {
            sheet: given.sheet.or(saved.sheet),
            only: if given.only.is_empty() { saved.only } else { given.only },
            columns: given.columns.or(saved.columns),
        };
        let options = ReadOptions { selection, layouts: self.settings.layouts.clone() };
        let returns = Returns::read_with(role, &copy.bytes, &options)
            .map_err(|why| anyhow!("{}: {why}{}", copy.name, flag_to_answer(role, &why)))?;
        Ok(Contents::Returns(Shared::new(returns)))
    }
}

/// A night, and what is needed to tell of it.
pub(super) struct Counted {
    pub report: Report,
    pub labels: Vec<FileLabel>,
    pub site: Site,
}

impl Counted {
    /// The desk's own files fill any slot that is not `given`.
    pub fn new(args: &Args, saved: &Saved, given: &BTreeMap<Slot, FileCopy>) -> Result<Self> {
        let mut sources = Sources::new().decided(saved.decisions.clone());
        let (mut labels, mut map, mut freshness, mut read_at) = (Vec::new(), None, None, None);
        // The map comes first, since it may lend its regions to the rest.
        for slot in
            [Slot::Map].into_iter().chain(Slot::ALL.into_iter().filter(|it| *it != Slot::Map))
        {
            let Some(copy) = given.get(&slot).or(saved.files.get(&slot)) else { continue };
            let returns = match saved.contents(args, slot, copy)? {
                Contents::Returns(returns) => returns.0,
                Contents::Members(members) => {
                    sources.members = Some(members.0);
                    continue;
                }
                Contents::Map(hexes) => {
                    map = Some(hexes.0);
                    continue;
                }
            };
            let stopped = Freshness {
                read_at: copy.read_at,
                time: String::new(),
                following: Following::Stopped,
            };
            let time = stopped.timestamp().filter(|_| copy.read_at > 0);
            if slot == Slot::Results {
                (sources.cut_short, sources.results_name) = (copy.cut_short, copy.name.clone());
                read_at = time.is_some().then_some(copy.read_at);
                let saved_at = time.clone().filter(|_| !given.contains_key(&slot));
                freshness = saved_at.map(|time| Freshness { time, ..stopped });
            }
            let name = match &returns.sheet {
                Some(sheet) => format!("{} (sheet {sheet})", copy.name),
                None => copy.name.clone(),
            };
            labels.push(FileLabel { role: returns.role, name, time });
            let lent = map.as_ref().map(|map: &Rc<HexMap>| map.lend_regions(&returns));
            sources = sources.with(lent.unwrap_or(returns));
        }

        let settings = &saved.settings;
        sources.decided.kind =
            args.kind.as_deref().and_then(ElectionKind::with_name).or(settings.kind);
        sources.decided.councils.all_out |= args.all_out;
        if let Some(seats) = args.house {
            sources = sources.house(seats as usize);
        }
        let night = Rc::new(if args.complete { sources.complete() } else { sources }.night());
        if night.needs_kind() {
            bail!(
                "The results have contests with several seats and one figure for each party. Give --kind lists if those are party lists, or --kind councils or --kind general if the most votes win."
            );
        }
        let method = match args.method {
            Some(MethodName::Forecast) => Some(Method::Forecast),
            Some(MethodName::Swing) => Some(Method::AverageSwing),
            None => settings.method,
        };
        let site = Site {
            night: night.clone(),
            method: method.unwrap_or(Method::Forecast),
            timeline: settings.timeline.clone(),
            choices: settings.choices.clone(),
            settings: SiteSettings {
                title: args.title.clone().unwrap_or(settings.site.title.clone()),
                has_forecast: args.with_forecast || settings.site.has_forecast,
                ..settings.site.clone()
            },
            map,
            read_at,
        };
        Ok(Self {
            report: Report::new(night, method.unwrap_or_default()).dated(freshness),
            labels,
            site,
        })
    }
}

/// A file's time is that of its last change.
pub(super) fn from_disk(path: &Path) -> Result<FileCopy> {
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
