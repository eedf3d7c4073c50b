//! A window that shows the desk's story with no controls.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::screen_channel::{Channel, REQUEST};

const ASK_MILLIS: u32 = 1000;
/// After this many unanswered requests, another tab with the same desk may take over.
const PATIENCE: u32 = 3;
/// After this many, the screen says that it has lost the desk.
const LOST: u32 = 8;

#[derive(Clone, Default, PartialEq)]
struct Following {
    speaker: Option<String>,
    svg: AttrValue,
    unanswered: u32,
}

enum Heard {
    Nothing,
    Picture { speaker: String, svg: AttrValue },
}

impl Reducible for Following {
    type Action = Heard;

    fn reduce(self: Rc<Self>, heard: Heard) -> Rc<Self> {
        let is_free = self.speaker.is_none() || self.unanswered >= PATIENCE;
        Rc::new(match heard {
            Heard::Nothing => Self { unanswered: LOST.min(self.unanswered + 1), ..(*self).clone() },
            Heard::Picture { speaker, svg }
                if is_free || self.speaker.as_ref() == Some(&speaker) =>
            {
                Self { speaker: Some(speaker), svg, unanswered: 0 }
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
            let (speaker, svg) = message.split_once('\n')?;
            on_answer
                .dispatch(Heard::Picture { speaker: speaker.into(), svg: svg.to_owned().into() });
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
                <figure>{ Html::from_html_unchecked(following.svg.clone()) }</figure>
                if following.unanswered >= LOST {
                    <p role="alert">{ "The desk is not answering, so these figures may be out of date." }</p>
                }
            }
        </div>
    }
}
