//! Between the desk and the browser: files, storage, other tabs and timers become events, and the
//! desk's effects are carried out.

mod archive;
mod channel;
mod copies;
mod driver;
mod drops;
mod file_access;
mod polling;
mod reading;
mod records;
mod sources;
mod tab;
mod upgraded_save;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::{document, window};
use yew::prelude::*;

use super::actions::Actions;
use crate::election::desk::Screen;
use crate::ui::notices::{use_notice_while, use_notify};
use crate::ui::store::use_store;
use driver::{Driver, Outputs};
pub use reading::Progress;
pub use sources::PICKER;
pub(crate) use upgraded_save::UpgradedSave;

const NOT_SAVING_FILES: &str = "The election desk is not saving its files: this browser's storage is \
    full or blocked. Everything still works, but you will have to drop them again after a reload.";
const NOT_SAVING_RECORDS: &str = "The election desk is not saving your corrections: this browser's \
    storage is full or blocked. Use Export, then Save the desk, to keep them.";
const RETRY_MILLIS: u32 = 3000;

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
    let driver = use_memo((), |()| {
        let (redraw, progress) =
            (Callback::from(move |()| redraw.force_update()), progress.setter());
        Driver::new(Outputs {
            redraw,
            notify,
            progress: Callback::from(move |it| progress.set(it)),
        })
    });
    let driver = (*driver).clone();
    let actions = use_memo((), |()| driver.actions());

    let upgraded = use_store(UpgradedSave::default);
    use_effect_with((*upgraded).clone(), {
        let (driver, forget) = (driver.clone(), upgraded.dispatcher());
        move |save| {
            if driver.adopt(&save.records) && !save.records.is_empty() {
                forget.emit(());
            }
        }
    });
    use_effect_with((), {
        let driver = driver.clone();
        move |()| {
            driver.copies.restore();
            let (on_storage, on_waking, on_tick) = (driver.clone(), driver.clone(), driver.clone());
            let listeners = (
                EventListener::new(&window(), "storage", move |_| on_storage.catch_up()),
                // A sleeping tab misses storage events.
                EventListener::new(&document(), "visibilitychange", move |_| on_waking.catch_up()),
                Interval::new(1000, move || on_tick.tick()),
                Interval::new(RETRY_MILLIS, move || driver.retry_saving()),
            );
            move || drop(listeners)
        }
    });
    use_effect_with(active, {
        let (driver, is_hovering) = (driver.clone(), is_hovering.setter());
        move |&active| {
            driver.set_active(active);
            let onhover = Callback::from(move |hovering| is_hovering.set(hovering));
            let listeners = active.then(|| drops::listen(&driver.sources, &onhover));
            move || drop(listeners)
        }
    });
    use_notice_while(driver.copies.is_failing(), NOT_SAVING_FILES);
    use_notice_while(driver.records.is_failing(), NOT_SAVING_RECORDS);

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
