//! Winding the night back, and playing it again.

use yew::prelude::*;

use super::actions::use_actions;
use crate::election::desk::Event;
use crate::figures::counted;
use crate::ui::browser::use_timeout;
use crate::ui::panel::PanelContext;
use crate::ui::widgets::{Button, Icon, Look, Slider};

const FRAME_MILLIS: u32 = 600;
const PAUSE: Icon = Icon("M9 6v12M15 6v12");
const SKIP: Icon = Icon("M7 6l6 6-6 6M17 6v12");

#[derive(Clone, PartialEq)]
pub struct Replay {
    /// How many declarations are on show, if not all of them.
    reached: Option<usize>,
    pub length: usize,
    is_playing: bool,
    /// Goes to a declaration, and says whether to play on from there.
    wind: Callback<(usize, bool)>,
}

/// Keeps a replay playing, whichever view is on show.
#[hook]
pub fn use_replay(reached: Option<usize>, length: usize, plays_at_once: bool) -> Replay {
    let send = use_actions().send;
    let wants_to_play = use_state_eq(|| plays_at_once);
    let wind = use_callback(
        (send, wants_to_play.setter(), length),
        |(to, play): (usize, bool), (send, wants_to_play, length)| {
            wants_to_play.set(play && to < *length);
            send.emit(Event::Replay((to < *length).then_some(to)));
        },
    );
    let replay = Replay { reached, length, is_playing: reached.is_some() && *wants_to_play, wind };
    let is_active = use_context::<PanelContext>().is_none_or(|panel| panel.active);
    let position = replay.position();
    use_timeout(
        (replay.is_playing && is_active).then_some((position as u64, FRAME_MILLIS)),
        replay.wind.reform(move |()| (position + stride(position, length), true)),
    );
    replay
}

impl Replay {
    pub fn is_on(&self) -> bool {
        self.reached.is_some()
    }

    pub fn position(&self) -> usize {
        self.reached.unwrap_or(self.length)
    }

    pub fn play_button(&self) -> Html {
        let (label, icon) = match self.reached {
            Some(_) if self.is_playing => ("Pause", PAUSE),
            Some(_) => ("Play", Icon::Play),
            None => ("Replay", Icon::Play),
        };
        let next = (self.reached.unwrap_or(1), !self.is_playing);
        html! { <Button {label} look={Look::Quiet} {icon} onpress={self.wind.reform(move |()| next)} /> }
    }

    pub fn controls(&self) -> Html {
        let (position, length) = (self.position(), self.length);
        html! {
            <div class="replay">
                { self.play_button() }
                <Slider label="Replay the night" max={length} value={position}
                    value_text={counted(position, "declaration")} onslide={self.wind.reform(|to| (to, false))} />
                <Button label="Skip to the end" look={Look::Icon} icon={SKIP} disabled={!self.is_on()}
                    onpress={self.wind.reform(move |()| (length, false))} />
            </div>
        }
    }
}

/// A replay starts a seat at a time and gathers pace, as a real night does. It lasts about a minute.
fn stride(reached: usize, length: usize) -> usize {
    (reached / 10).clamp(1, length.div_ceil(60).max(1))
}
