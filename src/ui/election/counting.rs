//! Turning the files and notes into nights, without holding up the page.

use std::cell::Cell;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::files::Shelf;
use super::notes::{Notes, Showing};
use super::pace::Pace;
use super::shared::Shared;
use super::view::View;
use crate::election::{Night, Sources};

pub struct Nights {
    /// The night as it stands.
    pub live: Shared<Night>,
    /// The one on show, which may be a replay or a what-if.
    pub shown: Shared<Night>,
    /// Whether every file that has arrived is counted in them.
    pub settled: bool,
}

#[hook]
pub fn use_nights(shelf: &Shelf, notes: &Notes, view: &View) -> Nights {
    let showing = notes.showing;
    let fiction = use_memo(showing, |showing| match showing {
        Showing::Live => None,
        Showing::Sample => Some(Sources::sample()),
        Showing::Demonstration => Some(Sources::demonstration()),
    });
    // Files that arrive together are counted together.
    let waiting = fiction.is_none() && (shelf.restoring || shelf.arriving > 0);
    let inputs = (showing, shelf.returns(), notes.pad().clone(), notes.house, waiting);
    let sources = use_memo(inputs, |(_, files, pad, house, waiting)| {
        let own = || {
            files
                .iter()
                .fold(Sources::new().house(*house), |sources, file| sources.with(file.0.clone()))
        };
        (!waiting).then(|| pad.apply_to((*fiction).clone().unwrap_or_else(own)))
    });
    let nothing = use_memo((), |()| Sources::new().night());
    let (live, settled) = use_count(Shared(sources));
    let live = live.unwrap_or(Shared(nothing));

    let replay = use_memo((live.clone(), view.replay), |(live, replay)| {
        replay.map(|first| live.sources().clone().first(first))
    });
    let replayed = use_count(Shared(replay))
        .0
        .filter(|night| view.replay.is_some() && night.is_fictional() == live.is_fictional());
    let shown =
        use_memo((replayed.unwrap_or(live.clone()), view.what_if.clone()), |(night, swing)| {
            swing.as_ref().map_or(night.clone(), |swing| Shared::new(night.what_if(swing)))
        });
    Nights { live, shown: (*shown).clone(), settled }
}

/// The latest night to be counted, and whether it is the one that `sources` give.
#[hook]
fn use_count(sources: Shared<Option<Sources>>) -> (Option<Shared<Night>>, bool) {
    let latest = use_state(|| None);
    let counted = latest.setter();
    use_effect_with(sources.clone(), move |sources| {
        let stale = Rc::new(Cell::new(false));
        if let Some(mut count) = (**sources).clone().map(Sources::count) {
            let (stale, sources) = (stale.clone(), sources.clone());
            spawn_local(async move {
                let mut pace = Pace::start();
                while !stale.get() && count.step() {
                    if pace.is_due() {
                        pace.rest().await;
                    }
                }
                if !stale.get() {
                    counted.set(Some((Shared::new(count.finish()), sources)));
                }
            });
        }
        move || stale.set(true)
    });
    let (night, origin) = (*latest).clone().unzip();
    (night, origin == Some(sources))
}
