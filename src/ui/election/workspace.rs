//! The desk while it has a night on it: the tabs, and the one view that is on show.

use yew::prelude::*;

use super::adapters::Publishing;
use super::banners::{FictionBanner, NotLiveBanner};
use super::checks::{Checks, Draft, Edit};
use super::councils::CouncilPage;
use super::elections::Elections;
use super::files::Files;
use super::navigation::{Tab, Tabs, VIEW, View};
use super::publishing::{PublishView, use_big_screen_supply, use_printing};
use super::replay::use_replay;
use super::results::{Results, Search};
use super::seat_page::SeatPage;
use super::status::StatusBar;
use super::story::Story;
use super::summary::Summary;
use super::swing::SwingView;
use crate::election::desk::{Form, LoadedFile, Practice, Screen, Slot};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub screen: Screen,
    pub publishing: Option<Publishing>,
    pub view: View,
}

#[component]
pub fn Workspace(Props { screen, publishing, view }: &Props) -> Html {
    let Screen { shown, live, journal, settings, practice, files, undoable, .. } = screen;
    let (choices, timeline) = (&settings.choices, &settings.timeline);
    let map = files.get(&Slot::Map).and_then(LoadedFile::map).cloned();

    // These outlast a look at another view.
    let (search, draft) = (use_state(Search::default), use_reducer(Draft::default));
    let replay = use_replay(
        shown.night.sources.first,
        live.declarations(),
        *practice == Some(Practice::Demonstration),
    );
    let (print_sheet, onprint) = use_printing(shown, &choices.source);
    use_big_screen_supply(shown.clone(), timeline.clone(), map.clone());

    let oncorrect =
        use_callback((draft.dispatcher(), live.clone()), |seat: AttrValue, (draft, live)| {
            draft.dispatch(Edit::Fill(Form::for_seat(seat.to_string(), live)));
            View::Corrections.open();
        });
    // Nothing is predicted without a House, so there is no swing-o-meter.
    let has_swing = live.kind().has_house();
    let view = if *view == View::Swing && !has_swing { &View::Results } else { view };
    let contents = match view {
        View::Results => html! {
            <Results {shown} {live} choices={choices.clone()} files={files.clone()}
                councils={settings.councils.clone()} is_practice={practice.is_some()} {search} />
        },
        View::Story => html! {
            <Story {shown} {live} choices={choices.clone()} {timeline} {map} replay={replay.clone()} />
        },
        View::Swing => html! { <SwingView {shown} choices={choices.clone()} /> },
        View::Errors | View::Doubts | View::Corrections | View::Names => html! {
            <Checks night={live} {journal} undoable={undoable.clone()} labels={screen.labels.clone()}
                view={view.clone()} {draft} {oncorrect} />
        },
        View::Publish => {
            html! { <PublishView {shown} {settings} {map} publishing={publishing.clone()} is_practice={practice.is_some()} {onprint} /> }
        }
        View::Files => html! {
            <Files files={files.clone()} night={live} {settings} undoable={undoable.clone()} is_practice={practice.is_some()} />
        },
        View::Council(name) => html! {
            <CouncilPage key={name.as_str()} {name} {shown} choices={choices.clone()} edits={settings.councils.clone()} {map} />
        },
        View::Seat(name) => html! {
            <SeatPage key={name.as_str()} {name} {shown} {live} {journal} choices={choices.clone()} {map} {oncorrect} />
        },
    };
    // The view with the slider has its own labels. A banner would move the slider as it was dragged.
    let has_replay_banner = replay.is_on() && *view != View::Story;
    let what_if = shown.night.what_if.clone().filter(|_| *view != View::Swing);
    let is_fictional = live.is_fictional();
    html! {
        <>
            <div class="banners">
                if is_fictional {
                    <FictionBanner practice={*practice} />
                }
                if has_replay_banner || what_if.is_some() {
                    <NotLiveBanner replay={has_replay_banner.then_some(replay)} {what_if} {is_fictional} />
                }
            </div>
            <div class="desk-head">
                <Tabs label="Views" class="views" tabs={tabs(view, has_swing, live.open_errors().count(), live.doubted().count())} />
                if practice.is_none() {
                    <StatusBar files={files.clone()} elections={Elections::of(screen)} />
                }
            </div>
            if !matches!(view, View::Story | View::Swing) && !view.is_page() {
                <Summary {shown} />
            }
            <div id={VIEW} class="view" tabindex="-1">{ contents }</div>
            { print_sheet }
        </>
    }
}

fn tabs(current: &View, has_swing: bool, errors: usize, doubts: usize) -> Vec<Tab> {
    let tab = |title, view: View| Tab {
        title,
        is_current: view == *current,
        view,
        count: 0,
        is_urgent: true,
    };
    let first_check = if errors == 0 && doubts > 0 { View::Doubts } else { View::Errors };
    let all = [
        tab("Results", View::Results),
        tab("Story", View::Story),
        tab("Swing", View::Swing),
        Tab {
            is_current: current.is_check(),
            count: errors + doubts,
            ..tab("Checks", first_check)
        },
        tab("Publish", View::Publish),
        tab("Files", View::Files),
    ];
    all.into_iter().filter(|tab| has_swing || tab.view != View::Swing).collect()
}
