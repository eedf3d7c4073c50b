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
use super::news::Item;
use super::roll::Roll;
pub use replay::use_playback;

pub fn view(desk: &Desk, roll: &Roll, news: &[Item]) -> Html {
    html! {
        <div key={desk.edition()} class="story">
            <section class="card lead">{ headline::view(desk) }{ replay::view(desk) }</section>
            { swingometer::view(desk) }
            { latest::view(desk, news) }
            { parties::view(desk) }
            <chart::Chart ..roll.clone() />
        </div>
    }
}
