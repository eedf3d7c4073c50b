//! A second window that shows the desk's story with no controls.
//!
//! The screen asks for a picture every second, and the desk answers with its speaker's number, a
//! line end and the HTML. A desk in the background still answers, though its own timers are slowed.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, MessageEvent};
use yew::prelude::*;

use crate::election::desk::{OnScreen, Shared};
use crate::election::publish::{HexMap, Timeline, markup};
use crate::ui::browser::{new_seed, use_latest};
use crate::ui::link::Link;
use crate::ui::route::{Route, current_hash};

const ASK_MILLIS: u32 = 1000;
/// After this many unanswered requests, another tab with the same desk may take over.
const PATIENCE: u32 = 3;
/// After this many, the screen says that it has lost the desk.
const LOST: u32 = 8;

#[derive(Clone, Default, PartialEq)]
struct Following {
    speaker: Option<String>,
    html: AttrValue,
    unanswered: u32,
}

enum Heard {
    Nothing,
    Picture { speaker: String, html: AttrValue },
}

impl Reducible for Following {
    type Action = Heard;

    fn reduce(self: Rc<Self>, heard: Heard) -> Rc<Self> {
        let is_free = self.speaker.is_none() || self.unanswered >= PATIENCE;
        Rc::new(match heard {
            Heard::Nothing => Self { unanswered: LOST.min(self.unanswered + 1), ..(*self).clone() },
            Heard::Picture { speaker, html }
                if is_free || self.speaker.as_ref() == Some(&speaker) =>
            {
                Self { speaker: Some(speaker), html, unanswered: 0 }
            }
            Heard::Picture { .. } => return self,
        })
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: AttrValue,
}

#[component]
pub fn BigScreen(Props { desk }: &Props) -> Html {
    let following = use_reducer_eq(Following::default);
    use_effect_with((desk.clone(), following.dispatcher()), |(desk, following)| {
        let (on_answer, on_asking) = (following.clone(), following.clone());
        let channel = Channel::open(desk, move |message| {
            let (speaker, html) = message.split_once('\n')?;
            on_answer
                .dispatch(Heard::Picture { speaker: speaker.into(), html: html.to_owned().into() });
            None
        });
        let ask = move || {
            on_asking.dispatch(Heard::Nothing);
            channel.iter().for_each(|channel| channel.send(REQUEST));
        };
        ask();
        let interval = Interval::new(ASK_MILLIS, ask);
        move || drop(interval)
    });
    html! {
        <div class="big-screen">
            if following.speaker.is_none() {
                <p>{ "Waiting for the desk. Open it in this browser, and choose Big screen there." }</p>
            } else {
                // Only this site's own windows can write to the channel, and the desk escapes users' text.
                { Html::from_html_unchecked(following.html.clone()) }
                if following.unanswered >= LOST {
                    <p role="alert">{ "The desk is not answering, so these figures may be out of date." }</p>
                }
            }
        </div>
    }
}

pub const REQUEST: &str = "?";
const SESSION_KEY: &str = "parlour.election.screen";

thread_local! {
    /// A duplicated tab has its original's desk id, but another number here.
    static SPEAKER: u64 = new_seed();
}

/// One end of the conversation. It closes when it is dropped.
pub struct Channel {
    channel: BroadcastChannel,
    _listener: EventListener,
}

impl Channel {
    /// `onmessage` may give a reply.
    pub fn open(
        desk: &str,
        onmessage: impl Fn(String) -> Option<String> + 'static,
    ) -> Option<Self> {
        let channel = BroadcastChannel::new(&format!("{SESSION_KEY}.{desk}")).ok()?;
        let sender = channel.clone();
        let listener = EventListener::new(&channel, "message", move |event| {
            let message = event.unchecked_ref::<MessageEvent>().data().as_string();
            if let Some(reply) = message.and_then(&onmessage) {
                let _ = sender.post_message(&reply.into());
            }
        });
        Some(Self { channel, _listener: listener })
    }

    pub fn send(&self, message: &str) {
        let _ = self.channel.post_message(&JsValue::from_str(message));
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.channel.close();
    }
}

/// The desk that this window is a big screen for, if it is one.
pub fn followed_desk() -> Option<AttrValue> {
    let link = Link::from_query(Route::from_hash(&current_hash()).1);
    link.get("screen").map(|desk| desk.to_owned().into())
}

/// What this tab's big screens know it by. It outlasts a reload.
fn desk_id() -> String {
    let storage = window().session_storage().ok().flatten();
    let kept = storage.as_ref().and_then(|storage| storage.get_item(SESSION_KEY).ok()?);
    kept.unwrap_or_else(|| {
        let id = SPEAKER.with(u64::to_string);
        let _ = storage.map(|storage| storage.set_item(SESSION_KEY, &id));
        id
    })
}

pub fn open_big_screen() {
    let url = Link::default().with("screen", &desk_id()).url(Route::Election);
    let features = "noopener,popup,width=1280,height=720";
    let _ = window().open_with_url_and_target_and_features(&url, "_blank", features);
}

/// Answers this tab's big screens with whatever is on show. Nothing is drawn unless one asks.
#[hook]
pub fn use_big_screen_supply(shown: OnScreen, timeline: Rc<Timeline>, map: Option<Shared<HexMap>>) {
    let picture = OnceCell::new();
    let draw = use_latest(Callback::from(move |()| {
        let draw = || markup::big_screen(shown.report(), &timeline, map.as_deref()).into_string();
        picture.get_or_init(draw).clone()
    }));
    use_effect_with((), move |()| {
        let channel = Channel::open(&desk_id(), move |message| {
            (message == REQUEST).then(|| format!("{}\n{}", SPEAKER.with(|it| *it), draw.emit(())))
        });
        move || drop(channel)
    });
}
