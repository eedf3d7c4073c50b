//! `--publish` and `--watch`: writing the readers' site to disk, once or all night.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::rc::Rc;
use std::thread::sleep;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};

use super::Args;
use super::files::{Counted, Saved, from_disk};
use crate::cli::console;
use crate::election::Sources;
use crate::election::desk::{FileCopy, Follower, Slot, SourceError};
use crate::election::publish::site::{Folder, PublishError, Publisher, Site, SiteFile};
use crate::election::reading::workbook::{is_workbook, unpack};
use crate::figures::counted;

const BETWEEN_LOOKS: Duration = Duration::from_millis(250);

struct OnDisk<'a>(&'a Path);

impl OnDisk<'_> {
    fn in_words(&self, error: io::Error) -> String {
        format!("{}: {error}", self.0.display())
    }
}

impl Folder for OnDisk<'_> {
    async fn names(&self) -> Result<Vec<String>, String> {
        let list = || -> io::Result<Vec<String>> {
            fs::create_dir_all(self.0)?;
            fs::read_dir(self.0)?.map(|it| Ok(it?.file_name().to_string_lossy().into())).collect()
        };
        list().map_err(|error| self.in_words(error))
    }

    async fn heads(&self, names: &[&str]) -> Result<Vec<String>, String> {
        let head = |name: &&str| {
            let mut head = Vec::new();
            let file = File::open(self.0.join(name));
            match file.and_then(|file| file.take(Self::HEAD as u64).read_to_end(&mut head)) {
                Err(error) if error.kind() != ErrorKind::NotFound => {
                    Err(format!("{name}: {error}"))
                }
                _ => Ok(String::from_utf8_lossy(&head).into()),
            }
        };
        names.iter().map(head).collect()
    }

    async fn write(&self, files: &[SiteFile]) -> Result<(), String> {
        let write = || {
            let staging = tempfile::Builder::new().prefix(".parlour-").tempdir_in(self.0)?;
            let staged = |file: &SiteFile| staging.path().join(&file.name);
            files.iter().try_for_each(|file| fs::write(staged(file), &file.text))?;
            files.iter().try_for_each(|file| fs::rename(staged(file), self.0.join(&file.name)))
        };
        write().map_err(|error| self.in_words(error))
    }

    async fn remove(&self, name: &str) -> Result<(), String> {
        fs::remove_file(self.0.join(name)).map_err(|error| self.in_words(error))
    }
}

/// Milliseconds since 1970.
fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |it| it.as_millis() as u64)
}

fn publish(publisher: &mut Publisher, site: &Site, folder: &Path) -> Result<usize, PublishError> {
    pollster::block_on(
        publisher.publish(&OnDisk(folder), now(), async |order| Some(site.draw(order))),
    )
}

pub(super) fn once(site: &Site, folder: &Path) -> Result<usize> {
    let site = Site { read_at: site.read_at.or(Some(now())), ..site.clone() };
    Ok(publish(&mut Publisher::default(), &site, folder)?)
}

/// It ends only if the first files cannot be used, the first edition cannot be written, or another
/// publisher takes over. Any later fault is reported, and the last good site stays.
pub(super) fn watch(args: &Args, saved: Saved, folder: &Path) -> Result<Infallible> {
    let mut inputs = Inputs::new(args, saved);
    let mut site = loop {
        if inputs.look()? || args.paths().next().is_none() {
            break inputs.count(None)?;
        }
        sleep(BETWEEN_LOOKS);
    };
    let mut publisher = Publisher::default();
    report(&site, publish(&mut publisher, &site, folder)?);
    let (mut due, mut said) = (now() + Publisher::HEARTBEAT_MILLIS, Vec::new());
    let (mut counting_fault, mut writing_fault) = (None, None);
    loop {
        sleep(BETWEEN_LOOKS);
        let mut is_new = false;
        if inputs.look()? {
            let counted = inputs.count(Some(&site));
            counting_fault = counted.as_ref().err().map(|why| format!("{why:#}"));
            if let Ok(counted) = counted {
                (site, is_new) = (counted, true);
            }
        }
        let mut faults: Vec<String> = inputs.faults().chain(counting_fault.clone()).collect();
        // While a file cannot be followed, readers are left to see that the desk has gone quiet.
        if is_new || now() >= due && (faults.is_empty() || writing_fault.is_some()) {
            let wait = match publish(&mut publisher, &site, folder) {
                Err(why @ PublishError::TakenOver) => return Err(why.into()),
                outcome => {
                    writing_fault = outcome.map(|files| report(&site, files)).err();
                    if writing_fault.is_some() {
                        Publisher::RETRY_MILLIS
                    } else {
                        Publisher::HEARTBEAT_MILLIS
                    }
                }
            };
            due = now() + wait;
        }
        faults.extend(writing_fault.as_ref().map(ToString::to_string));
        faults.iter().filter(|fault| !said.contains(*fault)).for_each(|fault| say(fault));
        said = faults;
    }
}

fn report(site: &Site, files: usize) {
    if files > 0 {
        let (night, files) = (&site.night, counted(files, "file"));
        let (declared, errors) =
            (night.seats_declared(), counted(night.open_errors().count(), "error"));
        say(&format!(
            "Wrote {files}: {declared} declared, {} held, {errors}.",
            night.held().count()
        ));
    }
}

/// The site matters more than a log that cannot be written.
fn say(words: &str) {
    let time = humantime::format_rfc3339_seconds(SystemTime::now());
    let _ = console::print_to_stderr(&format!("{time} {words}\n"));
}

/// The files that are being watched.
struct Inputs<'a> {
    args: &'a Args,
    files: Vec<Watched<'a>>,
    saved: Saved,
    /// When the desk file was last changed, and why that version cannot be used.
    desk_changed: Option<SystemTime>,
    desk_fault: Option<String>,
}

struct Watched<'a> {
    path: &'a Path,
    follower: Follower,
    /// The last workbook, and its cells.
    unpacked: Option<[Rc<[u8]>; 2]>,
}

impl<'a> Inputs<'a> {
    fn new(args: &'a Args, saved: Saved) -> Self {
        let watched =
            |(slot, path)| Watched { path, follower: Follower::new(slot), unpacked: None };
        let files = args.paths().map(watched).collect();
        Self { args, files, saved, desk_changed: None, desk_fault: None }
    }

    /// Says whether there is something new to count. There is not until every file has been read.
    fn look(&mut self) -> Result<bool> {
        let desk = self.args.desk.as_deref();
        let changed = desk.and_then(|path| path.metadata().ok()?.modified().ok());
        let mut is_new = changed.is_some() && changed != self.desk_changed;
        if is_new {
            self.desk_changed = changed;
            let read = Saved::read(desk).map(|saved| self.saved = saved);
            self.desk_fault = read.err().map(|why| format!("{why:#}"));
        }
        for file in &mut self.files {
            let seen = match file.read() {
                Err(why) if file.follower.file().is_none() => {
                    return Err(why).with_context(|| file.path.display().to_string());
                }
                seen => seen.map_err(|why| SourceError::Other(format!("{why:#}"))),
            };
            let slot = file.follower.slot;
            is_new |= file
                .follower
                .look(seen, now(), |copy| self.saved.contents(self.args, slot, copy))?;
        }
        Ok(is_new && self.files.iter().all(|it| it.follower.file().is_some()))
    }

    /// The site, with its news carried on from the `last`.
    fn count(&self, last: Option<&Site>) -> Result<Site> {
        let copy =
            |it: &Watched| Some((it.follower.slot, FileCopy::clone(&it.follower.file()?.copy)));
        let given: BTreeMap<Slot, FileCopy> = self.files.iter().filter_map(copy).collect();
        let counted = Counted::new(self.args, &self.saved, &given)?;
        self.args.write_logs(&counted).unwrap_or_else(|why| say(&format!("{why:#}")));
        let mut site = counted.site;
        let earlier = last.map_or_else(|| Rc::new(Sources::new().night()), |it| it.night.clone());
        site.timeline = last.unwrap_or(&site).timeline.clone();
        if let Some(news) = site.timeline.news(&site.night, &earlier, now()) {
            Rc::make_mut(&mut site.timeline).add(&news);
        }
        Ok(site)
    }

    /// Why any file's last good copy is being kept.
    fn faults(&self) -> impl Iterator<Item = String> {
        let files = self.files.iter().filter_map(|it| it.follower.file());
        let faults =
            files.filter_map(|it| Some(format!("{} {}", it.copy.name, it.status.failure()?)));
        faults
            .chain(self.desk_fault.clone())
            .map(|fault| fault + " The last good copy is being kept.")
    }
}

impl Watched<'_> {
    /// A workbook is followed by its cells, as it is in the page.
    fn read(&mut self) -> Result<FileCopy> {
        let copy = from_disk(self.path)?;
        if !is_workbook(&copy.bytes) {
            return Ok(copy);
        }
        let cells = match self.unpacked.take().filter(|[last, _]| *last == copy.bytes) {
            Some([_, cells]) => cells,
            None => unpack(&copy.bytes)?.to_bytes().into(),
        };
        self.unpacked = Some([copy.bytes.clone(), cells.clone()]);
        Ok(FileCopy { bytes: cells, ..copy })
    }
}
