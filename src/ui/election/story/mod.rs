//! The story of the night: the headline and the bar of seats, then the blog, the map and the parties.

mod blog;
mod map;

use std::rc::Rc;

use yew::prelude::*;

use super::banners::NightNotes;
use super::patch::PatchPicker;
use super::replay::Replay;
use super::summary::{MethodChoice, caveats, party_table, scores, seat_bar, section_heading};
use crate::election::Night;
use crate::election::desk::{OnScreen, Shared};
use crate::election::publish::{Choices, Headline, HexMap, PartyTable, Timeline, own_swing};
use crate::ui::widgets::{Button, Look};
use blog::Blog;
use map::MapSection;

const PARTIES_AT_FIRST: usize = 7;
const MOST_PARTIES: usize = 300;
/// Fewer hexagons than this make no picture, unless there is a map to put them on.
const FEWEST_HEXAGONS: usize = 20;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    /// The night as it stands, even during a replay or a what-if.
    pub live: Shared<Night>,
    pub choices: Choices,
    pub timeline: Rc<Timeline>,
    pub map: Option<Shared<HexMap>>,
    pub replay: Replay,
}

#[component]
pub fn Story(Props { shown, live, choices, timeline, map, replay }: &Props) -> Html {
    let report = shown.report();
    let (has_results, is_one_contest) =
        (!live.seats().is_empty(), report.sole_by_election().is_some());
    let Headline { title, standfirst, method } = Headline::new(report);
    let standfirst =
        [standfirst].into_iter().chain(own_swing(report)).collect::<Vec<_>>().join(" ");
    html! {
        <div class="sections story">
            <section class="stack lead">
                <div class="row">
                    <p class="kicker">{ caveats(report) }<span>{ report.progress() }</span></p>
                    <PatchPicker {shown} choices={choices.clone()} />
                    <MethodChoice {shown} />
                </div>
                <h2 class="headline">{ title }</h2>
                if method.is_some() || !standfirst.is_empty() {
                    <p class="standfirst"><span>{ standfirst }</span><span class="muted">{ method }</span></p>
                }
                { seat_bar(report) }
                { scores(report) }
                if replay.length > 1 {
                    { replay.controls() }
                }
                <NightNotes night={live} />
            </section>
            <div class="two-columns">
                if has_results {
                    <Blog {shown} {timeline} />
                }
                if !is_one_contest && (map.is_some() || live.size() >= FEWEST_HEXAGONS) {
                    <MapSection {shown} map={map.clone()} />
                }
            </div>
            if has_results && !is_one_contest {
                <Parties {shown} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PartiesProps {
    shown: OnScreen,
}

#[component]
fn Parties(PartiesProps { shown }: &PartiesProps) -> Html {
    let is_whole = use_state_eq(|| false);
    let report = shown.report();
    let table = PartyTable::new(report, if *is_whole { MOST_PARTIES } else { PARTIES_AT_FIRST });
    let label = if *is_whole { "Show fewer" } else { "Show every party" };
    let can_change = *is_whole || !table.others.is_empty();
    let toggle = move |()| is_whole.set(!*is_whole);
    let controls = html! {
        if can_change {
            <Button {label} look={Look::Quiet} onpress={toggle} />
        }
    };
    html! {
        <section class="stack parties">
            { section_heading("Parties", report, controls) }
            <div class="scroller" tabindex="0" role="group" aria-label="Party table">{ party_table(&table) }</div>
        </section>
    }
}
