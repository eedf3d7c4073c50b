//! Keeping a folder up to date with the site, and touching nothing else in it.

use std::collections::BTreeMap;

use super::{EMBED_SCRIPT, Edition, FRONT_PAGE, Order, SCRIPT, STYLES, SiteFile};

const LIVE: &str = "live.json";
const SIGNATURE: &str = "parlour-site";
/// So many may go from a site because seats have been renamed or joined.
const FEW_PAGES: usize = 10;

/// A folder on disk, as the page or the command reaches it. An error is the system's own words.
pub(crate) trait Folder {
    /// How many bytes of a file are sure to hold its stamp.
    const HEAD: usize = 300;

    async fn names(&self) -> Result<Vec<String>, String>;

    /// The first [`Self::HEAD`] bytes of each file. One that is not there has none.
    async fn heads(&self, names: &[&str]) -> Result<Vec<String>, String>;

    /// Replaces each file in turn, but none until there has been room to write them all.
    async fn write(&self, files: &[SiteFile]) -> Result<(), String>;

    async fn remove(&self, name: &str) -> Result<(), String>;
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum PublishError {
    #[error(
        "The folder has a file called {0} that is not part of the site. Move it, or choose an empty folder."
    )]
    InTheWay(String),
    #[error("The folder has a real night's site, and these figures are made up. Choose another.")]
    Fictional,
    #[error(
        "The folder has the site of another election or patch, and {0} of its pages would be deleted. Choose another, or empty it."
    )]
    AnotherSite(usize),
    #[error("Another desk, tab or command has begun publishing to the folder.")]
    TakenOver,
    #[error("The site could not be written, and readers still have the last whole one. {0}")]
    Failed(String),
}

/// What each file of the site begins with. It is how a file is known to be ours.
#[derive(Clone, Copy)]
pub(super) struct Stamp {
    pub edition: u64,
    pub digest: u32,
    pub is_fictional: bool,
}

impl Stamp {
    /// It has the file's name, so that a copy under another is not taken for ours.
    pub fn of(self, name: &str) -> String {
        let figures = if self.is_fictional { "fictional" } else { "real" };
        format!("{SIGNATURE} {name} {} {:08x} {figures} 1", self.edition, self.digest)
    }

    fn read(name: &str, head: &str) -> Option<Self> {
        let mut words = head.split_once(&format!("{SIGNATURE} {name} "))?.1.split(' ');
        Some(Self {
            edition: words.next()?.parse().ok()?,
            digest: u32::from_str_radix(words.next()?, 16).ok()?,
            is_fictional: words.next()? == "fictional",
        })
    }
}

/// What open pages ask for: the latest edition's `number`, and when the desk was last heard from.
pub(super) fn live_file(edition: &Edition, number: u64, now: u64) -> SiteFile {
    let stamp = Stamp { edition: number, digest: 0, is_fictional: edition.is_fictional }.of(LIVE);
    let is_over = edition.is_over;
    let text =
        format!(r#"{{"about":"{stamp}","edition":{number},"alive_at":{now},"is_over":{is_over}}}"#);
    SiteFile { name: LIVE.into(), digest: 0, text }
}

/// Writes editions to one folder.
#[derive(Default)]
pub(crate) struct Publisher {
    /// The site's files as they stand in the folder, unless that has to be looked into.
    stamps: Option<BTreeMap<String, Stamp>>,
    /// The last edition that this publisher put there.
    latest: Option<u64>,
}

impl Publisher {
    /// While all is well, readers are told this often that the desk is still there.
    pub const HEARTBEAT_MILLIS: u64 = 60_000;
    pub const RETRY_MILLIS: u64 = 5000;

    /// Writes whatever has changed, and says how many files that was. `draw` is [`super::Site::draw`],
    /// which may be in a worker.
    pub async fn publish(
        &mut self,
        folder: &impl Folder,
        now: u64,
        draw: impl AsyncFnOnce(Order) -> Option<Edition>,
    ) -> Result<usize, PublishError> {
        let found = stamps_of(folder, &[LIVE]).await?.get(LIVE).map(|it| it.edition);
        if self.latest.is_some() && found > self.latest {
            return Err(PublishError::TakenOver);
        }
        // After a failure there is nothing to take, so the folder is looked into again.
        let mut stamps = match self.stamps.take().filter(|_| found == self.latest) {
            Some(stamps) => stamps,
            None => survey(folder).await?,
        };
        let last = stamps.values().map(|it| it.edition).max().unwrap_or(0);
        let number = now.max(last.max(found.unwrap_or(0)).saturating_add(1));
        let digests = stamps.iter().map(|(name, it)| (name.clone(), it.digest)).collect();
        let crashed = || PublishError::Failed("The desk ran out of time or memory.".into());
        let mut edition = draw(Order { number, digests }).await.ok_or_else(crashed)?;
        let is_fictional = edition.is_fictional;
        if is_fictional && stamps.values().any(|it| !it.is_fictional) {
            return Err(PublishError::Fictional);
        }
        let gone = edition.gone.len();
        if self.latest.is_none() && gone > FEW_PAGES && 2 * gone > stamps.len() {
            return Err(PublishError::AnotherSite(gone));
        }

        let written = edition.changed.len();
        for &SiteFile { ref name, digest, .. } in &edition.changed {
            stamps.insert(name.clone(), Stamp { edition: number, digest, is_fictional });
        }
        let number = if written > 0 { number } else { last };
        edition.changed.push(live_file(&edition, number, now));
        let names: Vec<&str> = edition.changed.iter().map(|file| file.name.as_str()).collect();
        let heads = folder.heads(&names).await.map_err(PublishError::Failed)?;
        for (name, head) in names.into_iter().zip(heads) {
            // A browser creates a file empty, and may be closed before it has filled it.
            if !head.is_empty() && Stamp::read(name, &head).is_none() {
                return Err(PublishError::InTheWay(name.into()));
            }
        }
        folder.write(&edition.changed).await.map_err(PublishError::Failed)?;
        self.latest = Some(number);

        let gone: Vec<&str> = edition.gone.iter().map(String::as_str).collect();
        for name in stamps_of(folder, &gone).await?.keys() {
            folder.remove(name).await.map_err(PublishError::Failed)?;
        }
        stamps.retain(|name, _| !gone.contains(&name.as_str()));
        self.stamps = Some(stamps);
        Ok(written)
    }
}

/// Those of these files that are ours.
async fn stamps_of(
    folder: &impl Folder,
    names: &[&str],
) -> Result<BTreeMap<String, Stamp>, PublishError> {
    let heads = folder.heads(names).await.map_err(PublishError::Failed)?;
    let stamp = |(&name, head): (&&str, String)| Some((name.into(), Stamp::read(name, &head)?));
    Ok(names.iter().zip(heads).filter_map(stamp).collect())
}

/// The site that is in the folder already, if any.
async fn survey(folder: &impl Folder) -> Result<BTreeMap<String, Stamp>, PublishError> {
    let may_be_ours = |name: &&str| {
        let is_page = ["seat-", "council-", "embed-"].iter().any(|start| name.starts_with(start));
        is_page && name.ends_with(".html")
            || [FRONT_PAGE, STYLES, SCRIPT, EMBED_SCRIPT].contains(name)
    };
    let names = folder.names().await.map_err(PublishError::Failed)?;
    stamps_of(folder, &names.iter().map(String::as_str).filter(may_be_ours).collect::<Vec<_>>())
        .await
}
