//! The election panel: files in, the story on top, and the tools beneath it.

mod alerts;
mod banners;
mod counting;
mod desk;
mod exports;
mod fiction;
mod files;
mod help;
mod news;
mod notes;
mod pace;
mod pad;
mod parts;
mod roll;
mod shared;
mod status;
mod story;
mod tools;
mod trays;
mod view;

use yew::prelude::*;

use super::browser::focus;
use super::panel::PanelProps;
use super::store::use_store;
use counting::{Nights, use_nights};
use desk::Desk;
use fiction::use_fiction;
use files::use_files;
pub(super) use help::Help;
use news::{use_commentary, use_news};
pub(super) use notes::Notes;
use roll::Roll;
use view::View;

#[component]
pub fn Panel(props: &PanelProps) -> Html {
    let notes = use_store(Notes::default);
    use_fiction(&notes);
    let view = use_reducer(View::default);
    let files = use_files(&notes, props.active);
    let shelf = files.shelf();
    let Nights { live, shown: night, settled } = use_nights(&shelf, &notes, &view);
    let news = use_news(&live, &night, &notes, view.replay.is_some(), props.active);
    let afresh = view.dispatcher();
    use_effect_with(notes.showing, move |_| afresh.dispatch(view::Action::Afresh));

    let was_in_use = use_mut_ref(|| false);
    // The first files are shown only once counted, so that the desk is laid out once and not thrice.
    let in_use =
        !live.seats().is_empty() || (!shelf.is_empty() && (settled || *was_in_use.borrow()));
    *was_in_use.borrow_mut() = in_use;
    let desk = Desk::new(night, live, notes, view);
    use_effect_with(desk.view.focus.clone(), |(_, id)| focus(id));
    // Each night has a headline element of its own, so it must take the focus again.
    let is_at_headline = desk.view.focus.1 == view::HEADLINE;
    use_effect_with((in_use, desk.edition()), move |_| {
        if is_at_headline {
            focus(view::HEADLINE);
        }
    });
    use_commentary(&desk);
    story::use_playback(&desk);
    let roll = Roll::new(&desk, shelf.map());
    html! {
        <div class={classes!("desk", "stack", shelf.hovering.then_some("hovering"))}>
            { banners::fiction(&desk) }
            if in_use {
                { status::bar(&desk, &files) }
                { trays::open_tray(&desk, &files) }
            }
            { banners::files(&files) }
            if in_use {
                { alerts::view(&desk) }
                { story::view(&desk, &roll, &news) }
                { tools::view(&desk, &roll) }
                { banners::pretence(&desk) }
            } else if !shelf.restoring && (shelf.arriving > 0 || shelf.is_empty()) {
                { trays::welcome(&desk, &files) }
            }
            { files::picker(&files) }
        </div>
    }
}
