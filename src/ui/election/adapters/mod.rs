//! Between the desk and the browser: files, storage, other tabs and timers become events, and the
//! desk's effects are carried out.

mod database;
mod driver;
mod file_access;
mod jobs;
mod migration;
mod polling;
mod sources;
mod storage;
mod tabs;

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::actions::Actions;
use crate::election::desk::Screen;
use crate::ui::notices::{use_notice_while, use_notify};
use crate::ui::store::use_store;
use driver::{Driver, Outputs};
pub use jobs::Progress;
use migration::Migration;
pub(crate) use migration::UpgradedSave;
pub use sources::PICKER;
use storage::Failing;

const NOT_SAVING_FILES: &str = "The election desk is not saving its files: this browser's storage is \
    full, blocked or not answering. Everything still works, but you will have to drop them again after a reload.";
const NOT_SAVING_RECORDS: &str = "The election desk is not saving your corrections: this browser's \
    storage is full, blocked or not answering. Use Save the desk to keep them.";

/// The desk as of this render, and the ways to reach it.
pub struct Connection {
    pub screen: Screen,
    pub actions: Actions,
    pub progress: Option<Progress>,
    /// Whether files are being dragged over the page.
    pub is_hovering: bool,
    /// For the plain file input, whose id is [`PICKER`].
    pub onpicked: Callback<Event>,
}

/// Only the `active` panel takes dropped files.
#[hook]
pub fn use_desk(active: bool) -> Connection {
    let (redraw, notify) = (use_force_update(), use_notify());
    let (progress, is_hovering) = (use_state_eq(|| None), use_state_eq(|| false));
    let failing = use_state_eq(Failing::default);
    let driver = use_memo((), |()| {
        let (progress, failing) = (progress.setter(), failing.setter());
        Driver::new(Outputs {
            redraw: Callback::from(move |()| redraw.force_update()),
            notify,
            onprogress: progress.into(),
            onfailing: failing.into(),
        })
    });
    let driver = (*driver).clone();
    let actions = use_memo((), |()| driver.actions());

    let upgraded = use_store(UpgradedSave::default);
    use_effect_with((), {
        let driver = driver.clone();
        move |()| {
            driver.start(Migration {
                records: upgraded.records.clone(),
                onmoved: upgraded.dispatcher(),
            });
            let ticks = Interval::new(1000, move || driver.tick());
            move || drop(ticks)
        }
    });
    use_effect_with(active, {
        let (driver, is_hovering) = (driver.clone(), is_hovering.setter());
        move |&active| {
            driver.is_active.set(active);
            let onhover = Callback::from(move |hovering| is_hovering.set(hovering));
            let listeners = active.then(|| driver.sources.listen_for_drops(&onhover));
            move || drop(listeners)
        }
    });
    use_notice_while(failing.files, NOT_SAVING_FILES);
    use_notice_while(failing.records, NOT_SAVING_RECORDS);

    let sources = driver.sources.clone();
    Connection {
        screen: driver.screen(),
        actions: (*actions).clone(),
        progress: (*progress).clone(),
        is_hovering: *is_hovering,
        onpicked: Callback::from(move |event: Event| {
            sources.take_from_input(&event.target_unchecked_into())
        }),
    }
}
