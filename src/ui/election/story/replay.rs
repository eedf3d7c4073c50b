//! Winding the night back, and playing it again.

use yew::prelude::*;

use crate::election::desk::Event;
use crate::figures::counted;
use crate::ui::browser::use_timeout;
use crate::ui::election::actions::use_actions;
use crate::ui::panel::PanelContext;
use crate::ui::widgets::{Button, Icon, Look, Slider};

const FRAME_MILLIS: u32 = 600;
const PAUSE: Icon = Icon("M9 6v12M15 6v12");
const SKIP: Icon = Icon("M7 6l6 6-6 6M17 6v12");

#[derive(Properties, PartialEq)]
pub struct Props {
    /// How many declarations are on show, if not all of them.
    pub reached: Option<usize>,
    pub length: usize,
    pub plays_at_once: bool,
}

#[component]
pub fn Replay(&Props { reached, length, plays_at_once }: &Props) -> Html {
    let send = use_actions().send;
    let wants_to_play = use_state_eq(|| plays_at_once);
    let is_active = use_context::<PanelContext>().is_none_or(|panel| panel.active);
    let playing_at = reached.filter(|_| *wants_to_play);
    let wind = Callback::from(move |(to, play): (usize, bool)| {
        wants_to_play.set(play && to < length);
        send.emit(Event::Replay((to < length).then_some(to)));
    });
    let position = reached.unwrap_or(length);
    use_timeout(
        playing_at.filter(|_| is_active).map(|at| (at as u64, FRAME_MILLIS)),
        wind.reform(move |()| (position + stride(position, length), true)),
    );

    let (label, icon) = match (playing_at, reached) {
        (Some(_), _) => ("Pause", PAUSE),
        (None, Some(_)) => ("Play", Icon::Play),
        (None, None) => ("Replay", Icon::Play),
    };
    html! {
        <div class="replay">
            <Button {label} look={Look::Quiet} {icon}
                onpress={wind.reform(move |()| (reached.unwrap_or(1), playing_at.is_none()))} />
            <Slider label="Replay the night" max={length} value={position}
                value_text={counted(position, "declaration")} onslide={wind.reform(|to| (to, false))} />
            <Button label="Skip to the end" look={Look::Icon} icon={SKIP} disabled={reached.is_none()}
                onpress={wind.reform(move |()| (length, false))} />
        </div>
    }
}

/// A replay starts a seat at a time and gathers pace, as a real night does. It lasts about a minute.
fn stride(reached: usize, length: usize) -> usize {
    (reached / 10).clamp(1, length.div_ceil(60))
}
