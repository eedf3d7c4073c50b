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
use super::view::Place;
use crate::ui::widgets::{later, later_unless};
pub use replay::use_playback;

pub fn view(desk: &Desk, roll: &Roll, news: &[Item]) -> Html {
    html! {
        <div key={desk.edition()} class="story">
            { later_unless(desk.view.at_hand != Place::Seat, desk, lead) }
            { later_unless(desk.view.at_hand == Place::Swingometer, desk, swingometer::view) }
            { later(&(desk.clone(), news.to_vec()), |(desk, news)| latest::view(desk, news)) }
            { later(desk, parties::view) }
            { later(roll, |roll| html! { <chart::Chart ..roll.clone() /> }) }
        </div>
    }
}

fn lead(desk: &Desk) -> Html {
    html! { <section class="card lead">{ headline::view(desk) }{ replay::view(desk) }</section> }
}
