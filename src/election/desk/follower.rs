//! Following one file by the desk's rules, where there is no desk: in `parlour election --watch`.

use super::file::{Contents, FileCopy, LoadedFile, Offer, Slot, SourceError, SourceId};
use super::file_state::FileState;

const SOURCE: SourceId = SourceId(0);

pub(crate) struct Follower {
    pub slot: Slot,
    state: FileState,
}

impl Follower {
    pub fn new(slot: Slot) -> Self {
        Self { slot, state: FileState::default() }
    }

    /// The last good version, once there has been one.
    pub fn file(&self) -> Option<&LoadedFile> {
        self.state.loaded.as_ref()
    }

    /// Takes in the file as it is `now`, with the time at which it last changed, and says whether
    /// there is a new version. It fails only if `read` refuses the first.
    pub fn look<E>(
        &mut self,
        seen: Result<FileCopy, SourceError>,
        now: u64,
        read: impl FnOnce(&FileCopy) -> Result<Contents, E>,
    ) -> Result<bool, E> {
        let is_followed = self.state.followed().is_some();
        let version = match seen {
            Err(why) => self.state.lose(SOURCE, &why).and(None),
            Ok(seen) if is_followed || self.state.incoming().is_some() => {
                self.state.look(SOURCE, seen.bytes, now)
            }
            Ok(FileCopy { name, bytes, read_at, .. }) => {
                let age_ms = Some(now.saturating_sub(read_at));
                self.state.offer(Offer { source: SOURCE, name, bytes, age_ms, address: None }, now)
            }
        };
        let Some(copy) = version else { return Ok(false) };
        let file = read(&copy).map(|contents| LoadedFile::new(copy, Some(contents)));
        let file =
            if is_followed { self.state.judge(self.slot, file.ok(), now) } else { Some(file?) };
        let Some(file) = file else { return Ok(false) };
        let source = self.state.claim(SOURCE);
        self.state.place(Some(file), source);
        Ok(true)
    }
}
