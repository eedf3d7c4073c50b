//! The desk while it has a night on it.

use yew::prelude::*;

use super::banners::{FictionBanner, NightNotes, PretenceBanner};
use super::navigation::{Go, Navigation};
use super::publishing::SeatLinkOpener;
use super::status::StatusBar;
use super::story::Story;
use super::tools::Tools;
use crate::election::desk::{LoadedFile, Practice, Screen, Slot};
use crate::ui::browser::focus;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: Screen,
}

#[component]
pub fn Workspace(Props { screen }: &Props) -> Html {
    let navigation = use_reducer(Navigation::default);
    let navigate = use_callback(navigation.dispatcher(), |go, dispatcher| dispatcher.dispatch(go));
    use_effect_with(navigation.focus, |(_, id)| focus(id));
    let (shown, live) = (&screen.shown, &screen.live);
    let map = screen.files.get(&Slot::Map).and_then(LoadedFile::map).cloned();
    let notes = live.notes();
    html! {
        <ContextProvider<Callback<Go>> context={navigate}>
            if live.is_fictional() {
                <FictionBanner practice={screen.practice} />
            }
            <StatusBar screen={screen.clone()} />
            if !notes.is_empty() {
                <NightNotes text={notes.join(" ")} may_need_names={live.house().is_some_and(|house| live.size() > house) || live.unmatched().next().is_some()}
                    likely_house={live.likely_house()} />
            }
            <Story {shown} {live} {map} choices={screen.settings.choices.clone()}
                timeline={screen.settings.timeline.clone()} selected={navigation.seat.clone()}
                plays_at_once={screen.practice == Some(Practice::Demonstration)} />
            if !shown.is_live() {
                <PretenceBanner night={shown.night.clone()} />
            }
            <Tools screen={screen.clone()} navigation={(*navigation).clone()} />
            <SeatLinkOpener {shown} />
        </ContextProvider<Callback<Go>>>
    }
}
