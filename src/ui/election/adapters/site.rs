//! Keeping the readers' site in a chosen folder up to date with one election.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::platform::spawn_local;
use yew::{AttrValue, Callback};

use super::database::{Database, ELECTIONS};
use super::folder::ChosenFolder;
use crate::election::desk::{ElectionId, Reply, Request, Screen};
use crate::election::publish::site::{PublishError, Publisher};
use crate::ui::browser;
use crate::ui::election::worker;

/// It is in `sessionStorage` while this tab is publishing, so that a reload is known to have stopped that.
const WAS_PUBLISHING: &str = "parlour.election.publishing";

#[derive(Clone, Copy, PartialEq)]
pub enum SiteCommand {
    ChooseFolder,
    Pause,
    Resume,
}

/// How publishing stands in the election that is on the desk.
#[derive(Clone, PartialEq)]
pub struct Publishing {
    pub folder: AttrValue,
    pub stage: Stage,
}

#[derive(Clone, PartialEq)]
pub enum Stage {
    Paused,
    /// It has stopped without being asked to, for this reason.
    Stopped(AttrValue),
    Starting,
    /// The folder was last changed at this time.
    Live(u64),
    /// The last write failed for this reason, and is being tried again.
    Failing(AttrValue),
}

impl Stage {
    /// Why readers are not getting what the journalist thinks that they are.
    pub fn fault(&self) -> Option<&AttrValue> {
        if let Self::Stopped(why) | Self::Failing(why) = self { Some(why) } else { None }
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Starting | Self::Live(_) | Self::Failing(_))
    }
}

struct Target {
    folder: ChosenFolder,
    stage: Stage,
    /// `None` while it is at work.
    publisher: Option<Publisher>,
    /// What was last published, and when that must be done again even if it is the same.
    published: Option<Screen>,
    due: u64,
}

#[derive(Default)]
pub struct SiteWriter {
    election: Cell<Option<ElectionId>>,
    target: RefCell<Option<Target>>,
    /// Whether an edition is being written. One never overtakes another, whatever the target.
    is_writing: Cell<bool>,
    onchange: Callback<Option<Publishing>>,
}

fn key(election: ElectionId) -> String {
    format!("folder/{}", election.0)
}

fn memory() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

impl SiteWriter {
    pub fn new(onchange: Callback<Option<Publishing>>) -> Rc<Self> {
        Rc::new(Self { onchange, ..Self::default() })
    }

    fn aim_at(&self, folder: Option<ChosenFolder>, stage: Stage) {
        let publisher = Some(Publisher::default());
        self.target.replace(folder.map(|folder| Target {
            folder,
            stage,
            publisher,
            published: None,
            due: 0,
        }));
        self.report();
    }

    fn report(&self) {
        let status = self
            .target
            .borrow()
            .as_ref()
            .map(|it| Publishing { folder: it.folder.0.name().into(), stage: it.stage.clone() });
        if let Some((memory, status)) = memory().zip(status.as_ref()) {
            let election = self.election.get().filter(|_| status.stage != Stage::Paused);
            let _ = memory.set_item(WAS_PUBLISHING, &election.map(key).unwrap_or_default());
        }
        self.onchange.emit(status);
    }

    /// Goes over to the folder of the election that is now on the desk, and waits to be resumed.
    pub fn follow(self: &Rc<Self>, election: ElectionId) {
        if self.election.replace(Some(election)) == Some(election) {
            return;
        }
        self.aim_at(None, Stage::Paused);
        let this = self.clone();
        spawn_local(async move {
            let read = async {
                Database::open()
                    .await
                    .ok()?
                    .get(ELECTIONS, [key(election)].into_iter())
                    .await
                    .ok()?
                    .pop()?
            };
            let folder = read.await.and_then(|handle| handle.dyn_into().ok()).map(ChosenFolder);
            let stage = match memory().and_then(|it| it.get_item(WAS_PUBLISHING).ok()?)
                == Some(key(election))
            {
                true => {
                    Stage::Stopped("The page was reloaded, or another election was opened.".into())
                }
                false => Stage::Paused,
            };
            if this.election.get() == Some(election) && this.target.borrow().is_none() {
                this.aim_at(folder, stage);
            }
        });
    }

    pub async fn obey(self: Rc<Self>, command: SiteCommand) {
        let (election, folder) =
            (self.election.get(), self.target.borrow().as_ref().map(|it| it.folder.clone()));
        let folder = match (command, folder) {
            (SiteCommand::Pause, folder) => return self.aim_at(folder, Stage::Paused),
            (SiteCommand::Resume, Some(folder)) => {
                folder.reopen().await;
                Some(folder)
            }
            _ => ChosenFolder::choose().await,
        };
        let Some((folder, election)) =
            folder.zip(election).filter(|_| election == self.election.get())
        else {
            return;
        };
        self.aim_at(Some(folder.clone()), Stage::Starting);
        // If it cannot be kept, it need only be chosen again after a reload.
        if let Ok(database) = Database::open().await
            && let Ok(saving) = database.write(&[(ELECTIONS, key(election), Some(folder.0.into()))])
        {
            saving.await;
        }
    }

    /// Publishes the `latest` night if that is called for. It is asked for only if it might be.
    pub fn update(self: &Rc<Self>, latest: impl FnOnce() -> Option<Screen>) {
        let (mut target, now) = (self.target.borrow_mut(), browser::now());
        let Some(target) =
            target.as_mut().filter(|it| it.stage.is_running() && !self.is_writing.get())
        else {
            return;
        };
        let Some(screen) = latest().filter(|it| Some(it.election) == self.election.get()) else {
            return;
        };
        let is_same = |old: &Screen| old.live == screen.live && old.settings == screen.settings;
        // While the results are not followed, readers are left to see that the desk has gone quiet.
        let is_due = now >= target.due
            && (screen.is_followed() || matches!(target.stage, Stage::Failing(_)));
        if target.published.as_ref().is_some_and(is_same) && !is_due {
            return;
        }
        let Some(publisher) = target.publisher.take() else { return };
        self.is_writing.set(true);
        spawn_local(self.clone().write(publisher, target.folder.clone(), screen, now));
    }

    async fn write(
        self: Rc<Self>,
        mut publisher: Publisher,
        folder: ChosenFolder,
        screen: Screen,
        now: u64,
    ) {
        let draw = async |order| match worker::ask(Request::Draw(screen.site().into(), order)).await
        {
            Ok(Reply::Drawn(edition)) => Some(edition),
            _ => None,
        };
        let outcome = publisher.publish(&folder, now, draw).await;
        self.is_writing.set(false);
        // A target that has a publisher is one that was aimed at since.
        if let Some(target) = self.target.borrow_mut().as_mut().filter(|it| it.publisher.is_none())
        {
            target.due = now
                + if outcome.is_ok() {
                    Publisher::HEARTBEAT_MILLIS
                } else {
                    Publisher::RETRY_MILLIS
                };
            target.stage = match (outcome, &target.stage) {
                (Ok(0), &Stage::Live(at)) => Stage::Live(at),
                (Ok(_), _) => Stage::Live(now),
                (Err(why @ PublishError::TakenOver), _) => Stage::Stopped(why.to_string().into()),
                (Err(why), _) => Stage::Failing(why.to_string().into()),
            };
            (target.publisher, target.published) = (Some(publisher), Some(screen));
        }
        self.report();
    }
}
