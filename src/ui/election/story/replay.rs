//! The slider that winds the night back.

use yew::prelude::*;

use crate::figures::counted;
use crate::ui::browser::use_timeout;
use crate::ui::election::desk::Desk;
use crate::ui::election::view::Action;
use crate::ui::widgets::{Button, Icon, Look, Slider};

const FRAME_MILLIS: u32 = 250;
/// A night of any length plays in about this many frames.
const FRAMES: usize = 130;

/// Moves a playing replay on.
#[hook]
pub fn use_playback(desk: &Desk) {
    let (reached, length) = position(desk);
    use_timeout(
        desk.view.playing.then_some((reached as u64, FRAME_MILLIS)),
        desk.steer(wind(reached + length.div_ceil(FRAMES), length, true)),
    );
}

pub fn view(desk: &Desk) -> Html {
    let ((reached, length), playing) = (position(desk), desk.view.playing);
    if length < 2 {
        return Html::default();
    }
    let (label, icon) =
        if playing { ("Pause", Icon("M9 6v12M15 6v12")) } else { ("Replay", Icon::Play) };
    let toggle = desk.steer(wind(if reached == length { 0 } else { reached }, length, !playing));
    let onslide = desk.steer_by(move |to| wind(to, length, false));
    html! {
        <div class="replay">
            <Button label={label.to_owned()} look={Look::Quiet} {icon} onpress={toggle} />
            <Slider label="Replay the night" max={length} value={reached} value_text={counted(reached, "declaration")} {onslide} />
        </div>
    }
}

/// How many declarations are on show, and how many there are.
fn position(desk: &Desk) -> (usize, usize) {
    let length = desk.live.declarations();
    (desk.view.replay.map_or(length, |reached| reached.min(length)), length)
}

/// Reaching the end of the night ends the replay.
fn wind(to: usize, length: usize, playing: bool) -> Action {
    Action::Replay { to: (to < length).then_some(to), playing: playing && to < length }
}
