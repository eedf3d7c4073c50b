//! Turning the files and notes into nights, without holding up the page.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use js_sys::Date;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::desk::Shared;
use super::files::Shelf;
use super::notes::{Notes, Showing};
use super::view::View;
use crate::election::{Night, Sources};

/// The longest that work goes on before the page gets a turn. An ordinary night needs only one slice.
const SLICE_MILLIS: f64 = 40.0;

/// Cuts long work into slices.
pub struct Pace(f64);

impl Pace {
    pub fn start() -> Self {
        Self(Date::now())
    }

    pub fn is_due(&self) -> bool {
        Date::now() - self.0 > SLICE_MILLIS
    }

    pub async fn rest(&mut self) {
        TimeoutFuture::new(0).await;
        *self = Self::start();
    }
}

/// The night as it stands, and the one on show.
#[hook]
pub fn use_nights(shelf: &Shelf, notes: &Notes, view: &View) -> (Shared<Night>, Shared<Night>) {
    let fiction = use_memo(notes.showing, |showing| match showing {
        Showing::Live => None,
        Showing::Sample => Some(Sources::sample()),
        Showing::Demonstration => Some(Sources::demonstration()),
    });
    // Files that arrive together are counted together.
    let waiting = fiction.is_none() && (shelf.restoring || shelf.arriving > 0);
    let inputs = (notes.showing, shelf.returns(), notes.pad().clone(), notes.house, waiting);
    let sources = use_memo(inputs, |(_, files, pad, house, waiting)| {
        let own = || {
            files
                .iter()
                .fold(Sources::new().house(*house), |sources, file| sources.with(file.0.clone()))
        };
        (!waiting).then(|| pad.apply_to((*fiction).clone().unwrap_or_else(own)))
    });
    let nothing = use_memo((), |()| Sources::new().night());
    let live = use_count(Shared(sources)).unwrap_or(Shared(nothing));

    let replay = use_memo((live.clone(), view.replay), |(live, replay)| {
        replay.map(|first| live.sources().clone().first(first))
    });
    let replayed = use_count(Shared(replay))
        .filter(|night| view.replay.is_some() && night.is_fictional() == live.is_fictional());
    let shown =
        use_memo((replayed.unwrap_or(live.clone()), view.what_if.clone()), |(night, swing)| {
            swing.as_ref().map_or(night.clone(), |swing| Shared::new(night.what_if(swing)))
        });
    (live, (*shown).clone())
}

/// The night that `sources` give. The last one stays until the next is ready.
#[hook]
fn use_count(sources: Shared<Option<Sources>>) -> Option<Shared<Night>> {
    let night = use_state(|| None);
    let counted = night.setter();
    use_effect_with(sources, move |sources| {
        let stale = Rc::new(Cell::new(false));
        if let Some(sources) = (**sources).clone() {
            let stale = stale.clone();
            spawn_local(async move {
                let (mut count, mut pace) = (sources.count(), Pace::start());
                while !stale.get() && count.step() {
                    if pace.is_due() {
                        pace.rest().await;
                    }
                }
                if !stale.get() {
                    counted.set(Some(Shared::new(count.finish())));
                }
            });
        }
        move || stale.set(true)
    });
    (*night).clone()
}
