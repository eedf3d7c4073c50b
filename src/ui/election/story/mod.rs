//! The story of the night, on the first screen.

mod chart;
mod headline;
mod latest;
mod parties;
mod replay;
mod swingometer;
mod tiling;

use yew::prelude::*;

use crate::election::Night;
use crate::election::desk::{NewsItem, OnScreen, Shared};
use crate::election::publish::HexMap;
use chart::Chart;
use headline::Headline;
use latest::Latest;
use parties::Parties;
use replay::Replay;
use swingometer::Swingometer;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: OnScreen,
    pub live: Shared<Night>,
    pub latest: Vec<NewsItem>,
    pub map: Option<Shared<HexMap>>,
    pub selected: Option<AttrValue>,
}

#[component]
pub fn Story(Props { shown, live, latest, map, selected }: &Props) -> Html {
    html! {
        <div class="story">
            <section class="card lead">
                <Headline shown={shown.clone()} />
                if live.declarations() > 1 {
                    <Replay reached={shown.night.sources.first} length={live.declarations()} />
                }
            </section>
            <Swingometer shown={shown.clone()} live={live.clone()} />
            <Latest night={shown.night.clone()} news={latest.clone()} />
            <Parties shown={shown.clone()} />
            <Chart shown={shown.clone()} map={map.clone()} selected={selected.clone()} />
        </div>
    }
}
