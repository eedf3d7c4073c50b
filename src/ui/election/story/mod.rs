//! The story of the night, on the first screen.

mod chart;
mod headline;
mod latest;
mod parties;
mod replay;
mod swingometer;
mod tiling;

use yew::prelude::*;

use super::desk::Desk;
use super::files::Files;
use super::news::Item;

pub fn view(desk: &Desk, files: &Files, news: &[Item]) -> Html {
    let map = files.shelf().map().filter(|_| !desk.night.is_fictional());
    html! {
        <div class="story">
            <section class="card lead">
                { headline::view(desk) }
                <replay::Replay ..desk.clone() />
            </section>
            { swingometer::view(desk) }
            { latest::view(desk, news) }
            <parties::Parties ..desk.clone() />
            <chart::Chart desk={desk.clone()} {map} />
        </div>
    }
}
