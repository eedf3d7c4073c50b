//! The slider that winds the night back.

use yew::prelude::*;

use crate::election::desk::Event;
use crate::figures::counted;
use crate::ui::browser::use_timeout;
use crate::ui::election::actions::use_actions;
use crate::ui::widgets::{Button, Icon, Look, Slider};

const FRAME_MILLIS: u32 = 250;
/// A night of any length plays in about this many frames.
const FRAMES: usize = 130;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub reached: Option<usize>,
    pub length: usize,
}

#[component]
pub fn Replay(&Props { reached, length }: &Props) -> Html {
    let (send, was_started) = (use_actions().send, use_state_eq(|| false));
    // Reaching the end of the night ends the replay.
    let is_playing = *was_started && reached.is_some();
    let wind = Callback::from(move |(to, play)| {
        was_started.set(play);
        send.emit(Event::Replay(Some(to)));
    });
    let place = reached.unwrap_or(length);
    let next = wind.reform(move |()| (place + length.div_ceil(FRAMES), true));
    use_timeout(is_playing.then_some((place as u64, FRAME_MILLIS)), next);
    let (label, icon) =
        if is_playing { ("Pause", Icon("M9 6v12M15 6v12")) } else { ("Replay", Icon::Play) };
    html! {
        <div class="replay">
            <Button {label} look={Look::Quiet} {icon} onpress={wind.reform(move |()| (reached.unwrap_or(0), !is_playing))} />
            <Slider label="Replay the night" max={length} value={place} value_text={counted(place, "declaration")}
                onslide={wind.reform(|to| (to, false))} />
        </div>
    }
}
