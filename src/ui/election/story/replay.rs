//! The slider that winds the night back.

use yew::prelude::*;

use crate::election::figures::counted;
use crate::ui::browser::use_timeout;
use crate::ui::election::desk::Desk;
use crate::ui::election::parts::{button, slider};
use crate::ui::election::view::Action;
use crate::ui::widgets::{Icon, Look};

const FRAME_MILLIS: u32 = 250;
/// A night of any length plays in about this many frames.
const FRAMES: usize = 130;

#[component]
pub fn Replay(desk: &Desk) -> Html {
    let (length, playing) = (desk.live.declarations(), desk.view.playing);
    let reached = desk.view.replay.map_or(length, |reached| reached.min(length));
    let wind = move |to: usize, playing: bool| Action::Replay {
        to: (to < length).then_some(to),
        playing: playing && to < length,
    };
    use_timeout(
        playing.then_some((reached as u64, FRAME_MILLIS)),
        desk.steer(wind(reached + length.div_ceil(FRAMES), true)),
    );
    if length < 2 {
        return Html::default();
    }
    let view = desk.view.dispatcher();
    let (label, icon) =
        if playing { ("Pause", Icon("M9 6v12M15 6v12")) } else { ("Replay", Icon::Play) };
    let toggle = desk.steer(wind(if reached == length { 0 } else { reached }, !playing));
    let onslide = Callback::from(move |to| view.dispatch(wind(to, false)));
    html! {
        <div class="replay">
            { button(label, Look::Quiet, Some(icon), toggle) }
            { slider("Replay the night", length, reached, counted(reached, "declaration"), onslide) }
        </div>
    }
}
