//! The story of the night, on the first screen.

mod battleground;
mod blog;
mod card_heading;
mod coalition;
mod dial;
mod finder;
mod lead;
mod map;
mod map_card;
mod parties;
mod patch_picker;
mod replay;
mod seat_bar;
mod swingometer;

use std::rc::Rc;

use yew::prelude::*;

use super::publishing::Publishing;
use crate::election::Night;
use crate::election::desk::{OnScreen, Shared};
use crate::election::publish::{Choices, Colouring, HexMap, Timeline};
use crate::ui::widgets::Fold;
use battleground::Battleground;
use blog::Blog;
use coalition::CoalitionBuilder;
use finder::Finder;
use lead::Lead;
use map_card::MapCard;
use parties::Parties;
use patch_picker::PatchPicker;
use replay::Replay;
use swingometer::Swingometer;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    /// The night as it stands, even during a replay or a what-if.
    pub live: Shared<Night>,
    pub choices: Choices,
    pub timeline: Rc<Timeline>,
    pub map: Option<Shared<HexMap>>,
    /// The seat whose view is open.
    pub selected: Option<AttrValue>,
    /// Whether a replay that is on show at the start plays by itself.
    pub plays_at_once: bool,
}

#[component]
pub fn Story(props: &Props) -> Html {
    let Props { shown, live, choices, timeline, map, selected, plays_at_once } = props;
    let colouring = use_state_eq(Colouring::default);
    let oncolour = use_callback(colouring.setter(), |chosen, colouring| colouring.set(chosen));
    html! {
        <div class="story">
            <div class="story-bar">
                <Finder {shown} choices={choices.clone()} />
                <PatchPicker {shown} choices={choices.clone()} />
                <Publishing {shown} choices={choices.clone()} {timeline} map={map.clone()}
                    selected={selected.clone()} colouring={*colouring} />
            </div>
            <section class="card lead">
                <Lead {shown} />
                if live.declarations() > 1 {
                    <Replay reached={shown.night.sources.first} length={live.declarations()}
                        plays_at_once={*plays_at_once} />
                }
            </section>
            <Swingometer {shown} />
            <Blog {shown} {timeline} />
            <MapCard {shown} map={map.clone()} selected={selected.clone()} colouring={*colouring} {oncolour} />
            <Parties {shown} />
            <Fold title="What happens next">
                <Battleground {shown} />
                <CoalitionBuilder {shown} choices={choices.clone()} />
            </Fold>
        </div>
    }
}
