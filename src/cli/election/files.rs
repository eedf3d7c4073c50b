//! Reading the command's files, from disk or from a saved desk.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, anyhow};

use crate::election::FileLabel;
use crate::election::desk::{FileCopy, Journal, SavedDesk, Settings, Slot};
use crate::election::model::{Columns, ReadOptions, Selection};
use crate::election::{Refusal, Returns, Role, Sources};

/// The start of the year 10000, in milliseconds since 1970. No later time can be written.
const LATEST_TIME: u64 = 253_402_300_800_000;

#[derive(Default)]
pub(super) struct Files {
    pub sources: Sources,
    pub labels: Vec<FileLabel>,
    pub settings: Settings,
    /// The desk's own copies.
    saved: BTreeMap<Slot, FileCopy>,
}

impl Files {
    pub fn from_desk(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path else { return Ok(Self::default()) };
        let open = || anyhow::Ok(SavedDesk::read(&read_up_to(path, SavedDesk::LARGEST_FILE)?)?);
        let desk = open().with_context(|| path.display().to_string())?;
        let journal: Journal = desk.records.iter().cloned().collect();
        Ok(Self {
            sources: Sources::new().decided(journal.decisions(&journal.settings(), desk.fictional)),
            labels: Vec::new(),
            settings: journal.settings(),
            saved: desk.files().collect(),
        })
    }

    /// Adds the file at `path`, or without one the desk's copy for this role.
    pub fn add(
        &mut self,
        role: Role,
        path: Option<PathBuf>,
        columns: Option<Columns>,
        sheet: Option<String>,
    ) -> Result<()> {
        let saved = self.saved.iter().find(|(slot, _)| slot.role() == Some(role));
        let copy = match (path, saved) {
            (Some(path), _) => from_disk(&path).with_context(|| path.display().to_string())?,
            (None, Some((_, copy))) => copy.clone(),
            (None, None) => return Ok(()),
        };
        let selection = Selection { sheet: sheet.or(copy.selection.sheet), ..copy.selection };
        let layouts = self.settings.layouts.clone();
        let returns = read(role, &copy.bytes, &ReadOptions { selection, columns, layouts });
        self.sources = self.sources.clone().with(returns.with_context(|| copy.name.clone())?);
        self.sources.cut_short |= role == Role::Results && copy.cut_short;
        let time = (1..LATEST_TIME).contains(&copy.read_at).then(|| {
            let time = UNIX_EPOCH + std::time::Duration::from_millis(copy.read_at);
            humantime::format_rfc3339_seconds(time).to_string()
        });
        self.labels.push(FileLabel { role, name: copy.name, time });
        Ok(())
    }
}

fn from_disk(path: &Path) -> Result<FileCopy> {
    let metadata = fs::metadata(path)?;
    Refusal::check_size(metadata.len())?;
    let modified = metadata.modified().ok().and_then(|it| it.duration_since(UNIX_EPOCH).ok());
    let millis = modified.filter(|_| metadata.is_file()).map_or(0, |it| it.as_millis() as u64);
    Ok(FileCopy::new(path.display().to_string(), read_up_to(path, Refusal::LARGEST_FILE)?, millis))
}

/// Stops one byte past the limit, since a pipe has no size to check beforehand.
fn read_up_to(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read(role: Role, bytes: &[u8], options: &ReadOptions) -> Result<Returns> {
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
